//! Snapshots of a run's game, from which it can go back without starting again.
//!
//! A snapshot of every step would be too large for a big game. So rewinding keeps one for every few
//! steps, and fills in one such stretch at a time while it goes back.

use std::collections::BTreeMap;

use crate::engine::{AnyGame, seconds};

/// How far a player may rewind, in steps.
const REWIND_STEPS: u64 = seconds(10.0) as u64;
/// Near the square root of the above, which makes the number of snapshots held least.
const INTERVAL: u64 = 20;

/// Snapshots, each by the number of steps that its game had had.
#[derive(Clone, Default)]
pub(super) struct Keyframes {
    kept: BTreeMap<u64, Box<dyn AnyGame>>,
    /// While going back: one for each step of the stretch.
    filled_in: BTreeMap<u64, Box<dyn AnyGame>>,
    /// The earliest step that rewinding may reach, if the run can be rewound.
    horizon: Option<u64>,
}

impl Keyframes {
    /// Starts to keep what rewinding needs, from this step on.
    pub(super) fn allow_rewind(&mut self, step: u64) {
        self.horizon = Some(step);
    }

    pub(super) fn horizon(&self) -> Option<u64> {
        self.horizon
    }

    /// Sees a game that is about to take a new step. One that `has_thought` since its last step is
    /// always kept, so that going back never has to think again.
    pub(super) fn before_step(&mut self, step: u64, game: &dyn AnyGame, has_thought: bool) {
        let Some(horizon) = self.horizon else { return };
        let horizon = horizon.max((step + 1).saturating_sub(REWIND_STEPS));
        self.horizon = Some(horizon);
        self.filled_in.clear();
        if has_thought || step.is_multiple_of(INTERVAL) {
            self.kept.entry(step).or_insert_with(|| game.snapshot());
        }
        while self.kept.range(..=horizon).count() > 1 {
            self.kept.pop_first();
        }
    }

    /// Sees a game that is being played again towards an earlier step.
    pub(super) fn during_replay(&mut self, step: u64, game: &dyn AnyGame) {
        if self.horizon.is_some_and(|horizon| step >= horizon) {
            self.filled_in.insert(step, game.snapshot());
        }
    }

    /// Keeps this game alone.
    pub(super) fn keep_only(&mut self, step: u64, game: &dyn AnyGame) {
        self.kept.retain(|&at, _| at == step);
        self.kept.entry(step).or_insert_with(|| game.snapshot());
    }

    pub(super) fn at(&self, step: u64) -> Option<&dyn AnyGame> {
        self.kept.get(&step).map(|game| &**game)
    }

    /// Forgets those after `step`, and returns the latest that is left, with its step.
    pub(super) fn truncate(&mut self, step: u64) -> Option<(u64, &dyn AnyGame)> {
        self.kept.retain(|&at, _| at <= step);
        self.filled_in.retain(|&at, _| at <= step);
        let candidates = [self.kept.last_key_value(), self.filled_in.last_key_value()];
        let (&at, game) = candidates.into_iter().flatten().max_by_key(|(at, _)| **at)?;
        Some((at, &**game))
    }
}
