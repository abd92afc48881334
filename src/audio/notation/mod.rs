//! The text that effects and tunes are written in, as `docs/sound.md` describes it.
//!
//! Data and parsing only, on std and `ParseError` alone, because `build.rs` includes this folder.

pub(crate) mod effect;
pub(crate) mod instrument;
mod phrase;
pub(crate) mod score;
#[cfg(test)]
mod tests;
mod tune;
mod words;

pub(crate) use effect::Effect;
pub(crate) use tune::Tune;
