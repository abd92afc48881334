//! The player's ship: steering, the gun, and the time between one ship and the next.

use serde::Serialize;

use super::descriptor::{FIRE, LEFT, RIGHT};
use super::tuning::*;
use crate::input::Controller;
use crate::math::{Vec2, approach, vec2};

/// Why a ship was lost.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Cause {
    Hit,
    OutOfEnergy,
}

/// Whether there is a ship, with the ticks until that changes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Condition {
    Flying { invulnerable: u32 },
    Wrecked { cause: Cause, wait: u32 },
}

/// The ship in play, or the wreck of the last one.
#[derive(Clone, Serialize)]
pub(super) struct Ship {
    pub(super) x: f32,
    /// How far it moved in the last tick, in pixels.
    pub(super) velocity: f32,
    pub(super) energy: u32,
    pub(super) condition: Condition,
    /// Ticks since its last shot.
    pub(super) since_shot: u32,
    /// Whether a press is waiting for the gun to reload.
    shot_wanted: bool,
    /// Whether the pointer has moved since an arrow was last held.
    follows_pointer: bool,
}

impl Ship {
    pub(super) fn new() -> Self {
        Self {
            x: FIELD.x / 2.0,
            velocity: 0.0,
            energy: FULL_ENERGY,
            condition: Condition::Flying { invulnerable: 0 },
            since_shot: u32::MAX,
            shot_wanted: false,
            follows_pointer: false,
        }
    }

    pub(super) fn at(&self) -> Vec2 {
        vec2(self.x, SHIP_Y)
    }

    pub(super) fn is_flying(&self) -> bool {
        matches!(self.condition, Condition::Flying { .. })
    }

    pub(super) fn is_vulnerable(&self) -> bool {
        self.condition == Condition::Flying { invulnerable: 0 }
    }

    /// Whether it is flying and cannot pay for a shot.
    pub(super) fn is_spent(&self) -> bool {
        self.is_flying() && self.energy < SHOT_COST
    }

    pub(super) fn steer(&mut self, controller: &Controller) {
        let uses_arrows = controller.held(LEFT) || controller.held(RIGHT);
        self.follows_pointer = (self.follows_pointer || controller.pointer_moved()) && !uses_arrows;
        let goal = match controller.pointer().filter(|_| self.follows_pointer) {
            _ if !self.is_flying() => self.x,
            Some(pointer) => pointer.x.into(),
            None => self.x + controller.axis(LEFT, RIGHT) * SHIP_SPEED,
        };
        let x = approach(self.x, goal, SHIP_SPEED).clamp(*SHIP_RANGE.start(), *SHIP_RANGE.end());
        (self.x, self.velocity) = (x, x - self.x);
    }

    /// Runs its timers for a tick. Returns whether it is time for the next ship.
    pub(super) fn count_down(&mut self) -> bool {
        self.since_shot = self.since_shot.saturating_add(1);
        let (Condition::Flying { invulnerable: timer } | Condition::Wrecked { wait: timer, .. }) =
            &mut self.condition;
        *timer = timer.saturating_sub(1);
        matches!(self.condition, Condition::Wrecked { wait: 0, .. })
    }

    /// Pays for a shot if one is wanted and the gun is ready. Returns whether it did.
    pub(super) fn pull_trigger(&mut self, controller: &Controller) -> bool {
        self.shot_wanted |= controller.pressed(FIRE);
        if self.since_shot < RELOAD_TICKS {
            return false;
        }
        let fires = std::mem::take(&mut self.shot_wanted) && self.is_flying() && !self.is_spent();
        if fires {
            self.energy -= SHOT_COST;
            self.since_shot = 0;
        }
        fires
    }

    pub(super) fn wreck(&mut self, cause: Cause) {
        self.condition = Condition::Wrecked { cause, wait: RESPAWN_TICKS };
    }

    pub(super) fn respawn(&mut self, x: f32) {
        self.x = x;
        self.condition = Condition::Flying { invulnerable: INVULNERABLE_TICKS };
        self.refill();
    }

    /// Fills the energy, and forgets a press from before.
    pub(super) fn refill(&mut self) {
        self.energy = FULL_ENERGY;
        self.shot_wanted = false;
    }
}
