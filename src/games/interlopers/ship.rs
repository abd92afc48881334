//! The player's ship.

use serde::Serialize;

use super::controls::{DOWN, FOCUS, LEFT, RIGHT, UP};
use super::tuning::*;
use crate::collide::Aabb;
use crate::input::Controller;
use crate::math::{Vec2, approach, vec2};

/// The player's ship.
#[derive(Clone, Serialize)]
pub(super) struct Ship {
    pub(super) at: Vec2,
    /// In hearts.
    pub(super) health: u32,
    /// How far it has rolled, from -1, left, to 1.
    pub(super) bank: f32,
    /// Ticks for which it still shows its last wound.
    pub(super) hurt: u32,
}

impl Ship {
    pub(super) fn new(at: Vec2, health: u32) -> Self {
        Self { at, health, bank: 0.0, hurt: 0 }
    }

    /// Where its centre may be.
    pub(super) fn range() -> Aabb {
        FIELD.grown(-SHIP_MARGIN)
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, SHIP_SIZE)
    }

    pub(super) fn is_alive(&self) -> bool {
        self.health > 0
    }

    /// Moves for a tick, equally fast in all eight directions. `full_speed` is in pixels a tick.
    pub(super) fn steer(&mut self, controller: &Controller, full_speed: f32) {
        let stick = vec2(controller.axis(LEFT, RIGHT), controller.axis(UP, DOWN));
        let speed = if controller.held(FOCUS) { FOCUS_SPEED } else { full_speed };
        let range = Self::range();
        self.at = (self.at + stick.normalized() * speed).clamp(range.min, range.max);
        self.bank = approach(self.bank, stick.x * speed / full_speed, BANK_RATE);
        self.hurt = self.hurt.saturating_sub(1);
    }

    pub(super) fn wound(&mut self, hearts: u32) {
        self.health = self.health.saturating_sub(hearts);
        self.hurt = HURT_TICKS;
    }

    /// Takes a health power-up, up to `most` hearts, and returns how many it restored.
    pub(super) fn heal(&mut self, most: u32) -> u32 {
        let hearts = HEALING.min(most - self.health);
        self.health += hearts;
        hearts
    }
}
