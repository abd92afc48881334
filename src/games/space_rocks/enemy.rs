//! Homing mines and the hunter.

use std::f32::consts::TAU;

use serde::Serialize;

use super::event::EnemyEvent;
use super::sector;
use super::shot::Shot;
use super::space::{Body, Hazard, lead, way};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::engine::Least;
use crate::math::{Vec2, atan2};

/// Which of the two an enemy is.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(crate) enum EnemyKind {
    /// Drifts until a ship comes near, and then follows it.
    Mine,
    /// Flies like a ship, keeps its distance and fires ahead of its prey.
    Hunter,
}

impl EnemyKind {
    /// Its name in state lines.
    pub(super) fn name(self) -> &'static str {
        ["mine", "hunter"][self as usize]
    }

    pub(super) fn tuning(self) -> &'static EnemyTuning {
        [&MINE, &HUNTER][self as usize]
    }
}

/// A mine or a hunter.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Enemy {
    pub(super) kind: EnemyKind,
    pub(super) body: Body,
    /// Where it points, in radians.
    pub(super) angle: f32,
    /// The hits that it can still take.
    pub(super) health: u32,
    pub(super) is_awake: bool,
    /// In ticks.
    pub(super) age: u32,
}

impl Enemy {
    pub(super) fn new(kind: EnemyKind, at: Vec2, angle: f32) -> Self {
        let body = Body { at, velocity: Vec2::from_angle(angle) * ENEMY_DRIFT };
        Self { kind, body, angle, health: kind.tuning().health, is_awake: false, age: 0 }
    }

    /// Whether it has finished warping in. Until then it touches nothing.
    pub(super) fn is_solid(&self) -> bool {
        self.age >= ENEMY_WARNING
    }

    /// The ticks until a hunter's next shot; 0 in the tick of one.
    pub(super) fn reloading(&self) -> u32 {
        self.age.next_multiple_of(HUNTER_RELOAD) - self.age
    }

    pub(super) fn hazard(&self) -> Hazard {
        Hazard { body: self.body, radius: self.kind.tuning().radius }
    }

    /// Turns towards its prey, and speeds up unless it is as near as it wants to be.
    fn pursue(&mut self, prey: Body) {
        let tuning = self.kind.tuning();
        let aim = lead(self.body.at, prey, tuning.aims_for_speed);
        let facing = Vec2::from_angle(self.angle);
        let error = atan2(facing.cross(aim), facing.dot(aim));
        self.angle = (self.angle + error.clamp(-tuning.turn, tuning.turn)).rem_euclid(TAU);
        let is_far = way(self.body.at, prey.at).length() > tuning.standoff;
        let course = if is_far { facing } else { facing.rotated(TAU / 4.0) };
        let change = course * tuning.speed - self.body.velocity;
        self.body.velocity += change.clamp_length(ENEMY_AGILITY);
    }

    /// Flies for a tick, and returns the shot that it fires, if any.
    fn fly(&mut self, prey: Option<Body>, out: &mut Out) -> Option<Shot> {
        self.age += 1;
        self.body = self.body.after(1);
        let prey = prey.filter(|_| self.is_solid())?;
        if !self.is_awake && way(self.body.at, prey.at).length() < self.kind.tuning().sight {
            self.is_awake = true;
            out.emit(Event::Enemy(EnemyEvent::Woke, self.body.at));
        }
        if self.is_awake {
            self.pursue(prey);
        }
        let fires = self.kind == EnemyKind::Hunter && self.reloading() == 0;
        fires.then(|| Shot::hostile(self.body.at, self.angle))
    }
}

impl SpaceRocks {
    /// The ship that is nearest to a place.
    pub(super) fn nearest_ship(&self, at: Vec2) -> Option<Body> {
        let distance = |body: &Body| way(at, body.at).length();
        self.ships().map(|(_, ship)| ship.body).least_by(distance)
    }

    pub(super) fn fly_enemies(&mut self, out: &mut Out) {
        for index in 0..self.world.enemies.len() {
            let prey = self.nearest_ship(self.world.enemies[index].body.at);
            if let Some(shot) = self.world.enemies[index].fly(prey, out) {
                self.world.shots.push(shot);
                out.emit(Event::Enemy(EnemyEvent::Fire, shot.body.at));
            }
        }
    }

    /// Sends the level's mines and hunters, one after another.
    pub(super) fn send_enemies(&mut self, out: &mut Out) {
        let plan = sector::plan(self.level.number);
        for (kind, count) in [(EnemyKind::Mine, plan.mines), (EnemyKind::Hunter, plan.hunters)] {
            let gap = kind.tuning().gap;
            let is_due = self.level.age % gap == gap / 3;
            if is_due && self.level.age / gap < count {
                self.add_enemy(kind, out);
            }
        }
    }

    /// Starts warping an enemy in, far from the ships.
    pub(super) fn add_enemy(&mut self, kind: EnemyKind, out: &mut Out) {
        let at = self.clear_place();
        let angle = self.rng.range(0.0, TAU);
        self.world.enemies.push(Enemy::new(kind, at, angle));
        out.emit(Event::Enemy(EnemyEvent::Announced, at));
    }
}
