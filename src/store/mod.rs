//! What players keep on disk: settings, scores, medals, saves, levels, replays and screenshots.
//!
//! A change is made in memory first, then merged into its file under
//! a lock; if that cannot be done, the player is told once and it is tried again at the next
//! chance. The store knows no game, no key type and no clock. `docs/files.md` has the formats.

mod atomic;
mod daily;
mod date;
mod document;
mod ended_runs;
mod fields;
mod files;
mod folder;
mod game_files;
mod medals;
mod names;
mod notes;
mod progress;
mod records;
mod replays;
mod salvage;
mod scores;
mod settings;
mod settings_file;
mod shelf;
mod skins;
#[cfg(test)]
mod tests;
mod totals;
mod unfinished;

use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

pub(crate) use atomic::{AtomicFile, resolved_path, write_atomically};
use daily::DailyRecord;
pub(crate) use daily::DailyResult;
pub(crate) use date::Date;
use ended_runs::EndedRun;
pub(crate) use files::{LEVEL_LIMIT_BYTES, SAVE_LIMIT_BYTES};
use folder::{Folder, SharedFile};
pub(crate) use game_files::{read_level, read_save};
use medals::MedalRecord;
pub(crate) use names::level_name;
pub(crate) use notes::{Note, RunId, with_notes};
use progress::ProgressRecord;
use records::RecordFile;
pub(crate) use replays::{REPLAY_LIMIT_BYTES, ReplaySlot, check_replaceable};
use scores::ScoreRecord;
pub(crate) use scores::{BoardId, Score, ScoreId};
pub(crate) use settings::Settings;
use settings_file::SettingsFile;
pub(crate) use skins::export_skins;
use totals::TotalRecord;
pub(crate) use unfinished::{Unfinished, WorkFile};

/// The data folder, and the files of it that are held in memory.
pub(crate) struct Store {
    folder: Folder,
    files: SharedFiles,
}

/// The files that every running copy reads at its start, and merges its changes into.
#[derive(Default)]
struct SharedFiles {
    settings: SettingsFile,
    scores: RecordFile<ScoreRecord>,
    medals: RecordFile<MedalRecord>,
    totals: RecordFile<TotalRecord>,
    daily: RecordFile<DailyRecord>,
    ended: RecordFile<EndedRun>,
    progress: RecordFile<ProgressRecord>,
}

impl SharedFiles {
    fn all(&mut self) -> Vec<&mut dyn SharedFile> {
        let Self { settings, scores, medals, totals, daily, ended, progress } = self;
        vec![settings, scores, medals, totals, daily, ended, progress]
    }
}

impl Store {
    /// Reads `dir`, or the platform's usual data folder. Writes only to repair a damaged file.
    pub(crate) fn open(dir: Option<PathBuf>) -> Self {
        let mut folder = Folder::new(dir.unwrap_or_else(usual_dir));
        let mut files = SharedFiles::default();
        for file in files.all() {
            folder.sync(file);
        }
        files.settings.adopt_stored();
        Self { folder, files }
    }

    /// Reads the settings in `dir`, and writes nothing, even to repair them.
    pub(crate) fn open_to_read(dir: PathBuf) -> Self {
        let mut folder = Folder::new(dir);
        let mut files = SharedFiles::default();
        folder.read_only(&mut files.settings);
        files.settings.adopt_stored();
        Self { folder, files }
    }

    /// The data folder, which may not exist yet.
    pub(crate) fn dir(&self) -> &Path {
        self.folder.path()
    }

    /// The files in the data folder that a run may read.
    pub(crate) fn input_files(&self) -> Vec<PathBuf> {
        let names: Vec<String> =
            SharedFiles::default().all().iter().map(|file| file.name()).collect();
        names.iter().map(|name| self.dir().join(name)).chain(self.skin_files()).collect()
    }

    /// Takes the one-line messages that the player has yet to see.
    pub(crate) fn notices(&mut self) -> Vec<String> {
        self.folder.take_notices()
    }

    /// The settings in force. Another running copy's changes show at the next start.
    pub(crate) fn settings(&self) -> &Settings {
        self.files.settings.current()
    }

    /// Changes the settings and stores the values that changed. Numbers are held to their ranges.
    pub(crate) fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.files.settings.replace(settings);
        self.flush();
    }

    /// Picks up the scores, medals and results that other running copies have stored.
    pub(crate) fn reload_records(&mut self) {
        let SharedFiles { scores, medals, totals, daily, .. } = &mut self.files;
        for file in [scores as &mut dyn SharedFile, medals, totals, daily] {
            self.folder.sync(file);
        }
    }

    /// Writes whatever is so far in memory alone.
    fn flush(&mut self) {
        for file in self.files.all() {
            if file.has_unsaved() {
                self.folder.sync(file);
            }
        }
    }
}

/// Quitting is the last chance for changes that could not be written earlier.
impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
    }
}

/// A user with no home folder gets one under the working folder.
fn usual_dir() -> PathBuf {
    choose_native_strategy()
        .map_or_else(|_| "blitcade-data".into(), |base| base.data_dir().join("blitcade"))
}
