//! A score that earns extra lives.

use serde::Serialize;

/// Points that only grow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub(crate) struct Score {
    pub(crate) points: u64,
}

impl Score {
    /// Adds points, and returns how many multiples of `every` that passed.
    pub(crate) fn add(&mut self, points: u32, every: u32) -> u32 {
        let before = self.points / u64::from(every);
        self.points += u64::from(points);
        (self.points / u64::from(every) - before) as u32
    }
}
