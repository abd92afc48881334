//! Saved games, as TOML that `docs/games/farmstead.md` describes.
//!
//! The format is the types of `records`, which never change within a format number. Format 2
//! only adds fields to format 1, and their defaults are the migration. `store` and
//! `restore` convert from and to the live state, which is therefore free to change.

mod check;
mod records;
mod restore;
mod store;
mod values;
mod words;

use records::SavedGame;

use super::Farmstead;
use crate::text::{ParseError, Sections, check_format, to_toml};

const FORMAT: u32 = 2;

pub(super) fn write(game: &Farmstead) -> String {
    to_toml(&store::game(game)).expect("a save holds only plain values")
}

pub(super) fn read(text: &str) -> Result<Farmstead, ParseError> {
    check_format(text, FORMAT)?;
    restore::game(parse(text)?)
}

/// Reads the lists that can be long one table at a time, which takes a tenth of the memory.
fn parse(text: &str) -> Result<SavedGame, ParseError> {
    let mut sections = Sections::new(text)?;
    let plants = sections.take("farm.plants")?;
    let enemies = sections.take("farm.enemies")?;
    let missiles = sections.take("farm.missiles")?;
    let mut saved: SavedGame = sections.parse_rest()?;
    if let Some(farm) = &mut saved.farm {
        farm.plants.extend(plants);
        farm.enemies.extend(enemies);
        farm.missiles.extend(missiles);
    }
    Ok(saved)
}
