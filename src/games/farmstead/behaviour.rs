//! What enemies do: choose a target, walk to it, and strike, shoot or charge.

use super::crowd::Jostle;
use super::damage::Source;
use super::enemy::{Activity, Breed, Enemy, Role};
use super::event::{Event, Out};
use super::missiles::{Missile, Projectile};
use super::squad::Squad;
use super::tools::Tool;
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
    Burrow,
}

/// What an enemy is after.
#[derive(Clone, Copy)]
enum Target {
    Farmer,
    /// By its index.
    Plant(usize),
    Scarecrow(Vec2),
}

impl World {
    pub(super) fn move_enemies(&mut self, out: &mut Out) {
        let squad = Squad::muster(&self.enemies);
        for index in 0..self.enemies.len() {
            let mut enemy = self.enemies[index];
            squad.dismiss_if_broken(&mut enemy);
            let wanted =
                if enemy.stunned > 0 { Vec2::ZERO } else { self.act(&mut enemy, &squad, out) };
            enemy.at = self.map.walk(enemy.at, step(&enemy, wanted, self.work.jostles[index]));
            recover(&mut enemy);
            self.enemies[index] = enemy;
        }
    }

    /// One tick of what it is doing. Returns the step that it wants to take.
    fn act(&mut self, enemy: &mut Enemy, squad: &Squad, out: &mut Out) -> Vec2 {
        use Activity::*;
        enemy.busy += u32::from(!matches!(enemy.activity, Standing | Walking | Burrowing));
        if let Some(phase) = enemy.boss_phase() {
            return self.act_as_boss(enemy, phase, out);
        }
        match enemy.activity {
            Standing | Walking | Roaring | Dying => return self.decide(enemy, squad, out),
            Charging => return self.charge(enemy, out),
            Burrowing => return self.burrow(enemy, out),
            Attacking => self.attack(enemy, out),
            Rising if enemy.busy >= RISING_TICKS => enemy.begin(Standing),
            WindingUp if enemy.busy >= CHARGE_WARNING => {
                enemy.begin(Charging);
                out.emit(Event::Charge(enemy.at));
            }
            Rising | WindingUp => {}
        }
        Vec2::ZERO
    }

    fn decide(&mut self, enemy: &mut Enemy, squad: &Squad, out: &mut Out) -> Vec2 {
        let target = self.place_of(self.target_of(enemy));
        let activity = match self.special_plan(enemy, squad).unwrap_or_else(|| plan(enemy, target))
        {
            Plan::Walk(goal, speed) => {
                enemy.activity = Activity::Walking;
                enemy.heading = self.work.paths.heading(&self.map, enemy.at, goal);
                return enemy.heading * speed;
            }
            Plan::Stand => Activity::Standing,
            Plan::Attack => Activity::Attacking,
            Plan::Charge => Activity::WindingUp,
            Plan::Burrow => Activity::Burrowing,
        };
        enemy.heading = (target - enemy.at).normalized();
        enemy.begin(activity);
        if activity == Activity::WindingUp {
            out.emit(Event::WindUp(enemy.at));
        }
        Vec2::ZERO
    }

    /// The plan of a raider or of one of the squad, if it has one of its own.
    fn special_plan(&self, enemy: &Enemy, squad: &Squad) -> Option<Plan> {
        match enemy.breed {
            Breed::Mole => self.mole_plan(enemy),
            Breed::Lobber => Some(self.lobber_plan(enemy)),
            _ => squad.orders(enemy, self.farmer.at, &self.map),
        }
    }

    /// A scarecrow draws all but the squad. Otherwise slimes want the nearest plant, skeletons a
    /// plant that is nearer than the farmer, and all the others the farmer.
    fn target_of(&self, enemy: &Enemy) -> Target {
        let is_lured = |at: &Vec2| at.distance(enemy.at) <= SCARECROW_RANGE && !enemy.is_in_squad();
        if let Some(at) = self.lure().filter(is_lured) {
            return Target::Scarecrow(at);
        }
        let within = match (enemy.breed, enemy.role) {
            (Breed::Slime, _) => self.map.bounds().size().length(),
            (Breed::Skeleton, Role::Loner) => (enemy.at.distance(self.farmer.at) - TILE).max(0.0),
            _ => return Target::Farmer,
        };
        let nearest = self.work.plants.nearest(enemy.at, within);
        nearest.map_or(Target::Farmer, |index| Target::Plant(index as usize))
    }

    fn place_of(&self, target: Target) -> Vec2 {
        match target {
            Target::Farmer => self.farmer.at,
            Target::Plant(index) => self.plants[index].at(),
            Target::Scarecrow(at) => at,
        }
    }

    fn attack(&mut self, enemy: &mut Enemy, out: &mut Out) {
        let stats = enemy.breed.stats();
        if enemy.busy == stats.warning {
            out.emit(Event::EnemyAttack(enemy.breed, enemy.at));
            self.land_blow(enemy, out);
        } else if enemy.busy >= stats.warning + FOLLOW_THROUGH {
            enemy.begin(Activity::Standing);
            enemy.pause = stats.pause;
        }
    }

    fn land_blow(&mut self, enemy: &mut Enemy, out: &mut Out) {
        let stats = enemy.breed.stats();
        let target = self.target_of(enemy);
        let way = self.place_of(target) - enemy.at;
        match (enemy.breed, target) {
            (Breed::Lobber, _) => self.lob(enemy),
            (Breed::Skeleton, _) if enemy.is_in_squad() => {
                self.fire_bolts(enemy, SQUAD_VOLLEY, SQUAD_VOLLEY_STEP);
            }
            (Breed::Skeleton, _) => {
                self.missiles.push(Missile::new(Projectile::Arrow, enemy.at, way, stats.reach));
            }
            _ if way.length() > stats.reach + LUNGE => {}
            (_, Target::Plant(index)) => self.bite_plant(enemy, index, stats.damage, out),
            (_, Target::Farmer) => self.hurt_farmer(stats.damage, out),
            (_, Target::Scarecrow(_)) => {}
        }
    }

    /// A bite on a plant, which a bramble answers, even underground.
    pub(super) fn bite_plant(
        &mut self,
        biter: &mut Enemy,
        index: usize,
        damage: u32,
        out: &mut Out,
    ) {
        self.hurt_plant(index, damage, out);
        let pricks = BRAMBLE_DAMAGE * self.farmer.tools.count(Tool::Bramble);
        if pricks > 0 {
            let source = Source::Tool(Tool::Bramble);
            self.count_damage(source, pricks.min(biter.health));
            biter.health = biter.health.saturating_sub(pricks);
            biter.flash = FLASH_TICKS;
            out.emit(Event::EnemyHit(biter.breed, biter.at, source));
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
            knight.begin(Activity::Standing);
            knight.pause = CHARGE_PAUSE;
            return Vec2::ZERO;
        }
        step
    }
}

/// What an ordinary enemy does about its target.
fn plan(enemy: &Enemy, target: Vec2) -> Plan {
    let stats = enemy.breed.stats();
    let distance = enemy.at.distance(target);
    let is_ready = enemy.pause == 0;
    match enemy.breed {
        _ if enemy.role == Role::Practice && distance > PRACTICE_NOTICE => Plan::Stand,
        _ if distance <= stats.reach && is_ready => Plan::Attack,
        _ if distance <= stats.reach => Plan::Stand,
        Breed::Knight if distance <= CHARGE_RANGE && is_ready => Plan::Charge,
        _ => Plan::Walk(target, stats.speed),
    }
}

/// The step that it takes, given the one that it wants, the cold, the crowd and its knock-back.
fn step(enemy: &Enemy, wanted: Vec2, jostle: Jostle) -> Vec2 {
    let own = wanted * if enemy.chill > 0 { CHILLED_PACE } else { 1.0 };
    if enemy.breed.is_boss() || matches!(enemy.activity, Activity::Charging | Activity::Burrowing) {
        return own;
    }
    own * (1.0 - jostle.hold) + jostle.push().clamp_length(MOST_JOSTLE) + enemy.shove
}

/// Lets a tick's worth of its timers and its knock-back wear off.
fn recover(enemy: &mut Enemy) {
    let Enemy { pause, flash, chill, stunned, frail, .. } = enemy;
    for timer in [pause, flash, chill, stunned, frail] {
        *timer = timer.saturating_sub(1);
    }
    let is_spent = enemy.shove.length_squared() < LEAST_SHOVE * LEAST_SHOVE;
    enemy.shove = if is_spent { Vec2::ZERO } else { enemy.shove * SHOVE_DECAY };
}
