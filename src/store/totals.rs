//! Lifetime figures: counts that add up over all of a game's runs.

use std::collections::BTreeMap;

use toml_edit::Value;

use super::Store;
use super::document::{count, string};
use super::fields::Fields;
use super::records::Record;

/// A line of `totals.toml`. Its ids are in lower case.
#[derive(Clone)]
pub(super) struct TotalRecord {
    game: String,
    figure: String,
    count: u64,
}

impl Record for TotalRecord {
    const LIST: &str = "totals";
    const REQUIRED: &str = "`game`, `figure` and `count`";
    type Key = (String, String);

    fn key(&self) -> Self::Key {
        (self.game.clone(), self.figure.clone())
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let game = fields.id("game")?;
        let figure = fields.id("figure")?;
        Some(Self { game, figure, count: fields.count("count")? })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let Self { game, figure, .. } = self;
        vec![("game", string(game)), ("figure", string(figure)), ("count", count(self.count))]
    }

    fn update(&mut self, later: &Self) {
        self.count = self.count.max(later.count);
    }
}

impl Store {
    /// One of a game's lifetime figures.
    pub(crate) fn total(&self, game: &str, figure: &str) -> u64 {
        let mut records = self.files.totals.records().iter();
        records.find(|it| it.game == game && it.figure == figure).map_or(0, |it| it.count)
    }

    /// Adds to a game's figures, as other running copies have left them.
    pub(crate) fn add_totals(&mut self, game: &str, counts: &BTreeMap<&str, u64>) {
        if counts.is_empty() {
            return;
        }
        self.folder.sync(&mut self.files.totals);
        for (&figure, &more) in counts {
            let count = self.total(game, figure).saturating_add(more);
            self.files.totals.put(TotalRecord { game: game.into(), figure: figure.into(), count });
        }
        self.flush();
    }
}
