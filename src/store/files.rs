//! The files that are stored whole, for other modules to parse: saves, levels, music and screenshots.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::folder::{Damage, is_absent, write_within};
use super::names::file_stem;
use super::{RunId, Store, write_atomically};
use crate::text::{self, ParseError, Sections, plain_cause, printable};

/// The size limit of a save, for writing and for reading.
pub(crate) const SAVE_LIMIT_BYTES: u64 = 16 << 20;
/// The size limit of a level, for writing and for reading.
pub(crate) const LEVEL_LIMIT_BYTES: u64 = 256 << 10;

impl Store {
    /// Where a game's save slot is, whether or not it has been written.
    pub(crate) fn save_path(&self, game: &str, slot: &str) -> PathBuf {
        self.dir().join("saves").join(format!("{}-{}.toml", file_stem(game), file_stem(slot)))
    }

    /// Where a slot's earlier saves are: the one before it of the same run, and another run's last.
    pub(crate) fn backup_paths(&self, game: &str, slot: &str) -> [PathBuf; 2] {
        ["previous", "replaced"].map(|kind| self.save_path(game, &format!("{slot}-{kind}")))
    }

    /// Fills a save slot, unless it holds a newer `format` than `text`'s, and keeps the save that was
    /// there at one of its [`backup_paths`](Self::backup_paths). The error is for players.
    pub(crate) fn write_save(&mut self, game: &str, slot: &str, text: &str) -> Result<(), String> {
        let path = self.save_path(game, slot);
        let [previous, replaced] = self.backup_paths(game, slot);
        let back_up = |old: &str| {
            let is_same_run = RunId::of_save(old) == RunId::of_save(text);
            write_atomically(if is_same_run { &previous } else { &replaced }, old.as_bytes())
        };
        let written = self.write_document(&path, text, SAVE_LIMIT_BYTES, back_up);
        written.map_err(|error| failure(&path, &error))
    }

    /// Where the level with this name is. Any name is safe. If the file exists, ask before writing.
    pub(crate) fn level_path(&self, name: &str) -> PathBuf {
        self.dir().join("levels").join(file_stem(name) + ".toml")
    }

    /// Stores a level, replacing one of that name unless its `format` is newer than `text`'s.
    pub(crate) fn write_level(&mut self, name: &str, text: &str) -> Result<PathBuf, String> {
        let path = self.level_path(name);
        let written = self.write_document(&path, text, LEVEL_LIMIT_BYTES, |_| Ok(()));
        written.map_err(|error| failure(&path, &error))?;
        Ok(path)
    }

    /// The level files, by name. Notepad's `NAME.toml.txt` counts as one.
    pub(crate) fn levels(&self) -> Vec<PathBuf> {
        let is_level = |name: &str| name.ends_with(".toml") || name.ends_with(".toml.txt");
        let entries = list(&self.dir().join("levels"), is_level);
        entries.into_iter().filter(|path| path.is_file()).collect()
    }

    /// The visible files and folders in `music/`. The thread that plays them looks further.
    pub(crate) fn music_files(&self) -> Vec<PathBuf> {
        list(&self.dir().join("music"), |_| true)
    }

    /// Stores a picture as `screenshots/GAME-0001.png`, or under the first free number after it.
    pub(crate) fn write_screenshot(&mut self, game: &str, png: &[u8]) -> Result<PathBuf, String> {
        let dir = self.dir().join("screenshots");
        let _lock = self.folder.lock().map_err(|error| failure(&dir, &error))?;
        fs::create_dir_all(&dir).map_err(|error| failure(&dir, &error))?;
        let mut paths = (1u64..).map(|n| dir.join(format!("{}-{n:04}.png", file_stem(game))));
        let path = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        write_atomically(&path, png).map_err(|error| failure(&path, &error))?;
        Ok(path)
    }

    /// `back_up` is given the text that is about to be replaced, unless that is damaged.
    fn write_document(
        &mut self,
        path: &Path,
        text: &str,
        limit_bytes: u64,
        back_up: impl Fn(&str) -> io::Result<()>,
    ) -> io::Result<()> {
        self.flush();
        let _lock = self.folder.lock()?;
        path.parent().map_or(Ok(()), fs::create_dir_all)?;
        let format = text::format_of(text).unwrap_or(1);
        if !is_absent(path)
            && let Some(old) = self.read_replaceable(path, format, limit_bytes)?
        {
            back_up(&old)?;
        }
        write_within(path, text, limit_bytes)
    }

    /// The text at `path`, or `None` once a copy is kept of a damaged one. Fails if it must stay.
    fn read_replaceable(
        &mut self,
        path: &Path,
        format: u32,
        limit_bytes: u64,
    ) -> io::Result<Option<String>> {
        let refused = |error: ParseError| io::Error::other(error.to_string());
        let bytes = text::read_bytes(path, limit_bytes).map_err(refused)?;
        let (old, junk) = text::decode_lossy(&bytes);
        let bad_format = text::format_of(&old).err();
        if bad_format.is_none() {
            text::check_format(&old, format).map_err(refused)?;
        }
        let bad_syntax = || Sections::new(&old).and_then(|parts| parts.check_syntax()).err();
        let Some(error) = junk.or(bad_format).or_else(bad_syntax) else { return Ok(Some(old)) };
        self.folder.keep(path, &Damage { bytes, errors: vec![error] })?;
        Ok(None)
    }
}

pub(super) fn failure(path: &Path, error: &io::Error) -> String {
    printable(&format!("Cannot write {}: {}", path.display(), plain_cause(error)))
}

/// The visible entries of `dir` whose lower-case names are `wanted`, sorted by those names.
pub(super) fn list(dir: &Path, wanted: fn(&str) -> bool) -> Vec<PathBuf> {
    let mut files = BTreeSet::new();
    for entry in fs::read_dir(dir).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if !name.starts_with('.') && wanted(&name) {
            files.insert((name, entry.path()));
        }
    }
    files.into_iter().map(|(_, path)| path).collect()
}
