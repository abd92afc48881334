//! Saved games, as TOML that `docs/games/farmstead.md` describes.
//!
//! The format is the types of `records`, which never change within a format number. `store` and
//! `restore` convert from and to the live state, which is therefore free to change.

mod records;
mod restore;
mod store;
mod values;

use super::Farmstead;
use crate::text::{ParseError, check_format, parse_toml, to_toml};

const FORMAT: u32 = 1;

pub(super) fn write(game: &Farmstead) -> Option<String> {
    to_toml(&store::game(game)).ok()
}

pub(super) fn read(text: &str) -> Result<Farmstead, ParseError> {
    check_format(text, FORMAT)?;
    restore::game(parse_toml(text)?)
}
