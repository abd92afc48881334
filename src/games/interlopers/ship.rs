//! The player's ship and its cannon.

use serde::Serialize;

use super::descriptor::{DOWN, FOCUS, LEFT, RIGHT, UP};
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
    pub(super) const NEW: Self = Self { at: SHIP_START, health: FULL_HEALTH, bank: 0.0, hurt: 0 };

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

    /// Whether it lives on its last few hearts.
    pub(super) fn is_failing(&self) -> bool {
        (1..=LOW_HEALTH).contains(&self.health)
    }

    /// Moves for a tick, equally fast in all eight directions.
    pub(super) fn steer(&mut self, controller: &Controller) {
        let stick = vec2(controller.axis(LEFT, RIGHT), controller.axis(UP, DOWN));
        let speed = if controller.held(FOCUS) { FOCUS_SPEED } else { SHIP_SPEED };
        let range = Self::range();
        self.at = (self.at + stick.normalized() * speed).clamp(range.min, range.max);
        self.bank = approach(self.bank, stick.x * speed / SHIP_SPEED, BANK_RATE);
        self.hurt = self.hurt.saturating_sub(1);
    }

    pub(super) fn wound(&mut self, hearts: u32) {
        self.health = self.health.saturating_sub(hearts);
        self.hurt = HURT_TICKS;
    }

    /// Takes a health power-up, and returns the hearts that it restored.
    pub(super) fn heal(&mut self) -> u32 {
        let hearts = HEALING.min(FULL_HEALTH - self.health);
        self.health += hearts;
        hearts
    }
}

/// Fires in bursts. A burst that has begun runs to its end, so one tap fires all of it.
#[derive(Clone, Default, Serialize)]
pub(super) struct Cannon {
    /// Shot power-ups collected.
    pub(super) upgrades: u32,
    /// Shots of this burst that are yet to be fired.
    pub(super) pending: u32,
    /// Ticks until it can fire again.
    wait: u32,
}

impl Cannon {
    /// The shots in a burst.
    pub(super) fn burst(&self) -> u32 {
        1 + self.upgrades
    }

    /// Runs for a tick, and returns whether a shot leaves.
    pub(super) fn run(&mut self, trigger: bool) -> bool {
        self.wait = self.wait.saturating_sub(1);
        if self.wait == 0 && self.pending == 0 && trigger {
            self.pending = self.burst();
        }
        let fires = self.wait == 0 && self.pending > 0;
        if fires {
            self.pending -= 1;
            self.wait = if self.pending > 0 { BURST_GAP_TICKS } else { REST_TICKS };
        }
        fires
    }
}
