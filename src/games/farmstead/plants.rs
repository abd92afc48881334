//! Plants: growing, and what each kind does once it is grown.

use serde::Serialize;

use super::enemy::Enemy;
use super::event::{Event, Harm, Out};
use super::map::Cell;
use super::missiles::Missile;
use super::tuning::*;
use super::world::World;
use crate::collide::{Aabb, Circle, Segment};
use crate::math::{Vec2, vec2};

/// A kind of seed, and of the plant that grows from it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Crop {
    Shooter,
    Sniper,
    Rapid,
    Healer,
    Poison,
    Frost,
    Spark,
}

impl Crop {
    /// In the order of the keys.
    pub(super) const ALL: [Self; 7] = [
        Self::Shooter,
        Self::Sniper,
        Self::Rapid,
        Self::Healer,
        Self::Poison,
        Self::Frost,
        Self::Spark,
    ];

    pub(super) fn stats(self) -> &'static CropStats {
        &CROPS[self as usize]
    }

    /// Its name on screen.
    pub(super) fn label(self) -> &'static str {
        ["Shooter", "Sniper", "Rapid", "Healer", "Poison", "Frost", "Spark"][self as usize]
    }
}

/// A seed in the ground, or the plant that it has become. Its timers count down to 0, in ticks.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Plant {
    pub(super) crop: Crop,
    pub(super) cell: Cell,
    pub(super) health: u32,
    /// Until it matures.
    pub(super) growing: u32,
    /// Until it can act again.
    pub(super) resting: u32,
    pub(super) flash: u32,
    pub(super) faces_left: bool,
}

impl Plant {
    pub(super) fn seed(crop: Crop, cell: Cell) -> Self {
        let health = crop.stats().health;
        Self { crop, cell, health, growing: GROWING_TICKS, resting: 0, flash: 0, faces_left: false }
    }

    pub(super) fn grown(crop: Crop, cell: Cell) -> Self {
        Self { growing: 0, ..Self::seed(crop, cell) }
    }

    pub(super) fn is_grown(&self) -> bool {
        self.growing == 0
    }

    pub(super) fn at(&self) -> Vec2 {
        self.cell.centre()
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at(), PLANT_SIZE)
    }

    pub(super) fn range(&self) -> Circle {
        Circle::new(self.at(), self.crop.stats().range)
    }

    pub(super) fn hurt(&mut self, damage: u32, out: &mut Out) {
        (self.health, self.flash) = (self.health.saturating_sub(damage), FLASH_TICKS);
        out.emit(Event::PlantHit(self.at()));
    }

    fn age(&mut self, out: &mut Out) {
        if self.growing == 1 {
            out.emit(Event::Matured(self.at()));
        }
        for timer in [&mut self.growing, &mut self.resting, &mut self.flash] {
            *timer = timer.saturating_sub(1);
        }
    }
}

/// The currents from a spark at `at` to the nearest grown sparks in range among `earlier`.
pub(super) fn currents(at: Vec2, earlier: &[Plant]) -> Vec<Segment> {
    let sparks = earlier.iter().filter(|other| other.crop == Crop::Spark && other.is_grown());
    let mut partners: Vec<Vec2> = sparks.map(Plant::at).collect();
    partners.retain(|other| other.distance(at) <= Crop::Spark.stats().range);
    let take_nearest = || {
        let nearest = (0..partners.len()).min_by_key(|&i| partners[i].distance(at) as u32)?;
        Some(Segment::new(at, partners.remove(nearest)))
    };
    std::iter::from_fn(take_nearest).take(SPARK_LINKS).collect()
}

impl World {
    pub(super) fn tend_plants(&mut self, out: &mut Out) {
        for index in 0..self.plants.len() {
            self.plants[index].age(out);
            let plant = self.plants[index];
            if plant.is_grown() && plant.resting == 0 && self.work_plant(index, out) {
                self.plants[index].resting = plant.crop.stats().period;
                out.emit(Event::PlantActed(plant.crop, plant.at()));
            }
        }
    }

    /// Lets a plant do what it does. Returns whether there was anything to do.
    fn work_plant(&mut self, index: usize, out: &mut Out) -> bool {
        let plant = self.plants[index];
        let (range, power) = (plant.range(), plant.crop.stats().power);
        let in_range = |enemy: &Enemy| enemy.at.distance(range.centre) <= range.radius;
        match plant.crop {
            Crop::Shooter | Crop::Sniper | Crop::Rapid => self.shoot(index),
            Crop::Healer => {
                self.farmer.at.distance(range.centre) <= range.radius
                    && self.farmer.heal(power, out)
            }
            Crop::Poison => self.afflict(range.bounds(), &in_range, &mut |enemy| {
                enemy.hurt(power, Vec2::ZERO, Harm::Poison, out);
            }),
            Crop::Frost => self.afflict(range.bounds(), &in_range, &mut |e| e.chill = CHILL_TICKS),
            Crop::Spark => self.electrify(index, out),
        }
    }

    /// Does `effect` to each living enemy in `area` that `is_caught`, in the enemies' own order.
    /// Returns whether any was.
    pub(super) fn afflict(
        &mut self,
        area: Aabb,
        is_caught: &dyn Fn(&Enemy) -> bool,
        effect: &mut dyn FnMut(&mut Enemy),
    ) -> bool {
        let mut caught = Vec::new();
        self.work.enemies.query(area, |index| {
            let enemy = &self.enemies[index as usize];
            if enemy.health > 0 && is_caught(enemy) {
                caught.push(index as usize);
            }
        });
        caught.sort_unstable();
        for &index in &caught {
            effect(&mut self.enemies[index]);
        }
        !caught.is_empty()
    }

    fn shoot(&mut self, index: usize) -> bool {
        let plant = &mut self.plants[index];
        let Some(target) = self.work.enemies.nearest(plant.at(), plant.crop.stats().range) else {
            return false;
        };
        let target = self.enemies[target as usize].at;
        plant.faces_left = target.x < plant.at().x;
        let mouth =
            plant.at() + vec2(if plant.faces_left { -MUZZLE.x } else { MUZZLE.x }, MUZZLE.y);
        self.missiles.push(Missile::shot(plant.crop, mouth, target));
        true
    }

    fn electrify(&mut self, index: usize, out: &mut Out) -> bool {
        let mut any = false;
        for current in currents(self.plants[index].at(), &self.plants[..index]) {
            let crosses = |enemy: &Enemy| current.overlaps_box(enemy.bounds());
            any |= self.afflict(current.bounds().grown(1.0), &crosses, &mut |enemy| {
                enemy.hurt(Crop::Spark.stats().power, Vec2::ZERO, Harm::Current, out);
            });
        }
        any
    }
}
