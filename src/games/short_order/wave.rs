//! The dishes on the field, and what the ones that fight back are doing.

use serde::Serialize;

use super::dish::Dish;
use super::menu::Group;
use super::patterns::{self, Pattern};
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// Tells an enemy from the others of its wave.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct EnemyId(pub(super) u32);

/// Where an enemy is at any time of its wave.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) enum Route {
    Formation {
        pattern: Pattern,
        slot: usize,
        tempo: f32,
    },
    /// A scoop's, from the time of its birth. `speed` is to the right.
    Bounce {
        from: Vec2,
        speed: f32,
    },
}

/// A living enemy.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Enemy {
    pub(super) id: EnemyId,
    pub(super) dish: Dish,
    pub(super) route: Route,
    pub(super) at: Vec2,
    /// The wave's age when it came.
    pub(super) born: u32,
    /// The energy that it has stolen, and gives back when it is destroyed.
    pub(super) stolen: u32,
}

impl Enemy {
    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, self.dish.size())
    }

    /// Whether it is in plain sight, where a shot can reach it.
    pub(super) fn is_on_screen(&self) -> bool {
        SHIP_RANGE.contains(&self.at.x) && (0.0..MUZZLE_Y).contains(&self.at.y)
    }

    /// Whether it is a coffee pot whose steam reaches `other`. Pots do not shield each other.
    pub(super) fn can_shield(&self, other: &Self) -> bool {
        let is_near = self.at.distance(other.at) < STEAM_RADIUS;
        self.dish == Dish::CoffeePot && other.dish != Dish::CoffeePot && is_near
    }

    /// Its centre when the wave's age is `time`.
    fn position(&self, time: u32) -> Vec2 {
        match self.route {
            Route::Formation { pattern, slot, tempo } => {
                pattern.position(slot, time as f32 * tempo)
            }
            Route::Bounce { from, speed } => {
                patterns::bounce(from, speed, (time - self.born) as f32)
            }
        }
    }
}

/// The enemies on the field.
#[derive(Clone, Default, Serialize)]
pub(super) struct Wave {
    /// The ticks for which it has moved.
    pub(super) age: u32,
    /// Ticks until it thaws. Frozen dishes neither move nor fight.
    pub(super) frozen: u32,
    pub(super) enemies: Vec<Enemy>,
    /// How many it has had.
    arrivals: u32,
}

impl Wave {
    pub(super) fn new(groups: &[Group]) -> Self {
        let mut wave = Self::default();
        for group in groups {
            wave.top_up(group);
        }
        wave
    }

    /// Fills those places of a group that are empty.
    pub(super) fn top_up(&mut self, group: &Group) {
        for (index, &dish) in (0..group.count).zip(group.dishes.iter().cycle()) {
            let slot = index * group.pattern.slots() / group.count;
            let route = Route::Formation { pattern: group.pattern, slot, tempo: group.tempo };
            if self.enemies.iter().all(|enemy| enemy.route != route) {
                self.add(dish, route);
            }
        }
    }

    /// Throws two scoops out of a banana split.
    pub(super) fn split(&mut self, from: Vec2) {
        for speed in [-SCOOP_SPEED, SCOOP_SPEED] {
            self.add(Dish::Scoop, Route::Bounce { from, speed });
        }
    }

    fn add(&mut self, dish: Dish, route: Route) {
        let id = EnemyId(self.arrivals);
        let enemy = Enemy { id, dish, route, at: Vec2::ZERO, born: self.age, stolen: 0 };
        self.enemies.push(Enemy { at: enemy.position(self.age), ..enemy });
        self.arrivals += 1;
    }

    pub(super) fn find(&self, id: EnemyId) -> Option<&Enemy> {
        self.enemies.iter().find(|enemy| enemy.id == id)
    }

    /// Where an enemy will be in `ticks` ticks.
    pub(super) fn forecast(&self, enemy: &Enemy, ticks: u32) -> Vec2 {
        enemy.position(self.age_in(ticks))
    }

    pub(super) fn advance(&mut self) {
        self.age = self.age_in(1);
        self.frozen = self.frozen.saturating_sub(1);
        for enemy in &mut self.enemies {
            enemy.at = enemy.position(self.age);
        }
    }

    /// The coffee pot whose steam will cover an enemy in `ticks` ticks.
    pub(super) fn shielder(&self, enemy: &Enemy, ticks: u32) -> Option<&Enemy> {
        let is_pouring = |pot| self.beat(pot, STEAM_CYCLE, ticks) >= STEAM_REST;
        self.enemies.iter().find(|&pot| pot.can_shield(enemy) && is_pouring(pot))
    }

    /// Whether an enemy will hold a pan beneath itself in `ticks` ticks.
    pub(super) fn is_guarding(&self, enemy: &Enemy, ticks: u32) -> bool {
        enemy.dish == Dish::Waffle && self.beat(enemy, PAN_CYCLE, ticks) >= PAN_REST
    }

    /// How far an enemy's noodle will hang in `ticks` ticks, from 0 to 1: the ship's row.
    pub(super) fn noodle_length(&self, enemy: &Enemy, ticks: u32) -> f32 {
        if enemy.dish != Dish::Spaghetti {
            return 0.0;
        }
        let beat = self.beat(enemy, NOODLE_CYCLE, ticks);
        let lowered = beat.saturating_sub(NOODLE_REST).min(3 * (NOODLE_CYCLE - beat));
        (lowered as f32 / NOODLE_LOWERING_TICKS as f32).min(1.0)
    }

    /// Where the end of an enemy's noodle will steal energy in `ticks` ticks, if it will.
    pub(super) fn fork(&self, enemy: &Enemy, ticks: u32) -> Option<Aabb> {
        (self.noodle_length(enemy, ticks) == 1.0).then(|| {
            Aabb::centred(vec2(self.forecast(enemy, ticks).x, SHIP_Y), Vec2::splat(NOODLE_WIDTH))
        })
    }

    /// How far through a cycle an enemy will be in `ticks` ticks. Neighbours are out of step, and
    /// a frozen one is at the harmless start.
    pub(super) fn beat(&self, enemy: &Enemy, cycle: u32, ticks: u32) -> u32 {
        if self.frozen > ticks { 0 } else { (self.age_in(ticks) + 17 * enemy.id.0 % 130) % cycle }
    }

    fn age_in(&self, ticks: u32) -> u32 {
        self.age + ticks.saturating_sub(self.frozen)
    }
}
