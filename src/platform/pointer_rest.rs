//! Tells when the mouse has been left alone for long enough to hide its pointer.

use std::time::{Duration, Instant};

use crate::input::{InputEvent, Keys};

const REST: Duration = Duration::from_secs(2);

/// Watches the mouse. A player who holds a button is still aiming with it.
pub(super) struct PointerRest {
    position: Option<(f32, f32)>,
    held: Keys,
    last_used: Instant,
}

impl PointerRest {
    pub(super) fn new(now: Instant) -> Self {
        Self { position: None, held: Keys::default(), last_used: now }
    }

    /// Takes one poll's events, and where the pointer is after them.
    pub(super) fn observe(
        &mut self,
        position: Option<(f32, f32)>,
        events: &[InputEvent],
        now: Instant,
    ) {
        let mut is_used = position != self.position;
        self.position = position;
        for &event in events {
            match event {
                InputEvent::Down(key) | InputEvent::Up(key) if key.is_mouse() => {
                    self.held.set(key, event == InputEvent::Down(key));
                    is_used = true;
                }
                InputEvent::FocusLost => self.held = Keys::default(),
                _ => {}
            }
        }
        if is_used || self.held != Keys::default() {
            self.last_used = now;
        }
    }

    pub(super) fn is_resting(&self, now: Instant) -> bool {
        now >= self.last_used + REST
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::Key;

    #[test]
    fn a_move_or_a_held_button_ends_the_rest_and_a_key_does_not() {
        let mut now = Instant::now();
        let mut pointer = PointerRest::new(now);
        let mut rests_after = |x, events: &[InputEvent]| {
            now += REST;
            pointer.observe(Some((x, 0.0)), events, now);
            pointer.is_resting(now)
        };
        assert!(!rests_after(1.0, &[]));
        assert!(rests_after(1.0, &[InputEvent::Down(Key::Space)]));
        assert!(!rests_after(1.0, &[InputEvent::Down(Key::Click)]));
        assert!(!rests_after(1.0, &[]));
        assert!(!rests_after(1.0, &[InputEvent::Up(Key::Click)]));
        assert!(rests_after(1.0, &[]));
    }
}
