//! The giant chicken, which tramples all that its outline touches.

use serde::Serialize;

use super::controls::CHICKEN;
use super::enemy::Enemy;
use super::event::{Event, Harm, Out, Refusal};
use super::farmer::Facing;
use super::tuning::{CHICKEN_HALF, CHICKEN_RUN_UP, CHICKEN_SHOVE, CHICKEN_SPEED};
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
}

/// The chickens that are out, and which ways of getting one have been used today.
#[derive(Clone, Default, Serialize)]
pub(super) struct Coop {
    pub(super) running: Vec<Chicken>,
    pub(super) called: bool,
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
    pub(super) fn run_chickens(&mut self, keys: &Controller, out: &mut Out) {
        if keys.pressed(CHICKEN) {
            match std::mem::replace(&mut self.coop.called, true) {
                true => out.emit(Event::Refused(Refusal::ChickenSpent)),
                false => self.release_chicken(out),
            }
        }
        for index in 0..self.coop.running.len() {
            let chicken = &mut self.coop.running[index];
            chicken.at.x += chicken.way() * CHICKEN_SPEED;
            let (chicken, shove) = (*chicken, vec2(chicken.way() * CHICKEN_SHOVE, 0.0));
            let is_touched = |enemy: &Enemy| chicken.touches(enemy.bounds());
            self.afflict(chicken.bounds(), &is_touched, &mut |enemy| {
                enemy.hurt(enemy.health, shove, Harm::Chicken, out);
            });
        }
        let track = self.map.bounds().grown(2.0 * CHICKEN_HALF);
        self.coop.running.retain(|chicken| track.contains(chicken.at));
    }

    /// The chicken that comes unasked, once a day.
    pub(super) fn send_rescue(&mut self, out: &mut Out) {
        if !std::mem::replace(&mut self.coop.rescued, true) {
            self.release_chicken(out);
        }
    }

    /// It runs along the farmer's row: to the left if he faces left, or else to the right.
    fn release_chicken(&mut self, out: &mut Out) {
        let mut chicken =
            Chicken { at: self.farmer.at, runs_left: self.farmer.facing == Facing::Left };
        let track = self.map.bounds().grown(CHICKEN_HALF);
        chicken.at.x -= chicken.way() * CHICKEN_RUN_UP;
        chicken.at = chicken.at.clamp(track.min, track.max);
        self.coop.running.push(chicken);
        out.emit(Event::Chicken);
    }
}
