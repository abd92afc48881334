//! Reads the files that a game is made from, and hands them to it as values.

use std::path::Path;

use super::{LEVEL_LIMIT_BYTES, SAVE_LIMIT_BYTES, Store};
use crate::engine::{AnyGame, Descriptor, LevelFile, Options};
use crate::text::read_file;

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

/// The first line of a practice run's save. Practice is the arcade's business and not the game's, so
/// it is a comment to the game's own reader.
const PRACTICE_MARK: &str = "# Practice: this run stays off the score boards.";

/// A game as a save holds it.
pub(crate) struct Saved {
    pub(crate) game: Box<dyn AnyGame>,
    pub(crate) was_helped: bool,
}

/// The text of a save, if the game has saves.
pub(crate) fn save_text(game: &dyn AnyGame, was_helped: bool) -> Option<String> {
    game.save().map(|text| if was_helped { format!("{PRACTICE_MARK}\n{text}") } else { text })
}

pub(crate) fn read_save(game: &Descriptor, path: &Path) -> Result<Saved, String> {
    let saved = read_file(path, SAVE_LIMIT_BYTES).and_then(|text| {
        Ok(Saved { game: (game.restore)(&text)?, was_helped: text.starts_with(PRACTICE_MARK) })
    });
    saved.map_err(|error| error.in_file(path.display()))
}
