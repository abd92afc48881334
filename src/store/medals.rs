//! The medals that a player has earned.

use toml_edit::Value;

use super::document::string;
use super::fields::Fields;
use super::records::Record;
use super::{Date, Store};

/// A line of `medals.toml`. Its ids are in lower case.
#[derive(Clone)]
pub(super) struct MedalRecord {
    game: String,
    medal: String,
    date: Date,
}

impl Record for MedalRecord {
    const LIST: &str = "medals";
    const REQUIRED: &str = "`game` and `medal`";
    type Key = (String, String);

    fn key(&self) -> Self::Key {
        (self.game.clone(), self.medal.clone())
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let game = fields.id("game")?;
        let medal = fields.id("medal")?;
        Some(Self { game, medal, date: fields.date("date").unwrap_or(Date::UNKNOWN) })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let mut fields = vec![("game", string(&self.game)), ("medal", string(&self.medal))];
        fields.extend(self.date.to_toml().map(|date| ("date", date)));
        fields
    }

    /// A medal keeps the day on which it was first earned.
    fn update(&mut self, _: &Self) {}
}

impl Store {
    /// The day on which a medal was earned, if it has been.
    pub(crate) fn medal_date(&self, game: &str, medal: &str) -> Option<Date> {
        let mut records = self.files.medals.records().iter();
        records.find(|record| record.game == game && record.medal == medal).map(|it| it.date)
    }

    /// Stores a medal at once. Returns whether it is new.
    pub(crate) fn add_medal(&mut self, game: &str, medal: &str, date: Date) -> bool {
        let is_new = self.medal_date(game, medal).is_none();
        if is_new {
            self.files.medals.put(MedalRecord { game: game.into(), medal: medal.into(), date });
            self.flush();
        }
        is_new
    }
}
