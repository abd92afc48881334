//! The players' shots: firing them, steering them, and what each does to what it meets.

use serde::Serialize;

use super::boss::Surface;
use super::dish::Dish;
use super::event::{Event, Kill};
use super::missile::{Missile, MissileKind};
use super::tuning::*;
use super::wave::{Enemy, EnemyId};
use super::{Out, ShortOrder};
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// A player's shot.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Shot {
    pub(super) at: Vec2,
    pub(super) seat: usize,
    /// The tick of the press that fired it. The two of a double shot share one.
    pub(super) fired_at: u64,
    pub(super) pierces: bool,
    /// Whether anything that its press fired has hit yet.
    pub(super) has_hit: bool,
    /// Whether a wrong dish spoils the ticket. Only the first hit of a press can, and only if the
    /// ticket had been up long enough to read when it was fired.
    pub(super) can_spoil: bool,
    /// How far it has been steered to the right, in pixels.
    pub(super) steered: f32,
}

impl Shot {
    pub(super) fn new(at: Vec2, seat: usize, fired_at: u64) -> Self {
        Self { at, seat, fired_at, pierces: false, has_hit: false, can_spoil: true, steered: 0.0 }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, SHOT_SIZE)
    }
}

/// Something that a shot can run into.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Enemy(EnemyId),
    /// By its index in the list.
    Missile(usize),
    Boss(Surface),
}

/// What becomes of a shot that has met something.
#[derive(PartialEq)]
enum Fate {
    Stops,
    FliesOn,
}

impl ShortOrder {
    /// Fires each ship's gun, if it is asked to and the energy is there.
    pub(super) fn fire(&mut self, out: &mut Out) {
        let cost = if self.is_free_to_fire() { 0 } else { SHOT_COST };
        for seat in 0..self.ships.len() {
            if self.ships[seat].pull_trigger(self.energy >= cost) {
                self.launch(seat);
                out.by_seat(seat, |out| out.emit(Event::Fire(vec2(self.ships[seat].x, MUZZLE_Y))));
                self.spend_energy(cost, out);
            }
        }
    }

    /// Shots cost nothing in a bonus round, or at a boss that is already beaten.
    pub(super) fn is_free_to_fire(&self) -> bool {
        self.is_bonus_round() || self.boss.as_ref().is_some_and(|boss| boss.is_dying())
    }

    fn launch(&mut self, seat: usize) {
        let ship = &self.ships[seat];
        let double = [-DOUBLE_SHOT_OFFSET, DOUBLE_SHOT_OFFSET];
        let offsets: &[f32] = if ship.double_shot > 0 { &double } else { &[0.0] };
        let can_spoil = self.ticket.as_ref().is_some_and(|ticket| ticket.age >= READING_TICKS);
        for offset in offsets {
            let shot = Shot::new(vec2(ship.x + offset, MUZZLE_Y), seat, self.ticks);
            self.shots.push(Shot { pierces: ship.piercing_shot > 0, can_spoil, ..shot });
        }
        if !self.is_free_to_fire() {
            self.aim.fired += 1;
            self.round.aim.fired += 1;
        }
    }

    /// Moves the shots, each of which acts on the first thing in its way.
    pub(super) fn move_shots(&mut self, out: &mut Out) {
        let mut stopped = Vec::new();
        let mut shot_down = Vec::new();
        for (shot, target) in self.hits() {
            if let Target::Missile(index) = target {
                out.emit(Event::ShotsCollided(self.missiles[index].at));
                shot_down.push(index);
            }
            if self.strike(self.shots[shot], target, out) == Fate::Stops {
                stopped.push(shot);
            }
        }
        remove_indices(&mut self.missiles, &shot_down);
        remove_indices(&mut self.shots, &stopped);
        for index in 0..self.shots.len() {
            let motion = self.motion(&self.shots[index]);
            self.shots[index].at += motion;
            self.shots[index].steered += motion.x;
        }
        self.shots.retain(|shot| shot.at.y > 0.0);
    }

    /// How far a shot moves in this tick.
    fn motion(&self, shot: &Shot) -> Vec2 {
        vec2(if self.rules.steers { self.ships[shot.seat].velocity } else { 0.0 }, -SHOT_SPEED)
    }

    /// Which shot hits what in this tick. The earliest contact wins, and nothing is hit twice.
    fn hits(&mut self) -> Vec<(usize, Target)> {
        let (targets, boxes) = self.targets();
        let moves: Vec<(Aabb, Vec2)> =
            self.shots.iter().map(|shot| (shot.bounds(), self.motion(shot))).collect();
        let paths: Vec<Aabb> = moves.iter().map(|&(shot, by)| shot.union(shot.moved(by))).collect();
        let contact = |&(shot, target): &(u32, u32)| {
            let (bounds, motion) = moves[shot as usize];
            let when = bounds.sweep(motion, boxes[target as usize])?;
            Some((when.abs().to_bits(), shot as usize, target as usize))
        };
        let mut contacts: Vec<_> =
            self.hash.pairs_between(&paths, &boxes).iter().filter_map(contact).collect();
        contacts.sort_unstable();
        let mut hits: Vec<(usize, Target)> = Vec::new();
        for (_, shot, target) in contacts {
            let is_taken = |hit: &(usize, Target)| hit.1 == targets[target];
            let is_free = matches!(targets[target], Target::Boss(_)) || !hits.iter().any(is_taken);
            if is_free && hits.iter().all(|hit| hit.0 != shot) {
                hits.push((shot, targets[target]));
            }
        }
        hits
    }

    /// All that a shot can hit, and beside them their hit boxes.
    fn targets(&self) -> (Vec<Target>, Vec<Aabb>) {
        let enemies = self.wave.enemies.iter().map(|it| (Target::Enemy(it.id), it.bounds()));
        let missiles = self.missiles.iter().enumerate();
        let missiles = missiles.map(|(index, it)| (Target::Missile(index), it.bounds()));
        let surfaces = self.boss.iter().flat_map(|boss| boss.surfaces());
        let surfaces = surfaces.map(|(surface, bounds)| (Target::Boss(surface), bounds));
        enemies.chain(missiles).chain(surfaces).unzip()
    }

    fn strike(&mut self, shot: Shot, target: Target, out: &mut Out) -> Fate {
        match target {
            Target::Enemy(id) => return self.strike_enemy(shot, id, out),
            Target::Missile(_) if shot.pierces => return Fate::FliesOn,
            Target::Missile(_) => {}
            Target::Boss(Surface::Armour) => out.emit(Event::ShotBlocked(shot.at)),
            Target::Boss(Surface::Pan) => self.return_shot(shot, out),
            Target::Boss(Surface::WeakPoint) => self.strike_boss(shot, out),
        }
        Fate::Stops
    }

    fn strike_enemy(&mut self, shot: Shot, id: EnemyId, out: &mut Out) -> Fate {
        let Some(&enemy) = self.wave.find(id) else { return Fate::FliesOn };
        if shot.pierces {
            self.destroy(enemy, shot, out);
            return Fate::FliesOn;
        }
        if self.wave.shielder(&enemy, 0).is_some() {
            out.emit(Event::ShotBlocked(shot.at));
        } else if self.wave.is_guarding(&enemy, 0) {
            self.return_shot(shot, out);
        } else {
            self.destroy(enemy, shot, out);
        }
        Fate::Stops
    }

    fn return_shot(&mut self, shot: Shot, out: &mut Out) {
        // From low down it comes back more slowly, so that there is always time to step aside.
        let speed = ((SHIP_Y - shot.at.y) / 45.0).clamp(0.8, RETURNED_SHOT_SPEED);
        self.missiles.push(Missile::falling(MissileKind::Returned, shot.at, speed));
        out.emit(Event::ShotReturned(shot.at));
    }

    fn destroy(&mut self, enemy: Enemy, shot: Shot, out: &mut Out) {
        // A boss never runs out of dishes, so they are worth only their energy.
        let points = if self.boss.is_some() { 0 } else { enemy.dish.points() * self.multiplier };
        let kill = Kill { dish: enemy.dish, at: enemy.at, points, steered: shot.steered.abs() };
        out.emit(Event::EnemyDestroyed(kill));
        self.wave.enemies.retain(|other| other.id != enemy.id);
        if enemy.dish == Dish::BananaSplit {
            self.wave.split(enemy.at);
        }
        if enemy.stolen > 0 {
            out.emit(Event::EnergyRegained { at: enemy.at, amount: enemy.stolen });
        }
        self.round.destroyed += 1;
        self.gain_energy(self.rules.hit_refund + enemy.stolen);
        self.award(points, out);
        self.count_hit(shot);
        self.serve(&enemy, shot, out);
    }

    /// Counts a press as a hit, once however many things it hits.
    pub(super) fn count_hit(&mut self, shot: Shot) {
        if !shot.has_hit && !self.is_free_to_fire() {
            self.aim.hit += 1;
            self.round.aim.hit += 1;
        }
        let is_twin =
            |other: &&mut Shot| other.fired_at == shot.fired_at && other.seat == shot.seat;
        for twin in self.shots.iter_mut().filter(is_twin) {
            twin.has_hit = true;
            twin.can_spoil = false;
        }
    }
}

/// Removes the items at these indices, and keeps the order of the rest.
pub(super) fn remove_indices<T>(items: &mut Vec<T>, doomed: &[usize]) {
    let mut index = 0;
    items.retain(|_| {
        index += 1;
        !doomed.contains(&(index - 1))
    });
}
