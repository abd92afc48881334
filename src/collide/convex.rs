//! The separating-axis test that the straight-edged shapes share.

use crate::math::{Vec2, vec2};

/// Whether two convex outlines, each given by its corners in order, share a point.
///
/// Touching counts, so that nothing slips along the seam between two triangles of a mesh. The x
/// and y axes are tried too, which settles outlines that have collapsed to a line or a point.
pub(super) fn hulls_overlap(a: &[Vec2], b: &[Vec2]) -> bool {
    let mut edges = edges(a).chain(edges(b)).chain([vec2(1.0, 0.0), vec2(0.0, 1.0)]);
    let is_number = |corner: &Vec2| !corner.x.is_nan() && !corner.y.is_nan();
    let projections_meet = |edge| {
        let (a_min, a_max) = project(a, a[0], edge);
        let (b_min, b_max) = project(b, a[0], edge);
        a_min <= b_max && b_min <= a_max
    };
    edges.all(projections_meet) && a.iter().chain(b).all(is_number)
}

/// The vector along each side.
fn edges(corners: &[Vec2]) -> impl Iterator<Item = Vec2> {
    corners.iter().zip(corners.iter().cycle().skip(1)).map(|(&from, &to)| to - from)
}

/// The interval that `corners` cover across `edge`, measured from a nearby `origin` for precision.
fn project(corners: &[Vec2], origin: Vec2, edge: Vec2) -> (f32, f32) {
    let across = corners.iter().map(|&corner| edge.cross(corner - origin));
    across.fold((f32::INFINITY, f32::NEG_INFINITY), |(min, max), at| (min.min(at), max.max(at)))
}
