//! Where the bot's shots would meet things.

use crate::engine::Least;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::boss::Boss;
use crate::games::short_order::dish::Dish;
use crate::games::short_order::shots::Shot;
use crate::games::short_order::tuning::*;
use crate::games::short_order::wave::Enemy;
use crate::math::Vec2;

/// How far to one side of a thing's centre a shot passes safely, in pixels.
const CLEARANCE: f32 = 19.0;
/// No enemy and shot close on each other faster than this, in pixels a tick.
const FASTEST_CLOSING: f32 = 2.0 * SHOT_SPEED;

/// Where a rising shot would come level with something.
pub(super) struct Mark {
    pub(super) x: f32,
    /// How long the shot would take.
    ticks: u32,
    /// Whether the bot wants to hit it, and whether a shot would then hurt it.
    pub(super) is_wanted: bool,
    is_open: bool,
}

impl Mark {
    fn is_good(&self) -> bool {
        self.is_wanted && self.is_open && SHIP_RANGE.contains(&self.x)
    }
}

/// The marks of a shot that is now at height `y`. With a `wanted` dish, no other is wanted.
pub(super) fn marks(game: &ShortOrder, wanted: Option<Dish>, y: f32) -> Vec<Mark> {
    let wave = &game.wave;
    let weak_point = game.boss.as_ref().and_then(|boss| weak_point(boss, y));
    let mark = |enemy: &Enemy| {
        let (x, ticks) = crossing(y, |ticks| wave.forecast(enemy, ticks))?;
        let is_safe =
            |ticks| wave.shielder(enemy, ticks).is_none() && !wave.is_guarding(enemy, ticks);
        let is_wanted =
            wanted.is_none_or(|dish| dish == enemy.dish || !enemy.dish.can_be_ordered());
        let is_open = is_safe(ticks.saturating_sub(2)) && is_safe(ticks + 2);
        Some(Mark { x, ticks, is_wanted, is_open })
    };
    // A shot that flies straight needs no more thought, and its target no second shot.
    let is_doomed = |enemy: &Enemy| {
        let will_hit = |shot: &Shot| {
            let meeting = crossing(shot.at.y, |ticks| wave.forecast(enemy, ticks));
            meeting.is_some_and(|(x, _)| (x - shot.at.x).abs() < ENEMY_SIZE.x / 2.0)
        };
        !game.rules.steers && game.shots.iter().any(will_hit)
    };
    wave.enemies
        .iter()
        .filter(|enemy| !is_doomed(enemy))
        .filter_map(mark)
        .chain(weak_point)
        .collect()
}

fn weak_point(boss: &Boss, y: f32) -> Option<Mark> {
    let (part, _) = boss.opening()?;
    let (x, ticks) = crossing(y, |ticks| boss.forecast(part, ticks))?;
    let is_open =
        [ticks.saturating_sub(8), ticks + 2].iter().all(|&at| boss.open_part(at).is_some());
    is_open.then_some(Mark { x, ticks, is_wanted: true, is_open })
}

/// The x of each good mark that nothing unwanted hides.
pub(super) fn open_aims(game: &ShortOrder, marks: &[Mark]) -> Vec<f32> {
    let is_double = game.ships.iter().any(|ship| ship.double_shot > 0);
    let clearance = CLEARANCE + if is_double { DOUBLE_SHOT_OFFSET } else { 0.0 };
    let hides = |front: &Mark, back: &Mark| {
        !front.is_good() && front.ticks <= back.ticks + 1 && (front.x - back.x).abs() < clearance
    };
    let is_clear = |mark: &&Mark| mark.is_good() && !marks.iter().any(|other| hides(other, mark));
    marks.iter().filter(is_clear).map(|mark| mark.x).collect()
}

/// Where a seat's ship must go to steer its shot into the nearest good mark, if it can.
pub(super) fn steering(game: &ShortOrder, seat: usize, wanted: Option<Dish>) -> Option<f32> {
    let shot = game.shots.iter().find(|shot| shot.seat == seat && !shot.has_hit)?;
    if !game.rules.steers {
        return None;
    }
    let x = game.ships[seat].x;
    let miss = |mark: &Mark| (mark.x - x).abs();
    let is_in_reach = |mark: &Mark| miss(mark) < mark.ticks as f32 * SHIP_SPEED + CLEARANCE;
    let marks = marks(game, wanted, shot.at.y);
    let reachable = marks.iter().filter(|mark| mark.is_good() && is_in_reach(mark));
    reachable.least_by(|mark| miss(mark)).map(|mark| mark.x)
}

/// The x of a moving thing when a shot that is now at height `y` comes level with it, and the
/// ticks until then, if it ever does.
fn crossing(y: f32, forecast: impl Fn(u32) -> Vec2) -> Option<(f32, u32)> {
    let reach = (ENEMY_SIZE.y + SHOT_SIZE.y) / 2.0;
    let mut ticks = 1;
    while ticks as f32 * SHOT_SPEED <= y {
        let at = forecast(ticks);
        let gap = (y - ticks as f32 * SHOT_SPEED - at.y).abs() - reach;
        if gap < 0.0 {
            return Some((at.x, ticks));
        }
        ticks += ((gap / FASTEST_CLOSING) as u32).max(1);
    }
    None
}
