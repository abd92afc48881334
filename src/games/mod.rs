//! The registry of games. Each lives in a folder of its own and uses no other.

#[cfg(test)]
mod trial;

use crate::engine::Descriptor;

/// Every game, in the launcher's order.
#[rustfmt::skip]
pub(crate) static ALL: &[&Descriptor] = &[
];

/// The game with this id in any letter case, or the list of the right ids.
pub(crate) fn find(id: &str) -> Result<&'static Descriptor, String> {
    ALL.iter().copied().find(|game| game.id.eq_ignore_ascii_case(id)).ok_or_else(|| {
        let ids: Vec<&str> = ALL.iter().map(|game| game.id).collect();
        format!("there is no game {id:?}; the games are {}", ids.join(", "))
    })
}
