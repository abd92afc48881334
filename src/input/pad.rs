//! Gamepads: which one, its buttons, and what its maker prints on them.

use super::Key;
use crate::math::{Vec2, vec2};

/// The caps that are drawn as pictures, in the order of the frames of the arcade's `pad` sheet.
const PAD_ICONS: [&str; 20] = [
    "Ⓐ", "Ⓑ", "Ⓧ", "Ⓨ", "✕", "○", "□", "△", "⇧", "⇩", "⇦", "⇨", "⇑", "⇓", "⇐", "⇒", "⤊", "⤋", "⇚",
    "⇛",
];

/// The frame of the `pad` sheet that shows a cap, if it is one that is drawn as a picture.
pub(crate) fn pad_icon(cap: &str) -> Option<usize> {
    PAD_ICONS.iter().position(|&icon| icon == cap)
}

/// One of the gamepads that are connected. A number is used again once its pad has gone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PadId(u8);

impl PadId {
    /// How many pads are heard at once.
    pub(crate) const COUNT: usize = 8;
    /// Bindings hold every button under this id, since they are the same for all pads.
    pub(crate) const FIRST: Self = Self(0);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }

    /// Each of its buttons.
    pub(super) fn keys(self) -> [Key; Button::ALL.len()] {
        Button::ALL.map(|button| Key::Pad(self, button))
    }

    /// What players are told it is, from 1.
    pub(crate) fn number(self) -> usize {
        self.index() + 1
    }
}

/// Declares [`Button`], whose names in settings are those of its variants.
macro_rules! buttons {
    ($($button:ident)*) => {
        /// A button of a gamepad by its place, or a direction of one of its sticks.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum Button { $($button),* }

        impl Button {
            pub(crate) const ALL: [Self; 24] = [$(Self::$button),*];

            pub(crate) fn name(self) -> &'static str {
                [$(stringify!($button)),*][self as usize]
            }
        }
    };
}

buttons! {
    South East West North
    LeftBumper RightBumper LeftTrigger RightTrigger Select Start LeftStickPress RightStickPress
    DpadUp DpadDown DpadLeft DpadRight
    LeftStickUp LeftStickDown LeftStickLeft LeftStickRight
    RightStickUp RightStickDown RightStickLeft RightStickRight
}

impl Button {
    /// The button of this name, in any letter case and with or without spaces or hyphens.
    pub(super) fn from_name(name: &str) -> Option<Self> {
        let name = name.replace([' ', '_', '-'], "");
        Self::ALL.into_iter().find(|button| button.name().eq_ignore_ascii_case(&name))
    }

    /// Its place among the directions of the d-pad and the sticks, if it is one of them.
    fn direction(self) -> Option<usize> {
        (self as usize).checked_sub(Self::DpadUp as usize)
    }
}

/// Whose names a gamepad's buttons have.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum PadStyle {
    #[default]
    Xbox,
    PlayStation,
    Nintendo,
}

impl PadStyle {
    /// What a hint shows for a button: a word, or one of [`PAD_ICONS`].
    pub(super) fn cap(self, button: Button) -> &'static str {
        let caps = match self {
            Self::Xbox => "Ⓐ Ⓑ Ⓧ Ⓨ LB RB LT RT Back Start LS RS",
            Self::PlayStation => "✕ ○ □ △ L1 R1 L2 R2 Share Opt. L3 R3",
            Self::Nintendo => "Ⓑ Ⓐ Ⓨ Ⓧ L R ZL ZR – + LS RS",
        };
        match button.direction() {
            Some(direction) => PAD_ICONS[8 + direction],
            None => caps.split(' ').nth(button as usize).unwrap_or_default(),
        }
    }
}

/// How far a stick is pushed to the right and down, in percent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Tilt {
    pub(crate) x: i8,
    pub(crate) y: i8,
}

impl From<Tilt> for Vec2 {
    /// From -1 to 1 on each axis.
    fn from(tilt: Tilt) -> Self {
        vec2(tilt.x.into(), tilt.y.into()) / 100.0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_button_has_a_name_that_reads_back_and_a_cap_of_its_own() {
        for button in Button::ALL {
            assert_eq!(Button::from_name(&button.name().to_uppercase()), Some(button));
            for style in [PadStyle::Xbox, PadStyle::PlayStation, PadStyle::Nintendo] {
                let alike = Button::ALL.iter().filter(|&&it| style.cap(it) == style.cap(button));
                assert!(alike.count() == 1 && !style.cap(button).is_empty(), "{button:?}");
            }
        }
        assert_eq!(Button::from_name("d-pad left"), Some(Button::DpadLeft));
    }
}
