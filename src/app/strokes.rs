//! Tells a fresh press from the keyboard's repeats, and those from keys left over from another screen.

use crate::input::{Keys, Signal};

/// Where a signal comes from.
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
    /// Whether the last signal was a leftover key, whose letter may come next.
    after_leftover: bool,
}

impl Strokes {
    pub(super) fn take(&mut self, signal: Signal) -> Stroke {
        let stroke = match signal {
            Signal::Down(key) if self.leftovers.contains(key) => Stroke::Leftover,
            Signal::Down(key) if self.down.contains(key) => Stroke::Repeat,
            Signal::Typed(_) if self.after_leftover => Stroke::Leftover,
            _ => Stroke::Fresh,
        };
        self.after_leftover = stroke == Stroke::Leftover && matches!(signal, Signal::Down(_));
        match signal {
            Signal::Down(key) => self.down.set(key, true),
            Signal::Up(key) => [&mut self.down, &mut self.leftovers]
                .into_iter()
                .for_each(|keys| keys.set(key, false)),
            Signal::FocusLost => *self = Self::default(),
            Signal::Typed(_) | Signal::Pointer(_) => {}
        }
        stroke
    }

    /// Makes the keys that are down now count for nothing until they are let go.
    pub(super) fn disown_held_keys(&mut self) {
        self.leftovers = self.down;
    }
}
