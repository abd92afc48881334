//! Turns what the keyboard and the mouse do in an X11 window into events.

use minifb::MouseMode;

use super::letterbox::to_picture;
use super::x11::{self, X11Input};
use crate::gfx::Rect;
use crate::input::InputEvent;

/// The keyboard and the mouse of one window. It must be dropped before that window.
pub(super) struct WindowInput {
    /// `None` if the server refused a second connection.
    x11: Option<X11Input>,
    events: Vec<InputEvent>,
    /// Where the pointer was at the last sample, in window pixels.
    pointer: Option<(f32, f32)>,
    was_focused: bool,
}

impl WindowInput {
    /// Must be called before a window opens, and first before the sound device does.
    pub(super) fn prepare() {
        x11::use_built_in_input_method();
    }

    /// Starts listening to a window that has just opened.
    pub(super) fn attach(window: &mut minifb::Window) -> Self {
        let x11 = X11Input::attach(window);
        if x11.is_none() {
            super::console::warn(
                "cannot read the keyboard: the X server takes no more connections",
            );
        }
        Self { x11, events: Vec::new(), pointer: None, was_focused: false }
    }

    /// Notes what has happened. It is called after each of minifb's updates. `picture` is the part
    /// of the window that shows the picture.
    pub(super) fn sample(&mut self, window: &minifb::Window, picture: Rect, is_focused: bool) {
        if let Some(x11) = &mut self.x11 {
            x11.read(picture, &mut self.events);
        }
        self.sample_pointer(window, picture, is_focused);
        if self.was_focused && !is_focused {
            self.events.push(InputEvent::FocusLost);
        }
        self.was_focused = is_focused;
    }

    /// All that has happened since the last call.
    pub(super) fn take_events(&mut self) -> Vec<InputEvent> {
        std::mem::take(&mut self.events)
    }

    /// The pointer is polled, so that it is followed outside the window too while that has the focus.
    fn sample_pointer(&mut self, window: &minifb::Window, picture: Rect, is_focused: bool) {
        let Some(at) = window.get_unscaled_mouse_pos(MouseMode::Pass) else { return };
        // The first sample is where the pointer happens to lie, which is not a move.
        let has_moved = self.pointer.is_some_and(|before| before != at);
        self.pointer = Some(at);
        let is_inside = window.get_unscaled_mouse_pos(MouseMode::Discard).is_some();
        if has_moved && (is_inside || is_focused) {
            self.events.push(InputEvent::Pointer(to_picture(picture, at)));
        }
    }
}
