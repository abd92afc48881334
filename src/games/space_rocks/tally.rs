//! The figures that the results show.

use serde::Serialize;

use super::rock::Material;
use super::tuning::CHAIN_TICKS;
use crate::engine::{Accuracy, Chain};

/// What the seats have done between them.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    /// The ticks in which the world has moved.
    pub(super) play_ticks: u32,
    /// Shots from a ship's nose, and those of them that did something.
    pub(super) aim: Accuracy,
    /// The rocks broken, by their material. Those that steel crushed count under steel.
    pub(super) rocks: [u32; 4],
    pub(super) chain: Chain<CHAIN_TICKS>,
}

impl Tally {
    pub(super) fn tick(&mut self) {
        self.play_ticks += 1;
        self.chain.run_down();
    }

    pub(super) fn count_rock(&mut self, material: Material) {
        self.rocks[material as usize] += 1;
        self.chain.extend();
    }
}
