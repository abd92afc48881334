//! Adds the input that is the same on every system to a window's own: gamepads and pasted text.

use super::gamepad::Gamepads;
use super::paste::{Paste, clipboard_text};
use crate::input::InputEvent;

/// The gamepads and the clipboard.
pub(super) struct Devices {
    pads: Option<Gamepads>,
    paste: Paste,
    /// With no window manager a window never gets the focus, and the pads must work all the same.
    has_had_focus: bool,
}

impl Devices {
    /// Starts a thread, so it must come after the first window has opened.
    pub(super) fn open() -> Self {
        Self { pads: Gamepads::open(), paste: Paste::default(), has_had_focus: false }
    }

    /// Every event since the last call, given those of the window.
    pub(super) fn poll(&mut self, of_window: Vec<InputEvent>, is_focused: bool) -> Vec<InputEvent> {
        let mut events = self.paste.expand(of_window, clipboard_text);
        self.has_had_focus |= is_focused;
        if let Some(pads) = &mut self.pads {
            events.extend(pads.poll(self.has_had_focus && !is_focused));
        }
        events
    }
}
