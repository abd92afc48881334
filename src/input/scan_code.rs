//! Keys by the codes that keyboards send, which stand for a place and not for a letter.

use super::Key::{self, *};

/// The keys of codes 1 to 83, which Linux took from the PC keyboard's scan code set 1.
#[rustfmt::skip]
const MAIN_KEYS: [Key; 83] = [
    Escape, Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal, Backspace,
    Tab, Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket, Enter,
    LeftCtrl, A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, Backquote,
    LeftShift, Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash, RightShift,
    NumPadAsterisk, LeftAlt, Space, CapsLock,
    F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, NumLock, ScrollLock,
    NumPad7, NumPad8, NumPad9, NumPadMinus, NumPad4, NumPad5, NumPad6, NumPadPlus,
    NumPad1, NumPad2, NumPad3, NumPad0, NumPadDot,
];

/// The other keys, each with its Linux code and its scan code. `0xe0` starts an extended one.
#[rustfmt::skip]
const LATER_KEYS: [(Key, u8, u16); 26] = [
    (F11, 87, 0x57), (F12, 88, 0x58), (F13, 183, 0x64), (F14, 184, 0x65), (F15, 185, 0x66),
    (NumPadEnter, 96, 0xe01c), (NumPadSlash, 98, 0xe035), (Pause, 119, 0xe046),
    (RightCtrl, 97, 0xe01d), (RightAlt, 100, 0xe038),
    (LeftSuper, 125, 0xe05b), (RightSuper, 126, 0xe05c), (Menu, 127, 0xe05d),
    (Up, 103, 0xe048), (Left, 105, 0xe04b), (Right, 106, 0xe04d), (Down, 108, 0xe050),
    (Home, 102, 0xe047), (End, 107, 0xe04f), (PageUp, 104, 0xe049), (PageDown, 109, 0xe051),
    (Insert, 110, 0xe052), (Delete, 111, 0xe053),
    (EXTRA_CHARACTER_KEYS[0], 86, 0x56), (EXTRA_CHARACTER_KEYS[1], 89, 0x73),
    (EXTRA_CHARACTER_KEYS[2], 124, 0x7d),
];

/// The character keys that US keyboards lack: Europe's beside the left Shift, Brazil's and Japan's
/// beside the right Shift, and Japan's yen key.
const EXTRA_CHARACTER_KEYS: [Key; 3] = [Code(86), Code(89), Code(124)];

impl Key {
    /// The key with this code of Linux's, which is X11's key code less 8.
    pub(crate) fn from_linux_code(code: u8) -> Self {
        let later = LATER_KEYS.iter().find(|&&(_, linux, _)| linux == code).map(|row| row.0);
        main_key(code).or(later).unwrap_or(Code(code))
    }

    /// The key with this code of scan code set 1, as Windows reports it.
    #[cfg_attr(not(any(windows, test)), allow(dead_code, reason = "only Windows has these codes"))]
    pub(crate) fn from_scan_code(code: u8, is_extended: bool) -> Self {
        let full_code = u16::from(code) | if is_extended { 0xe000 } else { 0 };
        let later = LATER_KEYS.iter().find(|&&(.., scan)| scan == full_code).map(|row| row.0);
        let main = main_key(code).filter(|_| !is_extended);
        later.or(main).unwrap_or(Code(code | 0x80))
    }

    /// The keys whose meaning depends on the layout, each with its scan code.
    #[cfg_attr(not(any(windows, test)), allow(dead_code, reason = "only Windows asks by code"))]
    pub(crate) fn character_keys() -> impl Iterator<Item = (Self, u8)> {
        let later = LATER_KEYS.iter().map(|&(key, _, scan)| (key, scan as u8));
        MAIN_KEYS.into_iter().zip(1..).chain(later).filter(|(key, _)| key.is_character())
    }

    /// Whether it types a letter, a digit or punctuation, and so differs between layouts.
    pub(crate) fn is_character(self) -> bool {
        self.us_character().is_some() || EXTRA_CHARACTER_KEYS.contains(&self)
    }
}

fn main_key(code: u8) -> Option<Key> {
    MAIN_KEYS.get(usize::from(code.checked_sub(1)?)).copied()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn both_kinds_of_code_give_the_key_in_that_place() {
        for (code, key) in [(1, Escape), (17, W), (30, A), (57, Space), (83, NumPadDot), (87, F11)]
        {
            assert_eq!(Key::from_linux_code(code), key);
            assert_eq!(Key::from_scan_code(code, false), key);
        }
        assert_eq!(Key::from_linux_code(105), Left);
        assert_eq!(Key::from_scan_code(0x4b, true), Left);
        assert_eq!(Key::from_scan_code(0x4b, false), NumPad4);
        assert_eq!(Key::from_scan_code(0x56, false), Key::from_linux_code(86));
    }

    #[test]
    fn every_named_key_has_one_code() {
        for &key in Key::ALL.iter().filter(|key| !key.is_mouse()) {
            let codes = (0..=u8::MAX).filter(|&code| Key::from_linux_code(code) == key);
            assert_eq!(codes.count(), 1, "{key:?}");
        }
        assert_eq!(Key::character_keys().count(), 50);
    }
}
