//! Picks F11 and Alt+Enter out of the window's events.

use crate::input::{InputEvent, Key, Keys};

/// What becomes of an event.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Verdict {
    /// It is the program's.
    Pass,
    ToggleFullscreen,
    /// It is a repeat or the release of the key that toggled.
    Drop,
}

/// Keeps the whole stroke of a full-screen key from the program, so that Alt+Enter chooses nothing.
#[derive(Default)]
pub(super) struct FullscreenKeys {
    down: Keys,
    /// The key that toggled, until it is released.
    taken: Option<Key>,
}

impl FullscreenKeys {
    /// `wants_f11` tells whether the program has its own use for that key.
    pub(super) fn judge(&mut self, event: InputEvent, wants_f11: impl Fn() -> bool) -> Verdict {
        match event {
            InputEvent::Down(key) if self.taken == Some(key) => Verdict::Drop,
            InputEvent::Down(key) => self.press(key, wants_f11),
            InputEvent::Up(key) => {
                self.down.set(key, false);
                let was_taken = self.taken.take_if(|taken| *taken == key).is_some();
                if was_taken { Verdict::Drop } else { Verdict::Pass }
            }
            InputEvent::FocusLost => {
                *self = Self::default();
                Verdict::Pass
            }
            _ => Verdict::Pass,
        }
    }

    fn press(&mut self, key: Key, wants_f11: impl Fn() -> bool) -> Verdict {
        let is_repeat = self.down.contains(key);
        self.down.set(key, true);
        let has_alt = self.down.contains(Key::LeftAlt) || self.down.contains(Key::RightAlt);
        let toggles = match key {
            Key::F11 => !wants_f11(),
            Key::Enter | Key::NumPadEnter => has_alt,
            _ => false,
        };
        if is_repeat || !toggles {
            return Verdict::Pass;
        }
        self.taken = Some(key);
        Verdict::ToggleFullscreen
    }
}

#[cfg(test)]
mod tests {
    use InputEvent::{Down, FocusLost, Up};
    use Key::{Enter, F11, LeftAlt};
    use Verdict::{Drop, Pass, ToggleFullscreen};

    use super::*;

    fn verdicts<const N: usize>(events: [InputEvent; N], wants_f11: bool) -> [Verdict; N] {
        let mut keys = FullscreenKeys::default();
        events.map(|event| keys.judge(event, || wants_f11))
    }

    #[test]
    fn enter_that_is_still_held_after_alt_never_reaches_the_program() {
        let events = [Down(LeftAlt), Down(Enter), Up(LeftAlt), Down(Enter), Up(Enter), Down(Enter)];
        assert_eq!(verdicts(events, false), [Pass, ToggleFullscreen, Pass, Drop, Drop, Pass]);
    }

    #[test]
    fn alt_is_forgotten_with_the_focus() {
        assert_eq!(verdicts([Down(LeftAlt), FocusLost, Down(Enter)], false), [Pass; 3]);
    }

    #[test]
    fn f11_toggles_once_a_press_unless_the_player_has_bound_it() {
        let events = [Down(F11), Down(F11), Up(F11), Down(F11)];
        assert_eq!(verdicts(events, false), [ToggleFullscreen, Drop, Drop, ToggleFullscreen]);
        assert_eq!(verdicts(events, true), [Pass; 4]);
    }
}
