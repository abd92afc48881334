//! The broadphase.

use super::Aabb;
use crate::math::Vec2;

/// Finds which of many boxes overlap. Boxes are named by their index in the slice given.
#[derive(Clone, Debug, Default)]
pub struct SpatialHash {
    boxes: Vec<Aabb>,
    pairs: Vec<(u32, u32)>,
}

impl SpatialHash {
    /// Every overlapping pair once, the lower index first. The order depends on `boxes` alone.
    pub fn pairs(&mut self, boxes: &[Aabb]) -> &[(u32, u32)] {
        self.pairs_between(boxes, boxes);
        self.pairs.retain(|(i, j)| i < j);
        &self.pairs
    }

    /// Every overlap of a box of `a` with a box of `b`, as (index in `a`, index in `b`).
    pub fn pairs_between(&mut self, a: &[Aabb], b: &[Aabb]) -> &[(u32, u32)] {
        self.rebuild(b);
        let mut pairs = std::mem::take(&mut self.pairs);
        pairs.clear();
        a.iter().zip(0..).for_each(|(&area, i)| self.query(area, |j| pairs.push((i, j))));
        self.pairs = pairs;
        &self.pairs
    }

    /// Files `boxes` for [`query`](Self::query) and [`nearest`](Self::nearest).
    pub fn rebuild(&mut self, boxes: &[Aabb]) {
        boxes.clone_into(&mut self.boxes);
    }

    /// Visits each filed box that overlaps `area`, once.
    pub fn query(&self, area: Aabb, mut visit: impl FnMut(u32)) {
        self.boxes.iter().zip(0..).filter(|(b, _)| b.overlaps(area)).for_each(|(_, i)| visit(i));
    }

    /// The filed box whose edge is nearest to `point` and at most `within` away.
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<u32> {
        let distances = self.boxes.iter().map(|b| b.distance_squared(point)).zip(0..);
        let near = distances.filter(|&(distance, _)| distance <= within * within);
        near.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, i)| i)
    }

    /// Visits the occupied cells of the last call, for a debug overlay.
    pub fn cells(&self, visit: impl FnMut(Aabb)) {
        self.boxes.iter().copied().for_each(visit);
    }
}
