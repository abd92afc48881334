//! What the player has done so far in the week, and what that has opened.

use std::sync::Arc;

use super::stages::{CHOICES, LEVEL_COUNT, grade};
use crate::engine::{self, BestRun, StageRecord};

/// The looks that cups unlock: each one's id, its price in cups, and how to say so.
const PRIZE_LOOKS: [(&str, usize, &str); 3] = [
    ("barista", 3, "3 cups of the Working Week unlock the Barista"),
    ("builder", 8, "8 cups of the Working Week unlock the Builder"),
    ("angel", LEVEL_COUNT, "All 15 cups of the Working Week unlock the Angel"),
];

/// The record of each level that has been tried. Cloning it is cheap.
#[derive(Clone, Default)]
pub(in super::super) struct Progress(Arc<[Option<StageRecord>; LEVEL_COUNT]>);

impl Progress {
    pub(super) fn new(records: &[StageRecord]) -> Self {
        let of = |stage: usize| records.iter().find(|it| it.stage == CHOICES[stage].id).cloned();
        Self(Arc::new(std::array::from_fn(of)))
    }

    pub(in super::super) fn of(&self, stage: usize) -> Option<&StageRecord> {
        self.0[stage].as_ref()
    }

    pub(in super::super) fn best(&self, stage: usize) -> Option<&BestRun> {
        self.of(stage)?.best.as_ref()
    }

    /// The medal of a level's best time.
    pub(in super::super) fn grade(&self, stage: usize) -> Option<usize> {
        grade(stage, self.best(stage)?.ticks)
    }

    pub(in super::super) fn is_finished(&self, stage: usize) -> bool {
        self.of(stage).is_some_and(|record| record.is_finished)
    }

    pub(in super::super) fn has_cup(&self, stage: usize) -> bool {
        self.of(stage).is_some_and(|record| record.has_prize)
    }

    pub(in super::super) fn cups(&self) -> usize {
        (0..LEVEL_COUNT).filter(|&stage| self.has_cup(stage)).count()
    }

    /// Finishing a level opens the next.
    pub(in super::super) fn is_open(&self, stage: usize) -> bool {
        stage == 0 || self.is_finished(stage - 1) || self.is_finished(stage)
    }

    /// The nearest open level that is before `stage`, for a `step` of -1, or after it, for 1.
    pub(super) fn open_stage_beyond(&self, stage: usize, step: isize) -> Option<usize> {
        let onwards = (1..).map_while(|count| stage.checked_add_signed(count * step));
        onwards.take_while(|&other| other < LEVEL_COUNT).find(|&other| self.is_open(other))
    }

    /// The first level that is unfinished, or else the first whose cup is missing.
    pub(super) fn next_stage(&self) -> usize {
        let unfinished = (0..LEVEL_COUNT).find(|&stage| !self.is_finished(stage));
        unfinished.or((0..LEVEL_COUNT).find(|&stage| !self.has_cup(stage))).unwrap_or(0)
    }

    /// What the next look costs, in words, if one is still locked.
    pub(in super::super) fn next_prize(&self) -> Option<&'static str> {
        PRIZE_LOOKS.iter().find(|look| self.cups() < look.1).map(|look| look.2)
    }

    /// The id of the look that the cup with this number unlocks.
    pub(in super::super) fn prize_for(cups: usize) -> Option<&'static str> {
        PRIZE_LOOKS.iter().find(|look| cups == look.1).map(|look| look.0)
    }
}

/// How to unlock a runner's look, while the player has too few cups for it.
pub(in super::super) fn look_lock(look: &str, progress: &engine::Progress) -> Option<&'static str> {
    let cups = Progress::new(progress.stages).cups();
    PRIZE_LOOKS.iter().find(|prize| prize.0 == look && cups < prize.1).map(|prize| prize.2)
}
