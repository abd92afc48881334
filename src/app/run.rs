//! One go at a game: its past for rewinding, whether it is practice, and its place on a board.

use std::collections::BTreeMap;

use crate::driver::{History, Pilot, Stage};
use crate::engine::{Setup, Stat, Value};
use crate::input::Input;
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

/// A game being played in the window.
pub(super) struct Run {
    pub(super) stage: Stage,
    /// What it was started from.
    pub(super) setup: Setup,
    /// What plays in the player's place, if anything does.
    pub(super) pilot: Option<Pilot>,
    /// Its score on a board, until the player has put a name to it.
    pub(super) placing: Option<Placing>,
    /// Whether it may replace the automatic save, once that is known.
    pub(super) may_autosave: Option<bool>,
    /// Whether it has had help that keeps it off the boards.
    pub(super) was_helped: bool,
    /// Its level as it was opened or last saved, if the game has an editor.
    pub(super) stored_level: Option<String>,
    has_scored: bool,
    history: History,
}

impl Run {
    pub(super) fn new(stage: Stage, setup: Setup, pilot: Option<Pilot>) -> Self {
        let was_helped = pilot.is_some();
        let (may_autosave, history) = (was_helped.then_some(false), History::default());
        let (has_scored, stored_level) = (stage.is_over(), stage.game.level_text(""));
        Self {
            stage,
            setup,
            pilot,
            placing: None,
            may_autosave,
            was_helped,
            stored_level,
            has_scored,
            history,
        }
    }

    /// Its level as it stands, to compare with the stored one.
    pub(super) fn level(&self) -> Option<String> {
        self.stage.game.level_text("")
    }

    pub(super) fn has_unsaved_level(&self) -> bool {
        self.stage.game.is_editing() && self.level() != self.stored_level
    }

    pub(super) fn is_practice(&self) -> bool {
        self.was_helped || self.stage.game.board().is_none()
    }

    pub(super) fn tick(&mut self, inputs: &[Input]) {
        if self.can_rewind() {
            self.history.record(&*self.stage.game, inputs);
        }
        self.stage.tick(inputs);
    }

    /// Lets the game think for a slice, if it wants to. Returns whether it did.
    pub(super) fn think(&mut self) -> bool {
        let is_thinking = self.stage.game.is_thinking();
        if is_thinking {
            self.history.interrupt();
            self.stage.game.think();
        }
        is_thinking
    }

    /// Hands the game a cheat code. Returns what it says of one that it knows.
    pub(super) fn enter_code(&mut self, code: &str) -> Option<&'static str> {
        self.history.interrupt();
        let answer = self.stage.game.enter_code(code);
        self.was_helped |= answer.is_some();
        answer
    }

    /// There is no rewind when people play against each other.
    pub(super) fn can_rewind(&self) -> bool {
        self.stage.game.seats().len() == 1
    }

    /// Takes a tick back. The score so far is recorded first, because the rest is practice.
    pub(super) fn rewind(&mut self, store: &mut Store, today: Date) {
        if let Some(earlier) = self.history.step_back() {
            self.record_score(store, today);
            self.was_helped = true;
            (self.stage.game, self.stage.since_end) = (earlier, 0);
            self.stage.effects.advance();
        }
    }

    /// Records the score so far, unless the game can be saved and so may yet go on. Making a save is
    /// slow in a horde, so that is asked last.
    pub(super) fn abandon(&mut self, store: &mut Store, today: Date) {
        if !self.has_scored && !self.is_practice() && self.stage.game.save().is_none() {
            self.record_score(store, today);
        }
    }

    /// Stores the score at once under the last name used, unless the run is practice or has done so.
    pub(super) fn record_score(&mut self, store: &mut Store, today: Date) {
        let counts = !std::mem::replace(&mut self.has_scored, true) && !self.was_helped;
        let points = self.stage.game.score();
        let Some(mode) = self.stage.game.board().filter(|_| counts && points > 0) else { return };
        let board = BoardId { game: self.stage.descriptor.id.to_owned(), mode };
        let id = store.add_score(&board, &offered_name(store), points, today, self.columns());
        self.placing = id.map(|id| Placing { board, id, points });
    }

    /// The stats that the game keeps with a score.
    pub(super) fn columns(&self) -> BTreeMap<String, i64> {
        let is_kept =
            |id: &str| self.stage.descriptor.columns.iter().any(|column| column.stat == id);
        let column = |(id, value): Stat| match value {
            Value::Number(number) if is_kept(id) => Some((id.to_owned(), number)),
            _ => None,
        };
        let mut columns = BTreeMap::new();
        columns.extend(self.stage.game.stats().into_iter().filter_map(column));
        columns
    }
}

pub(super) fn offered_name(store: &Store) -> String {
    let last = &store.settings().last_name;
    if last.is_empty() { NO_NAME.to_owned() } else { last.clone() }
}
