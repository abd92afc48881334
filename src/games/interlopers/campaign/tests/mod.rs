//! The campaign's rules, its content, and the bots' results.

mod balance;
mod content;
mod medals;
mod partners;
mod rules;

use super::boss::Act;
use super::bullet::{Bullet, Hue};
use super::content::{BREEDS, STAGES};
use super::enemy::Enemy;
use super::progress::Scene;
use super::tuning::*;
use super::{Campaign, Event, MedalJudge};
use crate::engine::{Game, Setup, Status, seconds};
use crate::games::interlopers::DESCRIPTOR;
use crate::games::interlopers::controls::{BOMB, FIRE};
use crate::games::trial::{self, Trial};
use crate::input::Input;
use crate::math::{Vec2, vec2};

type Flight = Trial<Campaign, MedalJudge>;

const FIRING: Input = Input::IDLE.with(FIRE);
const BOMBING: Input = Input::IDLE.with(BOMB);
const SHIPS: [&str; 3] = ["spread", "lance", "homing"];
const DIFFICULTIES: [&str; 3] = ["easy", "normal", "hard"];
/// Longer than any run, in ticks.
const WHOLE_RUN: u32 = seconds(20.0 * 60.0);

fn setup(seed: u64, options: &[(&str, &str)]) -> Setup {
    trial::setup(&DESCRIPTOR, seed, &[&[("mode", "campaign")], options].concat())
}

fn start(seed: u64, options: &[(&str, &str)]) -> Flight {
    Trial::new(&setup(seed, options))
}

/// Empties a run's stage of all its squads.
fn clear_timetable(game: &mut Campaign) {
    game.progress.next_squad = game.stage().squads.len();
}

/// A run in which nothing comes for most of a minute.
fn arena(options: &[(&str, &str)]) -> Flight {
    let mut run = start(0, options);
    clear_timetable(&mut run.game);
    run
}

/// A run whose boss has just begun to fight.
fn duel(options: &[(&str, &str)]) -> Flight {
    let mut run = start(0, &[&[("start", "boss")], options].concat());
    run.hold(Input::IDLE, WARNING_TICKS + ENTRANCE_TICKS + ANNOUNCE_TICKS);
    assert_eq!(run.game.boss.as_ref().unwrap().act, Act::Fighting);
    run
}

/// Adds an enemy that stays at `at` for three seconds.
fn place(game: &mut Campaign, breed: &str, at: Vec2) {
    let mut enemy = Enemy::new(game.next_id(), breed, "post", at - vec2(120.0, 80.0), 1.0);
    enemy.age = seconds(1.3) as i32;
    enemy.at = at;
    game.enemies.push(enemy);
}

/// Adds round bullets that stand still, `offset` from the first ship.
fn hang_bullets(game: &mut Campaign, offset: Vec2, count: u32) {
    let bullet = Bullet {
        gun: &BREEDS["drone"].guns[0],
        hue: Hue::Pink,
        at: game.players[0].ship.at + offset,
        velocity: Vec2::ZERO,
        sign: 1.0,
        age: 0,
        is_grazed: false,
    };
    game.bullets.extend(vec![bullet; count as usize]);
}

impl Flight {
    /// The hearts that have been lost.
    fn hits(&self) -> usize {
        self.count("player_hit") + self.count("rammed")
    }

    /// Puts a bullet on the first ship, and plays a tick.
    fn shoot_ship(&mut self) {
        hang_bullets(&mut self.game, Vec2::ZERO, 1);
        self.hold(Input::IDLE, 1);
    }

    /// Shoots the boss's pattern away at once.
    fn break_pattern(&mut self) {
        let boss = self.game.boss.as_mut().unwrap();
        boss.damage = boss.pattern_health();
        self.hold(Input::IDLE, 1);
    }

    /// Holds an input with ships that nothing can hurt.
    fn hold_unharmed(&mut self, input: Input, ticks: u32) {
        for player in &mut self.game.players {
            player.mercy = ticks + 1;
        }
        self.hold(input, ticks);
    }
}
