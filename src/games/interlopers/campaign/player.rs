//! One seat: its ship, its bombs, and its pod once the ship is lost.

use serde::Serialize;

use super::tuning::*;
use crate::collide::Circle;
use crate::games::interlopers::controls::{FIRE, FOCUS};
use crate::games::interlopers::options::Craft;
use crate::games::interlopers::ship::Ship;
use crate::input::{Controller, Input};
use crate::math::{Vec2, approach};

/// A pilot.
#[derive(Clone, Serialize)]
pub(super) struct Player {
    pub(super) controller: Controller,
    pub(super) craft: Craft,
    /// With no hearts left, this is where the pod is.
    pub(super) ship: Ship,
    /// Ticks for which nothing can hurt it.
    pub(super) mercy: u32,
    /// Ticks until it can fire again.
    reload: u32,
    pub(super) bombs: Bombs,
    /// Ticks that it has spent above the hiding line.
    pub(super) hiding: u32,
    /// Ticks that a partner has spent by its pod, and how often it has been revived.
    pub(super) rescue: u32,
    revivals: u32,
}

/// A ship's bombs, and the grazes towards the next.
#[derive(Clone, Serialize)]
pub(super) struct Bombs {
    pub(super) stock: u32,
    charge: u32,
    /// The grazes that the next one needs.
    price: u32,
    /// Ticks for which the last one still burns.
    pub(super) blast: u32,
}

impl Bombs {
    const NEW: Self = Self { stock: FIRST_BOMBS, charge: 0, price: FIRST_BOMB_GRAZES, blast: 0 };

    /// How far the next one is charged, from 0 to 1.
    pub(super) fn progress(&self) -> f32 {
        self.charge as f32 / self.price as f32
    }

    /// Takes a graze, and returns whether that has finished a bomb. A full rack takes none.
    pub(super) fn add_graze(&mut self) -> bool {
        self.charge += u32::from(self.stock < MOST_BOMBS);
        let is_charged = self.charge == self.price;
        if is_charged {
            self.stock += 1;
            self.charge = 0;
            self.price += EXTRA_BOMB_GRAZES;
        }
        is_charged
    }

    pub(super) fn is_ready(&self) -> bool {
        self.stock > 0 && self.blast == 0
    }
}

impl Player {
    pub(super) fn new(craft: Craft, at: Vec2) -> Self {
        Self {
            controller: Controller::default(),
            craft,
            ship: Ship::new(at, HEARTS),
            mercy: 0,
            reload: 0,
            bombs: Bombs::NEW,
            hiding: 0,
            rescue: 0,
            revivals: 0,
        }
    }

    pub(super) fn core(&self) -> Circle {
        Circle::new(self.ship.at, CORE_RADIUS)
    }

    pub(super) fn is_flying(&self) -> bool {
        self.ship.is_alive()
    }

    pub(super) fn is_vulnerable(&self) -> bool {
        self.is_flying() && self.mercy == 0
    }

    pub(super) fn is_focused(&self) -> bool {
        self.controller.held(FOCUS)
    }

    /// Takes a tick's input, and moves the ship or lets the pod drift.
    pub(super) fn steer(&mut self, input: Input) {
        self.controller.update(input);
        self.mercy = self.mercy.saturating_sub(1);
        self.bombs.blast = self.bombs.blast.saturating_sub(1);
        if self.is_flying() {
            self.ship.steer(&self.controller, self.craft.weapon().ship_speed);
        } else {
            self.ship.at.y = approach(self.ship.at.y, POD_HEIGHT, POD_SPEED);
        }
    }

    /// Runs its weapon for a tick, and returns whether a volley leaves.
    pub(super) fn pull_trigger(&mut self) -> bool {
        self.reload = self.reload.saturating_sub(1);
        let fires = self.reload == 0 && self.is_flying() && self.controller.held(FIRE);
        if fires {
            self.reload = self.craft.weapon().every;
        }
        fires
    }

    /// How near its pod is to being revived, from 0 to 1.
    pub(super) fn rescue_progress(&self) -> f32 {
        self.rescue as f32 / (REVIVE_TICKS * (self.revivals + 1)) as f32
    }

    pub(super) fn revive(&mut self) {
        self.ship.health = REVIVED_HEARTS;
        self.mercy = 2 * MERCY_TICKS;
        self.rescue = 0;
        self.revivals += 1;
    }
}
