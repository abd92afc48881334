//! Score boards: who is on them, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use toml_edit::{InlineTable, Value};

use super::document::{count, string};
use super::fields::{Fields, text_of};
use super::folder::SharedFile;
use super::names::random_number;
use super::records::Record;
use super::{Date, ReplaySlot, Store};
use crate::engine::Column;
use crate::text::fingerprint;

/// How many scores a board shows.
const BOARD_PLACES: usize = 10;

/// Which board: each game has one for each mode. Letter case does not tell boards apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardId {
    pub(crate) game: String,
    pub(crate) mode: String,
}

impl BoardId {
    fn lower_case(&self) -> Self {
        Self { game: self.game.to_ascii_lowercase(), mode: self.mode.to_ascii_lowercase() }
    }
}

/// Tells one score from all others, across running copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreId(u64);

impl fmt::Display for ScoreId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

/// One row of a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Score {
    pub(crate) id: ScoreId,
    /// Exactly as given or as edited in the file: of any length, and not yet printable.
    pub(crate) name: String,
    pub(crate) points: u64,
    pub(crate) date: Date,
    /// The game's own figures, by lower-case id.
    pub(crate) columns: BTreeMap<String, i64>,
}

/// A line of `scores.toml`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ScoreRecord {
    /// In lower case.
    board: BoardId,
    score: Score,
}

impl Record for ScoreRecord {
    const LIST: &str = "scores";
    const REQUIRED: &str = "`game` and `points`";
    type Key = ScoreId;

    fn key(&self) -> ScoreId {
        self.score.id
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let game = fields.text("game")?;
        let points = fields.count("points")?;
        let mode = fields.text("mode").unwrap_or_default();
        let name = fields.text("name").unwrap_or_default();
        let date = fields.date("date").unwrap_or(Date::UNKNOWN);
        let id = fields.read("id", "up to 16 hexadecimal digits", |value| {
            u64::from_str_radix(&text_of(value)?, 16).ok()
        });
        // A score that was added by hand gets the same id at every reading.
        let derived = || fingerprint(format!("{game} {mode} {name} {points} {date}").as_bytes());
        let id = ScoreId(id.unwrap_or_else(derived));
        let score = Score { id, name, points, date, columns: fields.numbers("columns") };
        Some(Self { board: BoardId { game, mode }.lower_case(), score })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let Score { id, name, points, date, columns } = &self.score;
        let mut fields = vec![
            ("game", string(&self.board.game)),
            ("mode", string(&self.board.mode)),
            ("name", string(name)),
            ("points", count(*points)),
        ];
        if let Some(date) = date.to_toml() {
            fields.push(("date", date));
        }
        if !columns.is_empty() {
            let columns = columns.iter().map(|(key, &number)| (key.to_ascii_lowercase(), number));
            fields.push(("columns", InlineTable::from_iter(columns).into()));
        }
        fields.push(("id", string(&id.to_string())));
        fields
    }

    fn update(&mut self, later: &Self) {
        self.score.name.clone_from(&later.score.name);
    }

    /// A score that misses its board leaves it as it is, even if it was made longer by hand.
    fn displaces(&self, records: &[Self]) -> Vec<usize> {
        let below: Vec<_> = ranking(records, &self.board).into_iter().skip(BOARD_PLACES).collect();
        let own_index = records.len() - 1;
        if below.contains(&own_index) { vec![own_index] } else { below }
    }
}

/// The indexes of a board's records, best first. A tie goes to the faster run, then to one that
/// has a time at all, and then to the earlier.
fn ranking(records: &[ScoreRecord], board: &BoardId) -> Vec<usize> {
    let mut indexes: Vec<_> = (0..records.len()).filter(|&i| records[i].board == *board).collect();
    indexes.sort_by_key(|&index| {
        let score = &records[index].score;
        let time = score.columns.get(Column::PLAY_TIME.stat).copied().unwrap_or(i64::MAX);
        (Reverse(score.points), time, score.date)
    });
    indexes
}

impl Store {
    /// The top 10, best first.
    pub(crate) fn board(&self, board: &BoardId) -> Vec<Score> {
        let records = self.files.scores.records();
        let top = ranking(records, &board.lower_case()).into_iter().take(BOARD_PLACES);
        top.map(|index| records[index].score.clone()).collect()
    }

    /// The most points on any of a game's boards.
    pub(crate) fn best(&self, game: &str) -> Option<u64> {
        let records = self.files.scores.records().iter();
        let of_game = records.filter(|record| record.board.game.eq_ignore_ascii_case(game));
        of_game.map(|record| record.score.points).max()
    }

    /// Stores a score at once, or returns `None` if it misses the board.
    pub(crate) fn add_score(
        &mut self,
        board: &BoardId,
        name: &str,
        points: u64,
        date: Date,
        columns: BTreeMap<String, i64>,
    ) -> Option<ScoreId> {
        self.folder.sync(&mut self.files.scores);
        let id = ScoreId(random_number());
        self.put_score(board, Score { id, name: name.to_owned(), points, date, columns });
        self.board(board).iter().any(|score| score.id == id).then_some(id)
    }

    /// Gives a stored score its player's name. Does nothing if it has left the board.
    pub(crate) fn rename_score(&mut self, board: &BoardId, id: ScoreId, name: &str) {
        if let Some(score) = self.board(board).into_iter().find(|score| score.id == id) {
            self.put_score(board, Score { name: name.to_owned(), ..score });
        }
    }

    /// The replay of a score that it pushes off the board goes too, once that is on disk.
    fn put_score(&mut self, board: &BoardId, score: Score) {
        let before = self.board(board);
        self.files.scores.put(ScoreRecord { board: board.lower_case(), score });
        self.flush();
        let after = self.board(board);
        for gone in before.iter().filter(|old| after.iter().all(|kept| kept.id != old.id)) {
            if !self.files.scores.has_unsaved() {
                self.remove_replay(&board.game, ReplaySlot::Score(gone.id));
            }
        }
    }
}
