//! Tells a fresh press from the keyboard's repeats, and those from keys left over from another screen.

use crate::input::{InputEvent, Keys};

/// Where an event comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stroke {
    Fresh,
    /// The keyboard repeating a key that was pressed on this screen.
    Repeat,
    /// A repeat of a key that has been down since before this screen, or the letter that it types.
    Leftover,
}

/// The keys that are down.
#[derive(Default)]
pub(super) struct Strokes {
    down: Keys,
    leftovers: Keys,
    /// Whether the last event was a leftover key, whose letter may come next.
    after_leftover: bool,
}

impl Strokes {
    pub(super) fn take(&mut self, event: InputEvent) -> Stroke {
        let stroke = match event {
            InputEvent::Down(key) if self.leftovers.contains(key) => Stroke::Leftover,
            InputEvent::Down(key) if self.down.contains(key) => Stroke::Repeat,
            InputEvent::Typed(_) if self.after_leftover => Stroke::Leftover,
            _ => Stroke::Fresh,
        };
        self.after_leftover = stroke == Stroke::Leftover && matches!(event, InputEvent::Down(_));
        match event {
            InputEvent::Down(key) => self.down.set(key, true),
            InputEvent::Up(key) => {
                self.down.set(key, false);
                self.leftovers.set(key, false);
            }
            InputEvent::FocusLost => *self = Self::default(),
            _ => {}
        }
        stroke
    }

    /// Makes the keys that are down now count for nothing until they are let go.
    pub(super) fn ignore_held_keys(&mut self) {
        self.leftovers = self.down;
    }
}
