//! A seat's input as a game reads it.

use serde::{Deserialize, Serialize};

use super::{Action, Input, Point};

/// This tick's input beside the last one's. It is part of a game's state, so that presses come out
/// the same after a rewind or a load.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Controller {
    now: Input,
    before: Input,
    pointer: Option<Point>,
}

impl Controller {
    /// Takes the next tick's input.
    pub(crate) fn update(&mut self, input: Input) {
        self.before = self.now;
        self.now = input;
        self.pointer = input.pointer.or(self.pointer);
    }

    pub(crate) fn held(&self, action: Action) -> bool {
        self.now.holds(action)
    }

    /// Whether it is held now and was not in the tick before.
    pub(crate) fn pressed(&self, action: Action) -> bool {
        self.now.holds(action) && !self.before.holds(action)
    }

    /// -1, 0 or 1, by which of two opposite actions is held.
    pub(crate) fn axis(&self, negative: Action, positive: Action) -> f32 {
        f32::from(i8::from(self.held(positive)) - i8::from(self.held(negative)))
    }

    /// Where the pointer is, once it has been anywhere.
    pub(crate) fn pointer(&self) -> Option<Point> {
        self.pointer
    }

    /// Whether the pointer was moved in this tick.
    pub(crate) fn pointer_moved(&self) -> bool {
        self.now.pointer.is_some()
    }
}
