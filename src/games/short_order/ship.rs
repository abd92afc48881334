//! A player's ship: steering, the gun, and the time between one ship and the next.

use serde::Serialize;

use super::descriptor::{FIRE, LEFT, RIGHT};
use super::tuning::*;
use crate::collide::Aabb;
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
    Flying {
        invulnerable: u32,
    },
    /// A spare is on its way.
    Wrecked {
        cause: Cause,
        wait: u32,
    },
    /// There was no spare. The seat waits for the next one that is earned.
    Out {
        cause: Cause,
    },
}

/// A seat's ship in play, or the wreck of its last one.
#[derive(Clone, Serialize)]
pub(super) struct Ship {
    pub(super) controller: Controller,
    pub(super) x: f32,
    /// How far it moved in the last tick, in pixels.
    pub(super) velocity: f32,
    pub(super) condition: Condition,
    /// Ticks since its last shot.
    pub(super) since_shot: u32,
    /// The ticks that are left of its double shot, and of its piercing shot.
    pub(super) double_shot: u32,
    pub(super) piercing_shot: u32,
    /// Whether a press is waiting for the gun to reload.
    shot_wanted: bool,
    /// Whether the pointer has moved since an arrow was last held.
    follows_pointer: bool,
}

impl Ship {
    /// The ship of one of `seats` seats. They start side by side, the first at the right, as its
    /// keys are.
    pub(super) fn new(seat: usize, seats: usize) -> Self {
        let side = (seats - 1) as f32 - 2.0 * seat as f32;
        Self {
            controller: Controller::default(),
            x: FIELD.x / 2.0 + side * SHIP_SPACING,
            velocity: 0.0,
            condition: Condition::Flying { invulnerable: 0 },
            since_shot: u32::MAX,
            double_shot: 0,
            piercing_shot: 0,
            shot_wanted: false,
            follows_pointer: false,
        }
    }

    pub(super) fn at(&self) -> Vec2 {
        vec2(self.x, SHIP_Y)
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at(), SHIP_SIZE)
    }

    pub(super) fn is_flying(&self) -> bool {
        matches!(self.condition, Condition::Flying { .. })
    }

    pub(super) fn is_out(&self) -> bool {
        matches!(self.condition, Condition::Out { .. })
    }

    pub(super) fn is_vulnerable(&self) -> bool {
        self.condition == Condition::Flying { invulnerable: 0 }
    }

    /// Why it was lost, until the next ship comes.
    pub(super) fn loss(&self) -> Option<Cause> {
        match self.condition {
            Condition::Flying { .. } => None,
            Condition::Wrecked { cause, .. } | Condition::Out { cause } => Some(cause),
        }
    }

    pub(super) fn steer(&mut self) {
        let controller = &self.controller;
        let uses_arrows = controller.held(LEFT) || controller.held(RIGHT);
        self.follows_pointer = (self.follows_pointer || controller.pointer_moved()) && !uses_arrows;
        let goal = match controller.pointer().filter(|_| self.follows_pointer) {
            _ if !self.is_flying() => self.x,
            Some(pointer) => pointer.x.into(),
            None => self.x + controller.axis(LEFT, RIGHT) * SHIP_SPEED,
        };
        let x = approach(self.x, goal, SHIP_SPEED).clamp(*SHIP_RANGE.start(), *SHIP_RANGE.end());
        self.velocity = x - self.x;
        self.x = x;
    }

    /// Runs its timers for a tick. Returns whether it is time for the next ship.
    pub(super) fn count_down(&mut self) -> bool {
        self.since_shot = self.since_shot.saturating_add(1);
        if let Condition::Flying { invulnerable: timer } | Condition::Wrecked { wait: timer, .. } =
            &mut self.condition
        {
            *timer = timer.saturating_sub(1);
        }
        matches!(self.condition, Condition::Wrecked { wait: 0, .. })
    }

    /// Uses up a tick of its side orders.
    pub(super) fn use_side_orders(&mut self) {
        self.double_shot = self.double_shot.saturating_sub(1);
        self.piercing_shot = self.piercing_shot.saturating_sub(1);
    }

    /// Returns whether it fires: a shot is wanted, the gun is ready, and it `can_pay`.
    pub(super) fn pull_trigger(&mut self, can_pay: bool) -> bool {
        self.shot_wanted |= self.controller.pressed(FIRE);
        if self.since_shot < RELOAD_TICKS {
            return false;
        }
        let fires = std::mem::take(&mut self.shot_wanted) && self.is_flying() && can_pay;
        if fires {
            self.since_shot = 0;
        }
        fires
    }

    /// Loses the ship and its side orders.
    pub(super) fn wreck(&mut self, cause: Cause) {
        self.condition = Condition::Out { cause };
        self.double_shot = 0;
        self.piercing_shot = 0;
    }

    /// Sends a spare on its way to a seat that is out.
    pub(super) fn send_spare(&mut self) {
        if let Condition::Out { cause } = self.condition {
            self.condition = Condition::Wrecked { cause, wait: RESPAWN_TICKS };
        }
    }

    pub(super) fn respawn(&mut self, x: f32) {
        self.x = x;
        self.condition = Condition::Flying { invulnerable: INVULNERABLE_TICKS };
        self.forget_press();
    }

    pub(super) fn forget_press(&mut self) {
        self.shot_wanted = false;
    }
}
