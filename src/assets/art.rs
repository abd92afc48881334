//! The decoded sheets and fonts: the built-in ones, or a player's skins in their place.

use std::sync::OnceLock;

use super::{SHEETS_LEN, SheetId, arcade};
use crate::gfx::{Font, Sheet};

/// The two sizes of text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Face {
    Small,
    Large,
}

/// Every picture of the arcade, each decoded when it is first drawn.
pub(crate) struct Art {
    sheets: [OnceLock<Sheet>; SHEETS_LEN],
    fonts: [OnceLock<Font>; 2],
    is_skin: [bool; SHEETS_LEN],
}

impl Art {
    pub(crate) const fn new() -> Self {
        Self {
            sheets: [const { OnceLock::new() }; _],
            fonts: [const { OnceLock::new() }; _],
            is_skin: [false; _],
        }
    }

    /// The art with no skins.
    pub(crate) fn built_in() -> &'static Self {
        static ART: Art = Art::new();
        &ART
    }

    /// Puts a player's picture in place of a sheet, or says why it cannot be used.
    pub(crate) fn reskin(&mut self, id: SheetId, png: &[u8]) -> Result<(), String> {
        let file = id.file();
        let sheet = Sheet::from_png(png, file.frame.0, file.frame.1);
        let sheet = sheet.map_err(|error| error.to_string())?;
        let (width, height) = sheet.size();
        if (width, height) != file.size {
            return Err(format!("it is {width}x{height}"));
        }
        self.sheets[id.0] = sheet.into();
        self.is_skin[id.0] = true;
        Ok(())
    }

    /// Frees the games' built-in sheets, which are decoded again if they are drawn again.
    pub(crate) fn forget_games(&mut self) {
        for id in SheetId::all().filter(|id| !id.file().name.starts_with("arcade/")) {
            if !self.is_skin[id.0] {
                self.sheets[id.0].take();
            }
        }
    }

    pub(crate) fn sheet(&self, id: SheetId) -> &Sheet {
        self.sheets[id.0].get_or_init(|| {
            let file = id.file();
            Sheet::from_png(file.png, file.frame.0, file.frame.1).expect("build.rs decoded it")
        })
    }

    pub(crate) fn font(&self, face: Face) -> &Font {
        let id = match face {
            Face::Small => arcade::FONT_SMALL,
            Face::Large => arcade::FONT_LARGE,
        };
        self.fonts[face as usize].get_or_init(|| Font::new(self.sheet(id).clone(), &glyphs(), 1))
    }
}

/// The characters of both font sheets, in the order of their frames.
fn glyphs() -> String {
    let latin = (' '..='~').chain('¡'..='ÿ');
    latin.chain("←↑→↓…•♥★–’€".chars()).chain('А'..='я').chain(['Ё', 'ё']).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::short_order;

    #[test]
    fn no_two_letters_or_digits_look_the_same() {
        for id in [arcade::FONT_SMALL, arcade::FONT_LARGE] {
            let sheet = image::load_from_memory(id.file().png).unwrap();
            let (w, h) = id.file().frame;
            let mut seen = std::collections::BTreeMap::new();
            for (index, glyph) in (0..).zip(' '..='~') {
                let cell = sheet.crop_imm(index % 16 * w, index / 16 * h, w, h).into_rgba8();
                let shape: Vec<u8> = cell.pixels().map(|pixel| pixel[3]).collect();
                assert_eq!(seen.insert(shape, glyph), None, "{glyph} in {}", id.file().name);
            }
        }
    }

    #[test]
    fn forgetting_keeps_skins_and_the_arcades_own_sheets() {
        let mut art = Art::new();
        art.reskin(short_order::SHIP, short_order::SHIP.file().png).unwrap();
        let ids = [short_order::SHIP, arcade::LOGO, short_order::SKY];
        let sizes = ids.map(|id| art.sheet(id).size());
        art.forget_games();
        assert_eq!(ids.map(|id| art.sheets[id.0].get().is_some()), [true, true, false]);
        assert_eq!(ids.map(|id| art.sheet(id).size()), sizes);
    }
}
