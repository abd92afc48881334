//! The files of `assets/`, embedded in the binary and named by the typed ids that `build.rs`
//! generates: `assets/short-order/ship.png` is `assets::short_order::SHIP`, and
//! `assets/short-order/sounds/fire.sfx` is `assets::short_order::sounds::FIRE`. The ramps of
//! `assets/palette.gpl` are arrays in `assets::palette`, darkest tone first.
//!
//! Nothing is decoded before its first use, which keeps start-up short and memory small.

mod art;

use std::sync::OnceLock;

pub(crate) use art::{Art, Face};

use crate::audio::{Effect, Tune};

include!(concat!(env!("OUT_DIR"), "/assets.rs"));

/// Names a sheet of equal frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SheetId(usize);

/// Names a sound effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct SoundId(usize);

/// Names a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct TuneId(usize);

/// A sheet as it is embedded.
pub(crate) struct SheetFile {
    /// Its path below `assets/`, which is also its path below a player's `skins/`.
    pub(crate) name: &'static str,
    /// Width and height of the whole picture, in pixels.
    pub(crate) size: (u32, u32),
    /// Width and height of one frame, in pixels.
    pub(crate) frame: (u32, u32),
    pub(crate) png: &'static [u8],
}

impl SheetId {
    /// Every sheet of the arcade.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..SHEETS_LEN).map(Self)
    }

    pub(crate) fn file(self) -> &'static SheetFile {
        &SHEETS[self.0]
    }

    /// Width and height of one frame, in pixels.
    pub(crate) fn frame_size(self) -> (i32, i32) {
        let (width, height) = self.file().frame;
        (width as i32, height as i32)
    }

    pub(crate) fn frame_count(self) -> usize {
        let SheetFile { size, frame, .. } = self.file();
        (size.0 / frame.0 * (size.1 / frame.1)) as usize
    }
}

impl SoundId {
    pub(crate) fn effect(self) -> &'static Effect {
        static PARSED: [OnceLock<Effect>; SOUNDS_LEN] = [const { OnceLock::new() }; SOUNDS_LEN];
        PARSED[self.0].get_or_init(|| Effect::parse(SOUNDS[self.0]).expect("build.rs parsed it"))
    }
}

impl TuneId {
    pub(crate) fn tune(self) -> &'static Tune {
        static PARSED: [OnceLock<Tune>; TUNES_LEN] = [const { OnceLock::new() }; TUNES_LEN];
        PARSED[self.0].get_or_init(|| Tune::parse(TUNES[self.0]).expect("build.rs parsed it"))
    }
}
