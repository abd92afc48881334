//! The outlines that collide. They follow the sheets in `assets/space-rocks`.

use std::f32::consts::TAU;

use crate::collide::Triangle;
use crate::math::{Vec2, vec2};

/// A rock's radius at every twelfth of a turn, clockwise from the right, in pixels.
pub(super) type Radii = [f32; 12];

/// Corners in pixels from the centre of a picture, clockwise.
pub(super) type Corners = &'static [(i8, i8)];

/// A rock's radii include its dark edge, which is hard to see against space and does not collide.
const DARK_EDGE: f32 = 0.75;

pub(super) static BIG_ROCKS: [Radii; 4] = [
    [31.5, 32.5, 29.2, 31.2, 32.5, 28.0, 30.9, 32.5, 29.9, 26.0, 31.5, 28.6],
    [32.5, 30.9, 24.0, 26.0, 25.4, 31.2, 32.5, 31.8, 25.4, 22.8, 28.0, 29.2],
    [31.8, 22.1, 30.2, 32.5, 28.6, 31.5, 26.0, 29.9, 32.5, 29.2, 25.4, 32.5],
    [32.5, 27.3, 26.0, 29.2, 32.5, 30.9, 24.0, 27.3, 32.5, 31.5, 24.7, 28.0],
];
pub(super) static MEDIUM_ROCKS: [Radii; 4] = [
    [17.0, 15.4, 17.0, 17.5, 15.8, 16.8, 17.5, 15.0, 16.6, 17.5, 16.1, 14.0],
    [12.2, 15.0, 15.8, 17.5, 16.6, 13.0, 14.0, 13.6, 16.8, 17.5, 17.2, 13.6],
    [17.5, 15.8, 13.6, 17.5, 17.2, 11.9, 16.3, 17.5, 15.4, 17.0, 14.0, 16.1],
    [14.7, 17.5, 17.0, 13.3, 15.0, 17.5, 14.7, 14.0, 15.8, 17.5, 16.6, 13.0],
];
pub(super) static SMALL_ROCKS: [Radii; 4] = [
    [8.7, 7.6, 9.2, 8.4, 9.2, 9.5, 8.6, 9.1, 9.5, 8.2, 9.0, 9.5],
    [9.5, 9.3, 7.4, 6.6, 8.2, 8.6, 9.5, 9.0, 7.0, 7.6, 7.4, 9.1],
    [8.4, 9.2, 7.6, 8.7, 9.5, 8.6, 7.4, 9.5, 9.3, 6.5, 8.8, 9.5],
    [7.6, 8.6, 9.5, 9.0, 7.0, 8.0, 9.5, 9.2, 7.2, 8.2, 9.5, 8.0],
];

/// The two outlines of each of the other materials, as shares of the rock's radius.
pub(super) static ICE: [Radii; 2] = [
    [1.0, 0.68, 0.92, 0.66, 1.0, 0.72, 0.95, 0.64, 1.0, 0.7, 0.88, 0.66],
    [1.0, 0.78, 0.62, 0.96, 0.68, 0.8, 1.0, 0.72, 0.86, 0.62, 0.98, 0.7],
];
pub(super) static EXPLOSIVE: [Radii; 2] = [
    [0.98, 0.94, 0.98, 0.92, 0.97, 0.99, 0.93, 0.98, 0.95, 0.99, 0.92, 0.96],
    [0.99, 0.96, 0.88, 0.86, 0.9, 0.97, 0.99, 0.95, 0.87, 0.86, 0.91, 0.97],
];
pub(super) static STEEL: [Radii; 2] = [
    [1.0, 0.87, 1.0, 0.87, 1.0, 0.87, 1.0, 0.87, 1.0, 0.87, 1.0, 0.87],
    [0.87, 1.0, 1.0, 0.87, 1.0, 1.0, 0.87, 1.0, 1.0, 0.87, 1.0, 1.0],
];

#[rustfmt::skip]
pub(super) const SHIP: Corners = &[
    (12, 0), (11, 2), (2, 5), (-7, 10), (-12, 10), (-8, 4), (-11, 3), (-11, -3),
    (-8, -4), (-12, -10), (-7, -10), (2, -5), (11, -2),
];
#[rustfmt::skip]
pub(super) const BIG_SAUCER: Corners = &[
    (18, 1), (17, 5), (11, 7), (10, 10), (-10, 10), (-11, 7), (-17, 5), (-18, 1),
    (-14, -2), (-8, -4), (-7, -8), (-3, -10), (3, -10), (7, -8), (8, -4), (14, -2),
];
#[rustfmt::skip]
pub(super) const SMALL_SAUCER: Corners = &[
    (11, -6), (11, 0), (8, 3), (4, 6), (-4, 6), (-8, 3), (-11, 0), (-11, -6),
    (-6, -3), (0, -6), (6, -3),
];

/// An outline as it is turned now: corners round a centre from which all of it can be seen.
pub(super) struct Hull(Vec<Vec2>);

impl Hull {
    pub(super) fn rock(radii: &Radii, angle: f32) -> Self {
        let corner = |(index, radius): (usize, &f32)| {
            Vec2::from_angle(angle + TAU * index as f32 / radii.len() as f32) * (radius - DARK_EDGE)
        };
        Self(radii.iter().enumerate().map(corner).collect())
    }

    pub(super) fn disc(radius: f32) -> Self {
        Self::rock(&[radius + DARK_EDGE; 12], 0.0)
    }

    pub(super) fn craft(corners: Corners, angle: f32, scale: f32) -> Self {
        let corner = |&(x, y): &(i8, i8)| vec2(x.into(), y.into()).rotated(angle) * scale;
        Self(corners.iter().map(corner).collect())
    }

    /// All that a shot of this radius has passed over in its last step.
    pub(super) fn trail(step: Vec2, radius: f32) -> Self {
        let ahead = step.normalized() * radius;
        let aside = vec2(-ahead.y, ahead.x);
        Self(vec![ahead - aside, ahead + aside, aside - step, -aside - step])
    }

    /// The size of the smallest box round its centre that holds it.
    pub(super) fn size(&self) -> Vec2 {
        let widen = |half: Vec2, at: &Vec2| vec2(half.x.max(at.x.abs()), half.y.max(at.y.abs()));
        self.0.iter().fold(Vec2::ZERO, widen) * 2.0
    }

    /// Whether it touches `other`, whose centre is `offset` from its own.
    pub(super) fn touches(&self, other: &Self, offset: Vec2) -> bool {
        self.fan(Vec2::ZERO).any(|mine| other.fan(offset).any(|theirs| mine.overlaps(theirs)))
    }

    fn fan(&self, centre: Vec2) -> impl Iterator<Item = Triangle> {
        let edges = self.0.iter().zip(self.0.iter().cycle().skip(1));
        edges.map(move |(&from, &to)| Triangle::new(centre, centre + from, centre + to))
    }
}
