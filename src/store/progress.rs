//! How far the player has come in each game's campaign.

use toml::de::DeValue;
use toml_edit::{Array, Value};

use super::Store;
use super::document::string;
use super::fields::{Fields, parse};
use super::records::Record;
use crate::engine::{BestRun, StageRecord};

/// A line of `progress.toml`.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct ProgressRecord {
    /// In lower case.
    game: String,
    record: StageRecord,
}

impl Record for ProgressRecord {
    const LIST: &str = "progress";
    const REQUIRED: &str = "`game` and `stage`";
    type Key = (String, String);

    fn key(&self) -> Self::Key {
        (self.game.clone(), self.record.stage.clone())
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        let game = fields.text("game")?.trim().to_ascii_lowercase();
        let stage = fields.text("stage")?.trim().to_ascii_lowercase();
        let is_finished = fields.read("finished", "true or false", parse).unwrap_or(false);
        let has_prize = fields.read("prize", "true or false", parse).unwrap_or(false);
        let ticks = fields.read("ticks", "a whole number, 0 or more", parse);
        let keys = fields.text("keys").unwrap_or_default();
        let best = ticks.map(|ticks| BestRun { ticks, keys });
        let deaths = fields.read("deaths", "a list like [[40, 300]]", places).unwrap_or_default();
        Some(Self { game, record: StageRecord { stage, is_finished, has_prize, best, deaths } })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        let StageRecord { stage, is_finished, has_prize, best, deaths } = &self.record;
        let mut fields = vec![
            ("game", string(&self.game)),
            ("stage", string(stage)),
            ("finished", (*is_finished).into()),
            ("prize", (*has_prize).into()),
        ];
        if !deaths.is_empty() {
            let place = |place: &[i32; 2]| Array::from_iter(place.map(i64::from));
            fields.push(("deaths", Array::from_iter(deaths.iter().map(place)).into()));
        }
        if let Some(best) = best {
            fields.push(("ticks", i64::from(best.ticks).into()));
            fields.push(("keys", string(&best.keys)));
        }
        fields
    }

    fn update(&mut self, later: &Self) {
        self.record.merge(&later.record);
    }
}

fn places(value: &DeValue) -> Option<Vec<[i32; 2]>> {
    let place = |value: &DeValue| match &value.as_array()?[..] {
        [x, y] => Some([parse(x.get_ref())?, parse(y.get_ref())?]),
        _ => None,
    };
    value.as_array()?.iter().map(|value| place(value.get_ref())).collect()
}

impl Store {
    /// The records of the stages of a game that the player has tried.
    pub(crate) fn progress(&self, game: &str) -> Vec<StageRecord> {
        let lines = self.files.progress.records().iter();
        lines.filter(|line| line.game == game).map(|line| line.record.clone()).collect()
    }

    /// Merges a run's result into its stage's record, and stores that at once.
    pub(crate) fn add_progress(&mut self, game: &str, record: StageRecord) {
        self.files.progress.put(ProgressRecord { game: game.to_owned(), record });
        self.flush();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAMPLE: &str = include_str!("../../tests/formats/progress-1.toml");

    fn finish(ticks: u32, has_prize: bool) -> StageRecord {
        let best = Some(BestRun { ticks, keys: format!("{ticks}r") });
        StageRecord { stage: "monday-1".into(), is_finished: true, has_prize, best, deaths: vec![] }
    }

    #[test]
    fn two_running_copies_keep_the_best_of_both() {
        let folder = tempfile::tempdir().unwrap();
        let open = || Store::open(Some(folder.path().to_owned()));
        let mut first = open();
        let mut second = open();
        first.add_progress("gods-plan", finish(1300, false));
        second.add_progress("gods-plan", finish(1500, true));
        let death =
            StageRecord { stage: "monday-1".into(), deaths: vec![[8, -4]], ..Default::default() };
        first.add_progress("gods-plan", death);
        assert_eq!(
            open().progress("gods-plan"),
            [StageRecord { deaths: vec![[8, -4]], ..finish(1300, true) }]
        );
        assert_eq!(open().progress("farmstead"), []);
    }

    #[test]
    fn the_sample_reads_and_a_bad_value_or_a_cut_costs_only_itself() {
        let read = |text: &str| {
            let folder = tempfile::tempdir().unwrap();
            std::fs::write(folder.path().join("progress.toml"), text).unwrap();
            let mut store = Store::open(Some(folder.path().to_owned()));
            (store.progress("gods-plan"), store.notices().len())
        };
        let whole = read(SAMPLE).0;
        assert_eq!(
            whole[0],
            StageRecord { deaths: vec![[440, 290], [912, 350]], ..finish(1300, true) }
        );
        assert_eq!(
            read(&format!(
                "\u{feff}{}",
                SAMPLE
                    .to_uppercase()
                    .replace("TRUE", "true")
                    .replace("FALSE", "false")
                    .replace("1300R", "1300r")
            )),
            (whole.clone(), 0)
        );
        assert_eq!(read(&SAMPLE[..SAMPLE.len() - 12]), (whole[..1].to_vec(), 1));
        assert_eq!(read(&SAMPLE.replace("[440, 290]", "7")).0[0], finish(1300, true));
    }
}
