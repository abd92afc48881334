//! The states that a search has met, with near ones merged.

use std::hash::{BuildHasherDefault, Hasher};

use crate::games::gods_plan::route::{Moment, Rehearsal};
use crate::games::gods_plan::tuning::{BOLT_TICKS, KEY_TICKS, TRAP_PERIOD};

/// How near two states must be to count as one.
#[derive(Clone, Copy)]
pub(super) struct Grain {
    pub(super) pixels: f32,
    /// In pixels a tick.
    pub(super) speed: f32,
    /// Of the traps' period. It counts only near a timed trap.
    pub(super) ticks: u32,
}

/// Spreads the bits of a state's key, several times faster than std's hasher.
#[derive(Default)]
struct Mixer(u64);

impl Hasher for Mixer {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u64(byte.into()));
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set of states.
pub(super) struct Seen {
    grain: Grain,
    #[allow(clippy::disallowed_types, reason = "it is never iterated, so its order cannot matter")]
    keys: std::collections::HashSet<u64, BuildHasherDefault<Mixer>>,
}

impl Seen {
    pub(super) fn new(grain: Grain) -> Self {
        Self { grain, keys: Default::default() }
    }

    /// Adds a state. Returns whether it is new.
    pub(super) fn insert(&mut self, moment: &Moment, rehearsal: &Rehearsal) -> bool {
        let (Grain { pixels, speed, .. }, body) = (self.grain, &moment.body);
        let place = |value: f32| (value / pixels) as i16 as u16;
        let pace = |value: f32| u16::from((value / speed + 32.5) as u8);
        let flags = [body.grounded, body.jump_held, body.grace > 1, body.buffer > 1];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u16::from(flag));
        let motion = pace(body.velocity.x) << 10 | pace(body.velocity.y) << 4 | flags;
        let fields =
            [place(body.feet.x), place(body.feet.y), motion, self.phase(moment, rehearsal)];
        self.keys.insert(fields.into_iter().fold(0, |key, field| key << 16 | u64::from(field)))
    }

    /// The part of the time that matters to a state. One at rest keeps it exactly, so that waiting
    /// leads to a new state.
    fn phase(&self, Moment { body, clock }: &Moment, rehearsal: &Rehearsal) -> u16 {
        let is_threatened = rehearsal.smite.is_some_and(|it| *clock < it.strikes + BOLT_TICKS);
        if !is_threatened && rehearsal.course.emitters_near(body.feet.x).is_empty() {
            return 0;
        }
        let is_at_rest = body.grounded && body.velocity.x == 0.0;
        (1 + clock % TRAP_PERIOD / if is_at_rest { KEY_TICKS } else { self.grain.ticks }) as u16
    }
}
