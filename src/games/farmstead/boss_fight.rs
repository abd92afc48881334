//! How a boss enters, makes its moves, changes phase and dies.

use std::f32::consts::TAU;

use super::blasts::{Blast, BlastKind};
use super::bosses::{Move, PHASES, Phase};
use super::enemy::{Activity, Breed, Enemy, Role};
use super::event::{Event, Out};
use super::missiles::{Missile, Projectile};
use super::plants::Plant;
use super::tuning::*;
use super::world::World;
use crate::math::{Vec2, vec2};

impl World {
    pub(super) fn boss(&self) -> Option<&Enemy> {
        self.enemies.iter().rev().find(|enemy| enemy.breed.is_boss())
    }

    /// It rises in view, on the side of the farmer that has more room.
    pub(super) fn raise_boss(&mut self, breed: Breed, out: &mut Out) {
        let side = if self.farmer.at.x <= self.map.bounds().centre().x { 1.0 } else { -1.0 };
        let at = self.map.open_ground_near(self.farmer.at + vec2(side * BOSS_ARRIVAL, 0.0));
        let boss = self.new_enemy(breed, at);
        self.enemies.push(boss);
        out.emit(Event::BossAppeared);
    }

    /// One tick of a boss. Returns the step that it wants to take.
    pub(super) fn act_as_boss(&mut self, boss: &mut Enemy, phase: &Phase, out: &mut Out) -> Vec2 {
        match boss.activity {
            Activity::Standing | Activity::Walking => return self.stalk(boss, phase, out),
            Activity::Charging => return self.trample(boss, phase, out),
            Activity::WindingUp if boss.busy >= boss.breed.stats().warning => {
                self.make_move(boss, out);
            }
            Activity::Attacking if boss.busy >= BOSS_FOLLOW_THROUGH => end_move(boss, phase),
            Activity::Rising if boss.busy >= BOSS_ENTRANCE => boss.begin(Activity::Standing),
            Activity::Roaring if boss.busy >= ROAR_TICKS => boss.begin(Activity::Standing),
            Activity::Dying if boss.busy >= BOSS_DEATH => boss.health = 0,
            Activity::Burrowing => boss.begin(Activity::Standing),
            _ => {}
        }
        Vec2::ZERO
    }

    /// Between moves it closes to its phase's distance. Then it winds up.
    fn stalk(&mut self, boss: &mut Enemy, phase: &Phase, out: &mut Out) -> Vec2 {
        let gap = self.farmer.at - boss.at;
        boss.heading = gap.normalized();
        if boss.pause == 0 {
            boss.begin(Activity::WindingUp);
            out.emit(Event::WindUp(boss.at));
            if boss.boss_move() == Some(Move::Slam) {
                let slam = Blast::new(BlastKind::Slam, boss.at);
                self.blasts.push(Blast { fuse: boss.breed.stats().warning + 1, ..slam });
            }
            return Vec2::ZERO;
        }
        let is_far = gap.length() > phase.distance;
        boss.activity = if is_far { Activity::Walking } else { Activity::Standing };
        let speed = if is_far { boss.breed.stats().speed } else { 0.0 };
        self.work.paths.heading(&self.map, boss.at, self.farmer.at) * speed
    }

    fn make_move(&mut self, boss: &mut Enemy, out: &mut Out) {
        boss.begin(Activity::Attacking);
        out.emit(Event::EnemyAttack(boss.breed, boss.at));
        match boss.boss_move() {
            Some(Move::Slam) | None => {}
            Some(Move::Charge) => {
                boss.begin(Activity::Charging);
                out.emit(Event::Charge(boss.at));
            }
            Some(Move::Fan(count)) => self.fire_bolts(boss, count, BOSS_FAN_STEP),
            Some(Move::Ring(count)) => self.fire_bolts(boss, count, TAU / count as f32),
            Some(Move::Barrage(kind, count)) => self.bombard_farmer(boss.at, kind, count),
            Some(Move::Siege(kind, count)) => self.bombard_plants(boss.at, kind, count),
            Some(Move::Furrows(count)) => self.plough(boss, count),
            Some(Move::Summon(breed, count)) => self.summon(boss.at, breed, count, out),
        }
    }

    /// Bolts that are `step` radians apart, spread evenly about the way to the farmer.
    pub(super) fn fire_bolts(&mut self, shooter: &Enemy, count: u32, step: f32) {
        let way = self.farmer.at - shooter.at;
        let way = if way == Vec2::ZERO { vec2(1.0, 0.0) } else { way };
        let bolt = Missile::new(Projectile::Bolt, shooter.at, way, shooter.breed.stats().reach);
        self.missiles.extend(spread(count, step).map(|angle| bolt.turned(angle)));
    }

    fn bombard_farmer(&mut self, from: Vec2, kind: BlastKind, count: u32) {
        for index in 0..count {
            let miss = if index == 0 { 0.0 } else { self.rng.range(0.4, 1.0) * BARRAGE_SPREAD };
            let at = self.farmer.at + Vec2::from_angle(self.rng.range(0.0, TAU)) * miss;
            self.blasts.push(Blast::thrown(kind, from, at).delayed(index * BARRAGE_GAP));
        }
    }

    fn bombard_plants(&mut self, from: Vec2, kind: BlastKind, count: u32) {
        for index in 0..count {
            let at = self.rng.pick(&self.plants).map_or(self.farmer.at, Plant::at);
            self.blasts.push(Blast::thrown(kind, from, at).delayed(index * BARRAGE_GAP));
        }
    }

    fn plough(&mut self, boss: &Enemy, rows: u32) {
        for angle in spread(rows, FURROW_ANGLE) {
            let step = (self.farmer.at - boss.at).normalized().rotated(angle) * FURROW_STEP;
            for index in 1..=FURROW_LENGTH {
                let spikes = Blast::new(BlastKind::Spikes, boss.at + step * index as f32);
                self.blasts.push(spikes.delayed(index * FURROW_GAP));
            }
        }
    }

    fn summon(&mut self, centre: Vec2, breed: Breed, count: u32, out: &mut Out) {
        let minions = self.enemies.iter().filter(|enemy| enemy.role == Role::Minion).count();
        for angle in spread(count, TAU / count as f32).take(MOST_MINIONS.saturating_sub(minions)) {
            let at = self.map.open_ground_near(centre + Vec2::from_angle(angle) * SUMMON_RING);
            let minion = self.new_enemy(breed, at);
            self.enemies.push(Enemy { role: Role::Minion, ..minion });
            out.emit(Event::EnemyRose(at));
        }
    }

    /// One tick of a charge, which only the fence or something solid cuts short.
    fn trample(&mut self, boss: &mut Enemy, phase: &Phase, out: &mut Out) -> Vec2 {
        let stats = boss.breed.stats();
        if boss.at.distance(self.farmer.at) <= stats.radius {
            self.hurt_farmer(stats.damage, out);
        }
        for index in 0..self.plants.len() {
            let plant = &self.plants[index];
            if plant.flash == 0 && plant.at().distance(boss.at) <= stats.radius {
                self.hurt_plant(index, TRAMPLE_DAMAGE, out);
            }
        }
        if boss.busy >= BOSS_CHARGE_TICKS {
            end_move(boss, phase);
        }
        boss.heading * CHARGE_SPEED
    }

    /// After a blow: a boss that has left the phase `before` roars, and a beaten one starts to die.
    /// No blow carries it past the start of a phase.
    pub(super) fn check_boss_phase(&mut self, index: usize, before: u32, out: &mut Out) {
        let boss = &mut self.enemies[index];
        if boss.health == 0 && before == PHASES - 1 {
            boss.health = 1;
            boss.begin(Activity::Dying);
            self.blasts.retain(|blast| !blast.is_hostile());
        } else if boss.phase() > before {
            boss.health = (boss.full_health * (PHASES - 1 - before) / PHASES).max(1);
            boss.turn = 0;
            boss.begin(Activity::Roaring);
        } else {
            return;
        }
        out.emit(Event::BossRoared(boss.at));
    }
}

fn end_move(boss: &mut Enemy, phase: &Phase) {
    boss.begin(Activity::Standing);
    boss.turn = boss.turn.wrapping_add(1);
    boss.pause = phase.pause;
}

/// `count` angles that are `step` apart, with 0 in their middle.
fn spread(count: u32, step: f32) -> impl Iterator<Item = f32> {
    (0..count).map(move |index| (index as f32 - (count - 1) as f32 / 2.0) * step)
}
