//! Figures that several games keep of how well a player shoots.

use serde::Serialize;

/// How many shots were fired, and how many of them hit.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Accuracy {
    pub(crate) fired: u32,
    pub(crate) hit: u32,
}

impl Accuracy {
    /// Rounded down, and 0 before the first shot.
    pub(crate) fn percent(self) -> u32 {
        (100 * self.hit).checked_div(self.fired).unwrap_or(0)
    }
}

/// Kills in a row, each within `TICKS` of the last.
#[derive(Clone, Copy, Default, Serialize)]
pub(crate) struct Chain<const TICKS: u32> {
    pub(crate) kills: u32,
    pub(crate) best: u32,
    /// Ticks until it breaks.
    pub(crate) time: u32,
}

impl<const TICKS: u32> Chain<TICKS> {
    /// Counts a kill.
    pub(crate) fn extend(&mut self) {
        self.kills += 1;
        self.best = self.best.max(self.kills);
        self.refresh();
    }

    /// Gives a chain that has begun its full time again.
    pub(crate) fn refresh(&mut self) {
        if self.kills > 0 {
            self.time = TICKS;
        }
    }

    /// Lets a tick pass.
    pub(crate) fn run_down(&mut self) {
        self.time = self.time.saturating_sub(1);
        if self.time == 0 {
            self.end();
        }
    }

    pub(crate) fn end(&mut self) {
        self.kills = 0;
        self.time = 0;
    }
}
