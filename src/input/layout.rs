//! What the player's keyboard layout prints on each key.

use super::Key;

/// The characters that a key cap can show, which the fonts have or have a near letter for. A key of
/// any other script shows its US name, which such keyboards print beside their own letter.
const SHOWABLE: &str = "!\"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_`{|}~\
    ¡£¤¥§¨«¬¯°±²´µ·¸º»½¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßĂĄĆČĎĐĖĘĚĞĮİŁŃŇŐŘŚŞŠŢŤŪŮŰŲŹŻŽ\
    АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯІЇЄҐ";

/// What is printed on one key.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Legend {
    /// The character on its cap, in the layout that is active.
    cap: char,
    /// The character by which a plain key name in settings finds it, on a system where names go by
    /// character.
    known_as: Option<char>,
}

impl Legend {
    /// The legend of a key that types these, alone and with Shift. A digit wins, since AZERTY and
    /// Czech keyboards shift theirs.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS gives no legends"))]
    pub(crate) fn printed(plain: char, shifted: char) -> Self {
        let capital: Option<char> = plain.to_uppercase().to_string().parse().ok();
        let cap = if shifted.is_ascii_digit() { shifted } else { capital.unwrap_or(plain) };
        Self { cap, known_as: None }
    }

    /// The same, for a key that a plain name in settings finds by this character.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "only X11 names keys so"))]
    pub(crate) fn known_as(self, character: Option<char>) -> Self {
        Self { known_as: character, ..self }
    }
}

/// The legends that the platform has reported. With none, it is the US layout.
#[derive(Clone, Debug, Default)]
pub(crate) struct Layout {
    legends: Vec<(Key, Legend)>,
}

impl Layout {
    pub(crate) fn set(&mut self, key: Key, legend: Legend) {
        self.legends.retain(|&(other, _)| other != key);
        self.legends.push((key, legend));
    }

    /// What the cap of a key or a mouse button shows.
    pub(crate) fn cap(&self, key: Key) -> &'static str {
        let legend = self.legends.iter().find(|&&(other, _)| other == key);
        let printed = legend.and_then(|(_, legend)| SHOWABLE.matches(legend.cap).next());
        printed.unwrap_or(key.cap())
    }

    /// The key that has the letter `us_key` has on a US keyboard, or that key itself if none has.
    pub(crate) fn key_printed_like(&self, us_key: Key) -> Key {
        let found = self.legends.iter().find(|&&(key, _)| self.cap(key) == us_key.cap());
        found.map_or(us_key, |&(key, _)| key)
    }

    /// The key that the plain name of `us_key` means in settings: the one that types its character.
    pub(super) fn key_named_like(&self, us_key: Key) -> Key {
        let wanted = us_key.us_character();
        let found = self.legends.iter().find(|(_, it)| wanted.is_some() && it.known_as == wanted);
        found.map_or(us_key, |&(key, _)| key)
    }
}

#[cfg(test)]
impl Layout {
    /// The keys of a French keyboard that the tests use.
    pub(crate) fn azerty() -> Self {
        let keys = [Key::Q, Key::W, Key::A, Key::Z, Key::Semicolon, Key::M, Key::Key6, Key::Minus];
        let mut layout = Self::default();
        for (key, (plain, shifted)) in
            keys.into_iter().zip("azqwm,-)".chars().zip("AZQWM?6°".chars()))
        {
            layout.set(key, Legend::printed(plain, shifted).known_as(Some(plain)));
        }
        layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cap_shows_what_is_printed_on_the_key() {
        let mut layout = Layout::azerty();
        layout.set(Key::E, Legend::printed('у', 'У'));
        layout.set(Key::R, Legend::printed('ρ', 'Ρ'));
        layout.set(Key::T, Legend::printed('ß', '?'));
        let keys = [Key::W, Key::Key6, Key::Minus, Key::E, Key::R, Key::T, Key::Space];
        assert_eq!(keys.map(|key| layout.cap(key)), ["Z", "6", ")", "У", "R", "ß", "Space"]);
    }
}
