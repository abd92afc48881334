//! The observer that puts a run's score on its board, or in the calendar, once, with its replay.

use std::collections::BTreeMap;

use crate::driver::{Challenge, Replay, Run};
use crate::engine::{AnyGame, StageRecord, Stat, Value};
use crate::store::{BoardId, Date, ReplaySlot, ScoreId, Store};

/// The name on a score until a player has typed one.
const NO_NAME: &str = "Player";

/// A score that is on a board.
#[derive(Clone)]
pub(super) struct Placing {
    pub(super) board: BoardId,
    pub(super) id: ScoreId,
    pub(super) points: u64,
    /// The run as far as it counted.
    replay: Replay,
}

impl Placing {
    /// Another running copy may have pushed the score off its board since.
    fn store_replay(&self, store: &mut Store) {
        if store.board(&self.board).iter().any(|score| score.id == self.id) {
            store.write_replay(
                &self.board.game,
                ReplaySlot::Score(self.id),
                &self.replay.to_text(),
            );
        }
    }
}

/// Watches one run.
pub(super) struct Scorekeeper {
    placing: Option<Placing>,
    has_recorded: bool,
    is_signed: bool,
    /// The stage's result that was stored last. After a rewind there can be another.
    stage: Option<StageRecord>,
}

impl Scorekeeper {
    pub(super) fn new(run: &Run) -> Self {
        Self { placing: None, has_recorded: run.is_over(), is_signed: false, stage: None }
    }

    /// The run's score, if it has made a board.
    pub(super) fn placing(&self) -> Option<&Placing> {
        self.placing.as_ref()
    }

    /// Whether the run has a score on a board that the player has put no name to.
    pub(super) fn needs_name(&self) -> bool {
        self.placing.is_some() && !self.is_signed
    }

    /// Puts a name to the score, and keeps it as the name to offer next time.
    pub(super) fn sign(&mut self, name: &str, store: &mut Store) {
        if let Some(placing) = &mut self.placing {
            store.rename_score(&placing.board, placing.id, name);
            name.clone_into(&mut placing.replay.name);
            placing.store_replay(store);
            store.update_settings(|settings| settings.last_name = name.to_owned());
            self.is_signed = true;
        }
    }

    /// Records the score of a run that has just ended.
    pub(super) fn observe(&mut self, run: &Run, store: &mut Store, today: Date) {
        if run.is_over() {
            self.record(run, store, today);
        }
    }

    /// Stores the result of a campaign's stage as soon as there is one, for a run that a person plays.
    pub(super) fn observe_stage(&mut self, run: &Run, store: &mut Store) {
        let result = run.game().campaign().and_then(|game| game.stage_result());
        if let Some(new) = result.as_ref().filter(|_| result != self.stage) {
            let kept = if run.is_practice() { new.as_practice() } else { new.clone() };
            store.add_progress(run.descriptor().id, kept);
        }
        self.stage = result;
    }

    /// Records the score so far, unless the game can be saved and so may yet go on.
    pub(super) fn abandon(&mut self, run: &Run, store: &mut Store, today: Date) {
        if run.game().saves().is_none() || run.challenge().is_some() {
            self.record(run, store, today);
        }
    }

    /// Stores the score at once under the last name used, unless the run is practice or is stored.
    pub(super) fn record(&mut self, run: &Run, store: &mut Store, today: Date) {
        let points = run.game().score();
        let counts = !self.has_recorded && !run.is_practice();
        self.has_recorded = true;
        if let Some(challenge) = run.challenge().filter(|_| counts && run.steps() > 0) {
            return record_try(challenge, replay_of(run, store, today), store);
        }
        let Some(board) = run.game().board().filter(|_| counts && points > 0) else { return };
        let board = BoardId::of(run.descriptor(), &board);
        let id = store.add_score(&board, &offered_name(store), points, today, columns(run.game()));
        if let Some(id) = id {
            let replay = replay_of(run, store, today);
            self.placing.insert(Placing { board, id, points, replay }).store_replay(store);
        }
    }
}

/// Stores a try at a daily challenge, with its replay if it is the day's best.
fn record_try(Challenge { game, date }: Challenge, replay: Replay, store: &mut Store) {
    store.add_daily_try(game.id, date, replay.score);
    if store.daily_result(game.id, date).is_some_and(|result| result.best == replay.score) {
        store.write_replay(game.id, ReplaySlot::Daily(date), &replay.to_text());
    }
}

/// The run so far, under the last name used.
pub(super) fn replay_of(run: &Run, store: &Store, today: Date) -> Replay {
    Replay::of(run, &offered_name(store), today)
}

/// The stats that a game keeps with a score.
pub(super) fn columns(game: &dyn AnyGame) -> BTreeMap<String, i64> {
    let is_kept = |id: &str| game.descriptor().columns.iter().any(|column| column.stat == id);
    let column = |(id, value): Stat| match value {
        Value::Number(number) if is_kept(id) => Some((id.to_owned(), number)),
        _ => None,
    };
    game.stats().into_iter().filter_map(column).collect()
}

/// The last name that was typed, or else a stand-in.
pub(crate) fn offered_name(store: &Store) -> String {
    let last = &store.settings().last_name;
    if last.is_empty() { NO_NAME.to_owned() } else { last.clone() }
}
