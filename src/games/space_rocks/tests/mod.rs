//! Tests of the rules, on fields that are laid out for each.

mod balance;
mod bosses;
mod campaign;
mod flying;
mod hazards;
mod lives;
mod medals;
mod pickups;
mod rocks;
mod saucers;
mod seats;
mod shield;
mod twists;

use super::descriptor::{CONFIRM, FIRE, HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST};
use super::gun::Upgrade;
use super::pickup::{Pickup, Prize, Supplies};
use super::rock::{Material, Rock, RockSize};
use super::saucer::{Saucer, SaucerSize};
use super::ship::Ship;
use super::shot::{Shot, Source};
use super::space::{Body, MIDDLE};
use super::tuning::*;
use super::{DESCRIPTOR, SpaceRocks};
use crate::engine::{Entity, Game, Status, seconds};
use crate::games::trial::{self, Trial};
use crate::input::{Action, Input};
use crate::math::{Rng, Vec2, vec2};

type Field = Trial<SpaceRocks, super::medals::MedalJudge>;

/// An interlude that outlasts any test.
const FOR_GOOD: u32 = seconds(3600.0);

fn with_options(seed: u64, options: &[(&str, &str)]) -> Field {
    Trial::new(&trial::setup(&DESCRIPTOR, seed, options))
}

fn start(seed: u64, level: u32) -> Field {
    with_options(seed, &[("level", &level.to_string())])
}

fn deluxe(seed: u64, level: u32) -> Field {
    with_options(seed, &[("mode", "deluxe"), ("level", &level.to_string())])
}

/// The ship alone: no rocks or saucers come.
fn empty(seed: u64) -> Field {
    start(seed, 1).emptied()
}

/// The same in `deluxe`, where rocks stay at rest until they are moved.
fn empty_deluxe(level: u32) -> Field {
    deluxe(0, level).emptied()
}

/// A duel between people, with nothing else on the field.
fn empty_duel(players: u32) -> Field {
    with_options(0, &[("mode", "duel"), ("players", &players.to_string())]).emptied()
}

/// A mothership that has come in, and a ship that nothing can harm.
fn boss_fight(level: u32) -> Field {
    let mut field = deluxe(0, level);
    field.shield_for_good();
    field.game.supplies = Supplies { canister: FOR_GOOD, comet: FOR_GOOD };
    field.wait(BOSS_ENTRANCE);
    field
}

impl Field {
    fn emptied(mut self) -> Self {
        self.game.world.rocks.clear();
        self.game.level.interlude = FOR_GOOD;
        self.game.visits.wait = FOR_GOOD;
        self.game.supplies = Supplies { canister: FOR_GOOD, comet: FOR_GOOD };
        self
    }

    fn ship(&self) -> Ship {
        self.game.ship(0).unwrap()
    }

    fn ship_mut(&mut self) -> &mut Ship {
        self.game.players[0].ship.as_mut().unwrap()
    }

    /// Where a shot fired now would be in a few ticks.
    fn ahead(&self) -> Vec2 {
        let ship = self.ship();
        ship.body.at + ship.facing() * 70.0
    }

    fn shoot_a_small_rock(&mut self) {
        self.add_rock(RockSize::Small, self.ahead());
        self.tap(FIRE);
        self.wait_for("rock_destroyed");
    }

    /// Plays a level of one small rock, after which no more come.
    fn clear_a_level(&mut self) {
        self.game.level.interlude = 0;
        self.shoot_a_small_rock();
        self.game.level.interlude = FOR_GOOD;
    }

    fn crash(&mut self) {
        self.add_rock(RockSize::Small, self.ship().body.at);
        self.wait_for("respawn");
    }

    /// Puts a prize ahead of the ship at rest, and thrusts until it is caught.
    fn fly_into(&mut self, prize: Prize) {
        let body = Body::still(self.ahead());
        self.game.world.pickups.push(Pickup { prize, body, life: CRYSTAL_LIFE });
        self.hold(Input::IDLE.with(THRUST), 30);
        self.wait_for("collected");
        self.ship_mut().body = Body::still(MIDDLE);
    }

    /// Puts another seat's ship ahead of the first's, once it is there, and shoots it.
    fn shoot_rival(&mut self, seat: usize) {
        self.wait(RESPAWN_DELAY + GRACE_TIME);
        self.game.world.rocks.clear();
        self.game.players[seat].ship = Some(Ship::new(self.ahead()));
        self.tap(FIRE);
        self.wait_for("player_destroyed");
    }

    /// Leaves the mothership nothing but its core, with this much health.
    fn wear_boss_down_to(&mut self, health: u32) {
        let boss = self.game.world.boss.as_mut().unwrap();
        boss.phase = 2;
        for part in &mut boss.parts {
            part.health = if part.ring == 2 { health } else { 0 };
        }
    }

    /// Fires one shot at the core from just below it.
    fn shoot_the_core(&mut self) {
        self.game.world.rocks.clear();
        let core = self.game.world.boss.as_ref().unwrap().body.at;
        self.ship_mut().body = Body::still(core + vec2(0.0, 52.0));
        self.tap(FIRE);
        self.wait(3);
    }

    fn destroy_boss(&mut self) {
        self.wear_boss_down_to(1);
        self.shoot_the_core();
        self.wait_for("boss_destroyed");
    }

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

    fn add_rock(&mut self, size: RockSize, at: Vec2) -> &mut Rock {
        self.add(Material::Stone, size, at)
    }

    /// Adds a rock that neither moves nor turns.
    fn add(&mut self, material: Material, size: RockSize, at: Vec2) -> &mut Rock {
        let still = Rock::new(size, at, 0.0, 0.0, &mut Rng::new(0));
        let rock = Rock { material, shape: 0, angle: 0.0, spin: 0.0, age: seconds(1.0), ..still };
        self.game.world.rocks.push(rock);
        self.game.world.rocks.last_mut().unwrap()
    }

    /// Adds a saucer that flies to the right.
    fn add_saucer(&mut self, size: SaucerSize, at: Vec2) {
        self.game.world.saucer.insert(Saucer::new(size, Vec2::ZERO)).body.at = at;
    }

    /// Adds a shot that reaches `at`, from the left, in the next tick.
    fn shoot(&mut self, source: Source, at: Vec2) {
        let velocity = vec2(3.0, 0.0);
        let body = Body { at: at - velocity, velocity };
        self.game.world.shots.push(Shot::new(source, body, SHOT_RANGE));
    }

    fn shield_for_good(&mut self) {
        self.ship_mut().grace = FOR_GOOD;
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
fn starting_beyond_level_1_is_practice() {
    assert_eq!(start(0, 1).game.board().unwrap().key(), "standard");
    assert_eq!(start(0, 2).game.board(), None);
}
