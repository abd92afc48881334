//! Tidying the saved levels: free names, renaming and deleting. Errors are for players.

use std::fs;
use std::path::{Path, PathBuf};

use super::Store;
use super::files::failure;
use crate::text::quoted;

impl Store {
    /// `name`, or else the first of `name 2`, `name 3` and so on that no saved level has.
    pub(crate) fn free_level_name(&self, name: &str) -> String {
        let saved = self.levels();
        let numbered = (2u64..).map(|number| format!("{name} {number}"));
        let mut names = [name.to_owned()].into_iter().chain(numbered);
        let is_free = |name: &String| {
            let path = self.level_path(name);
            !saved.iter().any(|other| may_be_same_file(other, &path))
        };
        names.find(is_free).unwrap_or_default()
    }

    /// Moves a saved level to a name that no other has, and gives it `text`.
    pub(crate) fn rename_level(
        &mut self,
        path: &Path,
        name: &str,
        text: &str,
    ) -> Result<PathBuf, String> {
        let renamed = self.level_path(name);
        if self.levels().iter().any(|other| other != path && may_be_same_file(other, &renamed)) {
            return Err(format!("There is a level called {} already", quoted(name)));
        }
        fs::rename(path, &renamed).map_err(|error| failure(&renamed, &error))?;
        self.write_level(name, text)
    }

    /// Moves a level or a draft to `deleted/`, where it replaces nothing. Returns its path there.
    pub(crate) fn delete_level(&mut self, path: &Path) -> Result<PathBuf, String> {
        let dir = self.dir().join("deleted");
        let _lock = self.folder.lock().map_err(|error| failure(&dir, &error))?;
        fs::create_dir_all(&dir).map_err(|error| failure(&dir, &error))?;
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let mut paths = (1u64..).map(|number| dir.join(format!("{stem}-{number}.toml")));
        let kept = paths.find(|path| path.symlink_metadata().is_err()).unwrap_or_default();
        fs::rename(path, &kept).map_err(|error| failure(&kept, &error))?;
        Ok(kept)
    }
}

/// Windows and macOS take names that differ only in letter case for one file.
fn may_be_same_file(first: &Path, second: &Path) -> bool {
    first.to_string_lossy().to_lowercase() == second.to_string_lossy().to_lowercase()
}
