//! The geometry of a screen whose opposite edges are joined.

use serde::Serialize;

use super::tuning::PLACES_TRIED;
use crate::collide::{Aabb, Segment};
use crate::math::{Rng, Vec2, vec2};
use crate::ui::SCREEN;

pub(super) const SIZE: Vec2 = vec2(SCREEN.w as f32, SCREEN.h as f32);
pub(super) const MIDDLE: Vec2 = vec2(SIZE.x / 2.0, SIZE.y / 2.0);
pub(super) const FIELD: Aabb = Aabb::new(Vec2::ZERO, SIZE);

/// Paths are measured in legs of this many ticks: too short to get half way round the screen.
const LEG: u32 = 30;

/// The same point, on the screen.
pub(super) fn wrapped(at: Vec2) -> Vec2 {
    vec2(at.x.rem_euclid(SIZE.x) % SIZE.x, at.y.rem_euclid(SIZE.y) % SIZE.y)
}

/// The shortest way from one point to another, which may cross an edge.
pub(super) fn way(from: Vec2, to: Vec2) -> Vec2 {
    let shortest = |gap: f32, size: f32| gap - size * (gap / size + 0.5).floor();
    vec2(shortest(to.x - from.x, SIZE.x), shortest(to.y - from.y, SIZE.y))
}

/// Every place where something within `reach` of `at` shows: two across an edge, four at a corner.
pub(super) fn images(at: Vec2, reach: f32) -> impl Iterator<Item = Vec2> {
    let other_side = |along: f32, size: f32| along + size.copysign(size / 2.0 - along);
    let other = vec2(other_side(at.x, SIZE.x), other_side(at.y, SIZE.y));
    let places = [at, vec2(other.x, at.y), vec2(at.x, other.y), other];
    places.into_iter().filter(move |&place| FIELD.grown(reach).contains(place))
}

/// A random place in `area` that has `enough` room, or else the roomiest of many, with its room.
pub(super) fn roomy_place(
    rng: &mut Rng,
    area: Aabb,
    enough: f32,
    room_at: &dyn Fn(Vec2) -> f32,
) -> (Vec2, f32) {
    let mut best = (area.centre(), f32::NEG_INFINITY);
    for _ in 0..PLACES_TRIED {
        let place = vec2(rng.range(area.min.x, area.max.x), rng.range(area.min.y, area.max.y));
        let room = room_at(place);
        if room >= enough {
            return (place, room);
        } else if room > best.1 {
            best = (place, room);
        }
    }
    best
}

/// From `from` to where a shot of this speed, in pixels a tick, would meet `target`.
pub(super) fn lead(from: Vec2, target: Body, speed: f32) -> Vec2 {
    let now = way(from, target.at);
    (0..3).fold(now, |aim, _| now + target.velocity * (aim.length() / speed))
}

/// A moving point.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Body {
    pub(super) at: Vec2,
    /// In pixels a tick.
    pub(super) velocity: Vec2,
}

impl Body {
    pub(super) const fn still(at: Vec2) -> Self {
        Self { at, velocity: Vec2::ZERO }
    }

    /// Where it is after coasting for some ticks.
    pub(super) fn after(self, ticks: u32) -> Self {
        Self { at: wrapped(self.at + self.velocity * ticks as f32), ..self }
    }
}

/// Something to keep away from, taken as a disc that holds its course.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Hazard {
    pub(super) body: Body,
    pub(super) radius: f32,
}

impl Hazard {
    /// The least distance from its rim to `other` in the next `ticks`; negative inside it.
    pub(super) fn room(self, other: Body, ticks: u32) -> f32 {
        let closing = self.body.velocity - other.velocity;
        let nearest_in_leg = |start: u32| {
            let half = (ticks - start).min(LEG) as f32 / 2.0;
            let midway = way(other.at, self.body.at + closing * (start as f32 + half));
            let leg = Segment::new(midway - closing * half, midway + closing * half);
            leg.closest_point(Vec2::ZERO).length()
        };
        let starts = (0..ticks.max(1)).step_by(LEG as usize);
        starts.map(nearest_in_leg).fold(f32::INFINITY, f32::min) - self.radius
    }
}

/// The least room that any of the hazards leaves `body` in the next `ticks`.
pub(super) fn room(hazards: &[Hazard], body: Body, ticks: u32) -> f32 {
    hazards.iter().map(|hazard| hazard.room(body, ticks)).fold(f32::INFINITY, f32::min)
}
