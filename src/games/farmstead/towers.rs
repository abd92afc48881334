//! What each kind of plant does once it is grown.

use super::damage::{Blow, Source};
use super::enemy::Enemy;
use super::event::{Event, Out};
use super::missiles::{Missile, Projectile};
use super::plants::Plant;
use super::species::Species;
use super::tools::Tool;
use super::tuning::*;
use super::world::World;
use crate::collide::{Circle, Segment};
use crate::math::{Vec2, vec2};

/// The currents from a spark to the nearest grown sparks among `earlier` that are in its range.
pub(super) fn currents(range: Circle, earlier: &[Plant]) -> Vec<Segment> {
    let at = range.centre;
    let sparks = earlier.iter().filter(|it| it.species == Species::Spark && it.is_grown());
    let in_range = sparks.map(Plant::at).filter(|other| other.distance(at) <= range.radius);
    let mut links: Vec<_> = in_range.map(|other| Segment::new(at, other)).collect();
    links.sort_by_key(|link| link.to.distance(at) as u32);
    links.truncate(SPARK_LINKS);
    links
}

fn blow_of(plant: &Plant) -> Blow {
    Blow::new(Source::Plant(plant.species), plant.power())
}

impl World {
    pub(super) fn work_towers(&mut self, out: &mut Out) {
        for index in 0..self.plants.len() {
            let plant = self.plants[index];
            if plant.is_grown() && plant.resting == 0 && self.work_tower(index, out) {
                self.plants[index].resting = self.period_of(&plant);
                out.emit(Event::PlantActed(plant.species, self.range_of(&plant)));
            }
        }
    }

    /// From one act to the next, in ticks.
    fn period_of(&self, plant: &Plant) -> u32 {
        let is_watered = plant.at().distance(self.farmer.at) <= WATERING_RANGE;
        let cans = if is_watered { self.farmer.tools.count(Tool::WateringCan) } else { 0 };
        plant.species.stats().period * 100 / (100 + WATERING_PERCENT * cans)
    }

    /// Lets a plant do what it does. Returns whether there was anything to do.
    fn work_tower(&mut self, index: usize, out: &mut Out) -> bool {
        let plant = self.plants[index];
        match plant.species {
            Species::Healer => self.heal_around(&plant, plant.power(), out),
            _ if self.enemies.is_empty() => false,
            Species::Shooter | Species::Sniper | Species::Rapid | Species::Hailpod => {
                self.shoot(index)
            }
            Species::Poison => self.poison(&plant, out),
            Species::Frost => self.chill(&plant),
            Species::Spark => self.electrify(index, out),
            Species::Thunderhead => self.throw_lightning(&plant, out),
            Species::Firethorn => self.breathe_fire(index, out),
            Species::Bloodroot => self.drain(&plant, out),
        }
    }

    /// The enemies in a plant's range that plants can harm.
    fn victims_of(&self, plant: &Plant) -> Vec<usize> {
        let mut victims = self.enemies_within(self.range_of(plant));
        victims.retain(|&index| self.enemies[index].is_open_to_plants());
        victims
    }

    /// Turns a plant to its nearest target, and returns where that is.
    fn aim(&mut self, index: usize) -> Option<Vec2> {
        let target = self.nearest_target(self.range_of(&self.plants[index]))?;
        let target = self.enemies[target].at;
        let plant = &mut self.plants[index];
        plant.faces_left = target.x < plant.at().x;
        Some(target)
    }

    fn shoot(&mut self, index: usize) -> bool {
        let Some(target) = self.aim(index) else { return false };
        let plant = self.plants[index];
        let side = if plant.faces_left { -1.0 } else { 1.0 };
        let mouth = plant.at() + vec2(side * MUZZLE.x, MUZZLE.y);
        let kind = Projectile::Shot { species: plant.species, is_top_tier: plant.is_top_tier() };
        let mut shot = Missile::new(kind, mouth, target - mouth, self.range_of(&plant).radius);
        shot.damage = plant.power();
        shot.pierces = self.farmer.tools.count(Tool::Awl);
        if plant.is_top_tier() && plant.species == Species::Sniper {
            shot.pierces += SNIPER_PIERCES;
        }
        if plant.is_top_tier() && plant.species == Species::Shooter {
            self.missiles.extend([-SHOOTER_FAN, SHOOTER_FAN].map(|angle| shot.turned(angle)));
        }
        self.missiles.push(shot);
        true
    }

    /// Heals the farmer if he is in range, and at the top tier the plants in range too.
    fn heal_around(&mut self, healer: &Plant, health: u32, out: &mut Out) -> bool {
        let range = self.range_of(healer);
        let is_near = |at: Vec2| at.distance(range.centre) <= range.radius;
        let mut has_healed = is_near(self.farmer.at) && self.farmer.heal(health, out);
        if healer.is_top_tier() {
            for plant in self.plants.iter_mut().filter(|plant| is_near(plant.at())) {
                has_healed |= plant.mend(health.div_ceil(MENDING_DIVISOR));
            }
        }
        has_healed
    }

    fn poison(&mut self, plant: &Plant, out: &mut Out) -> bool {
        let victims = self.victims_of(plant);
        for &victim in &victims {
            self.strike(victim, blow_of(plant), out);
            self.blow_back(victim, plant.at());
            if plant.is_top_tier() {
                self.enemies[victim].frail = FRAIL_TICKS;
            }
        }
        !victims.is_empty()
    }

    fn chill(&mut self, plant: &Plant) -> bool {
        let victims = self.victims_of(plant);
        for &victim in &victims {
            self.blow_back(victim, plant.at());
            let enemy = &mut self.enemies[victim];
            if plant.is_top_tier() && enemy.chill == 0 {
                enemy.stun(FREEZE_TICKS);
            }
            enemy.chill = enemy.chill.max(CHILL_TICKS);
        }
        !victims.is_empty()
    }

    /// With bellows, a pulse from `from` pushes an enemy away.
    fn blow_back(&mut self, index: usize, from: Vec2) {
        let strength = BELLOWS_SHOVE * self.farmer.tools.count(Tool::Bellows) as f32;
        let enemy = &mut self.enemies[index];
        enemy.push((enemy.at - from).normalized() * strength);
    }

    fn electrify(&mut self, index: usize, out: &mut Out) -> bool {
        let plant = self.plants[index];
        let mut victims = Vec::new();
        for current in currents(self.range_of(&plant), &self.plants[..index]) {
            let crosses = |it: &Enemy| it.is_open_to_plants() && current.overlaps_box(it.bounds());
            victims.extend(self.enemies_in(current.bounds().grown(1.0), &crosses));
        }
        if plant.is_top_tier()
            && let Some(near) = self.nearest_target(Circle::new(plant.at(), SPARK_STRIKE))
        {
            out.emit(Event::Lightning(plant.at(), self.enemies[near].at));
            victims.push(near);
        }
        for &victim in &victims {
            self.strike(victim, blow_of(&plant), out);
        }
        if let Some(&first) = victims.first() {
            let blow = Blow::new(Source::Tool(Tool::Wire), plant.power());
            self.leap(first, WIRE_LEAPS * self.farmer.tools.count(Tool::Wire), blow, out);
        }
        !victims.is_empty()
    }

    fn throw_lightning(&mut self, plant: &Plant, out: &mut Out) -> bool {
        let Some(first) = self.nearest_target(self.range_of(plant)) else { return false };
        out.emit(Event::Lightning(plant.at(), self.enemies[first].at));
        self.strike(first, blow_of(plant), out);
        let own_leaps = THUNDER_LEAPS * if plant.is_top_tier() { 2 } else { 1 };
        let leaps = own_leaps + WIRE_LEAPS * self.farmer.tools.count(Tool::Wire);
        self.leap(first, leaps, blow_of(plant), out);
        true
    }

    /// Lightning leaps on from an enemy, each time to the nearest that it has not yet struck.
    fn leap(&mut self, first: usize, leaps: u32, blow: Blow, out: &mut Out) {
        let mut struck = vec![first];
        let mut from = self.enemies[first].at;
        for _ in 0..leaps {
            let near = self.enemies_within(Circle::new(from, LEAP_RANGE)).into_iter();
            let fresh =
                near.filter(|it| !struck.contains(it) && self.enemies[*it].is_open_to_plants());
            let Some(next) = self.nearest_of(fresh, from) else { return };
            out.emit(Event::Lightning(from, self.enemies[next].at));
            self.strike(next, blow, out);
            from = self.enemies[next].at;
            struck.push(next);
        }
    }

    fn breathe_fire(&mut self, index: usize, out: &mut Out) -> bool {
        let Some(target) = self.aim(index) else { return false };
        let plant = self.plants[index];
        let way = (target - plant.at()).normalized();
        for victim in self.victims_of(&plant) {
            let towards = (self.enemies[victim].at - plant.at()).normalized();
            if plant.is_top_tier() || towards.dot(way) >= FLAME_COSINE {
                self.strike(victim, blow_of(&plant), out);
            }
        }
        out.emit(Event::Flame(plant.at(), (!plant.is_top_tier()).then_some(way)));
        true
    }

    fn drain(&mut self, plant: &Plant, out: &mut Out) -> bool {
        let victims = self.victims_of(plant);
        for &victim in &victims {
            self.strike(victim, blow_of(plant), out);
            self.blow_back(victim, plant.at());
        }
        self.heal_around(plant, (victims.len() as u32).min(plant.tier + 1), out);
        !victims.is_empty()
    }
}
