//! The figures that the results show.

use serde::Serialize;

use super::rock::Material;
use super::tuning::CHAIN_TICKS;

/// What the seats have done between them.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Tally {
    /// The ticks in which the world has moved.
    pub(super) play_ticks: u32,
    /// Shots from a ship's nose, and those of them that did something.
    pub(super) shots_fired: u32,
    pub(super) hits: u32,
    /// The rocks broken, by their material. Those that steel crushed count under steel.
    pub(super) rocks: [u32; 4],
    /// How many rocks have been broken in a row, each soon after the last.
    pub(super) chain: u32,
    pub(super) best_chain: u32,
    /// The ticks until the chain ends.
    chain_left: u32,
}

impl Tally {
    pub(super) fn tick(&mut self) {
        self.play_ticks += 1;
        self.chain_left = self.chain_left.saturating_sub(1);
        if self.chain_left == 0 {
            self.chain = 0;
        }
    }

    pub(super) fn count_rock(&mut self, material: Material) {
        self.rocks[material as usize] += 1;
        self.chain += 1;
        self.chain_left = CHAIN_TICKS;
        self.best_chain = self.best_chain.max(self.chain);
    }

    /// In percent.
    pub(super) fn accuracy(&self) -> u32 {
        (100 * self.hits).checked_div(self.shots_fired).unwrap_or(0)
    }
}
