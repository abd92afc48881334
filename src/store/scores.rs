//! Score boards: who is on them, and in what order.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::Date;
use super::names::random_number;

/// How many scores a board shows.
const BOARD_PLACES: usize = 10;

/// Which board: each game has one for each mode. Letter case does not tell boards apart.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct BoardId {
    pub(crate) game: String,
    pub(crate) mode: String,
}

impl BoardId {
    fn folded(&self) -> Self {
        Self { game: self.game.to_ascii_lowercase(), mode: self.mode.to_ascii_lowercase() }
    }
}

/// Tells one score from all others, across running copies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct ScoreId(pub(super) u64);

impl ScoreId {
    pub(super) fn random() -> Self {
        Self(random_number())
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

/// Every board, each in order. One read from a file may be longer than is shown.
#[derive(Default)]
pub(super) struct Boards(BTreeMap<BoardId, Vec<Score>>);

impl Boards {
    pub(super) fn top(&self, board: &BoardId) -> &[Score] {
        self.0.get(&board.folded()).map_or(&[], |scores| &scores[..scores.len().min(BOARD_PLACES)])
    }

    pub(super) fn best(&self, game: &str) -> Option<u64> {
        let scores = self.iter().filter(|(board, _)| board.game.eq_ignore_ascii_case(game));
        scores.map(|(_, score)| score.points).max()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (&BoardId, &Score)> {
        self.0.iter().flat_map(|(board, scores)| scores.iter().map(move |score| (board, score)))
    }

    /// Puts a score in its place, after those that it ties with, however low that is.
    pub(super) fn insert(&mut self, board: &BoardId, score: Score) {
        let scores = self.0.entry(board.folded()).or_default();
        scores.insert(place_of(&score, scores), score);
    }

    /// Renames the score with this id, or else lets it compete for a place. False if it misses.
    pub(super) fn put(&mut self, board: &BoardId, score: Score) -> bool {
        let scores = self.0.entry(board.folded()).or_default();
        match (scores.iter().position(|old| old.id == score.id), place_of(&score, scores)) {
            (Some(place), _) => scores[place].name = score.name,
            (None, BOARD_PLACES..) => return false,
            (None, place) => {
                scores.insert(place, score);
                scores.truncate(BOARD_PLACES);
            }
        }
        true
    }
}

fn place_of(score: &Score, scores: &[Score]) -> usize {
    let rank = |score: &Score| (Reverse(score.points), score.date);
    scores.partition_point(|other| rank(other) <= rank(score))
}
