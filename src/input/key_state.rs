//! Turns the devices' events into the keys that each tick sees, losing no tap and no click.

use super::{InputEvent, Key, Keys, Point};

/// Taps of one key that may wait for a tick. More than this is a stall, not a fast player.
const MOST_WAITING_TAPS: usize = 16;

/// A press that no tick has seen yet.
#[derive(Clone, Copy)]
struct Tap {
    key: Key,
    /// Where the pointer was, if it is a click.
    pointer: Option<Point>,
}

/// The keys that are down, and the taps that no tick has seen yet.
#[derive(Default)]
pub(crate) struct KeyState {
    down: Keys,
    /// Oldest first.
    waiting: Vec<Tap>,
    /// What the last tick saw.
    seen: Keys,
    pointer: Option<Point>,
    /// Whether no tick has been told of `pointer` yet.
    is_pointer_new: bool,
}

impl KeyState {
    pub(crate) fn on_event(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) if !self.down.contains(key) => self.press(key),
            InputEvent::Up(key) => self.down.set(key, false),
            InputEvent::Pointer(at) => {
                self.pointer = Some(at);
                self.is_pointer_new = true;
            }
            InputEvent::FocusLost => *self = Self::default(),
            _ => {}
        }
    }

    /// The keys that are down at this moment.
    pub(crate) fn down(&self) -> Keys {
        self.down
    }

    /// The keys that the next tick sees, and where the pointer has moved to. A tap shorter than a
    /// tick is held for one, and two taps of one key get a tick between them, so each is a press.
    /// A click lands where it was made, even if the pointer has moved on since.
    pub(crate) fn sample(&mut self) -> (Keys, Option<Point>) {
        let mut keys = self.down;
        let mut handled = Keys::default();
        let mut clicked_at = None;
        for tap in std::mem::take(&mut self.waiting) {
            if handled.contains(tap.key) {
                self.waiting.push(tap);
            } else if self.seen.contains(tap.key) {
                keys.set(tap.key, false);
                self.waiting.push(tap);
            } else {
                keys.set(tap.key, true);
                clicked_at = clicked_at.or(tap.pointer);
            }
            handled.set(tap.key, true);
        }
        self.seen = keys;
        (keys, self.sample_pointer(clicked_at))
    }

    fn press(&mut self, key: Key) {
        self.down.set(key, true);
        if self.waiting.iter().filter(|tap| tap.key == key).count() < MOST_WAITING_TAPS {
            self.waiting.push(Tap { key, pointer: self.pointer.filter(|_| key.is_mouse()) });
        }
    }

    fn sample_pointer(&mut self, clicked_at: Option<Point>) -> Option<Point> {
        let reported = clicked_at.or(self.pointer.filter(|_| self.is_pointer_new));
        self.is_pointer_new = reported.is_some() && reported != self.pointer;
        reported
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen_over(state: &mut KeyState, ticks: usize) -> Vec<bool> {
        (0..ticks).map(|_| state.sample().0.contains(Key::Space)).collect()
    }

    #[test]
    fn taps_within_one_tick_each_become_a_press() {
        let mut state = KeyState::default();
        for _ in 0..3 {
            state.on_event(InputEvent::Down(Key::Space));
            state.on_event(InputEvent::Up(Key::Space));
        }
        assert_eq!(seen_over(&mut state, 7), [true, false, true, false, true, false, false]);
    }

    #[test]
    fn a_click_lands_where_it_was_made() {
        let mut state = KeyState::default();
        let [clicked, later] = [10, 90].map(|x| Point { x, y: 5 });
        state.on_event(InputEvent::Pointer(clicked));
        state.on_event(InputEvent::Down(Key::Click));
        state.on_event(InputEvent::Up(Key::Click));
        state.on_event(InputEvent::Pointer(later));
        let ticks = [(); 3].map(|()| state.sample());
        let ticks = ticks.map(|(keys, pointer)| (keys.contains(Key::Click), pointer));
        assert_eq!(ticks, [(true, Some(clicked)), (false, Some(later)), (false, None)]);
    }

    #[test]
    fn auto_repeat_is_one_long_press() {
        let mut state = KeyState::default();
        for _ in 0..5 {
            state.on_event(InputEvent::Down(Key::Space));
            assert_eq!(seen_over(&mut state, 2), [true, true]);
        }
    }

    #[test]
    fn no_key_sticks_when_focus_is_lost() {
        let mut state = KeyState::default();
        state.on_event(InputEvent::Down(Key::Space));
        state.on_event(InputEvent::FocusLost);
        assert_eq!(seen_over(&mut state, 2), [false, false]);
    }
}
