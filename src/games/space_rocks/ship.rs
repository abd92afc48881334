//! A player's ship, and how it handles.

use std::f32::consts::TAU;

use serde::Serialize;

use super::gun::{Upgrade, Upgrades};
use super::hull::{self, Hull};
use super::space::{Body, Hazard};
use super::star::Star;
use super::tuning::*;
use crate::math::Vec2;

/// A ship in play.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Ship {
    pub(super) body: Body,
    /// From 0 to a whole turn, in radians clockwise from the right.
    pub(super) angle: f32,
    /// In radians a tick.
    turning: f32,
    pub(super) thrusting: bool,
    /// The ticks for which it is shielded free of charge, having just arrived.
    pub(super) grace: u32,
    /// The jumps that it has left, and the ticks until it can make the next.
    pub(super) jumps: u32,
    pub(super) cool_down: u32,
    /// The ticks for which its shield can be held.
    pub(super) energy: u32,
    pub(super) is_shield_raised: bool,
    pub(super) upgrades: Upgrades,
    /// The ticks since it last fired, and until its drone can.
    pub(super) since_shot: u32,
    pub(super) drone_reload: u32,
}

impl Ship {
    /// A ship at rest that points up.
    pub(super) fn new(at: Vec2) -> Self {
        Self {
            body: Body::still(at),
            angle: TAU * 0.75,
            turning: 0.0,
            thrusting: false,
            grace: 0,
            jumps: JUMPS_A_SHIP,
            cool_down: 0,
            energy: FULL_ENERGY,
            is_shield_raised: false,
            upgrades: Upgrades::default(),
            since_shot: u32::MAX,
            drone_reload: 0,
        }
    }

    /// The unit vector along its nose.
    pub(super) fn facing(&self) -> Vec2 {
        Vec2::from_angle(self.angle)
    }

    /// Flies for a tick. `turn` is -1 for left, 1 for right or 0.
    pub(super) fn fly(&mut self, turn: f32, thrusting: bool, star: Option<Star>) {
        let is_held = turn * self.turning > 0.0;
        let rate = if is_held { self.turning.abs() + TURN_GAIN } else { SLOWEST_TURN };
        self.turning = turn * rate.min(FASTEST_TURN);
        self.angle = (self.angle + self.turning).rem_euclid(TAU) % TAU;
        self.thrusting = thrusting;
        let push = if thrusting { self.facing() * ACCELERATION } else { Vec2::ZERO };
        let is_braking = !thrusting && self.upgrades.has(Upgrade::Brakes);
        let drag = if is_braking { BRAKING_DRAG } else { DRAG };
        self.body.velocity = (self.body.velocity * (1.0 - drag) + push).clamp_length(TOP_SPEED);
        self.body = self.body.pulled(star, SHIP_WEIGHT).after(1);
    }

    /// Keeps the shield up for a tick if it is held and has energy. During the grace that is free.
    pub(super) fn hold_shield(&mut self, is_held: bool) {
        self.is_shield_raised = is_held && self.energy > 0;
        self.drain(1);
    }

    /// Takes energy from a raised shield.
    pub(super) fn drain(&mut self, energy: u32) {
        if self.is_shield_raised && self.grace == 0 {
            self.energy = self.energy.saturating_sub(energy);
        }
    }

    pub(super) fn is_shielded(&self) -> bool {
        self.grace > 0 || self.is_shield_raised
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::craft(hull::SHIP, self.angle, SHIP_HULL_SCALE)
    }

    pub(super) fn hazard(&self) -> Hazard {
        let radius = if self.is_shielded() { SHIELD_RADIUS } else { SHIP_RADIUS };
        Hazard { body: self.body, radius }
    }
}
