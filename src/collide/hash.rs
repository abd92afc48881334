//! The broadphase's public interface.

use super::Aabb;
use super::index::{First, Index, PairList, Purpose, Query};
use crate::math::Vec2;
use crate::math::simd::Path;

/// Finds which of many boxes overlap, in time proportional to the boxes and the pairs.
///
/// Give it all the boxes every step; they are named by their index in the slice. There is nothing
/// to tune, since each call chooses its cells from the boxes. Keep the value between steps: it
/// holds memory, and allocates nothing once that has grown to the size of the scene.
///
/// Overlap is as [`Aabb::overlaps`] has it, at any coordinates, infinite ones too. The order of the
/// results is arbitrary, and may change with a release. It depends on the boxes alone: not on earlier
/// calls, nor on the CPU.
///
/// # Limits
/// A pile of n boxes on one spot has n²/2 pairs, so a list of pairs is
/// [cut short](Self::is_truncated) at 2²⁴ pairs, or at 64 for each box if that is more. A slice of
/// more than 2³¹ boxes panics.
#[derive(Clone, Debug)]
pub struct SpatialHash {
    path: Path,
    /// What queries search.
    queried: Index,
    /// The larger group of the last `pairs_between`.
    group: Index,
    /// Whether `group` was built after `queried`.
    group_is_newer: bool,
    pairs: PairList,
}

impl Default for SpatialHash {
    fn default() -> Self {
        Self::on(Path::chosen())
    }
}

impl SpatialHash {
    /// Every overlapping pair once, the lower index first. It also inserts `boxes` for queries.
    pub fn pairs(&mut self, boxes: &[Aabb]) -> &[(u32, u32)] {
        self.queried.rebuild(self.path, boxes, Purpose::Pairs);
        self.group_is_newer = false;
        self.pairs.restart(First::Lower, boxes.len());
        self.queried.pairs_within(self.path, boxes, &mut self.pairs);
        self.found()
    }

    /// Every overlap of a box of `a` with a box of `b`, as (index in `a`, index in `b`).
    ///
    /// Overlaps within a group cost nothing. What queries search stays as it was.
    ///
    /// ```
    /// use blitcade::collide::{Aabb, SpatialHash};
    /// use blitcade::math::vec2;
    ///
    /// let shots = [10.0, 50.0, 51.0].map(|x| Aabb::centred(vec2(x, 0.0), vec2(4.0, 4.0)));
    /// let enemies = [Aabb::centred(vec2(0.0, 0.0), vec2(32.0, 32.0))];
    /// assert_eq!(SpatialHash::default().pairs_between(&shots, &enemies), [(0, 0)]);
    /// ```
    pub fn pairs_between(&mut self, a: &[Aabb], b: &[Aabb]) -> &[(u32, u32)] {
        // Inserting a box is cheaper than searching for one, so the larger group is inserted.
        let first = if a.len() <= b.len() { First::Probe } else { First::Inserted };
        let (probes, group) = if first == First::Probe { (a, b) } else { (b, a) };
        self.group.rebuild(self.path, group, Purpose::Probes(probes));
        self.group_is_newer = true;
        self.pairs.restart(first, a.len() + b.len());
        self.group.pairs_with(self.path, probes, &mut self.pairs);
        self.found()
    }

    /// Whether the last list of pairs was cut short by the [limit](Self#limits).
    pub fn is_truncated(&self) -> bool {
        self.pairs.is_truncated()
    }

    /// Inserts `boxes` for [`query`](Self::query) and [`nearest`](Self::nearest), replacing the last.
    pub fn rebuild(&mut self, boxes: &[Aabb]) {
        self.queried.rebuild(self.path, boxes, Purpose::Queries);
        self.group_is_newer = false;
    }

    /// Visits each inserted box that overlaps `area`, once.
    ///
    /// ```
    /// use blitcade::collide::{Aabb, SpatialHash};
    /// use blitcade::math::vec2;
    ///
    /// let mut hash = SpatialHash::default();
    /// hash.rebuild(&[0.0, 100.0, 900.0].map(|x| Aabb::centred(vec2(x, 0.0), vec2(8.0, 8.0))));
    ///
    /// let mut caught = Vec::new();
    /// hash.query(Aabb::centred(vec2(120.0, 0.0), vec2(64.0, 64.0)), |index| caught.push(index));
    /// assert_eq!(caught, [1]);
    /// ```
    pub fn query(&self, area: Aabb, mut visit: impl FnMut(u32)) {
        #[cfg(test)]
        let mut visit = super::shuffle::deferred(&mut visit);
        self.path.run(Query { index: &self.queried, area, visit: &mut visit });
    }

    /// The inserted box that is nearest to `point`, if one is at most `within` away.
    ///
    /// Distance is to a box's edge, and 0 inside it. The lowest index wins a tie. `within` may be
    /// infinite; `point` may not.
    ///
    /// ```
    /// use blitcade::collide::{Aabb, SpatialHash};
    /// use blitcade::math::vec2;
    ///
    /// let mut hash = SpatialHash::default();
    /// hash.rebuild(&[0.0, 100.0, 900.0].map(|x| Aabb::centred(vec2(x, 0.0), vec2(8.0, 8.0))));
    ///
    /// assert_eq!(hash.nearest(vec2(700.0, 0.0), f32::INFINITY), Some(2));
    /// assert_eq!(hash.nearest(vec2(700.0, 0.0), 150.0), None);
    /// ```
    pub fn nearest(&self, point: Vec2, within: f32) -> Option<u32> {
        self.queried.nearest(point, within)
    }

    /// Visits the occupied cells of the last call that took boxes, for a debug overlay.
    ///
    /// A box occupies the cell of its top-left corner, in a grid that suits its size.
    pub fn cells(&self, mut visit: impl FnMut(Aabb)) {
        let newest = if self.group_is_newer { &self.group } else { &self.queried };
        newest.cells(self.path, &mut visit);
    }

    fn found(&mut self) -> &[(u32, u32)] {
        let pairs = self.pairs.as_mut_slice();
        #[cfg(test)]
        super::shuffle::apply(pairs);
        pairs
    }

    /// An empty hash that runs on this SIMD path.
    pub(super) fn on(path: Path) -> Self {
        Self {
            path,
            queried: Index::default(),
            group: Index::default(),
            group_is_newer: false,
            pairs: PairList::default(),
        }
    }
}
