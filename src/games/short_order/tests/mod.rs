//! Short Order's rules, in the order of its manual page.

mod balance;
mod bosses;
mod full_menu;
mod medals;
mod patterns;
mod tickets;
mod twists;
mod two_players;
mod waves;

use super::descriptor::{FIRE, LEFT, RIGHT};
use super::dish::Dish;
use super::menu::Group;
use super::missile::MissileKind;
use super::patterns::Pattern;
use super::tuning::*;
use super::*;
use crate::engine::Status;
use crate::games::casual::Extrapolate;
use crate::games::trial::{self, seeds};
use crate::input::Input;
use crate::math::{Vec2, vec2};

type Trial = trial::Trial<ShortOrder, super::medals::MedalJudge>;

const IDLE: Input = Input::IDLE;
const FIRING: Input = IDLE.with(FIRE);
const MINUTE: u32 = 3600;
const HOUR: u32 = 60 * MINUTE;

fn start(mode: &str, seed: u64) -> Trial {
    start_with(&[("mode", mode)], seed)
}

fn start_with(options: &[(&str, &str)], seed: u64) -> Trial {
    Trial::new(&trial::setup(&DESCRIPTOR, seed, options))
}

/// The Full Menu at the start of a round.
fn at_round(number: u32, seed: u64) -> Trial {
    let mut trial = start("full-menu", seed);
    trial.game.begin_round(number);
    trial
}

/// Makes the field one of these dishes, standing still in rows of seven, with no enemy fire. No
/// other serving follows at once, because the round's last is still to come.
fn lay_out(trial: &mut Trial, dishes: &'static [Dish], count: usize) {
    trial.game.wave = Wave::new(&[Group::new(Pattern::LevelFlight, count, dishes).at(0.0)]);
    trial.game.round.age = READY_TICKS;
    trial.game.round.servings = 1;
    trial.game.gunners.clear();
}

/// A level of the Full Menu that holds only these dishes, standing still.
fn with_dishes(dishes: &'static [Dish], count: usize) -> Trial {
    let mut trial = start("full-menu", 0);
    lay_out(&mut trial, dishes, count);
    trial
}

/// Puts a shot where it will hit the enemy with this index in the next tick.
fn doom(game: &mut ShortOrder, index: usize) {
    let at = game.wave.forecast(&game.wave.enemies[index], 1);
    game.shots.push(Shot::new(at, 0, game.ticks));
}

/// Shoots the first dish that passes `test`, and plays that tick.
fn shoot(trial: &mut Trial, test: impl Fn(Dish) -> bool) {
    let index = trial.game.wave.enemies.iter().position(|enemy| test(enemy.dish)).unwrap();
    doom(&mut trial.game, index);
    trial.hold(IDLE, 1);
}

fn sauce(at: Vec2) -> Missile {
    Missile::falling(MissileKind::Sauce, at, ENEMY_SHOT_SPEED)
}

fn doom_the_ship(game: &mut ShortOrder, seat: usize) {
    game.missiles.push(sauce(game.ships[seat].at()));
}

/// Plays each seat by `player` until `is_done`, or the game ends.
fn play_until(
    trial: &mut Trial,
    mut player: impl FnMut(&ShortOrder, usize) -> Input,
    is_done: impl Fn(&Trial) -> bool,
) {
    while !is_done(trial) && trial.game.outcome.is_none() {
        assert!(trial.game.ticks < HOUR.into(), "it never happened");
        trial.play(1, &mut player);
    }
}

fn cook(game: &ShortOrder, seat: usize) -> Input {
    crate::engine::Bot::play(&mut bot::Cook::default(), game, seat)
}

/// Dodges as the bot does, and never fires.
fn pacifist(game: &ShortOrder, seat: usize) -> Input {
    let input = cook(game, seat);
    IDLE.with_if(LEFT, input.holds(LEFT)).with_if(RIGHT, input.holds(RIGHT))
}

impl Extrapolate for ShortOrder {
    fn expected(&self, ticks: u32, now: &Self, seat: usize, error: Vec2) -> Self {
        let mut game = self.clone();
        for _ in 0..ticks {
            game.wave.advance();
            game.missiles.retain_mut(Missile::advance);
            game.hazards.retain_mut(Hazard::advance);
            game.pickups.retain_mut(Pickup::advance);
            if let Some(boss) = &mut game.boss {
                boss.advance();
            }
        }
        // Players know what they have just shot, and what that does to a ticket that they have read.
        game.wave.enemies.retain(|enemy| now.wave.find(enemy.id).is_some());
        game.ticket = now.ticket.clone().filter(|ticket| ticket.age >= ticks);
        game.ticks = now.ticks;
        game.ships = now.ships.clone();
        game.shots = now.shots.clone();
        let x = now.ships[seat].x + error.x;
        game.ships[seat].x = x.clamp(*SHIP_RANGE.start(), *SHIP_RANGE.end());
        for shot in &mut game.shots {
            shot.at.x += error.x;
        }
        game
    }
}
