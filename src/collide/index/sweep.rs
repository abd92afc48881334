//! Pairing the boxes of one level with each other.
//!
//! An entry's candidates are the slots from the next one to its end, and most have only a few. So a
//! group of slots is held in registers and tested against the slots one further on, then two, and so
//! on, which keeps a whole vector busy. The few entries that have more are finished one by one.

use super::collector::Collector;
use super::search::Searcher;
use super::slots::{Boxes, View};
use crate::math::simd::{Lanes, MAX_LANES};

/// The slots in a group. It is the same on every path, and so the order of the pairs is too.
const GROUP: usize = MAX_LANES;
/// A group stops when no more than this many of its entries have candidates left.
const FEW_UNFINISHED: u32 = 2;
/// How many unfinished entries are gathered before they are finished.
const BACKLOG: usize = 128;

impl Searcher<'_> {
    /// Reports each pair of the level's boxes that overlap, once.
    #[inline(always)]
    pub fn sweep<L: Lanes>(&self, found: &mut Collector) {
        let level_end = self.level.slots.end;
        let mut backlog = Backlog { slots: [0; _], distances: [0; _], len: 0 };
        let mut first = self.level.slots.start;
        while first < level_end && !found.is_full() {
            let mut group = Group::<L>::new(&self.slots, first, level_end);
            group.test(&self.slots, found);
            group.leave_to(&mut backlog);
            first += GROUP;
            if backlog.len >= BACKLOG || first >= level_end {
                backlog.finish::<L>(&self.slots, found);
            }
        }
        self.sweep_wrapped::<L>(found);
    }

    /// Tests the entries whose columns go past the last bucket against the first buckets.
    #[inline(always)]
    fn sweep_wrapped<L: Lanes>(&self, found: &mut Collector) {
        let grid = &self.level.grid;
        for bucket in grid.buckets - self.level.extent.columns..grid.buckets {
            for slot in self.run(bucket, 1).slots {
                let aabb = self.slots.get(slot);
                let last = bucket + grid.span(aabb).columns;
                if last >= grid.buckets && !found.is_full() {
                    let wrapped = self.run(0, grid.wrap(last) + 1).slots;
                    self.slots.test::<L>(aabb, self.slots.ids[slot], wrapped, found);
                }
            }
        }
    }
}

/// Neighbouring slots, part of the way through their candidates.
struct Group<L> {
    low: Part<L>,
    /// The second half, which is unused if one vector holds the whole group.
    high: Part<L>,
    /// How many slots after each entry its next candidate is.
    distance: usize,
}

impl<L: Lanes> Group<L> {
    const IS_SPLIT: bool = L::COUNT < GROUP;

    #[inline(always)]
    fn new(slots: &View, first: usize, level_end: usize) -> Self {
        let low = Part::new(slots, first, level_end);
        let high = Part::new(slots, first + GROUP - L::COUNT, level_end);
        Self { low, high, distance: 1 }
    }

    /// Tests candidates until few entries have any left. The inner loop calls nothing, so that the
    /// group stays in registers.
    #[inline(always)]
    fn test(&mut self, slots: &View, found: &mut Collector) {
        loop {
            while found.has_room() && self.unfinished() > FEW_UNFINISHED {
                self.low.test(self.distance, slots, found);
                if Self::IS_SPLIT {
                    self.high.test(self.distance, slots, found);
                }
                self.distance += 1;
            }
            if found.has_room() {
                return;
            }
            found.flush();
        }
    }

    /// How many entries have candidates left.
    #[inline(always)]
    fn unfinished(&self) -> u32 {
        let high = if Self::IS_SPLIT { self.high.countdown.bits() << L::COUNT } else { 0 };
        (self.low.countdown.bits() | high).count_ones()
    }

    #[inline(always)]
    fn leave_to(&self, backlog: &mut Backlog) {
        backlog.add(&self.low, self.distance);
        if Self::IS_SPLIT {
            backlog.add(&self.high, self.distance);
        }
    }
}

/// One vector of a group.
struct Part<L> {
    first: usize,
    boxes: Boxes<L>,
    /// Minus the number of candidates that each has left, so that its top bit says if there are any.
    countdown: L,
}

impl<L: Lanes> Part<L> {
    #[inline(always)]
    fn new(slots: &View, first: usize, level_end: usize) -> Self {
        let lanes = L::from_fn(|lane| lane);
        let next = lanes.add(L::splat(first as u32 + 1));
        let minus_end = L::load(&slots.ends[first..]).xor(L::splat(u32::MAX)).add(L::splat(1));
        let in_level = lanes.less(L::splat(level_end.saturating_sub(first).min(GROUP) as u32));
        Self { first, boxes: slots.load(first), countdown: next.add(minus_end).and(in_level) }
    }

    /// Tests each unfinished entry against the one that is `distance` slots after it.
    #[inline(always)]
    fn test(&mut self, distance: usize, slots: &View, found: &mut Collector) {
        let others = slots.load::<L>(self.first + distance);
        let hits = self.boxes.hits(&others).and(self.countdown);
        found.take_pairs(self.boxes.ids, others.ids, hits.bits());
        self.countdown = self.countdown.add(L::splat(1));
    }
}

/// Entries with candidates that their group did not test.
struct Backlog {
    slots: [u32; BACKLOG + GROUP],
    /// How many slots after each the first such candidate is.
    distances: [u32; BACKLOG + GROUP],
    len: usize,
}

impl Backlog {
    #[inline(always)]
    fn add<L: Lanes>(&mut self, part: &Part<L>, distance: usize) {
        let slots = L::from_fn(|lane| lane).add(L::splat(part.first as u32));
        L::splat(distance as u32).store(&mut self.distances[self.len..]);
        self.len += slots.store_kept(part.countdown.bits(), &mut self.slots[self.len..]);
    }

    #[inline(always)]
    fn finish<L: Lanes>(&mut self, slots: &View, found: &mut Collector) {
        for i in 0..self.len {
            let slot = self.slots[i] as usize;
            let rest = slot + self.distances[i] as usize..slots.ends[slot] as usize;
            slots.test::<L>(slots.get(slot), slots.ids[slot], rest, found);
        }
        self.len = 0;
    }
}
