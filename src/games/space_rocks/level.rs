//! Levels: a field of rocks, and a pause before the next.

use std::f32::consts::TAU;

use serde::Serialize;

use super::boss::Boss;
use super::campaign::Bonus;
use super::event::{RockEvent, RunEvent};
use super::rock::{Material, Rock, RockSize};
use super::rules::Mode;
use super::sector::{self, Batch, LEVELS_A_SECTOR};
use super::space::{Body, FIELD, Hazard, MIDDLE, room, roomy_place};
use super::tuning::*;
use super::twist::Twist;
use super::{Event, Out, SpaceRocks};
use crate::math::Vec2;

/// The level being played, or about to be.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Level {
    /// From 1.
    pub(super) number: u32,
    /// The ticks until its rocks come; 0 once they have.
    pub(super) interlude: u32,
    /// The ticks since then.
    pub(super) age: u32,
    /// How many more times its rocks will come.
    pub(super) waves_left: u32,
    /// The hits that it took to clear its rocks when they came.
    first_hits: u32,
}

impl Level {
    pub(super) fn new(number: u32, interlude: u32) -> Self {
        Self { number, interlude, age: 0, waves_left: 0, first_hits: 0 }
    }

    /// How many big rocks it starts with in `classic`.
    pub(super) fn rocks(self) -> u32 {
        FIRST_LEVEL_ROCKS + self.number - 1
    }

    /// How many times as fast as on level 1 its rocks are.
    pub(super) fn pace(self) -> f32 {
        1.0 + ((self.number - 1) as f32 * HASTE_A_LEVEL).min(MOST_HASTE)
    }

    /// Its place in its sector, from 1.
    pub(super) fn place_in_sector(self) -> u32 {
        (self.number - 1) % LEVELS_A_SECTOR + 1
    }
}

impl SpaceRocks {
    /// Ends a level that has nothing left to break, and starts the next one after the interlude.
    pub(super) fn advance_level(&mut self, out: &mut Out) {
        if self.level.interlude > 0 {
            self.level.interlude -= 1;
            if self.level.interlude == 0 {
                self.fill_field();
                out.emit(Event::Run(RunEvent::LevelStarted));
            }
        } else if self.is_level_clear() {
            self.level = Level::new(self.level.number + 1, self.rules.interlude);
            for ship in self.players.iter_mut().filter_map(|player| player.ship.as_mut()) {
                ship.jumps += 1;
            }
            out.emit(Event::Run(RunEvent::LevelCleared));
        } else {
            self.level.age += 1;
        }
    }

    /// Whether the level is being played, and has nothing left to break.
    pub(super) fn is_level_clear(&self) -> bool {
        let has_more_to_come = self.level.interlude > 0 || self.level.waves_left > 0;
        !has_more_to_come && self.hits_left() == 0 && self.world.boss.is_none()
    }

    /// The hits that it would take to clear the rocks.
    pub(super) fn hits_left(&self) -> u32 {
        self.world.rocks.iter().map(Rock::hits).sum()
    }

    /// Brings on what the level starts with.
    pub(super) fn fill_field(&mut self) {
        for Batch(count, size, material) in self.first_rocks() {
            for _ in 0..count {
                self.add_rock(size, material);
            }
        }
        self.level.first_hits = self.hits_left();
        if let (Mode::Deluxe, Some(sector)) = (self.options.mode, self.sector) {
            self.bonus = Bonus::of(sector);
            self.level.waves_left = sector::plan(self.level.number).waves - 1;
            let has_boss = self.level.place_in_sector() == LEVELS_A_SECTOR;
            self.world.boss = has_boss.then(|| Boss::new(sector, self.players.len()));
        }
    }

    fn first_rocks(&self) -> Vec<Batch> {
        let count = self.level.rocks();
        match self.options.mode {
            Mode::Classic if self.options.twist == Twist::Gravel => {
                vec![Batch(GRAVEL_A_ROCK * count, RockSize::Small, Material::Stone)]
            }
            Mode::Classic => vec![Batch(count, RockSize::Big, Material::Stone)],
            Mode::Deluxe => sector::plan(self.level.number).rocks.to_vec(),
            Mode::Duel => self.options.sector.arena().to_vec(),
        }
    }

    /// Brings the level's rocks on again once few are left, if it has another wave.
    pub(super) fn send_wave(&mut self, out: &mut Out) {
        if self.level.waves_left == 0 || self.hits_left() > LAST_OF_A_WAVE {
            return;
        }
        self.level.waves_left -= 1;
        for Batch(count, size, material) in self.first_rocks() {
            for _ in (0..count).filter(|_| material != Material::Steel) {
                out.emit(Event::Rock(RockEvent::Arrived, self.add_rock(size, material)));
            }
        }
    }

    /// Adds a rock at a clear place, and returns that. Near a star it starts on a course round it.
    pub(super) fn add_rock(&mut self, size: RockSize, material: Material) -> Vec2 {
        let at = self.clear_place();
        let heading = match self.star() {
            Some(_) => (at - MIDDLE).angle() + TAU / 4.0,
            None => self.rng.range(0.0, TAU),
        };
        let rock = Rock::new(size, at, heading, self.level.pace(), &mut self.rng);
        self.world.rocks.push(Rock { material, ..rock });
        at
    }

    /// A random place far from the ships, or from where they will return. While there is room, it
    /// is clear of all else too.
    pub(super) fn clear_place(&mut self) -> Vec2 {
        let berth = |seat| {
            let body = self.ship(seat).map_or(Body::still(self.home(seat)), |ship| ship.body);
            Hazard { body, radius: NEW_ROCK_DISTANCE }
        };
        let berths: Vec<Hazard> = (0..self.players.len()).map(berth).collect();
        let others = self.hazards();
        // Any place outside the ships' berths beats any inside one.
        let room_at = |place| match room(&berths, Body::still(place), NEW_ROCK_FORESIGHT) {
            inside @ ..0.0 => inside - NEW_ROCK_DISTANCE,
            _ => room(&others, Body::still(place), 0),
        };
        roomy_place(&mut self.rng, FIELD, 2.0 * BIG_ROCK.radius, &room_at).0
    }

    /// How far the music has built up, from 0 to 1: by time, and by the rocks broken.
    pub(super) fn suspense(&self) -> f32 {
        if self.level.interlude > 0 {
            return 0.0;
        }
        let to_come = self.level.waves_left * self.level.first_hits;
        let broken =
            1.0 - (self.hits_left() + to_come) as f32 / self.level.first_hits.max(1) as f32;
        (broken.max(0.0) * SUSPENSE_OF_ROCKS + self.level.age as f32 / SUSPENSE_TIME as f32)
            .min(1.0)
    }
}
