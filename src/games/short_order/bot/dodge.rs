//! The bot's search for moves after which it can still live.

use crate::collide::Aabb;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::tuning::*;
use crate::math::Vec2;

/// How far it looks ahead, in ticks. It is also the most moves to either side that it considers.
const HORIZON: u32 = 60;
/// The room that it leaves around a danger, in pixels: if it can, and if it must.
const ROOMY: f32 = 16.0;
const TIGHT: f32 = 3.0;
/// Nothing nears the ship's row faster than this at tempo 1, in pixels a tick.
const FASTEST_FALL: f32 = 8.0;
/// This many of a boss's shots at one height are rain.
const FEWEST_IN_RAIN: usize = 12;

/// A set of places on the ship's row, a bit each: bit [`HORIZON`] is where the ship is now, and
/// each further bit is one move to the right.
type Places = u128;

/// Something that will be on the ship's row in so many ticks.
type Threat = (u32, Aabb);

/// Of the moves -1, 0 and 1 from `x`, the one nearest to `goal` after which the ship can live on.
pub(super) fn best_step(game: &ShortOrder, x: f32, goal: f32) -> f32 {
    let mut threats = threats(game);
    let alive = viable(&threats, x, 0.5);
    threats.extend(forks(game));
    let tight = viable(&threats, x, TIGHT);
    let roomy = viable(&threats, x, ROOMY);
    let cost = |step: &i32| {
        let lacks = |places: Places| places >> HORIZON.strict_add_signed(*step) & 1 == 0;
        let distance = (x + *step as f32 * SHIP_SPEED - goal).abs();
        (lacks(alive), lacks(tight), lacks(roomy), distance.to_bits())
    };
    [0, -1, 1].into_iter().min_by_key(cost).unwrap_or(0) as f32
}

/// The middle of the gap in a row of rain, which may be further off than the search looks.
pub(super) fn gap_in_rain(game: &ShortOrder) -> Option<f32> {
    let y = game.missiles.last()?.at.y;
    let row = game.missiles.iter().filter(|missile| missile.at.y == y && y < SHIP_Y);
    let row: Vec<f32> = row.map(|missile| missile.at.x).collect();
    let widest = row.windows(2).max_by(|a, b| (a[1] - a[0]).total_cmp(&(b[1] - b[0])))?;
    (game.boss.is_some() && row.len() >= FEWEST_IN_RAIN).then(|| widest[0].midpoint(widest[1]))
}

/// The places after the next move from which some way leads past every threat.
fn viable(threats: &[Threat], x: f32, caution: f32) -> Places {
    let field = places_between(x, *SHIP_RANGE.start(), *SHIP_RANGE.end());
    let mut safe = [field; HORIZON as usize];
    for &(ticks, bounds) in threats {
        let reach = SHIP_SIZE.x / 2.0 + caution;
        safe[ticks as usize - 1] &= !places_between(x, bounds.min.x - reach, bounds.max.x + reach);
    }
    safe.iter().rev().fold(Places::MAX, |later, now| (later | later << 1 | later >> 1) & now)
}

/// The threats that only steal energy.
fn forks(game: &ShortOrder) -> Vec<Threat> {
    let mut forks = Vec::new();
    for enemy in &game.wave.enemies {
        forks
            .extend((1..=HORIZON).filter_map(|ticks| Some((ticks, game.wave.fork(enemy, ticks)?))));
    }
    forks
}

/// The threats that destroy a ship.
fn threats(game: &ShortOrder) -> Vec<Threat> {
    let wave = &game.wave;
    let fastest = FASTEST_FALL * game.tempo();
    let mut threats = Vec::new();
    for enemy in &wave.enemies {
        follow(&mut threats, enemy.dish.size(), fastest, |ticks| wave.forecast(enemy, ticks));
    }
    for missile in &game.missiles {
        follow(&mut threats, ENEMY_SHOT_SIZE, fastest, |ticks| missile.forecast(ticks));
    }
    for hazard in &game.hazards {
        threats.extend((1..=HORIZON).filter_map(|ticks| Some((ticks, hazard.forecast(ticks)?))));
    }
    threats
}

/// Adds a threat for each tick on which a moving thing is level with the ship.
fn follow(threats: &mut Vec<Threat>, size: Vec2, fastest: f32, forecast: impl Fn(u32) -> Vec2) {
    let reach = (size.y + SHIP_SIZE.y) / 2.0 + TIGHT;
    let mut ticks = 1;
    while ticks <= HORIZON {
        let at = forecast(ticks);
        let gap = (at.y - SHIP_Y).abs() - reach;
        if gap < 0.0 {
            threats.push((ticks, Aabb::centred(at, size)));
        }
        ticks += ((gap / fastest) as u32).max(1);
    }
}

fn places_between(x: f32, left: f32, right: f32) -> Places {
    let place = |edge: f32| (edge - x) / SHIP_SPEED + HORIZON as f32;
    let from = |place: f32| Places::MAX.unbounded_shl(place as u32);
    from(place(left).ceil()) & !from(place(right).floor() + 1.0)
}
