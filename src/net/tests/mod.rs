//! Whole sessions of a tiny game, over a network that is held in memory and follows a seed.

mod discovery;
mod failures;
mod fuzz;
mod lobby;
pub(crate) mod memory;
mod party;
mod play;
mod race;
