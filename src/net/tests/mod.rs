//! Whole sessions of a tiny game, over a network that is held in memory and follows a seed.

mod discovery;
pub(crate) mod ether;
mod failures;
mod fuzz;
mod lobby;
mod party;
mod play;
mod race;
