//! Saucers: how they fly, dodge and aim.

use std::f32::consts::TAU;

use serde::Serialize;

use super::hull::{self, Hull};
use super::shot::Shot;
use super::space::{self, Body, Hazard, SIZE, room, way};
use super::tuning::{BIG_SAUCER, ENEMY_SHOT_SPEED, SMALL_SAUCER, SaucerTuning};
use super::tuning::{DODGE_CLIMBS, DODGE_FORESIGHT, DODGE_ROOM, DODGE_THROTTLES};
use super::tuning::{SAUCER_AGILITY, WANDER_CLIMB, WANDER_TIME};
use crate::math::{Rng, Vec2, vec2};

/// Which of the two saucers it is.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum SaucerSize {
    Big,
    Small,
}

impl SaucerSize {
    /// Its name in state lines.
    pub(super) fn kind(self) -> &'static str {
        ["saucer_big", "saucer_small"][self as usize]
    }

    pub(super) fn tuning(self) -> &'static SaucerTuning {
        [&BIG_SAUCER, &SMALL_SAUCER][self as usize]
    }
}

/// A saucer on its way across. It wraps at the top and the bottom, but not at the sides.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Saucer {
    pub(super) size: SaucerSize,
    pub(super) body: Body,
    /// The velocity that it wants when nothing is in its way.
    course: Vec2,
    pub(super) dodges: bool,
    /// In ticks.
    pub(super) age: u32,
}

impl Saucer {
    /// A saucer just out of sight behind a point of the left or the right edge.
    pub(super) fn new(size: SaucerSize, door: Vec2) -> Self {
        let inwards = vec2(1.0_f32.copysign(SIZE.x / 2.0 - door.x), 0.0);
        let course = inwards * size.tuning().speed;
        let body = Body { at: door - inwards * size.tuning().radius, velocity: course };
        Self { size, body, course, dodges: size == SaucerSize::Small, age: 0 }
    }

    /// Flies for a tick.
    pub(super) fn fly(&mut self, rocks: &[Hazard], rng: &mut Rng) {
        self.age += 1;
        if self.age.is_multiple_of(WANDER_TIME) {
            self.course.y = rng.between(-1, 1) as f32 * WANDER_CLIMB;
        }
        let wanted = if self.dodges { self.way_through(rocks) } else { self.course };
        self.body.velocity += (wanted - self.body.velocity).clamp_length(SAUCER_AGILITY);
        self.body.at = vec2(self.body.at.x + self.body.velocity.x, self.body.after(1).at.y);
    }

    /// The velocity with the most room. Of those with enough, its own course comes first.
    fn way_through(&self, rocks: &[Hazard]) -> Vec2 {
        let enough = self.size.tuning().radius + DODGE_ROOM;
        let room_at = |velocity| {
            let body = Body { velocity, ..self.body };
            let soon = room(rocks, body.after(1), 0).min(enough);
            // The next tick's room tells a way out from a way in when a rock is already close.
            soon + room(rocks, body, DODGE_FORESIGHT).min(enough)
        };
        let mut best = (self.course, room_at(self.course));
        for throttle in DODGE_THROTTLES {
            for climb in DODGE_CLIMBS {
                let velocity = vec2(self.course.x * throttle, climb);
                let room = room_at(velocity);
                if room > best.1 {
                    best = (velocity, room);
                }
            }
        }
        best.0
    }

    /// Whether it has passed out of sight at the far edge.
    pub(super) fn has_left(&self) -> bool {
        let past_middle = (self.body.at.x - SIZE.x / 2.0) * self.course.x.signum();
        past_middle > SIZE.x / 2.0 + self.size.tuning().radius
    }

    /// The ticks until its next shot; 0 in the tick of one.
    pub(super) fn reloading(&self) -> u32 {
        self.age.next_multiple_of(self.size.tuning().reload) - self.age
    }

    /// Its shot, if one is due. With no ship to aim at, the small saucer too fires at random.
    pub(super) fn shot(&self, ship: Option<Vec2>, rng: &mut Rng) -> Option<Shot> {
        let at = self.body.at;
        if self.reloading() > 0 || !space::FIELD.contains(at) {
            return None;
        }
        let heading = match (self.size, ship) {
            (SaucerSize::Small, Some(ship)) => (ship - at).angle(),
            _ => rng.range(0.0, TAU),
        };
        Some(Shot::hostile(at, heading))
    }

    /// Whether its next shot could reach `place` within some ticks.
    pub(super) fn threatens(&self, place: Vec2, ticks: u32) -> bool {
        let distance = way(self.body.after(self.reloading()).at, place).length();
        self.reloading() as f32 + distance / ENEMY_SHOT_SPEED < ticks as f32
    }

    /// Every place where something within `reach` of it shows.
    pub(super) fn images(&self, reach: f32) -> impl Iterator<Item = Vec2> + use<> {
        let x = self.body.at.x;
        space::images(self.body.at, reach).filter(move |image| image.x == x)
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::craft([hull::BIG_SAUCER, hull::SMALL_SAUCER][self.size as usize], 0.0, 1.0)
    }

    pub(super) fn hazard(&self) -> Hazard {
        Hazard { body: self.body, radius: self.size.tuning().radius }
    }
}
