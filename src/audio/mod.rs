//! The synthesiser, the sequencer and the mixer. Nothing here knows a device or a clock: the same
//! commands between the same samples give the same sound on every machine.

mod effects;
mod level;
mod mixer;
mod music;
pub(crate) mod notation;
mod oscillator;
mod playback;
#[cfg(test)]
mod tests;
mod voice;

pub(crate) use mixer::{Command, Mixer};
pub(crate) use music::{Cue, Recording};
pub(crate) use notation::{Effect, Tune};

/// Frames a second.
pub(crate) const SAMPLE_RATE: u32 = 48_000;

/// A left and a right sample.
pub(crate) type Frame = [f32; 2];

/// The frames between two updates of pitches and levels. Levels are ramped across them.
const BLOCK: usize = 32;
const BLOCK_SECONDS: f32 = BLOCK as f32 / SAMPLE_RATE as f32;

type Block = [Frame; BLOCK];
const SILENCE: Block = [[0.0; 2]; BLOCK];
