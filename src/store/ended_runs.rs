//! The saved runs that have ended. A save of one of them loads as practice.

use toml_edit::Value;

use super::document::string;
use super::fields::Fields;
use super::records::Record;
use super::{RunId, Store};

/// How many runs are remembered. The oldest are forgotten first.
const MOST_RUNS: usize = 10_000;

/// A line of `ended.toml`.
#[derive(Clone)]
pub(super) struct EndedRun {
    /// In lower case.
    run: String,
}

impl Record for EndedRun {
    const LIST: &str = "ended";
    const REQUIRED: &str = "`run`";
    type Key = String;

    fn key(&self) -> String {
        self.run.clone()
    }

    fn read(fields: &mut Fields) -> Option<Self> {
        Some(Self { run: fields.id("run")? })
    }

    fn write(&self) -> Vec<(&'static str, Value)> {
        vec![("run", string(&self.run))]
    }

    fn displaces(&self, records: &[Self]) -> Vec<usize> {
        (0..records.len().saturating_sub(MOST_RUNS)).collect()
    }
}

impl Store {
    /// Whether a run has ended, in this running copy or in any other.
    pub(crate) fn has_ended(&mut self, run: &RunId) -> bool {
        self.folder.sync(&mut self.files.ended);
        self.files.ended.records().iter().any(|it| it.run.eq_ignore_ascii_case(run.as_str()))
    }

    pub(crate) fn note_ended(&mut self, run: &RunId) {
        self.files.ended.put(EndedRun { run: run.as_str().to_ascii_lowercase() });
        self.flush();
    }
}
