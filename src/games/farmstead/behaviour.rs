//! What enemies do: choose a target, walk to it, and strike, shoot or charge.

use super::enemy::{Breed, Doing, Enemy, Role};
use super::event::{Event, Out};
use super::missiles::Missile;
use super::squad::Squad;
use super::tuning::*;
use super::world::World;
use crate::math::Vec2;

/// What an enemy that is free to act decides on.
pub(super) enum Plan {
    Stand,
    /// To this point, at this speed.
    Walk(Vec2, f32),
    Attack,
    Charge,
}

/// What an enemy is after.
#[derive(Clone, Copy)]
struct Target {
    at: Vec2,
    /// Its index, if it is a plant and not the farmer.
    plant: Option<usize>,
}

impl World {
    pub(super) fn move_enemies(&mut self, out: &mut Out) {
        let squad = Squad::muster(&self.enemies);
        for index in 0..self.enemies.len() {
            let (mut enemy, jostle) = (self.enemies[index], self.work.jostles[index]);
            let chill = if enemy.chill > 0 { CHILLED_PACE } else { 1.0 };
            let own = self.act(&mut enemy, &squad, out) * chill;
            let step = match enemy.doing {
                Doing::Charging => own,
                _ => {
                    own * (1.0 - jostle.hold)
                        + jostle.push().clamp_length(MOST_JOSTLE)
                        + enemy.shove
                }
            };
            enemy.at = self.map.walk(enemy.at, step);
            recover(&mut enemy);
            self.enemies[index] = enemy;
        }
    }

    /// One tick of what it is doing. Returns the step that it wants to take.
    fn act(&mut self, enemy: &mut Enemy, squad: &Squad, out: &mut Out) -> Vec2 {
        enemy.busy += u32::from(!matches!(enemy.doing, Doing::Standing | Doing::Walking));
        match enemy.doing {
            Doing::Standing | Doing::Walking => return self.decide(enemy, squad, out),
            Doing::Charging => return self.charge(enemy, out),
            Doing::Attacking => self.attack(enemy, out),
            Doing::Rising if enemy.busy >= RISING_TICKS => enemy.begin(Doing::Standing),
            Doing::WindingUp if enemy.busy >= CHARGE_WARNING => {
                enemy.begin(Doing::Charging);
                out.emit(Event::Charge(enemy.at));
            }
            Doing::Rising | Doing::WindingUp => {}
        }
        Vec2::ZERO
    }

    fn decide(&mut self, enemy: &mut Enemy, squad: &Squad, out: &mut Out) -> Vec2 {
        let target = self.target_of(enemy).at;
        let orders = squad.orders(enemy, self.farmer.at, &self.map);
        let doing = match orders.unwrap_or_else(|| own_plan(enemy, target)) {
            Plan::Walk(goal, speed) => {
                enemy.doing = Doing::Walking;
                enemy.heading = self.work.paths.heading(&self.map, enemy.at, goal);
                return enemy.heading * speed;
            }
            Plan::Stand => Doing::Standing,
            Plan::Attack => Doing::Attacking,
            Plan::Charge => Doing::WindingUp,
        };
        enemy.heading = (target - enemy.at).normalized();
        enemy.begin(doing);
        out.events.extend((doing == Doing::WindingUp).then_some(Event::WindUp(enemy.at)));
        Vec2::ZERO
    }

    /// Slimes want the nearest plant, skeletons a plant that is nearer than the farmer, and all
    /// the others the farmer.
    fn target_of(&self, enemy: &Enemy) -> Target {
        let farmer = Target { at: self.farmer.at, plant: None };
        let within = match (enemy.breed, enemy.role) {
            (Breed::Slime, _) => self.map.bounds().size().length(),
            (Breed::Skeleton, Role::Loner) => (enemy.at.distance(farmer.at) - TILE).max(0.0),
            _ => return farmer,
        };
        let nearest = self.work.plants.nearest(enemy.at, within).map(|index| index as usize);
        nearest.map_or(farmer, |index| Target { at: self.plants[index].at(), plant: Some(index) })
    }

    fn attack(&mut self, enemy: &mut Enemy, out: &mut Out) {
        let stats = enemy.breed.stats();
        if enemy.busy == stats.warning {
            out.emit(Event::EnemyAttack(enemy.breed, enemy.at));
            self.land_blow(enemy, out);
        } else if enemy.busy >= stats.warning + FOLLOW_THROUGH {
            enemy.begin(Doing::Standing);
            enemy.pause = stats.pause;
        }
    }

    fn land_blow(&mut self, enemy: &Enemy, out: &mut Out) {
        let (stats, target) = (enemy.breed.stats(), self.target_of(enemy));
        if enemy.breed == Breed::Skeleton {
            self.missiles.push(Missile::arrow(enemy.at, target.at));
        } else if enemy.at.distance(target.at) <= stats.reach + LUNGE {
            match target.plant {
                Some(index) => self.plants[index].hurt(stats.damage, out),
                None => self.hurt_farmer(stats.damage, out),
            }
        }
    }

    /// A charge keeps to its line, and ends early at anything solid.
    fn charge(&mut self, knight: &mut Enemy, out: &mut Out) -> Vec2 {
        if knight.bounds().overlaps(self.farmer.bounds()) {
            self.hurt_farmer(CHARGE_DAMAGE, out);
        }
        let step = knight.heading * CHARGE_SPEED;
        let is_blocked = self.map.walk(knight.at, step).distance(knight.at + step) > 1.0;
        if is_blocked || knight.busy >= CHARGE_TICKS {
            knight.begin(Doing::Standing);
            knight.pause = CHARGE_PAUSE;
            return Vec2::ZERO;
        }
        step
    }
}

/// What an enemy with no orders does about its target.
fn own_plan(enemy: &Enemy, target: Vec2) -> Plan {
    let (stats, distance) = (enemy.breed.stats(), enemy.at.distance(target));
    let is_ready = enemy.pause == 0;
    match enemy.breed {
        _ if enemy.role == Role::Practice && distance > PRACTICE_NOTICE => Plan::Stand,
        _ if distance <= stats.reach && is_ready => Plan::Attack,
        _ if distance <= stats.reach => Plan::Stand,
        Breed::Knight if distance <= CHARGE_RANGE && is_ready => Plan::Charge,
        _ => Plan::Walk(target, stats.speed),
    }
}

/// Lets a tick's worth of its pause, flash, chill and knock-back wear off.
fn recover(enemy: &mut Enemy) {
    for timer in [&mut enemy.pause, &mut enemy.flash, &mut enemy.chill] {
        *timer = timer.saturating_sub(1);
    }
    let is_spent = enemy.shove.length_squared() < LEAST_SHOVE * LEAST_SHOVE;
    enemy.shove = if is_spent { Vec2::ZERO } else { enemy.shove * SHOVE_DECAY };
}
