//! What players keep on disk: settings, scores, saves, levels and screenshots.
//!
//! Nothing here fails for good. A change is made in memory first, then merged into its file under
//! a lock; if that cannot be done, the player is told once and it is tried again at the next
//! chance. The store knows no game, no key type and no clock. `docs/files.md` has the formats.

mod atomic;
mod date;
mod files;
mod folder;
mod game_files;
mod names;
mod scores;
mod scores_file;
mod settings;
mod settings_file;
mod skins;
#[cfg(test)]
mod tests;
mod value;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;
use etcetera::base_strategy::choose_native_strategy;

pub(crate) use atomic::write_atomically;
pub(crate) use date::Date;
pub(crate) use files::{LEVEL_LIMIT_BYTES, SAVE_LIMIT_BYTES};
use folder::{Folder, SharedFile};
pub(crate) use game_files::{Saved, read_level, read_save, save_text};
pub(crate) use names::name_in_stem;
pub(crate) use scores::{BoardId, Score, ScoreId};
use scores_file::ScoresFile;
pub(crate) use settings::Settings;
use settings_file::SettingsFile;
pub(crate) use skins::export_skins;

/// The data folder, and the settings and scores in it.
pub(crate) struct Store {
    folder: Folder,
    settings: SettingsFile,
    scores: ScoresFile,
}

impl Store {
    /// Reads `dir`, or the platform's usual data folder. Writes only to mend a damaged file.
    pub(crate) fn open(dir: Option<PathBuf>) -> Self {
        let mut folder = Folder::new(dir.unwrap_or_else(usual_dir));
        let (mut settings, mut scores) = (SettingsFile::default(), ScoresFile::default());
        folder.sync(&mut settings);
        folder.sync(&mut scores);
        settings.adopt_stored();
        Self { folder, settings, scores }
    }

    /// Reads the settings in `dir`, and writes nothing, even to mend them.
    pub(crate) fn open_to_read(dir: PathBuf) -> Self {
        let (mut folder, mut settings) = (Folder::new(dir), SettingsFile::default());
        folder.peek(&mut settings);
        settings.adopt_stored();
        Self { folder, settings, scores: ScoresFile::default() }
    }

    /// The data folder, which may not exist yet.
    pub(crate) fn dir(&self) -> &Path {
        self.folder.path()
    }

    /// Takes the one-line messages that the player has yet to see.
    pub(crate) fn notices(&mut self) -> Vec<String> {
        self.folder.take_notices()
    }

    /// The settings in force. Another running copy's changes show at the next start.
    pub(crate) fn settings(&self) -> &Settings {
        self.settings.current()
    }

    /// Changes the settings and stores the values that changed. Numbers are held to their ranges.
    pub(crate) fn update_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        let mut settings = self.settings().clone();
        change(&mut settings);
        self.settings.replace(settings);
        self.flush();
    }

    /// The top 10, best first. The earlier score wins a tie.
    pub(crate) fn board(&self, board: &BoardId) -> &[Score] {
        self.scores.boards().top(board)
    }

    /// The most points on any of a game's boards.
    pub(crate) fn best(&self, game: &str) -> Option<u64> {
        self.scores.boards().best(game)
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
        self.reload_scores();
        let id = ScoreId::random();
        self.scores.put(board, Score { id, name: name.to_owned(), points, date, columns });
        self.flush();
        self.board(board).iter().any(|score| score.id == id).then_some(id)
    }

    /// Gives a stored score its player's name. Does nothing if it has left the board.
    pub(crate) fn rename_score(&mut self, board: &BoardId, id: ScoreId, name: &str) {
        if let Some(score) = self.board(board).iter().find(|score| score.id == id) {
            self.scores.put(board, Score { name: name.to_owned(), ..score.clone() });
            self.flush();
        }
    }

    /// Picks up what other running copies have stored.
    pub(crate) fn reload_scores(&mut self) {
        self.folder.sync(&mut self.scores);
    }

    /// Writes whatever is so far in memory alone.
    fn flush(&mut self) {
        for file in [&mut self.scores as &mut dyn SharedFile, &mut self.settings] {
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
