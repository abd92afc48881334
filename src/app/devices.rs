//! The keyboard and the mouse, and the one place that turns them into a seat's input.

use crate::input::{Bindings, Input, InputEvent, KeySet, Keyboard, Keys, Point};

/// The state of the player's devices.
#[derive(Default)]
pub(super) struct Devices {
    keyboard: Keyboard,
    pointer: Point,
}

/// The devices as one tick of play sees them.
#[derive(Clone, Copy)]
pub(super) struct Sample {
    keys: Keys,
    /// Where the pointer was moved to, if it was moved.
    pointer: Option<Point>,
}

impl Devices {
    pub(super) fn pointer(&self) -> Point {
        self.pointer
    }

    pub(super) fn move_pointer(&mut self, to: Point) {
        self.pointer = to;
    }

    /// The keys that are down at this moment.
    pub(super) fn keys_down(&self) -> Keys {
        self.keyboard.down()
    }

    /// Keeps an event for the next sample.
    pub(super) fn queue(&mut self, event: InputEvent) {
        self.keyboard.take(event);
    }

    /// Takes a tick's worth of the queued events.
    pub(super) fn sample(&mut self) -> Sample {
        let (keys, pointer) = self.keyboard.sample();
        Sample { keys, pointer }
    }
}

impl Sample {
    /// The input of a seat that plays with these keys.
    pub(super) fn input(self, bindings: &Bindings, keys: KeySet) -> Input {
        let input = bindings.input(keys, self.keys);
        self.pointer.map_or(input, |at| input.pointing_at(at))
    }
}
