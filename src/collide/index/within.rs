//! Pairing the boxes of one level with each other.
//!
//! Slots are taken a group at a time, and held in registers. Being neighbours in the table, they
//! have nearly the same candidates, so each candidate is tested against the whole group at once,
//! and the table is consulted once a group rather than once a box.

use std::ops::Range;

use super::search::Searcher;
use super::slots::{Boxes, Hits, View};
use crate::math::simd::{Lanes, MAX_LANES};

/// The slots in a group. It is the same on every path, and so the order of the pairs is too.
pub const GROUP: usize = MAX_LANES;
/// The candidates that are tested before their hits are reported.
const PENDING: usize = 64;

impl Searcher<'_> {
    /// Reports each overlap of a box in the group that starts at slot `first` with a box in a later
    /// slot. Doing so for every group meets each pair once.
    #[inline(always)]
    pub fn search_onwards<L: Lanes>(
        &self,
        first: usize,
        pending: &mut PendingHits,
        found: &mut impl Hits,
    ) {
        let grid = &self.level.grid;
        let last = (first + GROUP).min(self.level.slots.end) - 1;
        let lowest = self.bucket_of(first);
        let highest = self.bucket_of(last);
        let pitch = grid.pitch as usize;
        let buckets = grid.buckets as usize;
        let group = Group::<L>::new(self.slots, first);
        let mut done = first + 1;
        // The cells around a box, by how far on in the table the middle one of each row is: its own
        // row, the one below, and the one above and its own again if the table wraps between them.
        for ahead in [0, pitch, buckets - pitch, buckets] {
            let from = (lowest + ahead).saturating_sub(1);
            if from >= buckets {
                break;
            }
            let end = self.starts[(highest + ahead + 2).min(buckets)] as usize;
            group.test(done.max(self.starts[from] as usize)..end, pending, found);
            done = done.max(end);
        }
        group.report(pending, found);
    }

    #[inline(always)]
    fn bucket_of(&self, slot: usize) -> usize {
        self.level.grid.bucket(self.slots.get(slot).min) as usize
    }
}

/// The candidates that overlapped some of a group: most overlap none, and need no more work.
pub struct PendingHits {
    /// A candidate's id, and a bit for each box of the group that it overlaps.
    entries: [(u32, u32); PENDING],
    len: usize,
}

impl PendingHits {
    pub const EMPTY: Self = Self { entries: [(0, 0); PENDING], len: 0 };
}

struct Group<'a, L> {
    slots: View<'a>,
    first: usize,
    /// The first vector of the group and the last, which is the same if vectors are wide enough.
    halves: [Boxes<L>; 2],
}

impl<'a, L: Lanes> Group<'a, L> {
    #[inline(always)]
    fn new(slots: View<'a>, first: usize) -> Self {
        Self { slots, first, halves: [slots.load(first), slots.load(first + GROUP - L::COUNT)] }
    }

    /// Records which of `candidates` overlap boxes of the group that are in earlier slots.
    #[inline(always)]
    fn test(&self, mut candidates: Range<usize>, pending: &mut PendingHits, found: &mut impl Hits) {
        while !candidates.is_empty() {
            if pending.len == PENDING {
                self.report(pending, found);
            }
            let end = candidates.end.min(candidates.start + PENDING - pending.len);
            let mut len = pending.len;
            for slot in candidates.start..end {
                let (candidate, [low, high]) = (self.slots.get(slot), &self.halves);
                let hits =
                    low.overlapping(candidate) | high.overlapping(candidate) << (GROUP - L::COUNT);
                let hits = hits & !(u32::MAX << (slot - self.first).min(GROUP));
                // Always written and seldom kept, which spares a branch that cannot be predicted.
                pending.entries[len % PENDING] = (self.slots.ids[slot], hits);
                len += usize::from(hits != 0);
            }
            candidates.start = end;
            pending.len = len;
        }
    }

    #[inline(always)]
    fn report(&self, pending: &mut PendingHits, found: &mut impl Hits) {
        for &(id, hits) in &pending.entries[..pending.len] {
            found.set_probe(id);
            found.take(self.halves[0].ids, hits & !(u32::MAX << L::COUNT));
            if L::COUNT < GROUP {
                found.take(self.halves[1].ids, hits >> L::COUNT);
            }
        }
        pending.len = 0;
    }
}
