//! The player's settings, with their defaults and ranges.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

/// Everything that the player has chosen.
///
/// The ids that index `keys` and `choices` must be in lower case, which is how they are read back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Settings {
    /// Percent, 0 to 100.
    pub(crate) music_volume: u8,
    /// Percent, 0 to 100.
    pub(crate) effects_volume: u8,
    pub(crate) music_on: bool,
    /// Whether the files in `music/` play in place of the built-in tunes.
    pub(crate) own_music: bool,
    /// Window pixels to a game pixel, 1 to 6.
    pub(crate) window_scale: u8,
    /// The width and height that the window was dragged to, which hold in place of `window_scale`.
    /// Each is within [`Self::WINDOW_SIDES`].
    pub(crate) window_size: Option<[u16; 2]>,
    pub(crate) maximized: bool,
    pub(crate) fullscreen: bool,
    /// Whether the picture is scaled only by whole numbers, in place of filling the window.
    pub(crate) whole_multiples: bool,
    pub(crate) scanlines: bool,
    pub(crate) screen_shake: bool,
    pub(crate) reduced_flashing: bool,
    /// Whether a held fire key fires again and again, in games where each shot is a press.
    pub(crate) auto_fire: bool,
    /// Percent, 50 to 100.
    pub(crate) game_speed: u8,
    /// The name last put on a score board.
    pub(crate) last_name: String,
    /// Game id or `menu`, then action, then key names. Holds only what was remapped.
    pub(crate) keys: BTreeMap<String, BTreeMap<String, Vec<String>>>,
    /// Game id, then a remembered option or flag.
    pub(crate) choices: BTreeMap<String, BTreeMap<String, String>>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            music_volume: 70,
            effects_volume: 80,
            music_on: true,
            own_music: true,
            window_scale: 2,
            window_size: None,
            maximized: false,
            fullscreen: false,
            whole_multiples: false,
            scanlines: false,
            screen_shake: true,
            reduced_flashing: false,
            auto_fire: false,
            game_speed: 100,
            last_name: String::new(),
            keys: BTreeMap::new(),
            choices: BTreeMap::new(),
        }
    }
}

impl Settings {
    /// The range of each side of `window_size`.
    pub(crate) const WINDOW_SIDES: RangeInclusive<u16> = 90..=8192;

    /// Each number, with its key in the file and its range.
    pub(super) fn numbers(&mut self) -> [(&'static str, &mut u8, RangeInclusive<u8>); 4] {
        [
            ("music_volume", &mut self.music_volume, 0..=100),
            ("effects_volume", &mut self.effects_volume, 0..=100),
            ("window_scale", &mut self.window_scale, 1..=6),
            ("game_speed", &mut self.game_speed, 50..=100),
        ]
    }

    /// Each flag, with its key in the file.
    pub(super) fn flags(&mut self) -> [(&'static str, &mut bool); 9] {
        [
            ("music_on", &mut self.music_on),
            ("own_music", &mut self.own_music),
            ("maximized", &mut self.maximized),
            ("fullscreen", &mut self.fullscreen),
            ("whole_multiples", &mut self.whole_multiples),
            ("scanlines", &mut self.scanlines),
            ("screen_shake", &mut self.screen_shake),
            ("reduced_flashing", &mut self.reduced_flashing),
            ("auto_fire", &mut self.auto_fire),
        ]
    }
}
