//! The endless mode. A wave comes every two seconds, each harder than the last, until the ship's ten
//! hearts are gone.

mod bot;
mod cannon;
mod combat;
mod draw;
mod enemy;
mod medals;
mod projectile;
mod rules;
mod show;
#[cfg(test)]
mod tests;
mod tuning;
mod wave;

use serde::Serialize;

pub(super) use bot::Pilot;
use cannon::Cannon;
use enemy::{Enemy, Species};
pub(super) use medals::MedalJudge;
use projectile::{Bullet, Shot};
use rules::Rules;
use tuning::*;
use wave::Hive;

use super::controls::FIRE;
use super::options::{Craft, ENDLESS_BOARD, Options, Twist};
use super::powerup::PowerUp;
use super::ship::Ship;
use super::{Event, Out, accuracy};
use crate::collide::SpatialHash;
use crate::engine::{Board, Entity, Game, Outcome, Scratch, Setup, Stat, TickInput};
use crate::input::Controller;
use crate::math::approach;

/// One run.
#[derive(Clone, Serialize)]
pub(super) struct Endless {
    ticks: u32,
    /// The wave that the run began with. Any but the first makes it practice.
    first_wave: u32,
    twist: Twist,
    controller: Controller,
    ship: Ship,
    cannon: Cannon,
    hive: Hive,
    enemies: Vec<Enemy>,
    shots: Vec<Shot>,
    bullets: Vec<Bullet>,
    powerups: Vec<PowerUp>,
    tally: Tally,
    omen: Omen,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

/// What the player has achieved.
#[derive(Clone, Default, Serialize)]
struct Tally {
    score: u64,
    kills: u32,
    shots_fired: u32,
    shots_hit: u32,
}

impl Tally {
    fn accuracy(&self) -> u32 {
        accuracy(self.shots_hit, self.shots_fired)
    }
}

/// The signs of a dragon.
#[derive(Clone, Default, Serialize)]
struct Omen {
    /// Ticks for which the warning still shows.
    alarm: u32,
    /// How red the sky has turned, from 0 to 1.
    dread: f32,
}

impl Game for Endless {
    type Options = Options;
    type Event = Event;
    type Bot = Pilot;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let Options { wave, twist, .. } = setup.options;
        let rules = Rules::of(twist);
        Ok(Self {
            ticks: 0,
            first_wave: wave,
            twist,
            controller: Controller::default(),
            ship: Ship::new(SHIP_START, rules.hearts),
            cannon: Cannon::new(rules.upgrades + (wave - 1) * UPGRADES_PER_100_WAVES / 100),
            hive: Hive::new(setup.seed, rules),
            enemies: Vec::new(),
            shots: Vec::new(),
            bullets: Vec::new(),
            powerups: Vec::new(),
            tally: Tally::default(),
            omen: Omen::default(),
            hash: Scratch::default(),
        })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        self.controller.update(input.seat(0));
        self.ship.steer(&self.controller, SHIP_SPEED);
        self.move_everything_else();
        self.send_wave(out);
        self.fire_cannon(out);
        self.fire_enemy_guns(out);
        self.collect_powerups(out);
        self.take_bullets(out);
        self.strike_enemies(out);
        self.update_omen();
        if !self.ship.is_alive() {
            out.emit(Event::Lose { wreck: Some(self.ship.at) });
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks.into()
    }

    fn outcome(&self) -> Option<Outcome> {
        (!self.ship.is_alive()).then_some(Outcome::Lost)
    }

    fn score(&self) -> u64 {
        self.tally.score
    }

    fn stats(&self) -> Vec<Stat> {
        vec![
            ("health", self.ship.health.into()),
            ("wave", self.wave().into()),
            ("shots_fired", self.tally.shots_fired.into()),
            ("shots_hit", self.tally.shots_hit.into()),
            ("shot_powerups", self.cannon.upgrades.into()),
            ("accuracy", self.tally.accuracy().into()),
            ("kills", self.tally.kills.into()),
        ]
    }

    fn entities(&self) -> Vec<Entity> {
        let living = |kind, at, size, hp| Entity { hp: Some(hp), ..Entity::new(kind, at, size) };
        let mut all = Vec::new();
        if self.ship.is_alive() {
            all.push(living("player", self.ship.at, SHIP_SIZE, self.ship.health));
        }
        all.extend(self.enemies.iter().map(|enemy| {
            let traits = enemy.species.traits();
            living(traits.name, enemy.at, traits.size, enemy.health)
        }));
        all.extend(self.shots.iter().map(|shot| Entity::new("shot", shot.at, SHOT_SIZE)));
        all.extend(self.bullets.iter().map(|b| Entity::new("enemy_shot", b.at, b.size)));
        all.extend(self.powerups.iter().map(PowerUp::entity));
        all
    }

    fn board(&self) -> Option<Board> {
        (self.first_wave == 1 && self.twist == Twist::None).then(|| Board::new([&ENDLESS_BOARD]))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

impl Endless {
    /// The latest wave. The first arrives on tick 1.
    fn wave(&self) -> u32 {
        self.first_wave + self.ticks.saturating_sub(1) / WAVE_TICKS
    }

    /// Ticks since the latest wave arrived.
    fn wave_age(&self) -> u32 {
        self.ticks.saturating_sub(1) % WAVE_TICKS
    }

    /// How far the waves have grown, from 0 to 1.
    fn fierceness(&self) -> f32 {
        ((self.wave() - 1) as f32 / (FIERCEST_WAVE - 1) as f32).min(1.0)
    }

    fn rules(&self) -> Rules {
        Rules::of(self.twist)
    }

    /// Whether the ship lives on its last few hearts.
    fn is_failing(&self) -> bool {
        let health = self.ship.health;
        (1..=LOW_HEALTH).contains(&health) && health * 2 < self.rules().hearts
    }

    fn has_dragon(&self) -> bool {
        self.enemies.iter().any(|enemy| enemy.species == Species::Dragon)
    }

    fn move_everything_else(&mut self) {
        for enemy in &mut self.enemies {
            enemy.fly();
        }
        self.enemies.retain(|enemy| !enemy.has_left());
        self.shots.retain_mut(Shot::fly);
        self.bullets.retain_mut(Bullet::fly);
        self.powerups.retain_mut(PowerUp::fly);
    }

    fn send_wave(&mut self, out: &mut Out) {
        if self.wave_age() > 0 {
            return;
        }
        let arrivals = self.hive.muster(self.wave());
        out.emit(Event::Wave);
        if arrivals.iter().any(|enemy| enemy.species == Species::Dragon) {
            self.omen.alarm = ALARM_TICKS;
            out.emit(Event::DragonWarning);
        }
        self.enemies.extend(arrivals);
        self.powerups.extend(self.hive.supplies());
    }

    fn fire_cannon(&mut self, out: &mut Out) {
        if self.cannon.run(self.controller.held(FIRE)) {
            self.shots.push(Shot { at: self.ship.at + SHIP_MUZZLE });
            self.tally.shots_fired += 1;
            let level = self.cannon.level();
            out.emit(Event::Fire { craft: Craft::Spread, level, at: self.ship.at });
        }
    }

    fn fire_enemy_guns(&mut self, out: &mut Out) {
        for bullet in self.enemies.iter().filter_map(|enemy| enemy.fire(self.ship.at)) {
            out.emit(Event::EnemyFire(bullet.aim.report(), bullet.at));
            self.bullets.push(bullet);
        }
    }

    fn update_omen(&mut self) {
        self.omen.alarm = self.omen.alarm.saturating_sub(1);
        self.omen.dread = approach(self.omen.dread, self.has_dragon().into(), DREAD_RATE);
    }
}
