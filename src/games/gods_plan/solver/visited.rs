//! The states that a search has met, with near ones merged.

use std::hash::{BuildHasherDefault, Hasher};

use crate::games::gods_plan::route::{SimState, Simulation};
use crate::games::gods_plan::tuning::{BOLT_TICKS, KEY_TICKS, TRAP_PERIOD};

/// How near two states must be to count as one.
#[derive(Clone, Copy)]
pub(super) struct Resolution {
    pub(super) pixels: f32,
    /// In pixels a tick.
    pub(super) speed: f32,
    /// Of the traps' period. It counts only near a timed trap.
    pub(super) ticks: u32,
}

/// Spreads the bits of a state's key, several times faster than std's hasher.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        for &byte in bytes {
            self.write_u64(byte.into());
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0 ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}

/// A set of states.
#[derive(Clone)]
pub(super) struct VisitedSet {
    resolution: Resolution,
    #[allow(clippy::disallowed_types, reason = "it is never iterated, so its order cannot matter")]
    keys: std::collections::HashSet<u64, BuildHasherDefault<KeyHasher>>,
}

impl VisitedSet {
    pub(super) fn new(resolution: Resolution) -> Self {
        Self { resolution, keys: Default::default() }
    }

    /// Adds a state. Returns whether it is new.
    pub(super) fn insert(&mut self, state: &SimState, simulation: &Simulation) -> bool {
        let Resolution { pixels, speed, .. } = self.resolution;
        let body = &state.body;
        let place = |value: f32| (value / pixels) as i16 as u16;
        let pace = |value: f32| u16::from((value / speed + 32.5) as u8);
        let flags = [body.grounded, body.jump_held, body.grace > 1, body.buffer > 1];
        let flags = flags.into_iter().fold(0, |bits, flag| bits << 1 | u16::from(flag));
        let motion = pace(body.velocity.x) << 10 | pace(body.velocity.y) << 4 | flags;
        let situation = self.phase(state, simulation) << 8 | surroundings(state);
        let fields = [place(body.feet.x), place(body.feet.y), motion, situation];
        self.keys.insert(fields.into_iter().fold(0, |key, field| key << 16 | u64::from(field)))
    }

    /// The part of the time that matters to a state. One at rest keeps it exactly, so that waiting
    /// leads to a new state.
    fn phase(&self, state: &SimState, simulation: &Simulation) -> u16 {
        let SimState { body, clock, .. } = state;
        let is_threatened = simulation.smite.is_some_and(|it| *clock < it.strikes + BOLT_TICKS);
        let is_timed = is_threatened || state.chase.is_some() || !state.cracks.list().is_empty();
        let period =
            simulation.course.near(body.feet.x).period.max(u32::from(is_timed) * TRAP_PERIOD);
        if period == 0 {
            return 0;
        }
        let is_at_rest = body.grounded && body.velocity.x == 0.0;
        (1 + clock % period / if is_at_rest { KEY_TICKS } else { self.resolution.ticks }) as u16
    }
}

/// Eight bits for what sets a state apart beside its motion and the time: the cup, a spring, a
/// cracked block, and how close God is.
fn surroundings(state: &SimState) -> u16 {
    const GAP_PIXELS: f32 = 40.0;
    let gap = state.chase.map_or(0.0, |chase| (state.body.feet.x - chase.front).abs());
    let flags = [state.needs_cup, state.body.sprung, state.cracks.list().is_empty()];
    flags.into_iter().fold((gap / GAP_PIXELS) as u16, |bits, flag| bits << 1 | u16::from(flag))
}
