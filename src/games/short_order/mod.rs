//! Short Order: a fixed shooter against a diner's menu gone bad, where every shot costs energy.

mod bot;
mod descriptor;
mod draw;
mod feedback;
mod front;
mod hud;
mod patterns;
mod ship;
#[cfg(test)]
mod tests;
mod tuning;
mod wave;

use serde::Serialize;

pub(super) use descriptor::DESCRIPTOR;

use self::descriptor::{Event, Mode, Options};
use self::ship::{Cause, Ship};
use self::tuning::*;
use self::wave::Wave;
use crate::collide::{Aabb, SpatialHash};
use crate::engine::{Board, Entity, Game, Outbox, Outcome, Score, Scratch, Setup, Stat, TickInput};
use crate::input::Controller;
use crate::math::{Rng, Vec2, vec2};

type Out = Outbox<Event>;

/// The whole state of a game.
#[derive(Clone, Serialize)]
pub(crate) struct ShortOrder {
    mode: Mode,
    rng: Rng,
    ticks: u64,
    outcome: Option<Outcome>,
    controller: Controller,
    score: Score,
    /// Counting the ship in play.
    lives: u32,
    ship: Ship,
    wave: Wave,
    /// Ticks since the level was cleared, until the next begins.
    intermission: Option<u32>,
    shots: Vec<Vec2>,
    enemy_shots: Vec<Vec2>,
    shots_fired: u32,
    enemies_destroyed: u32,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

/// Something that a shot or the ship can run into, by its index in its own list.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Enemy(usize),
    EnemyShot(usize),
}

impl Game for ShortOrder {
    type Options = Options;
    type Event = Event;
    type Bot = bot::Cook;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let mut rng = Rng::new(setup.seed);
        Ok(Self {
            mode: setup.options.mode,
            wave: Wave::new(1, &mut rng),
            rng,
            ticks: 0,
            outcome: None,
            controller: Controller::default(),
            score: Score::default(),
            lives: FIRST_LIVES,
            ship: Ship::new(),
            intermission: None,
            shots: Vec::new(),
            enemy_shots: Vec::new(),
            shots_fired: 0,
            enemies_destroyed: 0,
            hash: Scratch::default(),
        })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        self.controller.update(input.seat(0));
        self.begin_round(out);
        self.ship.steer(&self.controller);
        self.bring_back_ship(out);
        if self.intermission.is_none() {
            self.move_enemies(out);
            self.move_shots(out);
            self.fire(out);
            // Clearing the level comes first: it beats dying on the same tick.
            if self.wave.enemies.is_empty() { self.clear_level(out) } else { self.check_ship(out) }
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    fn score(&self) -> u64 {
        self.score.points
    }

    fn stats(&self) -> Vec<Stat> {
        let accuracy = (100 * self.enemies_destroyed).checked_div(self.shots_fired).unwrap_or(0);
        vec![
            ("level", self.wave.level.into()),
            ("lives", self.lives.into()),
            ("energy", self.ship.energy.into()),
            ("shots_fired", self.shots_fired.into()),
            ("accuracy", accuracy.into()),
        ]
    }

    fn entities(&self) -> Vec<Entity> {
        let ship = self.ship.is_flying().then(|| Entity::new("player", self.ship.at(), SHIP_SIZE));
        let enemies = self.wave.enemies.iter().map(|e| Entity::new("enemy", e.at, ENEMY_SIZE));
        let shots = self.shots.iter().map(|&at| Entity::new("shot", at, SHOT_SIZE));
        let sauce =
            self.enemy_shots.iter().map(|&at| Entity::new("enemy_shot", at, ENEMY_SHOT_SIZE));
        ship.into_iter().chain(enemies).chain(shots).chain(sauce).collect()
    }

    fn board(&self) -> Option<Board> {
        Some(self.mode.board())
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

impl ShortOrder {
    /// Announces the first level, and starts each later one when its intermission is over.
    fn begin_round(&mut self, out: &mut Out) {
        self.intermission = self.intermission.map(|ticks| ticks + 1);
        if self.intermission == Some(INTERMISSION_TICKS) {
            self.intermission = None;
            self.wave = Wave::new(self.wave.level + 1, &mut self.rng);
            self.ship.refill();
        }
        if self.wave.age == 0 {
            out.emit(Event::RoundStart);
        }
    }

    fn bring_back_ship(&mut self, out: &mut Out) {
        if self.ship.count_down() {
            self.ship.respawn(self.clear_spot());
            out.emit(Event::Respawn(self.ship.at()));
        }
    }

    /// The x nearest to the middle with no danger close by.
    fn clear_spot(&self) -> f32 {
        let middle = FIELD.x / 2.0;
        let dangers = self.targets().1;
        let is_clear = |x: &f32| {
            let space = Aabb::centred(vec2(*x, SHIP_Y), SHIP_SIZE).grown(RESPAWN_CLEARANCE);
            dangers.iter().all(|danger| !danger.overlaps(space))
        };
        let mut spots = (0..30).flat_map(|step| [-10.0, 10.0].map(|by| middle + by * step as f32));
        spots.find(is_clear).unwrap_or(middle)
    }

    fn move_enemies(&mut self, out: &mut Out) {
        let speed = self.wave.shot_speed();
        self.enemy_shots.iter_mut().for_each(|shot| shot.y += speed);
        self.enemy_shots.retain(|shot| shot.y < FIELD.y);
        self.wave.advance();
        if let Some(muzzle) = self.wave.fire(&mut self.rng) {
            self.enemy_shots.push(muzzle);
            out.emit(Event::EnemyFire(muzzle));
        }
    }

    /// Moves the player's shots, each of which stops at the first thing in its way.
    fn move_shots(&mut self, out: &mut Out) {
        let hits = self.hits();
        for &(_, target) in &hits {
            self.reward_hit(target, out);
        }
        let was_hit = |target| hits.iter().any(|hit| hit.1 == target);
        remove_where(&mut self.wave.enemies, |index| was_hit(Target::Enemy(index)));
        remove_where(&mut self.enemy_shots, |index| was_hit(Target::EnemyShot(index)));
        remove_where(&mut self.shots, |index| hits.iter().any(|hit| hit.0 == index));
        self.shots.iter_mut().for_each(|shot| shot.y -= SHOT_SPEED);
        self.shots.retain(|shot| shot.y > 0.0);
    }

    /// Which shot hits what in this tick. The earliest contact wins, and nothing is hit twice.
    fn hits(&mut self) -> Vec<(usize, Target)> {
        let motion = vec2(0.0, -SHOT_SPEED);
        let (targets, boxes) = self.targets();
        let shots: Vec<Aabb> = self.shots.iter().map(|&at| Aabb::centred(at, SHOT_SIZE)).collect();
        let paths: Vec<Aabb> = shots.iter().map(|shot| shot.union(shot.moved(motion))).collect();
        let near = self.hash.pairs_between(&paths, &boxes).iter();
        let near = near.map(|&(shot, target)| (shot as usize, target as usize));
        let mut contacts: Vec<(f32, usize, usize)> =
            near.filter_map(|(s, t)| Some((shots[s].sweep(motion, boxes[t])?, s, t))).collect();
        contacts.sort_unstable_by_key(|&(when, shot, target)| (when.abs().to_bits(), shot, target));
        let mut hits: Vec<(usize, Target)> = Vec::new();
        for (_, shot, target) in contacts {
            if hits.iter().all(|hit| hit.0 != shot && hit.1 != targets[target]) {
                hits.push((shot, targets[target]));
            }
        }
        hits
    }

    fn reward_hit(&mut self, target: Target, out: &mut Out) {
        match target {
            Target::EnemyShot(index) => out.emit(Event::ShotsCollided(self.enemy_shots[index])),
            Target::Enemy(index) => {
                out.emit(Event::EnemyDestroyed(self.wave.enemies[index].at));
                self.enemies_destroyed += 1;
                self.ship.energy = (self.ship.energy + HIT_REFUND).min(FULL_ENERGY);
                self.award(ENEMY_POINTS, out);
            }
        }
    }

    fn fire(&mut self, out: &mut Out) {
        let had_plenty = self.ship.energy > LOW_ENERGY;
        if self.ship.pull_trigger(&self.controller) {
            let muzzle = vec2(self.ship.x, MUZZLE_Y);
            self.shots.push(muzzle);
            self.shots_fired += 1;
            out.emit(Event::Fire(muzzle));
            if had_plenty && self.ship.energy <= LOW_ENERGY {
                out.emit(Event::LowEnergy);
            }
        }
    }

    fn clear_level(&mut self, out: &mut Out) {
        out.emit(Event::LevelCleared);
        self.award(self.ship.energy, out);
        self.shots.clear();
        self.enemy_shots.clear();
        self.intermission = Some(0);
        if self.mode.last_level() == Some(self.wave.level) {
            self.outcome = Some(Outcome::Won);
            out.emit(Event::Win);
        }
    }

    /// Destroys a ship that has been touched or has run out of energy.
    fn check_ship(&mut self, out: &mut Out) {
        let cause = match self.touching_ship() {
            Some(Target::EnemyShot(index)) => {
                self.enemy_shots.remove(index);
                Cause::Hit
            }
            Some(Target::Enemy(_)) => Cause::Hit,
            None if self.ship.is_spent() && self.shots.is_empty() => Cause::OutOfEnergy,
            None => return,
        };
        self.ship.wreck(cause);
        self.lives -= 1;
        out.emit(Event::PlayerDestroyed(self.ship.at()));
        if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            out.emit(Event::Lose);
        }
    }

    fn touching_ship(&mut self) -> Option<Target> {
        let (targets, boxes) = self.targets();
        let ship = Aabb::centred(self.ship.at(), SHIP_SIZE);
        let mut last = None;
        self.hash.rebuild(&boxes);
        self.hash.query(ship, |index| last = last.max(Some(index as usize)));
        last.filter(|_| self.ship.is_vulnerable()).map(|index| targets[index])
    }

    /// The enemies and their shots, and beside them their hit boxes.
    fn targets(&self) -> (Vec<Target>, Vec<Aabb>) {
        let enemies = self.wave.enemies.iter().enumerate();
        let enemies = enemies.map(|(i, e)| (Target::Enemy(i), Aabb::centred(e.at, ENEMY_SIZE)));
        let shots = self.enemy_shots.iter().enumerate();
        let shots =
            shots.map(|(i, &at)| (Target::EnemyShot(i), Aabb::centred(at, ENEMY_SHOT_SIZE)));
        enemies.chain(shots).unzip()
    }

    fn award(&mut self, points: u32, out: &mut Out) {
        for _ in 0..self.score.add(points, POINTS_A_LIFE) {
            self.lives += 1;
            out.emit(Event::ExtraLife);
        }
    }
}

/// Removes the items whose indices are `doomed`, and keeps the order of the rest.
fn remove_where<T>(items: &mut Vec<T>, doomed: impl Fn(usize) -> bool) {
    let mut indices = 0..;
    items.retain(|_| !indices.next().is_some_and(&doomed));
}
