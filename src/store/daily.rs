//! The results of the daily challenges, and the streak that follows from them.

use std::collections::BTreeSet;

use toml_edit::Value;

use super::document::{count, string};
use super::fields::Fields;
use super::records::Record;
use super::{Date, Store};

/// The points made in one day's challenge of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DailyResult {
    pub(crate) first: u64,
    pub(crate) best: u64,
}

/// A line of `daily.toml`.
#[derive(Clone)]
pub(super) struct DailyRecord {
    /// In lower case.
    game: String,
    date: Date,
    result: DailyResult,
}

impl Record for DailyRecord {
    const LIST: &str = "daily";
    const REQUIRED: &str = "`game`, `date` and `best`";
    type Key = (String, Date);

    fn key(&self) -> Self::Key {
        (self.game.clone(), self.date)
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let game = fields.id("game")?;
        let date = fields.date("date")?;
        let best = fields.count("best")?;
        let first = fields.count("first").unwrap_or(best);
        Some(Self { game, date, result: DailyResult { first, best } })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let mut fields = vec![("game", string(&self.game))];
        fields.extend(self.date.to_toml().map(|date| ("date", date)));
        fields.extend([("first", count(self.result.first)), ("best", count(self.result.best))]);
        fields
    }

    fn update(&mut self, later: &Self) {
        self.result.best = self.result.best.max(later.result.best);
    }
}

impl Store {
    /// How a day's challenge went, if it was tried on that day.
    pub(crate) fn daily_result(&self, game: &str, date: Date) -> Option<DailyResult> {
        let mut records = self.files.daily.records().iter().rev();
        records.find(|record| record.date == date && record.game == game).map(|it| it.result)
    }

    /// Stores a try at once.
    pub(crate) fn add_daily_try(&mut self, game: &str, date: Date, points: u64) {
        let result = DailyResult { first: points, best: points };
        self.files.daily.put(DailyRecord { game: game.into(), date, result });
        self.flush();
    }

    /// The days in a row with a try at any game's challenge. Until it ends, today breaks nothing.
    pub(crate) fn streak(&self, today: Date) -> usize {
        let records = self.files.daily.records().iter();
        let days: BTreeSet<i64> = records.map(|record| record.date.day_number()).collect();
        let last = today.day_number() - i64::from(!days.contains(&today.day_number()));
        (0..=last).rev().take_while(|day| days.contains(day)).count()
    }
}
