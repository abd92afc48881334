//! How the bot flies: out of danger, away from the star and the mothership, and to pickups.

use super::sight::Sight;
use crate::engine::Least;
use crate::games::space_rocks::pickup::{Pickup, Prize};
use crate::games::space_rocks::space::{Hazard, way};
use crate::games::space_rocks::tuning::{FASTEST_TURN, SHIP_RADIUS};
use crate::math::{Vec2, atan2};

/// How far ahead it looks for a collision, in ticks, and the room that it wants, in pixels.
const FORESIGHT: u32 = 42;
pub(super) const COMFORT: f32 = SHIP_RADIUS + 5.0;
/// The escapes that it tries: turning for this many ticks, left if negative, and then thrusting.
const ESCAPE_TURNS: [i32; 9] = [0, -5, 5, -10, 10, -16, 16, -24, 24];
const BURN_TICKS: u32 = 16;
/// A course is checked in stretches of this many ticks.
const STRETCH: u32 = 3;
/// The room that it keeps from the star and from a mothership, in pixels.
const BERTH: f32 = 55.0;
/// How fast it leaves those, and how fast it flies to a pickup, in pixels a tick.
const RETREAT_SPEED: f32 = 1.2;
const FETCH_SPEED: f32 = 1.6;
/// It coasts, and is free to aim, while its velocity is within this of the one that it wants.
const SPEED_SLACK: f32 = 0.6;
/// It thrusts when its nose is within this many radians of where it wants to go.
const BURN_ANGLE: f32 = 0.45;
/// How far it goes for a crystal, in pixels. It goes any distance for a canister.
const CRYSTAL_DISTANCE: f32 = 130.0;

/// What to do with the keys that fly the ship.
#[derive(Clone, Copy, Default)]
pub(super) struct Helm {
    /// Negative for left.
    pub(super) turn: i32,
    pub(super) thrust: bool,
}

impl Helm {
    /// Turns to take out an error of this many radians.
    pub(super) fn turning(error: f32, thrust: bool) -> Self {
        Self { turn: (error / (FASTEST_TURN / 3.0)) as i32, thrust }
    }
}

impl Sight<'_> {
    /// If coasting is dangerous, the first move of the roomiest escape that gains anything.
    pub(super) fn escape(&self) -> Option<Helm> {
        let coasting = self.room_on_course(0, 0);
        if coasting >= COMFORT {
            return None;
        }
        let mut best = None;
        let mut most_room = SHIP_RADIUS;
        for turn in ESCAPE_TURNS {
            let room = self.room_on_course(turn, BURN_TICKS).min(COMFORT);
            if room > most_room {
                best = Some(Helm { turn, thrust: turn == 0 });
                most_room = room;
            }
        }
        best.or_else(|| self.leave_marked_ground())
    }

    /// Flies away from the star or a mothership that it is drifting too near to.
    pub(super) fn retreat(&self) -> Option<Helm> {
        let star = self.game.star().map(|star| star.hazard());
        let boss =
            self.game.world.boss.as_ref().map(|it| Hazard { body: it.body, radius: it.reach() });
        let mut near = star.into_iter().chain(boss);
        self.leave(near.find(|it| it.room(self.ship.body, FORESIGHT) < BERTH)?)
    }

    /// Flies to the nearest pickup that is worth it, unless it is already on course.
    pub(super) fn fetch(&self) -> Option<Helm> {
        let way_to = |pickup: &Pickup| way(self.ship.body.at, pickup.body.at);
        let effort = |pickup: &Pickup| match pickup.prize {
            Prize::Crystal => way_to(pickup).length(),
            Prize::Canister(_) => 0.0,
            Prize::Comet => f32::INFINITY,
        };
        let is_in_reach = |it: &&Pickup| way_to(it).length() < it.life as f32 * FETCH_SPEED;
        let in_reach = self.game.world.pickups.iter().filter(is_in_reach);
        let pickup = in_reach.least_by(|pickup| effort(pickup))?;
        let velocity = way_to(pickup).normalized() * FETCH_SPEED + pickup.body.velocity;
        let is_worth_it = effort(pickup) < CRYSTAL_DISTANCE && self.dangers_are_far();
        self.match_velocity(velocity).filter(|_| is_worth_it)
    }

    /// Whether it could thrust straight on with room to spare.
    pub(super) fn is_way_ahead_clear(&self) -> bool {
        self.room_on_course(0, BURN_TICKS) > 2.0 * COMFORT
    }

    /// The turn from its nose to a direction, in radians clockwise.
    pub(super) fn angle_to(&self, direction: Vec2) -> f32 {
        let facing = self.ship.facing();
        atan2(facing.cross(direction), facing.dot(direction))
    }

    fn dangers_are_far(&self) -> bool {
        self.dangers.iter().all(|it| it.room(self.ship.body, FORESIGHT) > 2.0 * COMFORT)
    }

    /// Heads out of the place of a coming blast or ram, if it is in one.
    fn leave_marked_ground(&self) -> Option<Helm> {
        let marked = &self.to_avoid[self.dangers.len()..];
        let here = marked.iter().rfind(|it| it.room(self.ship.body, 0) < COMFORT)?;
        let away = way(here.body.at, self.ship.body.at) + self.ship.facing() * SHIP_RADIUS;
        let error = self.angle_to(away);
        Some(Helm::turning(error, error.abs() < 2.0 * BURN_ANGLE))
    }

    fn leave(&self, hazard: Hazard) -> Option<Helm> {
        let away = way(hazard.body.at, self.ship.body.at).normalized();
        let leaving = (self.ship.body.velocity - hazard.body.velocity).dot(away);
        self.match_velocity(self.ship.body.velocity + away * (RETREAT_SPEED - leaving).max(0.0))
    }

    /// Turns and burns to take on a velocity. `None` if it nearly has that already.
    fn match_velocity(&self, velocity: Vec2) -> Option<Helm> {
        let change = velocity - self.ship.body.velocity;
        let slack = if self.ship.thrusting { SPEED_SLACK / 3.0 } else { SPEED_SLACK };
        let error = self.angle_to(change);
        (change.length() > slack).then(|| {
            let burns =
                error.abs() < BURN_ANGLE && self.room_on_course(0, BURN_TICKS / 2) > COMFORT;
            Helm::turning(error, burns)
        })
    }

    /// The least room that the ship has if it turns for `turn` ticks, burns, and then coasts.
    fn room_on_course(&self, turn: i32, burn_ticks: u32) -> f32 {
        let burn = turn.unsigned_abs()..turn.unsigned_abs() + burn_ticks;
        let star = self.game.star();
        let mut ship = self.ship;
        let mut least = f32::INFINITY;
        for tick in (0..FORESIGHT).take_while(|_| !self.to_avoid.is_empty()) {
            let turning = if tick < burn.start { turn.signum() } else { 0 };
            ship.fly(turning as f32, burn.contains(&tick), star);
            if tick.is_multiple_of(STRETCH) {
                let then = |it: &Hazard| Hazard { body: it.body.after(tick + 1), ..*it };
                let rooms = self.to_avoid.iter().map(|it| then(it).room(ship.body, STRETCH));
                least = rooms.fold(least, f32::min);
            }
        }
        least
    }
}
