//! Keys and mouse buttons, with the names that screens and settings give them.

/// Declares [`Key`] from a list of variants, each with its name unless that is the variant's own.
macro_rules! keys {
    ($($key:ident $(= $name:literal)?)*) => {
        /// A key, a mouse button or a step of the wheel.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[allow(clippy::enum_variant_names, reason = "a digit cannot be a name by itself")]
        pub(crate) enum Key { $($key),* }

        impl Key {
            pub(crate) const ALL: &[Self] = &[$(Self::$key),*];
            const NAMES: &[&str] = &[$([$($name,)? stringify!($key)][0]),*];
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
    Click RightClick MiddleClick WheelUp WheelDown
}

impl Key {
    /// Its name in settings and in `blitcade list`.
    pub(crate) fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// What its key cap shows.
    pub(crate) fn cap(self) -> &'static str {
        match self {
            Self::Left => "←",
            Self::Right => "→",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::RightClick => "Right click",
            Self::MiddleClick => "Middle click",
            Self::WheelUp => "Wheel ↑",
            Self::WheelDown => "Wheel ↓",
            _ => self.name(),
        }
    }

    /// The keyboard key of this name, in any letter case and with or without spaces.
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_'], "");
        let is_named = |key: &Self| {
            key.name().eq_ignore_ascii_case(&name) || format!("{key:?}").eq_ignore_ascii_case(&name)
        };
        Self::ALL.iter().copied().filter(|key| !key.is_mouse()).find(is_named)
    }

    pub(crate) fn is_mouse(self) -> bool {
        self as usize >= Self::Click as usize
    }
}

#[cfg(test)]
mod tests {
    use super::Key;

    #[test]
    fn every_name_reads_back_in_any_case() {
        for &key in Key::ALL.iter().filter(|key| !key.is_mouse()) {
            assert_eq!(Key::from_name(&key.name().to_lowercase()), Some(key));
        }
        assert_eq!(Key::from_name("left shift"), Some(Key::LeftShift));
        assert_eq!(Key::from_name("ESCAPE"), Some(Key::Escape));
        assert_eq!(Key::from_name("Click"), None);
    }
}
