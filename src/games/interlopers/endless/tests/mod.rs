//! The rules, one by one, and the bot's results.

mod balance;
mod enemies;
mod medals;
mod ship;
mod twists;

use super::enemy::{Enemy, Species};
use super::{Endless, MedalJudge, WAVE_TICKS};
use crate::engine::Game;
use crate::games::interlopers::DESCRIPTOR;
use crate::games::interlopers::controls::FIRE;
use crate::games::trial::{self, Trial};
use crate::input::Input;
use crate::math::Vec2;

type Flight = Trial<Endless, MedalJudge>;

const FIRING: Input = Input::IDLE.with(FIRE);

fn start(seed: u64, wave: u32) -> Flight {
    Trial::new(&trial::setup(&DESCRIPTOR, seed, &[("wave", &wave.to_string())]))
}

/// A run with nothing in the field, and no wave on its next tick.
fn arena() -> Flight {
    let mut run = start(0, 1);
    run.game.ticks = 1;
    run
}

impl Flight {
    /// Holds an input while no wave comes, and returns the ticks, from 1, on which `event` happened.
    fn calmly(&mut self, input: Input, ticks: u32, event: &str) -> Vec<u32> {
        let mut times = Vec::new();
        for tick in 1..=ticks {
            let before = self.count(event);
            self.game.ticks = WAVE_TICKS / 2;
            self.hold(input, 1);
            times.extend((before..self.count(event)).map(|_| tick));
        }
        times
    }

    /// Adds an enemy that stands still, and fires on the next tick if it has a gun.
    fn place(&mut self, species: Species, at: Vec2) -> &mut Enemy {
        self.game.enemies.push(Enemy::new(species, at, Vec2::ZERO, 1));
        self.game.enemies.last_mut().unwrap()
    }

    /// Adds an enemy that stands still and holds its fire.
    fn place_dummy(&mut self, species: Species, at: Vec2) -> &mut Enemy {
        let enemy = self.place(species, at);
        enemy.clock = i32::MIN;
        enemy
    }
}
