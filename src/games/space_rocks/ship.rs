//! The player's ship, and how it handles.

use std::f32::consts::TAU;

use serde::Serialize;

use super::hull::{self, Hull};
use super::shot::{Shot, Side};
use super::space::Body;
use super::tuning::{DRAG, FASTEST_TURN, SLOWEST_TURN, THRUST, TOP_SPEED, TURN_GAIN};
use super::tuning::{MUZZLE, SHIELD_TIME, SHIP_HULL_SCALE, SHOT_SPEED};
use crate::math::Vec2;

/// The ship in play.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Ship {
    pub(super) body: Body,
    /// From 0 to a whole turn, in radians clockwise from the right.
    pub(super) angle: f32,
    /// In radians a tick.
    turning: f32,
    pub(super) thrusting: bool,
    /// The ticks for which nothing can touch it.
    pub(super) shield: u32,
    /// The ticks until it can jump again.
    pub(super) cool_down: u32,
}

impl Ship {
    /// A ship at rest that points up.
    pub(super) fn new(at: Vec2) -> Self {
        let body = Body::still(at);
        Self { body, angle: TAU * 0.75, turning: 0.0, thrusting: false, shield: 0, cool_down: 0 }
    }

    /// The same, under a shield.
    pub(super) fn shielded(at: Vec2) -> Self {
        Self { shield: SHIELD_TIME, ..Self::new(at) }
    }

    /// The unit vector along its nose.
    pub(super) fn facing(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// Flies for a tick. `turn` is -1 for left, 1 for right or 0.
    pub(super) fn fly(&mut self, turn: f32, thrusting: bool) {
        let is_held = turn * self.turning > 0.0;
        let rate = if is_held { self.turning.abs() + TURN_GAIN } else { SLOWEST_TURN };
        self.turning = turn * rate.min(FASTEST_TURN);
        self.angle = (self.angle + self.turning).rem_euclid(TAU) % TAU;
        self.thrusting = thrusting;
        let push = if thrusting { self.facing() * THRUST } else { Vec2::ZERO };
        self.body.velocity = (self.body.velocity * (1.0 - DRAG) + push).clamp_length(TOP_SPEED);
        self.body = self.body.after(1);
        self.shield = self.shield.saturating_sub(1);
    }

    /// The shot that it would fire now, which goes exactly where the nose points.
    pub(super) fn shot(&self) -> Shot {
        let facing = self.facing();
        let velocity = facing * (SHOT_SPEED + self.body.velocity.dot(facing).max(0.0));
        Shot::new(Side::Player, Body { at: self.body.at + facing * MUZZLE, velocity })
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::craft(hull::SHIP, self.angle, SHIP_HULL_SCALE)
    }
}
