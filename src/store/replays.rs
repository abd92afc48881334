//! Where replays are kept. Those in `replays/` itself are the player's, and are never removed. Those
//! in `replays/automatic/` come and go with the runs that they are of.

use std::fs;
use std::path::{Path, PathBuf};

use super::files::{failure, list};
use super::folder::write_within;
use super::names::file_stem;
use super::{Date, ScoreId, Store};
use crate::text::{self, ParseError};

/// The size limit of a replay: room for the largest save, and as much input.
pub(crate) const REPLAY_LIMIT_BYTES: u64 = 32 << 20;

/// Why a replay is kept without being asked for.
#[derive(Clone, Copy)]
pub(crate) enum ReplaySlot {
    /// It is of its game's latest run.
    Last,
    Score(ScoreId),
    /// It is of the best try at that day's challenge.
    Daily(Date),
}

impl Store {
    /// Where a game's replay in this slot is, whether or not it has been written.
    pub(crate) fn replay_path(&self, game: &str, slot: ReplaySlot) -> PathBuf {
        let slot = match slot {
            ReplaySlot::Last => "last".to_owned(),
            ReplaySlot::Score(id) => format!("score-{id}"),
            ReplaySlot::Daily(date) => format!("daily-{date}"),
        };
        self.dir().join("replays/automatic").join(format!("{}-{slot}.replay", file_stem(game)))
    }

    /// Fills a slot, unless it holds a newer `format` than `text`'s. A failure is told once, as the
    /// scores' is.
    pub(crate) fn write_replay(&mut self, game: &str, slot: ReplaySlot, text: &str) {
        let path = self.replay_path(game, slot);
        if check_replaceable(&path, text, REPLAY_LIMIT_BYTES).is_ok()
            && let Err(error) = write_in_its_folder(&path, text)
        {
            self.folder.report_unwritable(&path, &error);
        }
    }

    pub(super) fn remove_replay(&self, game: &str, slot: ReplaySlot) {
        let _ = fs::remove_file(self.replay_path(game, slot));
    }

    /// Stores a replay for good, as `NAME.replay`, or under the first free number after that.
    pub(crate) fn keep_replay(&mut self, name: &str, text: &str) -> Result<PathBuf, String> {
        let dir = self.dir().join("replays");
        let _lock = self.folder.lock().map_err(|error| failure(&dir, &error))?;
        let numbered = (2u64..).map(|number| format!("{name}-{number}"));
        let names = std::iter::once(name.to_owned()).chain(numbered);
        let mut paths = names.map(|name| dir.join(file_stem(&name) + ".replay"));
        let holds_it =
            |path: &Path| text::read_file(path, REPLAY_LIMIT_BYTES).is_ok_and(|old| old == text);
        let path =
            paths.find(|it| it.symlink_metadata().is_err() || holds_it(it)).unwrap_or_default();
        write_in_its_folder(&path, text).map_err(|error| failure(&path, &error))?;
        Ok(path)
    }

    /// The files that the player has kept or put in `replays/`, whatever they are called.
    pub(crate) fn kept_replays(&self) -> Vec<PathBuf> {
        list(&self.dir().join("replays"), |_| true).into_iter().filter(|it| it.is_file()).collect()
    }
}

fn write_in_its_folder(path: &Path, text: &str) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    write_within(path, text, REPLAY_LIMIT_BYTES)
}

/// Fails if the file at `path` is of a newer `format` than `text`, which is to replace it.
pub(crate) fn check_replaceable(
    path: &Path,
    text: &str,
    limit_bytes: u64,
) -> Result<(), ParseError> {
    let old = text::read_file(path, limit_bytes).ok().filter(|old| text::format_of(old).is_ok());
    match (old, text::format_of(text)) {
        (Some(old), Ok(ours)) => text::check_format(&old, ours).map(drop),
        _ => Ok(()),
    }
}
