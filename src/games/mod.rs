//! The registry of games. Each lives in a folder of its own and uses no other.

mod farmstead;
mod gods_plan;
mod interlopers;
mod short_order;
mod space_rocks;

#[cfg(test)]
mod suite;
#[cfg(test)]
pub(crate) mod trial;

pub(crate) use gods_plan::check_level;

use crate::engine::Descriptor;

/// Every game, in the launcher's order.
#[rustfmt::skip]
pub(crate) static ALL: &[&Descriptor] = &[
    &short_order::DESCRIPTOR,
    &interlopers::DESCRIPTOR,
    &space_rocks::DESCRIPTOR,
    &gods_plan::DESCRIPTOR,
    &farmstead::DESCRIPTOR,
];

/// The game with this id in any letter case, or the list of the right ids.
pub(crate) fn find(id: &str) -> Result<&'static Descriptor, String> {
    let found = ALL.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id));
    found.ok_or_else(|| format!("there is no game {id:?}; the games are {}", ids()))
}

/// The games' ids, as a list for a message.
pub(crate) fn ids() -> String {
    ALL.iter().map(|game| game.id).collect::<Vec<_>>().join(", ")
}
