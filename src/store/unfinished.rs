//! Work that is kept without being asked: suspended games, and drafts of levels.
//!
//! Each piece of work has a numbered file of its own, so that none replaces another. The highest
//! number is the latest.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::files::{failure, list};
use super::folder::write_within;
use super::names::file_stem;
use super::{LEVEL_LIMIT_BYTES, Note, SAVE_LIMIT_BYTES, Store};
use crate::text::fingerprint;
use crate::text::read_file;

/// How many drafts of a game are kept, beside those with a [`Note::Kept`]. Every round with a human
/// God leaves one.
const MAX_DRAFTS: usize = 20;

/// A kind of unfinished work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Unfinished {
    Game,
    Level,
}

impl Unfinished {
    /// Its folder, and the start of its files' names.
    fn place(self, game: &str) -> (&'static str, String) {
        match self {
            Self::Game => ("saves", format!("{}-suspended-", file_stem(game))),
            Self::Level => ("drafts", format!("{}-", file_stem(game))),
        }
    }

    fn limit_bytes(self) -> u64 {
        match self {
            Self::Game => SAVE_LIMIT_BYTES,
            Self::Level => LEVEL_LIMIT_BYTES,
        }
    }
}

/// The file of the work in hand. It may be replaced or removed only while it holds the same text,
/// since another running copy, or the player, may have changed it.
#[derive(Clone)]
pub(crate) struct WorkFile {
    path: PathBuf,
    fingerprint: u64,
}

impl WorkFile {
    pub(crate) fn new(path: &Path, text: &str) -> Self {
        Self { path: path.to_owned(), fingerprint: fingerprint(text.as_bytes()) }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// Removes the file, once its work is finished or stored elsewhere.
    pub(crate) fn remove(&self) {
        if self.is_unchanged() {
            let _ = fs::remove_file(&self.path);
        }
    }

    fn is_unchanged(&self) -> bool {
        let text = read_file(&self.path, SAVE_LIMIT_BYTES);
        text.is_ok_and(|text| fingerprint(text.as_bytes()) == self.fingerprint)
    }
}

impl Store {
    /// A game's files of this kind, the latest first.
    pub(crate) fn unfinished(&self, kind: Unfinished, game: &str) -> Vec<PathBuf> {
        self.numbered(kind, game).into_iter().map(|(_, path)| path).collect()
    }

    /// Writes `text` as the latest file of its kind, in place of the same work's `earlier` one.
    pub(crate) fn keep_unfinished(
        &mut self,
        kind: Unfinished,
        game: &str,
        text: &str,
        earlier: Option<&WorkFile>,
    ) -> Result<WorkFile, String> {
        let (folder, prefix) = kind.place(game);
        let folder = self.dir().join(folder);
        let _lock = self.folder.lock().map_err(|error| failure(&folder, &error))?;
        let path = match (self.numbered(kind, game).first(), earlier) {
            (Some((_, path)), Some(own)) if own.path == *path && own.is_unchanged() => path.clone(),
            (latest, _) => {
                let number = latest.map_or(0, |&(number, _)| u64::from(number)) + 1;
                folder.join(format!("{prefix}{number}.toml"))
            }
        };
        write_in(&folder, &path, text, kind).map_err(|error| failure(&path, &error))?;
        if let Some(own) = earlier.filter(|own| own.path != path) {
            own.remove();
        }
        self.remove_old_drafts(game);
        Ok(WorkFile::new(&path, text))
    }

    fn remove_old_drafts(&self, game: &str) {
        let drafts = self.unfinished(Unfinished::Level, game);
        for path in drafts.iter().filter(|path| Note::Kept.read(path).is_none()).skip(MAX_DRAFTS) {
            let _ = fs::remove_file(path);
        }
    }

    fn numbered(&self, kind: Unfinished, game: &str) -> Vec<(u32, PathBuf)> {
        let (folder, prefix) = kind.place(game);
        let number = |path: &Path| path.file_stem()?.to_str()?.strip_prefix(&prefix)?.parse().ok();
        let files = list(&self.dir().join(folder), |name| name.ends_with(".toml")).into_iter();
        let mut numbered: Vec<_> = files.filter_map(|path| Some((number(&path)?, path))).collect();
        numbered.sort_unstable_by_key(|&(number, _)| Reverse(number));
        numbered
    }
}

fn write_in(folder: &Path, path: &Path, text: &str, kind: Unfinished) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    write_within(path, text, kind.limit_bytes())
}
