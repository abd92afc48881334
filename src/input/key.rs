//! Keys, mouse buttons and gamepad buttons, with the names that settings give them.

use std::sync::LazyLock;

use super::{Button, PadId};

/// Declares [`Key`] from a list of variants, each with its name unless that is the variant's own.
macro_rules! keys {
    ($($key:ident $(= $name:literal)?)*) => {
        /// Anything that can be pressed. A key is named for its place on a US keyboard, whatever
        /// the player's layout prints on it. A step of the wheel is a press and a release.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "a digit cannot be a name by itself")]
        pub(crate) enum Key {
            $($key,)*
            /// A key with no name here, by its Linux key code.
            Code(u8),
            Pad(PadId, Button),
        }

        impl Key {
            /// The named keys and the mouse buttons.
            pub(crate) const ALL: &[Self] = &[$(Self::$key),*];
            const NAMES: &[&str] = &[$([$($name,)? stringify!($key)][0]),*];

            /// A number below [`Self::COUNT`] that no other key has. The named keys come first.
            const fn index(self) -> usize {
                enum Named { $($key),* }
                match self {
                    $(Self::$key => Named::$key as usize,)*
                    Self::Code(code) => Self::ALL.len() + code as usize,
                    Self::Pad(pad, button) => {
                        Self::FIRST_PAD_INDEX + pad.index() * Button::ALL.len() + button as usize
                    }
                }
            }
        }
    };
}

keys! {
    A B C D E F G H I J K L M N O P Q R S T U V W X Y Z
    Key0="0" Key1="1" Key2="2" Key3="3" Key4="4" Key5="5" Key6="6" Key7="7" Key8="8" Key9="9"
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12 F13 F14 F15
    Left Right Up Down Space Enter Escape="Esc" Backspace Tab Delete Insert Home End
    PageUp PageDown Pause Menu CapsLock NumLock ScrollLock
    Apostrophe="'" Backquote="`" Backslash="\\" Comma="," Equal="=" LeftBracket="[" Minus="-"
    Period="." RightBracket="]" Semicolon=";" Slash="/"
    LeftShift="Shift" RightShift LeftCtrl="Ctrl" RightCtrl LeftAlt="Alt" RightAlt
    LeftSuper="Super" RightSuper
    NumPad0="Pad0" NumPad1="Pad1" NumPad2="Pad2" NumPad3="Pad3" NumPad4="Pad4" NumPad5="Pad5"
    NumPad6="Pad6" NumPad7="Pad7" NumPad8="Pad8" NumPad9="Pad9" NumPadDot="Pad." NumPadSlash="Pad/"
    NumPadAsterisk="Pad*" NumPadMinus="Pad-" NumPadPlus="Pad+" NumPadEnter="PadEnter"
    Click RightClick MiddleClick MouseBack MouseForward WheelUp WheelDown
}

/// The name of each [`Key::Code`].
static CODE_NAMES: LazyLock<Vec<String>> =
    LazyLock::new(|| (0..=u8::MAX).map(|code| format!("Code{code}")).collect());

impl Key {
    const FIRST_PAD_INDEX: usize = Self::ALL.len() + 256;
    const COUNT: usize = Self::FIRST_PAD_INDEX + PadId::COUNT * Button::ALL.len();

    /// Its name in settings and in `blitcade list`.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Code(code) => &CODE_NAMES[usize::from(code)],
            Self::Pad(_, button) => button.name(),
            _ => Self::NAMES[self.index()],
        }
    }

    /// What its key cap shows on a US keyboard.
    pub(crate) fn cap(self) -> &'static str {
        match self {
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::RightClick => "Right click",
            Self::MiddleClick => "Middle click",
            Self::MouseBack => "Mouse 4",
            Self::MouseForward => "Mouse 5",
            Self::WheelUp => "Wheel ↑",
            Self::WheelDown => "Wheel ↓",
            _ => self.name(),
        }
    }

    /// The key or mouse button of this name, in any letter case and with or without spaces.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_'], "").to_ascii_lowercase();
        if let Some(code) = name.strip_prefix("code") {
            return code.parse().ok().map(Self::from_linux_code);
        }
        let is_named = |key: &Self| {
            key.name().eq_ignore_ascii_case(&name) || format!("{key:?}").eq_ignore_ascii_case(&name)
        };
        Self::ALL.iter().copied().find(is_named)
    }

    pub(crate) fn is_mouse(self) -> bool {
        (Self::Click.index()..=Self::WheelDown.index()).contains(&self.index())
    }

    /// The gamepad that it is on, if it is a gamepad's button.
    pub(crate) fn pad(self) -> Option<PadId> {
        if let Self::Pad(pad, _) = self { Some(pad) } else { None }
    }

    /// The character that it types on a US keyboard, if it is a letter, a digit or punctuation.
    pub(super) fn us_character(self) -> Option<char> {
        let character: char = self.name().parse().ok()?;
        Some(character.to_ascii_lowercase())
    }
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys([u64; Key::COUNT.div_ceil(64)]);

impl Keys {
    pub(crate) fn contains(self, key: Key) -> bool {
        self.0[key.index() / 64] >> (key.index() % 64) & 1 == 1
    }

    pub(crate) fn set(&mut self, key: Key, on: bool) {
        let word = &mut self.0[key.index() / 64];
        let bit = 1 << (key.index() % 64);
        *word = if on { *word | bit } else { *word & !bit };
    }

    /// Whether `key` is among them or, if it is a gamepad's button, that button of any gamepad.
    pub(crate) fn contains_like(self, key: Key) -> bool {
        match key {
            Key::Pad(_, button) => PadId::all().any(|pad| self.contains(Key::Pad(pad, button))),
            _ => self.contains(key),
        }
    }

    /// Only the keyboard's keys and the mouse's buttons.
    pub(crate) fn without_pads(mut self) -> Self {
        for key in PadId::all().flat_map(PadId::keys) {
            self.set(key, false);
        }
        self
    }

    /// Only the buttons of one gamepad.
    pub(crate) fn of_pad(self, pad: PadId) -> Self {
        let mut buttons = Self::default();
        for key in pad.keys() {
            buttons.set(key, self.contains(key));
        }
        buttons
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_reads_back_in_any_case() {
        for key in Key::ALL.iter().copied().chain((0..=u8::MAX).map(Key::from_linux_code)) {
            assert_eq!(Key::from_name(&key.name().to_lowercase()), Some(key));
        }
        assert_eq!(Key::from_name("left shift"), Some(Key::LeftShift));
        assert_eq!(Key::from_name("ESCAPE"), Some(Key::Escape));
        assert_eq!(Key::from_name("right click"), Some(Key::RightClick));
        assert_eq!(Key::from_name("Code256"), None);
    }

    #[test]
    fn every_key_has_its_own_place_in_a_set() {
        let buttons = PadId::all().flat_map(PadId::keys);
        let codes = (0..=u8::MAX).map(Key::Code);
        let mut keys = Keys::default();
        for key in Key::ALL.iter().copied().chain(codes).chain(buttons) {
            assert!(!keys.contains(key), "{key:?}");
            keys.set(key, true);
            assert!(keys.contains(key));
        }
    }
}
