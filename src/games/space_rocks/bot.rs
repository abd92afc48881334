//! The bot. It shoots at whatever is quickest to hit, and flies when staying would be its end.
//!
//! It has a person's limits, so that it is worth watching and its games come to an end.

use std::ops::Range;

use super::SpaceRocks;
use super::descriptor::{FIRE, HYPERSPACE, LEFT, RIGHT, THRUST};
use super::rock::Rock;
use super::ship::Ship;
use super::shot::{Shot, Side};
use super::space::{Hazard, room, way};
use super::tuning::{FASTEST_TURN, SHIP_RADIUS, SHOT_SPEED};
use crate::engine::Bot;
use crate::input::Input;
use crate::math::{Vec2, atan2};

/// The ticks from one tap of the fire key to the next: under three taps a second.
const TAP_TICKS: u64 = 22;
/// How far it sees danger, in pixels, and the ticks that it takes to notice a new rock.
const SIGHT: f32 = 55.0;
const REACTION_TICKS: u32 = 24;
/// The ticks for which it lets a saucer be.
const SAUCER_GRACE: u32 = 120;
/// It fires when a shot would pass within this many pixels, and so misses now and then.
const AIM_SLACK: f32 = 7.0;
/// How far ahead it looks for a collision, in ticks, and the room that it wants, in pixels.
const FORESIGHT: u32 = 42;
const COMFORT: f32 = SHIP_RADIUS + 5.0;
/// It jumps when it has no escape and a collision is this many ticks away. Any later is too late.
const PANIC_TICKS: Range<u32> = 12..16;
/// The escapes that it tries: turning for this many ticks, left if negative, and then thrusting.
const ESCAPE_TURNS: [i32; 9] = [0, -5, 5, -10, 10, -16, 16, -24, 24];
const BURN_TICKS: u32 = 16;
/// An escape is checked in stretches of this many ticks.
const STRETCH: u32 = 3;
/// It takes no shot that would fly for longer, in ticks.
const LONGEST_SHOT: u32 = 40;
/// It closes on a target beyond this many pixels, at up to this many pixels a tick.
const CHASE_DISTANCE: f32 = 150.0;
const CHASE_SPEED: f32 = 1.2;
/// How many ticks of turning and flight it gives up to shoot first at a saucer or at a threat.
const URGENCY: f32 = 35.0;
/// A threat is what would come too close in this many ticks.
const THREAT_TICKS: u32 = 100;

/// Space Rocks' bot.
#[derive(Clone, Default)]
pub(crate) struct Pilot {
    /// The first tick at which it may fire again.
    next_tap: u64,
}

/// What to do with the keys that fly the ship.
#[derive(Clone, Copy, Default)]
struct Helm {
    /// Negative for left.
    turn: i32,
    thrust: bool,
}

impl Bot<SpaceRocks> for Pilot {
    fn play(&mut self, game: &SpaceRocks, _seat: usize) -> Input {
        let Some(ship) = game.ship else { return Input::IDLE };
        let (hazards, targets) = (noticed(game, &ship), targets(game));
        let in_danger = room(&hazards, ship.body, FORESIGHT) < COMFORT;
        let escape = in_danger.then(|| escape(&ship, &hazards)).flatten();
        let helm = escape.unwrap_or_else(|| attack(&ship, &targets, &hazards));
        let collides_in = |ticks| room(&hazards, ship.body, ticks) < SHIP_RADIUS;
        let jumps =
            escape.is_none() && collides_in(PANIC_TICKS.end) && !collides_in(PANIC_TICKS.start);
        let fires = game.ticks >= self.next_tap && would_hit(ship, helm, &targets);
        if fires {
            self.next_tap = game.ticks + TAP_TICKS;
        }
        Input::IDLE
            .with_if(LEFT, helm.turn < 0)
            .with_if(RIGHT, helm.turn > 0)
            .with_if(THRUST, helm.thrust)
            .with_if(FIRE, fires)
            .with_if(HYPERSPACE, jumps && ship.shield == 0)
    }
}

/// The hazards that it knows of. Like a person, it sees only what is near, and new rocks late.
fn noticed(game: &SpaceRocks, ship: &Ship) -> Vec<Hazard> {
    let rocks = game.rocks.iter().filter(|rock| rock.age >= REACTION_TICKS).map(Rock::hazard);
    let shots = game.shots_of(Side::Enemy).map(Shot::hazard);
    let all = rocks.chain(shots).chain(game.saucer.map(|saucer| saucer.hazard()));
    all.filter(|hazard| hazard.room(ship.body, 0) < SIGHT).collect()
}

/// Something to shoot at.
struct Target {
    hazard: Hazard,
    is_saucer: bool,
}

/// The saucer, and the rocks that no shot is about to hit.
fn targets(game: &SpaceRocks) -> Vec<Target> {
    let is_spared = |rock: &Hazard| {
        let mut shots = game.shots_of(Side::Player);
        shots.all(|shot| rock.room(shot.body, shot.life.min(LONGEST_SHOT)) > -rock.radius / 4.0)
    };
    let rocks = game.rock_hazards().into_iter().filter(is_spared);
    let saucer = game
        .saucer
        .filter(|saucer| saucer.age > SAUCER_GRACE)
        .map(|saucer| Target { hazard: saucer.hazard(), is_saucer: true });
    rocks.map(|hazard| Target { hazard, is_saucer: false }).chain(saucer).collect()
}

/// Whether a shot fired in the next tick would hit, or nearly hit, one of the targets.
fn would_hit(mut ship: Ship, helm: Helm, targets: &[Target]) -> bool {
    ship.fly(helm.turn.signum() as f32, helm.thrust);
    let shot = ship.shot().body;
    targets.iter().any(|target| target.hazard.room(shot, LONGEST_SHOT) < AIM_SLACK)
}

/// Turns on the target that is quickest to hit, and closes on it if the way is clear.
fn attack(ship: &Ship, targets: &[Target], hazards: &[Hazard]) -> Helm {
    let facing = ship.facing();
    let plans = targets.iter().map(|target| {
        let aim = lead(ship, target.hazard);
        let error = atan2(facing.cross(aim), facing.dot(aim));
        let is_urgent = target.is_saucer || target.hazard.room(ship.body, THREAT_TICKS) < COMFORT;
        let ticks = error.abs() / FASTEST_TURN + aim.length() / SHOT_SPEED;
        (if is_urgent { ticks - URGENCY } else { ticks }, error, aim.length())
    });
    let Some((_, error, distance)) = plans.min_by(|a, b| a.0.total_cmp(&b.0)) else {
        return Helm::default();
    };
    let chases = distance > CHASE_DISTANCE
        && error.abs() < 4.0 * FASTEST_TURN
        && ship.body.velocity.dot(facing) < CHASE_SPEED
        && room_in_escape(*ship, 0, hazards) > 2.0 * COMFORT;
    Helm { turn: (error / (FASTEST_TURN / 3.0)) as i32, thrust: chases }
}

/// From the ship to where a shot would meet the target.
fn lead(ship: &Ship, target: Hazard) -> Vec2 {
    let now = way(ship.body.at, target.body.at);
    (0..3).fold(now, |aim, _| now + target.body.velocity * (aim.length() / SHOT_SPEED))
}

/// The first move of the roomiest escape, if any avoids a collision.
fn escape(ship: &Ship, hazards: &[Hazard]) -> Option<Helm> {
    let mut best = (None, SHIP_RADIUS);
    for turn in ESCAPE_TURNS {
        let room = room_in_escape(*ship, turn, hazards).min(COMFORT);
        if room > best.1 {
            best = (Some(Helm { turn, thrust: turn == 0 }), room);
        }
    }
    best.0
}

/// The least room that the ship has if it turns for `turn` ticks, burns, and then coasts.
fn room_in_escape(mut ship: Ship, turn: i32, hazards: &[Hazard]) -> f32 {
    let burn = turn.unsigned_abs()..turn.unsigned_abs() + BURN_TICKS;
    let mut least = f32::INFINITY;
    for tick in 0..FORESIGHT {
        let turning = if tick < burn.start { turn.signum() } else { 0 };
        ship.fly(turning as f32, burn.contains(&tick));
        if tick.is_multiple_of(STRETCH) {
            let then = |it: &Hazard| Hazard { body: it.body.after(tick + 1), ..*it };
            least =
                hazards.iter().map(|it| then(it).room(ship.body, STRETCH)).fold(least, f32::min);
        }
    }
    least
}
