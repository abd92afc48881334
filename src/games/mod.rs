//! The registry of games. Each lives in a folder of its own and uses no other.
//!
//! One line here registers a game: `build.rs` lists these modules' descriptors, in this order. A
//! macro could do that too, but it would hide the modules from rustfmt, which the blank lines keep
//! from sorting them.

mod short_order;

mod interlopers;

mod space_rocks;

mod gods_plan;

mod farmstead;

#[cfg(test)]
pub(crate) mod casual;
#[cfg(test)]
mod suite;
#[cfg(test)]
pub(crate) mod trial;

pub(crate) use gods_plan::check_level;

use crate::engine::Descriptor;

/// Every game, in the launcher's order.
pub(crate) static ALL: &[&Descriptor] = include!(concat!(env!("OUT_DIR"), "/games.rs"));

/// The game with this id in any letter case, or the list of the right ids.
pub(crate) fn find(id: &str) -> Result<&'static Descriptor, String> {
    let found = ALL.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id));
    found.ok_or_else(|| format!("there is no game {id:?}; the games are {}", ids()))
}

/// The games' ids, as a list for a message.
pub(crate) fn ids() -> String {
    ALL.iter().map(|game| game.id).collect::<Vec<_>>().join(", ")
}
