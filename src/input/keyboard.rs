//! Turns the window's events into the keys that each tick sees, losing no tap.

use super::{Key, Point};

/// Taps of one key that may wait for a tick. More than this is a stall, not a fast player.
const MOST_WAITING_TAPS: u8 = 8;

/// Something that the player did at the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputEvent {
    /// Comes again and again while the keyboard repeats the key.
    Down(Key),
    Up(Key),
    /// A character, never a control character.
    Typed(char),
    Pointer(Point),
    FocusLost,
}

/// A set of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keys(u128);

const _: () = assert!(Key::ALL.len() <= u128::BITS as usize);

impl Keys {
    pub(crate) fn contains(self, key: Key) -> bool {
        self.0 >> key as u32 & 1 == 1
    }

    pub(crate) fn set(&mut self, key: Key, on: bool) {
        self.0 = self.0 & !(1 << key as u32) | u128::from(on) << key as u32;
    }
}

/// The keys that are down, and the taps that no tick has seen yet.
#[derive(Default)]
pub(crate) struct Keyboard {
    down: Keys,
    /// Presses that no tick has seen, oldest first.
    waiting: Vec<Key>,
    /// What the last tick saw.
    seen: Keys,
    pointer: Option<Point>,
}

impl Keyboard {
    pub(crate) fn take(&mut self, event: InputEvent) {
        match event {
            InputEvent::Down(key) if !self.down.contains(key) => {
                self.down.set(key, true);
                let queued = self.waiting.iter().filter(|&&other| other == key).count();
                self.waiting.extend((queued < MOST_WAITING_TAPS.into()).then_some(key));
            }
            InputEvent::Up(key) => self.down.set(key, false),
            InputEvent::Pointer(at) => self.pointer = Some(at),
            InputEvent::FocusLost => *self = Self::default(),
            InputEvent::Down(_) | InputEvent::Typed(_) => {}
        }
    }

    /// The keys that are down at this moment.
    pub(crate) fn down(&self) -> Keys {
        self.down
    }

    /// The keys that the next tick sees, and where the pointer has moved to. A tap shorter than a
    /// tick is held for one, and two taps of one key get a tick between them, so each is a press.
    pub(crate) fn sample(&mut self) -> (Keys, Option<Point>) {
        let (mut keys, mut handled) = (self.down, Keys::default());
        self.waiting.retain(|&key| {
            if handled.contains(key) {
                return true;
            }
            let needs_a_gap = self.seen.contains(key);
            handled.set(key, true);
            keys.set(key, !needs_a_gap);
            needs_a_gap
        });
        self.seen = keys;
        (keys, self.pointer.take())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn seen_over(keyboard: &mut Keyboard, ticks: usize) -> Vec<bool> {
        (0..ticks).map(|_| keyboard.sample().0.contains(Key::Space)).collect()
    }

    #[test]
    fn taps_within_one_tick_each_become_a_press() {
        let mut keyboard = Keyboard::default();
        for _ in 0..3 {
            keyboard.take(InputEvent::Down(Key::Space));
            keyboard.take(InputEvent::Up(Key::Space));
        }
        assert_eq!(seen_over(&mut keyboard, 7), [true, false, true, false, true, false, false]);
    }

    #[test]
    fn auto_repeat_is_one_long_press() {
        let mut keyboard = Keyboard::default();
        for _ in 0..5 {
            keyboard.take(InputEvent::Down(Key::Space));
            assert_eq!(seen_over(&mut keyboard, 2), [true, true]);
        }
    }

    #[test]
    fn no_key_sticks_when_focus_is_lost() {
        let mut keyboard = Keyboard::default();
        keyboard.take(InputEvent::Down(Key::Space));
        keyboard.take(InputEvent::FocusLost);
        assert_eq!(seen_over(&mut keyboard, 2), [false, false]);
    }
}
