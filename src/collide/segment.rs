//! The line segment.

use serde::{Deserialize, Serialize};

use super::convex::hulls_overlap;
use super::{Aabb, Circle, Triangle};
use crate::math::Vec2;

/// A straight line between two points: a beam, or the path of a fast shot in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Segment {
    /// One end.
    pub from: Vec2,
    /// The other end, which may be the same point.
    pub to: Vec2,
}

impl Segment {
    /// The segment between these points.
    pub const fn new(from: Vec2, to: Vec2) -> Self {
        Self { from, to }
    }

    /// The smallest box that holds it.
    pub fn bounds(self) -> Aabb {
        Aabb::at(self.from).union(Aabb::at(self.to))
    }

    /// Its point that is nearest to `point`.
    pub fn closest_point(self, point: Vec2) -> Vec2 {
        let along = self.to - self.from;
        let t = (point - self.from).dot(along) / along.length_squared();
        if t > 0.0 { self.from + along * t.min(1.0) } else { self.from }
    }

    /// Whether any of it is inside a box.
    pub fn overlaps_box(self, other: Aabb) -> bool {
        self.bounds().overlaps(other) && hulls_overlap(&[self.from, self.to], &other.corners())
    }

    /// Whether any of it is inside a circle.
    pub fn overlaps_circle(self, other: Circle) -> bool {
        Circle::new(self.closest_point(other.centre), 0.0).overlaps(other)
    }

    /// Whether any of it is inside a triangle or on its edge.
    pub fn overlaps_triangle(self, other: Triangle) -> bool {
        hulls_overlap(&[self.from, self.to], &other.corners)
    }
}
