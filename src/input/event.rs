//! What the platform tells a program about its input devices.

use super::{Key, Legend, PadId, PadStyle, Point, Tilt};

/// Something that happened at the keyboard, the mouse or a gamepad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputEvent {
    /// Comes again and again while a held key, or a held direction of a gamepad, repeats.
    Down(Key),
    Up(Key),
    /// A character that was typed or pasted, never a control character.
    Typed(char),
    Pointer(Point),
    FocusLost,
    /// What is printed on a key. One comes for each character key at the start, and again when the
    /// layout changes.
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "macOS gives no legends"))]
    Legend(Key, Legend),
    PadConnected(PadId, PadStyle),
    /// Comes after an `Up` for each button that was held.
    PadLost(PadId),
    /// The exact position of a right stick. Its directions come as keys too.
    RightStick(PadId, Tilt),
}
