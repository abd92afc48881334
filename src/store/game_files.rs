//! Reads the files that a game is made from, and hands them to it as values.

use std::path::Path;

use super::{BoardId, LEVEL_LIMIT_BYTES, SAVE_LIMIT_BYTES, Store};
use crate::engine::{Board, Descriptor, LevelFile, Options};
use crate::text::{ParseError, read_file};

/// The level file that the options name, if they name one: by its path, or else by the name that it
/// has in `store`.
pub(crate) fn read_level(
    options: &Options,
    store: Option<&Store>,
) -> Result<Option<LevelFile>, String> {
    let Some(name) = options.level_path() else { return Ok(None) };
    let stored = store.map(|store| store.level_path(name)).filter(|path| path.exists());
    let path = stored.filter(|_| !Path::new(name).is_file()).unwrap_or_else(|| name.into());
    let text =
        read_file(&path, LEVEL_LIMIT_BYTES).map_err(|error| error.in_file(path.display()))?;
    Ok(Some(LevelFile { path: path.display().to_string(), text }))
}

/// The text of the save at `path`.
pub(crate) fn read_save(path: &Path) -> Result<String, ParseError> {
    read_file(path, SAVE_LIMIT_BYTES)
}

impl BoardId {
    pub(crate) fn of(game: &Descriptor, board: &Board) -> Self {
        Self { game: game.id.to_owned(), mode: board.key() }
    }
}
