//! Pairing the boxes of one level with each other.
//!
//! Slots are taken a group at a time, and held in registers. Being neighbours in the table, they
//! have nearly the same candidates, so each candidate is tested against the whole group at once,
//! and the table is consulted once a group rather than once a box.

use std::ops::Range;

use super::search::Searcher;
use super::slots::{Boxes, Hits};
use crate::math::simd::{BLOCK, Lanes, MAX_LANES};

/// The slots in a group. It is the same on every path, and so the order of the pairs is too.
pub const GROUP: usize = MAX_LANES;

impl Searcher<'_> {
    /// Reports each overlap of a box in the group that starts at slot `first` with a box in a later
    /// slot. Doing so for every group meets each pair once.
    #[inline(always)]
    pub fn search_onwards<L: Lanes>(&self, first: usize, found: &mut impl Hits) {
        let (grid, last) = (&self.level.grid, (first + GROUP).min(self.level.slots.end) - 1);
        let own = [first, last].map(|slot| grid.bucket(self.slots.get(slot).min) as usize);
        let (pitch, buckets) = (grid.pitch as usize, grid.buckets as usize);
        let group = [self.slots.load::<L>(first), self.slots.load(first + GROUP - L::COUNT)];
        let mut done = first + 1;
        // The cells around a box, by how far on in the table the middle one of each row is: its own
        // row, the one below, and the one above and its own again if the table wraps between them.
        for ahead in [0, pitch, buckets - pitch, buckets] {
            let from = (own[0] + ahead).saturating_sub(1);
            if from >= buckets {
                return;
            }
            let end = self.starts[(own[1] + ahead + 2).min(buckets)] as usize;
            self.test_group(&group, first, done.max(self.starts[from] as usize)..end, found);
            done = done.max(end);
        }
    }

    #[inline(always)]
    fn test_group<L: Lanes>(
        &self,
        group: &[Boxes<L>; GROUP / BLOCK],
        first: usize,
        candidates: Range<usize>,
        found: &mut impl Hits,
    ) {
        for slot in candidates {
            let candidate = self.slots.get(slot);
            let earlier = !(u32::MAX << (slot - first).min(GROUP));
            found.set_probe(self.slots.ids[slot]);
            found.take(group[0].ids, group[0].overlapping(candidate) & earlier);
            if L::COUNT < GROUP {
                found.take(group[1].ids, group[1].overlapping(candidate) & earlier >> L::COUNT);
            }
        }
    }
}
