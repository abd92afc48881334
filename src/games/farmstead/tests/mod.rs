//! Farmstead's rules, tested through its input, state and picture.

mod balance;
mod builds;
mod casual;
mod enemies;
mod farmer;
mod medals;
mod plants;
mod saves;
mod season;
mod show;
mod tools;

use super::controls::*;
use super::enemy::{Activity, Breed, Enemy};
use super::map::{Cell, Tile};
use super::plants::Plant;
use super::species::Species;
use super::tuning::*;
use super::world::{Scene, World};
use super::{DESCRIPTOR, Farmstead};
use crate::engine::{Game, Request, SaveSlot, Status, Value, seconds};
use crate::games::trial::{Trial, seeds, setup};
use crate::input::{Action, Input};
use crate::math::{Vec2, vec2};

type Farm = Trial<Farmstead, super::medals::MedalJudge>;

fn start(seed: u64, options: &[(&str, &str)]) -> Farm {
    Trial::new(&setup(&DESCRIPTOR, seed, options))
}

/// A farm with no stories, on which no wave comes today.
fn quiet() -> Farm {
    let mut farm = start(0, &[("story", "never")]);
    farm.world().calendar.next_wave_in = DAY_TICKS;
    farm
}

impl Farm {
    fn world(&mut self) -> &mut World {
        self.game.tutorial.as_mut().unwrap_or(&mut self.game.farm)
    }

    fn farmer_at(&self) -> Vec2 {
        self.game.world().farmer.at
    }

    fn enemy(&self, index: usize) -> Enemy {
        self.game.world().enemies[index]
    }

    fn wait(&mut self, ticks: u32) {
        self.hold(Input::IDLE, ticks);
    }

    fn keep(&mut self, action: Action, ticks: u32) {
        self.hold(Input::IDLE.with(action), ticks);
    }

    /// A tick without the action and then one with it.
    fn press(&mut self, action: Action) {
        self.wait(1);
        self.keep(action, 1);
    }

    /// Presses with the pointer at this offset from the farmer.
    fn click(&mut self, action: Action, offset: Vec2) {
        self.wait(1);
        let at = self.farmer_at() + offset - self.game.world().camera().corner;
        self.hold(Input::IDLE.with(action).pointing_at(at), 1);
    }

    /// Gets past the market that the next tick opens.
    fn take_the_first_tool(&mut self) {
        self.wait(MENU_GRACE);
        self.press(CONFIRM);
        assert_eq!(self.value("scene"), "play".into());
    }

    /// Waits, with the farmer's health topped up so that he neither dies nor is rescued.
    fn endure(&mut self, ticks: u32) {
        for _ in 0..ticks {
            self.world().farmer.health = FARMER_HEALTH;
            self.wait(1);
        }
    }

    /// Puts an enemy that is ready to act at this offset from the farmer.
    fn add(&mut self, breed: Breed, offset: Vec2) -> &mut Enemy {
        let world = self.world();
        let enemy = Enemy::new(breed, world.farmer.at + offset, &mut world.rng);
        world.enemies.push(Enemy { activity: Activity::Standing, ..enemy });
        world.enemies.last_mut().unwrap()
    }

    /// Puts a very tough brute that neither walks nor strikes.
    fn add_post(&mut self, offset: Vec2) {
        let post = self.add(Breed::Brute, offset);
        *post = Enemy { stunned: DAY_TICKS, ..post.toughened(1000) };
    }

    /// How many of the living enemies have been hurt.
    fn hurt(&self) -> u32 {
        self.game.world().enemies.iter().filter(|it| it.health < it.full_health).count() as u32
    }

    fn distance_to(&self, enemy: usize) -> f32 {
        self.enemy(enemy).at.distance(self.farmer_at())
    }

    /// Puts a grown plant this many tiles from the farmer.
    fn grow(&mut self, species: Species, x: i32, y: i32) {
        let cell = Cell::at(self.farmer_at()).step(x, y);
        self.world().plants.push(Plant::grown(species, cell));
    }
}
