//! Tests of the rules, on fields that are laid out for each.

mod flying;
mod lives;
mod medals;
mod rocks;
mod saucers;
mod twists;

use super::rock::{Rock, RockSize};
use super::saucer::{Saucer, SaucerSize};
use super::shot::{Shot, Side};
use super::space::Body;
use super::{DESCRIPTOR, SpaceRocks};
use crate::engine::{Entity, Game, Status, seconds};
use crate::games::trial::{self, Trial};
use crate::input::{Action, Input};
use crate::math::{Vec2, vec2};

type Field = Trial<SpaceRocks, super::medals::MedalJudge>;

fn start(seed: u64, level: u32) -> Field {
    Trial::new(&trial::setup(&DESCRIPTOR, seed, &[("level", &level.to_string())]))
}

/// The ship alone: no rocks or saucers come.
fn empty(seed: u64) -> Field {
    let mut field = start(seed, 1);
    field.game.rocks.clear();
    field.game.level.interlude = u32::MAX;
    field.game.visits.wait = u32::MAX;
    field
}

impl Field {
    fn wait(&mut self, ticks: u32) {
        self.hold(Input::IDLE, ticks);
    }

    fn tap(&mut self, action: Action) {
        self.hold(Input::IDLE.with(action), 1);
        self.wait(1);
    }

    /// Waits for the next such event, and returns the ticks that it took.
    fn wait_for(&mut self, event: &str) -> u32 {
        let before = self.count(event);
        let has_come = |_: &u32| {
            self.wait(1);
            self.count(event) > before
        };
        (1..seconds(30.0)).find(has_come).unwrap_or_else(|| panic!("no {event} came"))
    }

    /// Adds a rock that neither moves nor turns.
    fn add_rock(&mut self, size: RockSize, at: Vec2) -> &mut Rock {
        let rock = Rock { size, shape: 0, body: Body::still(at), angle: 0.0, spin: 0.0, age: 0 };
        self.game.rocks.push(rock);
        self.game.rocks.last_mut().unwrap()
    }

    /// Adds a saucer that flies to the right.
    fn add_saucer(&mut self, size: SaucerSize, at: Vec2) {
        self.game.saucer.insert(Saucer::new(size, Vec2::ZERO)).body.at = at;
    }

    /// Adds a shot that reaches `at`, from the left, in the next tick.
    fn shoot(&mut self, side: Side, at: Vec2) {
        let velocity = vec2(3.0, 0.0);
        self.game.shots.push(Shot::new(side, Body { at: at - velocity, velocity }));
    }

    fn shield_for_good(&mut self) {
        self.game.ship.as_mut().unwrap().shield = u32::MAX;
    }

    fn all(&self, kind: &str) -> Vec<Entity> {
        self.game.entities().into_iter().filter(|entity| entity.kind == kind).collect()
    }

    fn place_of(&self, kind: &str) -> Vec2 {
        let entity = self.all(kind)[0];
        vec2(entity.x, entity.y)
    }
}

#[test]
fn the_bot_reaches_level_3_on_three_seeds_in_four() {
    let reaches_level_3 = |&seed: &u64| {
        let mut field = start(seed, 1);
        while field.game.status() == Status::Playing && field.game.level.number < 3 {
            field.play_bot(seconds(10.0));
        }
        field.game.level.number >= 3
    };
    let seeds = trial::seeds(20);
    assert!(seeds.clone().filter(reaches_level_3).count() * 4 >= seeds.count() * 3);
}

#[test]
fn a_later_start_is_practice() {
    assert_eq!(start(0, 1).game.board().unwrap().key(), "standard");
    assert_eq!(start(0, 2).game.board(), None);
}
