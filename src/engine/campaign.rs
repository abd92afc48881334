//! A player's progress through a game that is played one stage at a time.

use serde::{Deserialize, Serialize};

/// How many places of death a stage keeps: the latest.
const MAX_DEATHS: usize = 24;

/// What a player has done on one stage, in one run or in all of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct StageRecord {
    /// The stage's id, in lower case.
    pub(crate) stage: String,
    pub(crate) is_finished: bool,
    /// Whether its optional prize has been brought to the end.
    pub(crate) has_prize: bool,
    pub(crate) best: Option<BestRun>,
    /// Places in the game's world, in pixels, oldest first.
    pub(crate) deaths: Vec<[i32; 2]>,
}

/// The quickest finish of a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct BestRun {
    pub(crate) ticks: u32,
    /// Its keys, in a form that the game chooses. A player may have edited it.
    pub(crate) keys: String,
}

impl StageRecord {
    /// Keeps the best of both. Merging the same record again changes nothing.
    pub(crate) fn merge(&mut self, later: &Self) {
        self.is_finished |= later.is_finished;
        self.has_prize |= later.has_prize;
        let runs = [self.best.take(), later.best.clone()];
        self.best = runs.into_iter().flatten().min_by_key(|run| run.ticks);
        self.deaths.retain(|death| !later.deaths.contains(death));
        self.deaths.extend(&later.deaths);
        self.deaths.drain(..self.deaths.len().saturating_sub(MAX_DEATHS));
    }

    /// What a practice run keeps: it opens the next stage, but sets no time and wins no prize.
    pub(crate) fn as_practice(&self) -> Self {
        Self { has_prize: false, best: None, ..self.clone() }
    }
}

/// A game whose stages are recorded. It finds the records in [`Setup::progress`](super::Setup).
pub(crate) trait Campaign {
    /// What this run has done on its stage, once the stage is won or lost.
    fn stage_result(&self) -> Option<StageRecord>;
}
