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
}

impl Art {
    pub(crate) const fn new() -> Self {
        Self { sheets: [const { OnceLock::new() }; _], fonts: [const { OnceLock::new() }; _] }
    }

    /// The art with no skins.
    pub(crate) fn built_in() -> &'static Self {
        static ART: Art = Art::new();
        &ART
    }

    /// Puts a player's picture in place of a sheet, or says why it will not do.
    pub(crate) fn reskin(&mut self, id: SheetId, png: &[u8]) -> Result<(), String> {
        let file = id.file();
        let sheet = Sheet::from_png(png, file.frame.0, file.frame.1);
        let sheet = sheet.map_err(|error| error.to_string())?;
        let (width, height) = sheet.size();
        if (width, height) != file.size {
            return Err(format!("it is {width}x{height}"));
        }
        self.sheets[id.0] = sheet.into();
        Ok(())
    }

    #[inline(never)]
    pub(crate) fn sheet(&self, id: SheetId) -> &Sheet {
        self.sheets[id.0].get_or_init(|| {
            let file = id.file();
            Sheet::from_png(file.png, file.frame.0, file.frame.1).expect("build.rs decoded it")
        })
    }

    #[inline(never)]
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
