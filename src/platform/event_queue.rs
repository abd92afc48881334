//! Collects input on Windows and macOS, where the system calls back with each event.

use super::letterbox::to_picture;
use crate::gfx::Rect;
use crate::input::{InputEvent, Key};

/// An event whose position, if it has one, is still in window pixels.
enum Queued {
    Pointer((f32, f32)),
    Event(InputEvent),
}

/// The events since the window was last updated, in the order that they came.
#[derive(Default)]
pub(super) struct EventQueue {
    queued: Vec<Queued>,
    pointer: Option<(f32, f32)>,
    /// The part of a notch that the wheel has turned since its last event. Up is positive.
    wheel: f32,
}

impl EventQueue {
    pub(super) fn push(&mut self, event: InputEvent) {
        self.queued.push(Queued::Event(event));
    }

    pub(super) fn key(&mut self, key: Key, is_down: bool) {
        self.push(if is_down { InputEvent::Down(key) } else { InputEvent::Up(key) });
    }

    /// Takes a character, unless it only stands for a key: macOS gives arrows and function keys
    /// characters of Unicode's private area.
    pub(super) fn character(&mut self, character: char) {
        if !character.is_control() && !('\u{f700}'..='\u{f8ff}').contains(&character) {
            self.push(InputEvent::Typed(character));
        }
    }

    /// The first position is where the pointer happens to lie, which is not a move.
    pub(super) fn pointer(&mut self, at: (f32, f32)) {
        if self.pointer.is_some_and(|before| before != at) {
            self.queued.push(Queued::Pointer(at));
        }
        self.pointer = Some(at);
    }

    pub(super) fn button(&mut self, button: Key, is_down: bool, at: (f32, f32)) {
        self.pointer = Some(at);
        self.queued.push(Queued::Pointer(at));
        self.key(button, is_down);
    }

    /// A trackpad or a smooth wheel turns by fractions of a notch, which add up to whole taps.
    pub(super) fn wheel(&mut self, notches: f32) {
        if self.wheel * notches < 0.0 {
            self.wheel = 0.0;
        }
        self.wheel += notches;
        let key = if self.wheel > 0.0 { Key::WheelUp } else { Key::WheelDown };
        for _ in 0..self.wheel.abs() as u8 {
            self.key(key, true);
            self.key(key, false);
        }
        self.wheel = self.wheel.fract();
    }

    /// Empties it. `picture` is the part of the window that shows the picture.
    pub(super) fn take(&mut self, picture: Rect) -> Vec<InputEvent> {
        let resolve = |queued| match queued {
            Queued::Pointer(at) => InputEvent::Pointer(to_picture(picture, at)),
            Queued::Event(event) => event,
        };
        self.queued.drain(..).map(resolve).collect()
    }
}

#[cfg(test)]
mod tests {
    use InputEvent::{Down, Pointer, Typed, Up};

    use super::*;
    use crate::input::Point;

    const PICTURE: Rect = Rect::new(0, 0, 1280, 720);

    #[test]
    fn a_swipe_of_many_small_samples_is_a_few_notches() {
        let mut queue = EventQueue::default();
        for notches in [0.125; 20].into_iter().chain([-0.75, -0.25]) {
            queue.wheel(notches);
        }
        let taps = [Key::WheelUp, Key::WheelUp, Key::WheelDown].map(|key| [Down(key), Up(key)]);
        assert_eq!(queue.take(PICTURE), taps.as_flattened());
    }

    #[test]
    fn an_instant_click_keeps_its_place_and_a_lying_pointer_is_no_move() {
        let mut queue = EventQueue::default();
        queue.pointer((9.0, 9.0));
        queue.button(Key::Click, true, (200.0, 100.0));
        queue.button(Key::Click, false, (200.0, 100.0));
        queue.pointer((200.0, 100.0));
        let at = Pointer(Point { x: 100, y: 50 });
        assert_eq!(queue.take(PICTURE), [at, Down(Key::Click), at, Up(Key::Click)]);
    }

    #[test]
    fn arrows_and_control_keys_type_nothing() {
        let mut queue = EventQueue::default();
        for character in "\u{8}é\r\u{f700}\u{f703}".chars() {
            queue.character(character);
        }
        assert_eq!(queue.take(PICTURE), [Typed('é')]);
    }
}
