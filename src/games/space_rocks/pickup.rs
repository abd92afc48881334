//! What is worth flying to: crystals, canisters and the comet.

use std::f32::consts::TAU;

use serde::Serialize;

use super::event::{RockEvent, ShipEvent};
use super::gun::Upgrade;
use super::space::{Body, Hazard, SIZE};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::math::{Vec2, vec2};

/// What catching a pickup gives.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum Prize {
    /// Points, and energy for the shield.
    Crystal,
    Canister(Upgrade),
    /// Multiplies the level's bonus. It is the only one that a shot can take too.
    Comet,
}

impl Prize {
    /// Its name in state lines.
    pub(super) fn kind(self) -> &'static str {
        match self {
            Self::Crystal => "crystal",
            Self::Canister(_) => "canister",
            Self::Comet => "comet",
        }
    }
}

/// A prize adrift.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Pickup {
    pub(super) prize: Prize,
    pub(super) body: Body,
    /// The ticks until it has faded; 0 once it has been taken.
    pub(super) life: u32,
}

impl Pickup {
    /// Moves on by a tick. Returns whether it is still there.
    pub(super) fn drift(&mut self) -> bool {
        self.body = self.body.after(1);
        self.life = self.life.saturating_sub(1);
        self.life > 0
    }

    pub(super) fn disc(&self) -> Hazard {
        Hazard { body: self.body, radius: PICKUP_RADIUS }
    }
}

/// The ticks until the next canister and the next comet.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Supplies {
    pub(super) canister: u32,
    pub(super) comet: u32,
}

impl Default for Supplies {
    fn default() -> Self {
        Self { canister: FIRST_CANISTER, comet: FIRST_COMET }
    }
}

impl SpaceRocks {
    /// Sends a canister every `gap` ticks. It holds something that a ship lacks, if any does.
    pub(super) fn send_canister(&mut self, gap: u32, out: &mut Out) {
        self.supplies.canister -= 1;
        if self.supplies.canister > 0 {
            return;
        }
        self.supplies.canister = gap;
        let mut wanted = Upgrade::ALL.to_vec();
        wanted.retain(|&upgrade| self.ships().any(|(_, ship)| !ship.upgrades.has(upgrade)));
        let upgrade = self.rng.pick(&wanted).copied().unwrap_or(Upgrade::Spread);
        let at = self.clear_place();
        self.drop_pickup(Prize::Canister(upgrade), at, CANISTER_LIFE);
        out.emit(Event::Rock(RockEvent::CanisterAppeared, at));
    }

    /// Sends a comet from one side to the other now and then, while there is a bonus to multiply.
    pub(super) fn send_comet(&mut self, out: &mut Out) {
        self.supplies.comet = self.supplies.comet.saturating_sub(1);
        if self.supplies.comet > 0 || self.is_overtime() {
            return;
        }
        self.supplies.comet = self.rng.between(COMET_GAP.start as i32, COMET_GAP.end as i32) as u32;
        let side = if self.rng.chance(0.5) { 1.0 } else { -1.0 };
        let crossing = SIZE.x - 2.0 * PICKUP_RADIUS;
        let y = self.rng.range(ARRIVAL_MARGIN, SIZE.y - ARRIVAL_MARGIN);
        let at = vec2((SIZE.x - side * crossing) / 2.0, y);
        let velocity = vec2(side, self.rng.range(-COMET_SLANT, COMET_SLANT)) * COMET_SPEED;
        let life = (crossing / COMET_SPEED) as u32;
        self.world.pickups.push(Pickup { prize: Prize::Comet, body: Body { at, velocity }, life });
        out.emit(Event::Rock(RockEvent::CometAppeared, at));
    }

    pub(super) fn drop_crystal(&mut self, at: Vec2) {
        self.drop_pickup(Prize::Crystal, at, CRYSTAL_LIFE);
    }

    fn drop_pickup(&mut self, prize: Prize, at: Vec2, life: u32) {
        let velocity = Vec2::from_angle(self.rng.range(0.0, TAU)) * PICKUP_DRIFT;
        self.world.pickups.push(Pickup { prize, body: Body { at, velocity }, life });
    }

    /// Gives a pickup to the ship that has touched it. An upgrade that it has fills its shield.
    pub(super) fn collect(&mut self, seat: usize, index: usize, out: &mut Out) {
        let Some(ship) = &mut self.players[seat].ship else { return };
        let Pickup { prize, body, .. } = self.world.pickups[index];
        match prize {
            Prize::Crystal => ship.energy = (ship.energy + CRYSTAL_ENERGY).min(FULL_ENERGY),
            Prize::Canister(upgrade) if ship.upgrades.has(upgrade) => ship.energy = FULL_ENERGY,
            Prize::Canister(upgrade) => ship.upgrades.add(upgrade),
            Prize::Comet => self.bonus.multiply(CAUGHT_COMET_STEPS),
        }
        self.world.pickups[index].life = 0;
        let points = if prize == Prize::Crystal { self.earn(CRYSTAL_POINTS, out) } else { 0 };
        out.emit(Event::Ship(ShipEvent::Collected { prize, points }, body.at));
    }

    pub(super) fn shoot_comet(&mut self, index: usize, out: &mut Out) {
        self.world.pickups[index].life = 0;
        self.bonus.multiply(1);
        out.emit(Event::Ship(
            ShipEvent::Collected { prize: Prize::Comet, points: 0 },
            self.world.pickups[index].body.at,
        ));
    }
}
