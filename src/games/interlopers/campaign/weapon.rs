//! The three ships' weapons, and their shots.

use std::f32::consts::FRAC_PI_2;

use serde::{Deserialize, Serialize};

use super::enemy::Id;
use super::gun::DEGREE;
use super::tuning::{LEVELS, SEEKER_FUEL_TICKS, SEEKER_LANE};
use crate::collide::Aabb;
use crate::engine::Least;
use crate::games::interlopers::options::Craft;
use crate::games::interlopers::tuning::{FIELD, SHIP_MUZZLE, SHOT_SIZE};
use crate::math::{Vec2, vec2};

/// How a ship flies and fires.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Weapon {
    /// The ship's, in pixels a tick.
    pub(super) ship_speed: f32,
    /// Ticks from one volley to the next.
    pub(super) every: u32,
    /// For each level, the shots of a volley and the damage of each.
    levels: [(u32, u32); LEVELS],
    wide: Stance,
    focused: Stance,
    /// Whether a shot flies on through what it strikes.
    #[serde(default)]
    pub(super) pierces: bool,
    /// How fast a shot turns towards an enemy, in degrees a tick.
    #[serde(default)]
    pub(super) seeks: f32,
}

/// How a volley leaves the ship.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stance {
    /// Between neighbouring shots, in pixels and in degrees.
    gap: f32,
    angle: f32,
    /// In pixels a tick.
    speed: f32,
}

/// One of a ship's shots.
#[derive(Clone, Serialize)]
pub(super) struct Shot {
    pub(super) craft: Craft,
    /// The ship's level when it was fired, from 1.
    pub(super) level: u32,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    pub(super) damage: u32,
    is_focused: bool,
    /// In ticks.
    pub(super) age: u32,
    /// What it has already struck. It strikes nothing twice.
    pub(super) struck: Vec<Id>,
}

impl Craft {
    pub(super) fn weapon(self) -> &'static Weapon {
        &super::content::WEAPONS[&self]
    }

    /// The shots that this ship fires at once from `ship`.
    pub(super) fn volley(self, ship: Vec2, level: u32, is_focused: bool) -> Vec<Shot> {
        let weapon = self.weapon();
        let (count, damage) = weapon.levels[level as usize - 1];
        let stance = if is_focused { &weapon.focused } else { &weapon.wide };
        let shot = |number| {
            let aside = number as f32 - (count - 1) as f32 / 2.0;
            let at = ship + SHIP_MUZZLE + vec2(aside * stance.gap, aside.abs() * 3.0);
            let velocity =
                Vec2::from_angle(aside * stance.angle * DEGREE - FRAC_PI_2) * stance.speed;
            Shot {
                craft: self,
                level,
                at,
                velocity,
                damage,
                is_focused,
                age: 0,
                struck: Vec::new(),
            }
        };
        (0..count).map(shot).collect()
    }
}

impl Shot {
    /// All that it has passed through in this tick.
    pub(super) fn path(&self) -> Aabb {
        let bounds = Aabb::centred(self.at, SHOT_SIZE);
        bounds.union(bounds.moved(-self.velocity))
    }

    /// Moves for a tick, and returns whether it is still in the field. A seeker turns towards the
    /// nearest of `targets`.
    pub(super) fn fly(&mut self, targets: &[Vec2]) -> bool {
        let seeks = self.craft.weapon().seeks * DEGREE;
        if seeks > 0.0
            && self.age < SEEKER_FUEL_TICKS
            && let Some(target) = self.nearest(targets)
        {
            let way = target - self.at;
            let off_course = vec2(self.velocity.dot(way), self.velocity.cross(way)).angle();
            self.velocity = self.velocity.rotated(off_course.clamp(-seeks, seeks));
        }
        self.at += self.velocity;
        self.age += 1;
        FIELD.grown(SHOT_SIZE.y).contains(self.at)
    }

    fn nearest(&self, targets: &[Vec2]) -> Option<Vec2> {
        let is_seen =
            |target: &Vec2| !self.is_focused || (target.x - self.at.x).abs() < SEEKER_LANE;
        targets.iter().copied().filter(is_seen).least_by(|target| target.distance(self.at))
    }
}
