//! Short Order's bot. It leads its shots, and moves only where it can still get out alive.

use super::ShortOrder;
use super::descriptor::{FIRE, LEFT, RIGHT};
use super::tuning::*;
use crate::engine::Bot;
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// How far it looks ahead, in ticks. It is also the most moves to either side that it considers.
const HORIZON: u32 = 60;
/// The least time between its shots, in ticks: about a person's pace.
const PATIENCE: u32 = 22;
/// How far off an enemy's centre it will still fire, in pixels.
const AIM_TOLERANCE: f32 = 7.0;
/// The room that it leaves around a danger, in pixels.
const CAUTION: f32 = 3.0;

/// A set of places on the ship's row, a bit each: bit [`HORIZON`] is where the ship is now, and
/// each further bit is one move to the right.
type Places = u128;

/// The bot. It needs no memory.
#[derive(Clone, Default)]
pub(crate) struct Cook;

impl Bot<ShortOrder> for Cook {
    fn play(&mut self, game: &ShortOrder, _seat: usize) -> Input {
        let aims = aims(game);
        let goal = nearest(&aims, game.ship.x).unwrap_or(FIELD.x / 2.0);
        let step = best_step(game, goal);
        let x = game.ship.x + step * SHIP_SPEED;
        let lined_up = nearest(&aims, x).is_some_and(|aim| (aim - x).abs() < AIM_TOLERANCE);
        let fire = lined_up && game.ship.since_shot >= PATIENCE && !game.controller.held(FIRE);
        Input::IDLE.with_if(LEFT, step < 0.0).with_if(RIGHT, step > 0.0).with_if(FIRE, fire)
    }
}

/// For each enemy that no shot is about to hit, the x from which the next tick's shot would hit it.
fn aims(game: &ShortOrder) -> Vec<f32> {
    let is_doomed = |slot| {
        let will_hit = |shot: &Vec2| {
            crossing(game, slot, shot.y).is_some_and(|x| (x - shot.x).abs() < ENEMY_SIZE.x / 2.0)
        };
        game.shots.iter().any(will_hit)
    };
    let slots = game.wave.enemies.iter().map(|enemy| enemy.slot).filter(|&slot| !is_doomed(slot));
    let aims = slots.filter_map(|slot| crossing(game, slot, MUZZLE_Y + SHOT_SPEED));
    aims.filter(|x| SHIP_RANGE.contains(x)).collect()
}

/// The x of an enemy when a shot that is now at height `y` comes level with it, if it ever does.
fn crossing(game: &ShortOrder, slot: usize, y: f32) -> Option<f32> {
    let reach = (ENEMY_SIZE.y + SHOT_SIZE.y) / 2.0;
    (1..=(y / SHOT_SPEED) as u32).find_map(|ticks| {
        let enemy = game.wave.forecast(slot, ticks);
        ((y - ticks as f32 * SHOT_SPEED - enemy.y).abs() < reach).then_some(enemy.x)
    })
}

fn nearest(places: &[f32], x: f32) -> Option<f32> {
    places.iter().copied().min_by(|a, b| (a - x).abs().total_cmp(&(b - x).abs()))
}

/// Of the moves -1, 0 and 1, the one nearest to `goal` after which the ship can live on.
fn best_step(game: &ShortOrder, goal: f32) -> f32 {
    let viable = (1..=HORIZON).rev().fold(Places::MAX, |later, ticks| {
        (later | later << 1 | later >> 1) & safe_places(game, ticks)
    });
    let cost = |step: &i32| {
        let is_fatal = viable >> HORIZON.strict_add_signed(*step) & 1 == 0;
        (is_fatal, (game.ship.x + *step as f32 * SHIP_SPEED - goal).abs().to_bits())
    };
    [0, -1, 1].into_iter().min_by_key(cost).unwrap_or(0) as f32
}

/// The places that are inside the field and untouched in `ticks` ticks.
fn safe_places(game: &ShortOrder, ticks: u32) -> Places {
    let fall = vec2(0.0, game.wave.shot_speed() * ticks as f32);
    let enemies = game.wave.enemies.iter().map(|e| (game.wave.forecast(e.slot, ticks), ENEMY_SIZE));
    let shots = game.enemy_shots.iter().map(|&at| (at + fall, ENEMY_SHOT_SIZE));
    let field = places_between(game, *SHIP_RANGE.start(), *SHIP_RANGE.end());
    enemies.chain(shots).fold(field, |safe, (at, size)| {
        let reach = (size + SHIP_SIZE) / 2.0 + Vec2::splat(CAUTION);
        let is_level = (at.y - SHIP_Y).abs() < reach.y;
        if is_level { safe & !places_between(game, at.x - reach.x, at.x + reach.x) } else { safe }
    })
}

fn places_between(game: &ShortOrder, left: f32, right: f32) -> Places {
    let place = |x: f32| (x - game.ship.x) / SHIP_SPEED + HORIZON as f32;
    let from = |place: f32| Places::MAX.unbounded_shl(place as u32);
    from(place(left).ceil()) & !from(place(right).floor() + 1.0)
}
