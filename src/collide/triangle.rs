//! The triangle.

use serde::{Deserialize, Serialize};

use super::convex::hulls_overlap;
use super::{Aabb, Circle, Segment};
use crate::math::Vec2;

/// A filled triangle, from which any outline can be built.
///
/// Its edges belong to it, so that nothing slips along the seam between two triangles of a mesh.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Triangle {
    /// The corners, in either direction.
    pub corners: [Vec2; 3],
}

impl Triangle {
    /// The triangle with these corners.
    pub const fn new(a: Vec2, b: Vec2, c: Vec2) -> Self {
        Self { corners: [a, b, c] }
    }

    /// The smallest box that holds it.
    pub fn bounds(self) -> Aabb {
        let [a, b, c] = self.corners.map(Aabb::at);
        a.union(b).union(c)
    }

    /// Whether `point` is inside or on an edge.
    pub fn contains(self, point: Vec2) -> bool {
        hulls_overlap(&self.corners, &[point])
    }

    /// Whether it shares a point with another triangle.
    pub fn overlaps(self, other: Self) -> bool {
        hulls_overlap(&self.corners, &other.corners)
    }

    /// Whether it overlaps a box.
    pub fn overlaps_box(self, other: Aabb) -> bool {
        self.bounds().overlaps(other) && hulls_overlap(&self.corners, &other.corners())
    }

    /// Whether it overlaps a circle.
    pub fn overlaps_circle(self, other: Circle) -> bool {
        let [a, b, c] = self.corners;
        let edges = [Segment::new(a, b), Segment::new(b, c), Segment::new(c, a)];
        edges.iter().any(|edge| edge.overlaps_circle(other)) || self.contains(other.centre)
    }
}
