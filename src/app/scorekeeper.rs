//! The observer that puts a run's score on its board, or in the calendar, once.

use std::collections::BTreeMap;

use crate::driver::Run;
use crate::engine::{AnyGame, Stat, Value};
use crate::store::{BoardId, Date, ScoreId, Store};

/// The name on a score until a player has typed one.
const NO_NAME: &str = "Player";

/// A score that is on a board.
#[derive(Clone)]
pub(super) struct Placing {
    pub(super) board: BoardId,
    pub(super) id: ScoreId,
    pub(super) points: u64,
}

/// Watches one run.
pub(super) struct Scorekeeper {
    placing: Option<Placing>,
    has_recorded: bool,
    is_signed: bool,
}

impl Scorekeeper {
    pub(super) fn new(run: &Run) -> Self {
        Self { placing: None, has_recorded: run.is_over(), is_signed: false }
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
        if let Some(placing) = &self.placing {
            store.rename_score(&placing.board, placing.id, name);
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
            return store.add_daily_try(challenge.game.id, challenge.date, points);
        }
        let Some(board) = run.game().board().filter(|_| counts && points > 0) else { return };
        let board = BoardId::of(run.descriptor(), &board);
        let id = store.add_score(&board, &offered_name(store), points, today, columns(run.game()));
        self.placing = id.map(|id| Placing { board, id, points });
    }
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

pub(super) fn offered_name(store: &Store) -> String {
    let last = &store.settings().last_name;
    if last.is_empty() { NO_NAME.to_owned() } else { last.clone() }
}
