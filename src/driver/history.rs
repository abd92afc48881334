//! All that a replay is made from.

use std::sync::Arc;

use super::digest::{self, STRETCH_STEPS};
use super::input_log::InputLog;
use super::origin::Origin;
use crate::engine::{AnyGame, TickInput};

/// How a run began, the input of every step since, and what came of them along the way.
#[derive(Clone)]
pub(crate) struct History {
    pub(super) origin: Arc<Origin>,
    pub(super) log: InputLog,
    /// A digest of the state after each whole stretch and after the game's last tick, each with the
    /// number of steps until then.
    checkpoints: Vec<(u64, u64)>,
}

impl History {
    pub(super) fn new(origin: Arc<Origin>) -> Self {
        Self { origin, log: InputLog::default(), checkpoints: Vec::new() }
    }

    pub(crate) fn steps(&self) -> u64 {
        self.log.len()
    }

    /// Notes a step that `game` has just had, before it thinks.
    pub(super) fn push(&mut self, input: &TickInput, game: &dyn AnyGame) {
        self.log.push(input);
        if self.steps().is_multiple_of(STRETCH_STEPS) || game.is_over() {
            self.checkpoints.push((self.steps(), digest::of_state(game)));
        }
    }

    pub(super) fn checkpoint(&self, steps: u64) -> Option<u64> {
        let index = self.checkpoints.binary_search_by_key(&steps, |&(at, _)| at).ok()?;
        Some(self.checkpoints[index].1)
    }

    /// Forgets all but this many steps.
    pub(super) fn truncate(&mut self, steps: u64) {
        self.log.truncate(steps);
        self.checkpoints.truncate(self.checkpoints.partition_point(|&(at, _)| at <= steps));
    }

    /// The same run with no steps yet.
    pub(crate) fn beginning(&self) -> Self {
        Self::new(self.origin.clone())
    }

    /// Copies steps from a longer history of the same run, until it has this many.
    pub(crate) fn catch_up(&mut self, longer: &Self, steps: u64) {
        while self.steps() < steps {
            self.log.push(&longer.log.get(self.steps()));
            self.checkpoints.extend(longer.checkpoint(self.steps()).map(|it| (self.log.len(), it)));
        }
    }
}
