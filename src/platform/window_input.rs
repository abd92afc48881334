//! Turns what the keyboard and the mouse do in a window into events.

use minifb::{MouseButton, MouseMode};

use super::keys::{Inbox, KeyListener};
use super::letterbox::to_picture;
use crate::gfx::Rect;
use crate::input::{InputEvent, Key, Keys};

const BUTTONS: [(MouseButton, Key); 3] = [
    (MouseButton::Left, Key::Click),
    (MouseButton::Right, Key::RightClick),
    (MouseButton::Middle, Key::MiddleClick),
];

/// The keyboard and the mouse of one window. It must be dropped before that window.
pub(super) struct WindowInput {
    events: Inbox,
    /// Where the pointer was at the last sample, in window pixels.
    pointer: Option<(f32, f32)>,
    buttons: Keys,
    was_focused: bool,
}

impl WindowInput {
    /// Starts listening to a window that has just opened.
    pub(super) fn attach(window: &mut minifb::Window) -> Self {
        let events = Inbox::default();
        window.set_input_callback(Box::new(KeyListener(events.clone())));
        Self { events, pointer: None, buttons: Keys::default(), was_focused: false }
    }

    /// Notes what changed in the state that minifb only polls. It is called after each of minifb's
    /// updates. `picture` is the part of the window that shows the picture.
    pub(super) fn sample(&mut self, window: &minifb::Window, picture: Rect, is_focused: bool) {
        if self.was_focused && !is_focused {
            self.send(InputEvent::FocusLost);
        }
        self.was_focused = is_focused;
        let pointer = window.get_unscaled_mouse_pos(MouseMode::Pass);
        // The first sample is where the pointer happens to lie, which is not a move.
        let has_moved = self.pointer.is_some() && self.pointer != pointer;
        self.pointer = pointer;
        let is_inside = window.get_unscaled_mouse_pos(MouseMode::Discard).is_some();
        if has_moved && (is_inside || is_focused) {
            self.send_pointer(picture);
        }
        self.sample_buttons(window, picture);
    }

    /// All that has happened since the last call.
    pub(super) fn take_events(&mut self) -> Vec<InputEvent> {
        self.events.take()
    }

    fn sample_buttons(&mut self, window: &minifb::Window, picture: Rect) {
        for (button, key) in BUTTONS {
            let is_down = window.get_mouse_down(button);
            if is_down != self.buttons.contains(key) {
                self.buttons.set(key, is_down);
                self.send_pointer(picture);
                self.send(if is_down { InputEvent::Down(key) } else { InputEvent::Up(key) });
            }
        }
        if let Some((_, turn)) = window.get_scroll_wheel().filter(|&(_, turn)| turn != 0.0) {
            let key = if turn > 0.0 { Key::WheelUp } else { Key::WheelDown };
            self.send(InputEvent::Down(key));
            self.send(InputEvent::Up(key));
        }
    }

    fn send_pointer(&self, picture: Rect) {
        if let Some(at) = self.pointer {
            self.send(InputEvent::Pointer(to_picture(picture, at)));
        }
    }

    fn send(&self, event: InputEvent) {
        self.events.borrow_mut().push(event);
    }
}
