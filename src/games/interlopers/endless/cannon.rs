//! The ship's cannon.

use serde::Serialize;

use super::tuning::*;

/// Fires in bursts. A burst that has begun runs to its end, so one tap fires all of it.
#[derive(Clone, Serialize)]
pub(super) struct Cannon {
    /// Shot power-ups collected.
    pub(super) upgrades: u32,
    /// Shots of this burst that are yet to be fired.
    pub(super) pending: u32,
    /// Ticks until it can fire again.
    wait: u32,
}

impl Cannon {
    pub(super) fn new(upgrades: u32) -> Self {
        Self { upgrades, pending: 0, wait: 0 }
    }

    /// How large its shots look and sound, from 1 to 5.
    pub(super) fn level(&self) -> u32 {
        1 + GROWTH_UPGRADES.partition_point(|&needed| needed <= self.upgrades) as u32
    }

    /// The shots in a burst.
    pub(super) fn burst(&self) -> u32 {
        1 + self.upgrades
    }

    /// Runs for a tick, and returns whether a shot leaves.
    pub(super) fn run(&mut self, trigger: bool) -> bool {
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 && self.pending == 0 && trigger {
            self.pending = self.burst();
        }
        let fires = self.wait == 0 && self.pending > 0;
        if fires {
            self.pending -= 1;
            self.wait = if self.pending > 0 { BURST_GAP_TICKS } else { REST_TICKS };
        }
        fires
    }
}
