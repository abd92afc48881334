//! Finding enemies, hurting them, and keeping count of what did it.

use serde::Serialize;

use super::enemy::Enemy;
use super::event::{Event, Out};
use super::species::Species;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Circle};
use crate::math::Vec2;

/// What hurt an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Source {
    Weapon,
    Hen,
    Plant(Species),
    Tool(Tool),
}

impl Source {
    /// Whether it comes from a plant, and so cannot reach what is warded or underground.
    pub(super) fn is_from_plants(self) -> bool {
        matches!(self, Self::Plant(_) | Self::Tool(Tool::Wire | Tool::Compost))
    }

    /// The tools that add to its damage, and the percentage that each copy adds.
    fn boosters(self) -> &'static [(Tool, u32)] {
        match self {
            Self::Weapon | Self::Tool(Tool::Sickle | Tool::Spurs | Tool::Pan) => {
                &[(Tool::Whetstone, WHETSTONE_PERCENT)]
            }
            Self::Plant(species) if species.is_hybrid() => {
                &[(Tool::Fertiliser, FERTILISER_PERCENT), (Tool::Knife, KNIFE_PERCENT)]
            }
            Self::Plant(_) => &[(Tool::Fertiliser, FERTILISER_PERCENT)],
            Self::Hen | Self::Tool(_) => &[],
        }
    }
}

/// One hit on an enemy, before tools add to it.
#[derive(Clone, Copy)]
pub(super) struct Blow {
    pub(super) source: Source,
    pub(super) damage: u32,
    /// The speed at which it knocks a light enemy back.
    pub(super) shove: Vec2,
}

impl Blow {
    pub(super) fn new(source: Source, damage: u32) -> Self {
        Self { source, damage, shove: Vec2::ZERO }
    }

    pub(super) fn shoving(self, shove: Vec2) -> Self {
        Self { shove, ..self }
    }
}

impl World {
    /// The indices, in order, of the living enemies in `area` that pass `test`.
    pub(super) fn enemies_in(&self, area: Aabb, test: &dyn Fn(&Enemy) -> bool) -> Vec<usize> {
        let mut found = Vec::new();
        self.work.enemies.query(area, |index| {
            let enemy = &self.enemies[index as usize];
            if enemy.health > 0 && test(enemy) {
                found.push(index as usize);
            }
        });
        found.sort_unstable();
        found
    }

    /// Those whose centres are in a circle. For a boss, its edge is enough.
    pub(super) fn enemies_within(&self, circle: Circle) -> Vec<usize> {
        self.enemies_in(circle.bounds(), &|enemy| {
            let bulk = if enemy.breed.is_boss() { enemy.breed.stats().radius } else { 0.0 };
            enemy.at.distance(circle.centre) <= circle.radius + bulk
        })
    }

    /// The nearest enemy in range that plants can harm.
    pub(super) fn nearest_target(&self, range: Circle) -> Option<usize> {
        let nearest = self.work.enemies.nearest(range.centre, range.radius)? as usize;
        if self.enemies[nearest].is_open_to_plants() {
            return Some(nearest);
        }
        let is_target = |it: &Enemy| it.is_open_to_plants() && range.overlaps_box(it.bounds());
        self.nearest_of(self.enemies_in(range.bounds(), &is_target).into_iter(), range.centre)
    }

    /// Which of these enemies is nearest to a point. The first wins a tie.
    pub(super) fn nearest_of(&self, among: impl Iterator<Item = usize>, to: Vec2) -> Option<usize> {
        among.min_by_key(|&index| (self.enemies[index].at - to).length_squared() as u32)
    }

    /// Lands a blow, unless the enemy is safe from it. Returns whether it landed.
    pub(super) fn strike(&mut self, index: usize, blow: Blow, out: &mut Out) -> bool {
        let enemy = self.enemies[index];
        if !enemy.is_open_to(blow.source) {
            return false;
        }
        let damage = blow.damage + self.percent_of(blow.damage, enemy.frailty());
        self.take_health(index, blow.source, damage);
        for &(tool, percent) in blow.source.boosters() {
            let extra = self.percent_of(damage, percent * self.farmer.tools.count(tool));
            self.take_health(index, Source::Tool(tool), extra);
        }
        self.enemies[index].recoil(blow.shove);
        out.emit(Event::EnemyHit(enemy.breed, enemy.at, blow.source));
        if enemy.breed.is_boss() {
            self.check_boss_phase(index, enemy.phase(), out);
        }
        true
    }

    /// Strikes all in a circle, and shoves them away from its centre at this speed.
    pub(super) fn strike_around(&mut self, area: Circle, blow: Blow, shove: f32, out: &mut Out) {
        for index in self.enemies_within(area) {
            let away = (self.enemies[index].at - area.centre).normalized();
            self.strike(index, blow.shoving(away * shove), out);
        }
    }

    fn take_health(&mut self, index: usize, source: Source, damage: u32) {
        let enemy = &mut self.enemies[index];
        let taken = damage.min(enemy.health);
        enemy.health -= taken;
        self.count_damage(source, taken);
    }

    pub(super) fn count_damage(&mut self, source: Source, damage: u32) {
        if damage > 0 {
            let total = self.damage_done.entry(source).or_default();
            *total = total.saturating_add(damage);
        }
    }

    /// A percentage of some damage. The clock decides which way it is rounded, so that a quarter
    /// more of 2 comes to a half on average, and not to nothing.
    fn percent_of(&self, damage: u32, percent: u32) -> u32 {
        (damage * percent + self.clock.wrapping_mul(37) % 100) / 100
    }
}
