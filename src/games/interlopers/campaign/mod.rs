//! The campaign: five written stages, each ending in a boss with three patterns, for one ship or two.

mod barrage;
mod boss;
mod bot;
mod bullet;
mod content;
mod defence;
mod draw;
mod ending;
mod enemy;
mod gun;
mod medals;
mod offence;
mod player;
mod progress;
mod report;
mod route;
mod show;
mod tally;
#[cfg(test)]
mod tests;
mod tuning;
mod weapon;

use serde::Serialize;

use boss::Boss;
pub(super) use bot::Pilot;
use bullet::{Bullet, Laser, Mote};
use content::{STAGES, Stage};
use enemy::Enemy;
pub(super) use medals::MedalJudge;
use player::Player;
use progress::{Progress, Scene};
use tally::Tally;
use tuning::*;
use weapon::Shot;

use super::options::{Difficulty, Options};
use super::powerup::PowerUp;
use super::tuning::SHIP_START;
use super::{Event, Out};
use crate::collide::SpatialHash;
use crate::engine::{Board, Entity, Game, Least, Outcome, Scratch, Seat, Setup, Stat, TickInput};
use crate::math::{Rng, Vec2, vec2};

/// One run of the campaign.
#[derive(Clone, Serialize)]
pub(super) struct Campaign {
    ticks: u32,
    difficulty: Difficulty,
    /// Whether it began anywhere but at the start.
    is_practice: bool,
    /// Only the aim of some guns is left to chance.
    rng: Rng,
    progress: Progress,
    /// One for each seat.
    players: Vec<Player>,
    /// The level of every ship's weapon, from 1.
    level: u32,
    shots: Vec<Shot>,
    enemies: Vec<Enemy>,
    /// How many enemies have been made, which numbers the next.
    spawned: u32,
    boss: Option<Boss>,
    bullets: Vec<Bullet>,
    lasers: Vec<Laser>,
    motes: Vec<Mote>,
    powerups: Vec<PowerUp>,
    tally: Tally,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

impl Game for Campaign {
    type Options = Options;
    type Event = Event;
    type Bot = Pilot;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let progress = Progress::new(setup);
        Ok(Self {
            ticks: 0,
            difficulty: setup.options.difficulty,
            is_practice: !progress.is_at_the_start(),
            rng: Rng::new(setup.seed),
            players: players(&setup.options),
            level: progress.level_by_now(),
            progress,
            shots: Vec::new(),
            enemies: Vec::new(),
            spawned: 0,
            boss: None,
            bullets: Vec::new(),
            lasers: Vec::new(),
            motes: Vec::new(),
            powerups: Vec::new(),
            tally: Tally::default(),
            hash: Scratch::default(),
        })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        for (seat, player) in self.players.iter_mut().enumerate() {
            player.steer(input.seat(seat));
        }
        if let Scene::Ending(story) = self.progress.scene {
            self.tell_ending(story, out);
        } else {
            self.play(out);
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks.into()
    }

    fn seats(&self) -> Vec<Seat> {
        Seat::players(self.players.len())
    }

    fn outcome(&self) -> Option<Outcome> {
        if self.progress.scene == Scene::Won {
            return Some(Outcome::Won);
        }
        self.ships().next().is_none().then_some(Outcome::Lost)
    }

    fn score(&self) -> u64 {
        self.tally.score
    }

    fn stats(&self) -> Vec<Stat> {
        report::stats(self)
    }

    fn entities(&self) -> Vec<Entity> {
        report::entities(self)
    }

    fn board(&self) -> Option<Board> {
        (!self.is_practice).then(|| self.difficulty.board(self.players.len()))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

/// The ships, side by side.
fn players(options: &Options) -> Vec<Player> {
    let middle = (options.players - 1) as f32 / 2.0;
    let player = |(seat, craft)| {
        Player::new(craft, SHIP_START + vec2((seat as f32 - middle) * WING_GAP, 0.0))
    };
    (0..options.players).zip([options.ship, options.ship2]).map(player).collect()
}

impl Campaign {
    /// A tick in which the world moves.
    fn play(&mut self, out: &mut Out) {
        self.move_everything_else();
        self.advance_stage(out);
        self.hunt_hiders();
        self.fire_weapons(out);
        self.fire_enemy_guns(out);
        self.set_off_bombs(out);
        self.strike_enemies(out);
        self.collect_powerups(out);
        self.take_fire(out);
        self.revive_pods(out);
        self.tally.chain.run_down();
        if self.outcome() == Some(Outcome::Lost) {
            out.emit(Event::Lose { wreck: None });
        }
    }

    fn stage(&self) -> &'static Stage {
        &STAGES[self.progress.stage]
    }

    /// Where the ships that still fly are.
    fn ships(&self) -> impl Iterator<Item = Vec2> {
        self.players.iter().filter(|player| player.is_flying()).map(|player| player.ship.at)
    }

    fn nearest_ship(&self, to: Vec2) -> Vec2 {
        self.ships().least_by(|ship| ship.distance(to)).unwrap_or(SHIP_START)
    }

    fn move_everything_else(&mut self) {
        self.enemies.retain_mut(Enemy::fly);
        if let Some(boss) = &mut self.boss {
            boss.fly();
        }
        let targets: Vec<Vec2> = self.targets().iter().map(|(_, bounds)| bounds.centre()).collect();
        self.shots.retain_mut(|shot| shot.fly(&targets));
        self.bullets.retain_mut(Bullet::fly);
        self.move_lasers();
        self.powerups.retain_mut(PowerUp::fly);
        let mut motes = std::mem::take(&mut self.motes);
        motes.retain_mut(|mote| mote.fly(self.nearest_ship(mote.at)));
        self.motes = motes;
    }
}
