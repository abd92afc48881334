//! A ship's gun, its drone, and the upgrades that canisters hold.

use std::f32::consts::TAU;

use serde::Serialize;

use super::descriptor::FIRE;
use super::event::ShipEvent;
use super::rock::Material;
use super::ship::Ship;
use super::shot::{Shot, Source};
use super::space::{Body, lead, way, wrapped};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::engine::Least;
use crate::math::Vec2;

/// What a canister holds. The order is that of their frames.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Upgrade {
    Spread,
    LongShot,
    RapidFire,
    Brakes,
    Drone,
}

impl Upgrade {
    pub(super) const ALL: [Self; 5] =
        [Self::Spread, Self::LongShot, Self::RapidFire, Self::Brakes, Self::Drone];
}

/// The upgrades that a ship has.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Upgrades([bool; Upgrade::ALL.len()]);

impl Upgrades {
    pub(super) fn has(self, upgrade: Upgrade) -> bool {
        self.0[upgrade as usize]
    }

    pub(super) fn add(&mut self, upgrade: Upgrade) {
        self.0[upgrade as usize] = true;
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Upgrade> {
        Upgrade::ALL.into_iter().filter(move |&upgrade| self.has(upgrade))
    }
}

impl SpaceRocks {
    /// The shot that a ship would fire now, `veer` radians clockwise of where its nose points.
    pub(super) fn shot_from(&self, ship: &Ship, source: Source, veer: f32) -> Shot {
        let heading = Vec2::from_angle(ship.angle + veer);
        let is_long = ship.upgrades.has(Upgrade::LongShot);
        let range = if is_long { SHOT_RANGE } else { self.rules.shot_range };
        let range = if veer == 0.0 { range } else { range * SPREAD_RANGE };
        let velocity = heading * (SHOT_SPEED + ship.body.velocity.dot(heading).max(0.0));
        Shot::new(source, Body { at: ship.body.at + heading * MUZZLE, velocity }, range)
    }

    /// Fires for each press, and with rapid fire for as long as the key is held. Nobody can fire at
    /// a rival from behind a new ship's free shield.
    pub(super) fn work_gun(&mut self, seat: usize, ship: &mut Ship, out: &mut Out) {
        ship.since_shot = ship.since_shot.saturating_add(1);
        let controller = self.players[seat].controller;
        let is_rapid = ship.upgrades.has(Upgrade::RapidFire);
        let repeats = is_rapid && controller.held(FIRE) && ship.since_shot >= RAPID_RELOAD;
        let max_shots = if is_rapid { MOST_RAPID_SHOTS } else { self.rules.max_shots };
        let flying =
            self.world.shots.iter().filter(|shot| shot.source == Source::Gun(seat)).count();
        let has_just_jumped = ship.cool_down > HYPERSPACE_COOL_DOWN - JUMP_GUN_REST;
        if !(controller.pressed(FIRE) || repeats) || flying >= max_shots || has_just_jumped {
            return;
        }
        let shot = self.shot_from(ship, Source::Gun(seat), 0.0);
        self.world.shots.push(shot);
        if ship.upgrades.has(Upgrade::Spread) {
            let sides = [-SPREAD_ANGLE, SPREAD_ANGLE];
            let shots = sides.map(|veer| self.shot_from(ship, Source::Extra(seat), veer));
            self.world.shots.extend(shots);
        }
        ship.since_shot = 0;
        if self.rules.is_versus {
            ship.grace = 0;
        }
        self.tally.aim.fired += u32::from(seat < self.options.players);
        out.emit(Event::Ship(ShipEvent::Fire { heading: ship.facing() }, ship.body.at));
    }

    /// Where a ship's drone is. It circles the ship, and nothing touches it.
    pub(super) fn drone_place(&self, ship: &Ship) -> Vec2 {
        let turns = (self.ticks % DRONE_LAP) as f32 / DRONE_LAP as f32;
        wrapped(ship.body.at + Vec2::from_angle(TAU * turns) * DRONE_ORBIT)
    }

    /// Lets the ship's drone, if it has one, fire at the nearest target in its range.
    pub(super) fn work_drone(&mut self, seat: usize, ship: &mut Ship, out: &mut Out) {
        ship.drone_reload = ship.drone_reload.saturating_sub(1);
        if !ship.upgrades.has(Upgrade::Drone) || ship.drone_reload > 0 {
            return;
        }
        let at = self.drone_place(ship);
        let distance = |target: &Body| way(at, target.at).length();
        let targets = self.drone_targets(seat).into_iter().filter(|it| distance(it) < DRONE_RANGE);
        let Some(target) = targets.least_by(distance) else {
            return;
        };
        let velocity = lead(at, target, SHOT_SPEED).normalized() * SHOT_SPEED;
        self.world.shots.push(Shot::new(Source::Extra(seat), Body { at, velocity }, DRONE_RANGE));
        ship.drone_reload = DRONE_RELOAD;
        out.emit(Event::Ship(ShipEvent::DroneFire, at));
    }

    /// A drone leaves ice and explosives alone, since breaking them nearby would kill its ship.
    fn drone_targets(&self, seat: usize) -> Vec<Body> {
        let stones = self.world.rocks.iter().filter(|rock| rock.material == Material::Stone);
        let mut targets: Vec<Body> = stones.map(|rock| rock.body).collect();
        targets.extend(self.world.saucer.map(|saucer| saucer.body));
        targets
            .extend(self.world.enemies.iter().filter(|it| it.is_solid()).map(|enemy| enemy.body));
        targets
            .extend(self.world.boss.iter().flat_map(|boss| boss.weak_points()).map(|it| it.body));
        targets.extend(self.rivals(seat).map(|ship| ship.body));
        targets
    }

    /// The ships that a seat's shots can hit.
    pub(super) fn rivals(&self, seat: usize) -> impl Iterator<Item = Ship> {
        let others = self.ships().filter(move |&(other, _)| self.rules.is_versus && other != seat);
        others.map(|(_, ship)| ship)
    }
}
