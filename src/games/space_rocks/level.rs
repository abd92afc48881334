//! Levels: a field of rocks, and a breath before the next.

use std::f32::consts::TAU;

use serde::Serialize;

use super::rock::{Rock, RockSize};
use super::space::{Body, FIELD, Hazard, MIDDLE, room, roomy_place};
use super::tuning::{
    BIG_ROCK, FIRST_LEVEL_ROCKS, GRAVEL_A_ROCK, HASTE_A_LEVEL, INTERLUDE, MOST_HASTE,
};
use super::tuning::{NEW_ROCK_DISTANCE, NEW_ROCK_FORESIGHT, SUSPENSE_OF_ROCKS, SUSPENSE_TIME};
use super::twist::Twist;
use super::{Event, Out, SpaceRocks};

/// The level being played, or about to be.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Level {
    /// From 1.
    pub(super) number: u32,
    /// The ticks until its rocks come; 0 once they have.
    pub(super) interlude: u32,
    /// The ticks since then.
    pub(super) age: u32,
}

impl Level {
    /// How many big rocks it starts with.
    pub(super) fn rocks(self) -> u32 {
        FIRST_LEVEL_ROCKS + self.number - 1
    }

    /// How many times as fast as on level 1 its rocks are.
    pub(super) fn pace(self) -> f32 {
        1.0 + ((self.number - 1) as f32 * HASTE_A_LEVEL).min(MOST_HASTE)
    }
}

impl SpaceRocks {
    /// Ends a level that has no rocks left, and starts the next one after the interlude.
    pub(super) fn advance_level(&mut self, out: &mut Out) {
        if self.level.interlude > 0 {
            self.level.interlude -= 1;
            if self.level.interlude == 0 {
                self.scatter_rocks();
                out.emit(Event::LevelStarted);
            }
        } else if self.rocks.is_empty() {
            self.level = Level { number: self.level.number + 1, interlude: INTERLUDE, age: 0 };
            out.emit(Event::LevelCleared);
        } else {
            self.level.age += 1;
        }
    }

    /// Adds the level's rocks, far from the ship or else from where it will return. While there
    /// is room, they keep off each other and the saucer too.
    pub(super) fn scatter_rocks(&mut self) {
        let body = self.ship.map_or(Body::still(MIDDLE), |ship| ship.body);
        let ship = Hazard { body, radius: NEW_ROCK_DISTANCE };
        let (size, count) = self.first_rocks();
        for _ in 0..count {
            let others = self.hazards();
            let room_at = |place| match ship.room(Body::still(place), NEW_ROCK_FORESIGHT) {
                ..0.0 => f32::MIN,
                _ => room(&others, Body::still(place), 0),
            };
            let (at, _) = roomy_place(&mut self.rng, FIELD, 2.0 * BIG_ROCK.radius, &room_at);
            let (heading, pace) = (self.rng.range(0.0, TAU), self.level.pace());
            self.rocks.push(Rock::new(size, at, heading, pace, &mut self.rng));
        }
    }

    /// The size and the number of the rocks that the level starts with.
    fn first_rocks(&self) -> (RockSize, u32) {
        match self.twist {
            Twist::Gravel => (RockSize::Small, GRAVEL_A_ROCK * self.level.rocks()),
            _ => (RockSize::Big, self.level.rocks()),
        }
    }

    /// How far the heartbeat has quickened, from 0 to 1: by time, and by the rocks broken.
    pub(super) fn suspense(&self) -> f32 {
        if self.level.interlude > 0 {
            return 0.0;
        }
        let hits_left: u32 = self.rocks.iter().map(|rock| rock.size.hits()).sum();
        let (size, count) = self.first_rocks();
        let broken = 1.0 - hits_left as f32 / (count * size.hits()) as f32;
        (broken * SUSPENSE_OF_ROCKS + self.level.age as f32 / SUSPENSE_TIME as f32).min(1.0)
    }
}
