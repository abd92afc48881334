//! The giant chicken, which tramples all that its outline touches.

use serde::Serialize;

use super::blasts::{Blast, BlastKind};
use super::controls::CHICKEN;
use super::damage::{Blow, Source};
use super::event::{Event, Out, Refusal};
use super::farmer::Facing;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Triangle};
use crate::input::Controller;
use crate::math::{Vec2, vec2};

/// Its outline as triangles, in pixels from its centre, facing right: tail, body, head and legs.
const MESH: [[(i8, i8); 3]; 11] = [
    [(-58, -36), (-36, -44), (-18, -20)],
    [(-58, -36), (-18, -20), (-61, 2)],
    [(-61, 2), (-18, -20), (-34, 18)],
    [(-18, -20), (8, -20), (-34, 18)],
    [(8, -20), (16, -56), (40, -56)],
    [(8, -20), (40, -56), (40, -8)],
    [(40, -56), (62, -29), (40, -8)],
    [(8, -20), (40, -8), (28, 20)],
    [(8, -20), (28, 20), (-34, 18)],
    [(-34, 18), (28, 20), (-24, 52)],
    [(28, 20), (32, 54), (-24, 52)],
];
/// The box round the mesh.
const SIZE: Vec2 = vec2(124.0, 112.0);

/// A chicken on its run.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Chicken {
    pub(super) at: Vec2,
    pub(super) runs_left: bool,
    /// Whether it came unasked, to save the farmer.
    pub(super) is_rescue: bool,
}

/// The chickens that are out, and which ways of getting one have been used today.
#[derive(Clone, Default, Serialize)]
pub(super) struct Coop {
    pub(super) running: Vec<Chicken>,
    pub(super) calls: u32,
    pub(super) rescued: bool,
}

impl Chicken {
    /// 1 or -1: its way along the x axis.
    pub(super) fn way(self) -> f32 {
        if self.runs_left { -1.0 } else { 1.0 }
    }

    pub(super) fn bounds(self) -> Aabb {
        Aabb::centred(self.at, SIZE)
    }

    pub(super) fn touches(self, target: Aabb) -> bool {
        let place = |(x, y): (i8, i8)| self.at + vec2(f32::from(x) * self.way(), y.into());
        MESH.iter().any(|corners| Triangle { corners: corners.map(place) }.overlaps_box(target))
    }
}

impl World {
    /// How many more hens can be called today.
    pub(super) fn hens_left(&self) -> u32 {
        (1 + self.farmer.tools.count(Tool::Hen)).saturating_sub(self.coop.calls)
    }

    /// Whether the rescuing hen is out, and her tail has yet to pass the farmer.
    pub(super) fn is_awaiting_rescue(&self) -> bool {
        let is_coming = |hen: &Chicken| (hen.at.x - self.farmer.at.x) * hen.way() < CHICKEN_HALF;
        self.coop.running.iter().any(|hen| hen.is_rescue && is_coming(hen))
    }

    pub(super) fn run_chickens(&mut self, keys: &Controller, out: &mut Out) {
        if keys.pressed(CHICKEN) && self.hens_left() == 0 {
            out.emit(Event::Refused(Refusal::ChickenSpent));
        } else if keys.pressed(CHICKEN) {
            self.coop.calls += 1;
            self.release_chicken(false, out);
        }
        for index in 0..self.coop.running.len() {
            let chicken = &mut self.coop.running[index];
            chicken.at.x += chicken.way() * CHICKEN_SPEED;
            let chicken = *chicken;
            self.flatten(chicken, out);
            self.lay_egg(chicken);
        }
        let track = self.map.bounds().grown(2.0 * CHICKEN_HALF);
        self.coop.running.retain(|chicken| track.contains(chicken.at));
    }

    /// It kills all that it touches, but only wears a boss down.
    fn flatten(&mut self, chicken: Chicken, out: &mut Out) {
        let shove = vec2(chicken.way() * CHICKEN_SHOVE, 0.0);
        for index in self.enemies_in(chicken.bounds(), &|enemy| chicken.touches(enemy.bounds())) {
            let enemy = &self.enemies[index];
            let damage = if enemy.breed.is_boss() { CHICKEN_BOSS_DAMAGE } else { enemy.health };
            self.strike(index, Blow::new(Source::Hen, damage).shoving(shove), out);
        }
    }

    /// Eggs roll to either side of its track in turn.
    fn lay_egg(&mut self, chicken: Chicken) {
        if self.farmer.tools.has(Tool::Eggs) && self.clock.is_multiple_of(EGG_PERIOD) {
            let side = if (self.clock / EGG_PERIOD).is_multiple_of(2) { 1.0 } else { -1.0 };
            let at = chicken.at + vec2(0.0, side * EGG_ROLL);
            self.blasts.push(Blast::thrown(BlastKind::Egg, chicken.at, at));
        }
    }

    /// The chicken that comes unasked, once a day.
    pub(super) fn send_rescue(&mut self, out: &mut Out) {
        if !self.coop.rescued {
            self.coop.rescued = true;
            self.release_chicken(true, out);
        }
    }

    /// It runs along the farmer's row: to the left if he faces left, or else to the right.
    fn release_chicken(&mut self, is_rescue: bool, out: &mut Out) {
        let runs_left = self.farmer.facing == Facing::Left;
        let mut chicken = Chicken { at: self.farmer.at, runs_left, is_rescue };
        let track = self.map.bounds().grown(CHICKEN_HALF);
        chicken.at.x -= chicken.way() * CHICKEN_RUN_UP;
        chicken.at = chicken.at.clamp(track.min, track.max);
        self.coop.running.push(chicken);
        out.emit(Event::Chicken);
    }
}
