//! The sorted entries, one array for each edge, so that a vector holds the same edge of many boxes.

use std::ops::Range;

use super::entries::Sorted;
use super::grow;
use super::input::{Input, is_insertable};
use crate::collide::Aabb;
use crate::math::simd::{Cache, Lanes, MAX_LANES, prefetch};
use crate::math::vec2;

/// Set in the id of an entry that is below its box's top row.
///
/// Two boxes can meet in several rows, but only in the first of them is either in its top row. So a
/// hit between two lower rows is dropped, and each pair is found once.
pub const LOWER_ROW: u32 = 1 << 31;

/// More boxes than this outgrow the caches, so it pays to ask for them ahead of their use.
pub const CACHED: usize = 1 << 16;

/// Whether an entry's id is that of its box's top row, and so the box's own index.
#[inline(always)]
pub fn is_top_row(id: u32) -> bool {
    id & LOWER_ROW == 0
}

/// Entries in the order of their buckets. Every array has padding after the last.
#[derive(Clone, Debug, Default)]
pub struct Slots {
    /// The bits of each box's left, top, right and bottom.
    edges: [Vec<u32>; 4],
    /// Each box's index in the caller's slice, perhaps with [`LOWER_ROW`].
    pub ids: Vec<u32>,
    /// Each entry's [end](Sorted::end), if the index was built for pairs.
    ends: Vec<u32>,
}

/// Receives the outcome of testing a box against a vector of slots.
pub trait Hits {
    /// Comes before each `take`, while no vector is in use.
    #[inline(always)]
    fn make_room(&mut self) {}

    /// The box `probe` overlaps the one in each lane of `others` whose bit is set in `hits`. Any of
    /// these ids may have [`LOWER_ROW`].
    fn take<L: Lanes>(&mut self, probe: u32, others: L, hits: u32);
}

/// The slots, borrowed for searching. The arrays are known to be equally long.
#[derive(Clone, Copy)]
pub struct View<'a> {
    edges: [&'a [u32]; 4],
    pub ids: &'a [u32],
    pub ends: &'a [u32],
}

impl Slots {
    /// Makes room for `count` entries.
    pub fn grow(&mut self, count: usize) {
        assert!(count < u32::MAX as usize - 2 * MAX_LANES, "too many boxes for 32-bit indices");
        for array in self.edges.iter_mut().chain([&mut self.ids, &mut self.ends]) {
            grow(array, count + 2 * MAX_LANES);
        }
    }

    /// Sets the ids and ends of the slots from `first`.
    #[inline(always)]
    pub fn set_sorted(&mut self, first: usize, sorted: &[Sorted]) {
        let slots = self.ids[first..].iter_mut().zip(&mut self.ends[first..]);
        for ((id, end), entry) in slots.zip(sorted) {
            *id = entry.id;
            *end = entry.end;
        }
    }

    /// Fills in the edges of `slots`, from those of `boxes` that their ids name.
    ///
    /// A few boxes at a time are copied whole, and then split into edges by a vectorised loop.
    #[inline(always)]
    pub fn fetch(&mut self, slots: Range<usize>, boxes: &[Aabb]) {
        const AT_A_TIME: usize = 128;
        let is_distant = boxes.len() > CACHED;
        let mut copies = [Aabb::default(); AT_A_TIME];
        for first in slots.clone().step_by(AT_A_TIME) {
            let ids = &self.ids[first..slots.end.min(first + AT_A_TIME)];
            if is_distant {
                for later in self.ids.iter().skip(first + AT_A_TIME).take(AT_A_TIME) {
                    prefetch(boxes, (later & !LOWER_ROW) as usize, Cache::Second);
                }
            }
            for (copy, id) in copies.iter_mut().zip(ids) {
                *copy = boxes[(id & !LOWER_ROW) as usize];
            }
            // Whole vectors are quicker than a ragged end, and what is past it does not count.
            self.set_edges(first, &copies[..ids.len().next_multiple_of(MAX_LANES)]);
        }
    }

    /// Fills `slots` with boxes in their own order, each with all that follow it as candidates.
    #[inline(always)]
    pub fn copy_unsorted(&mut self, slots: Range<usize>, input: Input) {
        self.set_edges(slots.start, input.boxes);
        // A box that is inside out could pass the test of overlap. With a NaN it never does.
        for (left, aabb) in self.edges[0][slots.clone()].iter_mut().zip(input.boxes) {
            *left = if is_insertable(aabb) { aabb.min.x } else { f32::NAN }.to_bits();
        }
        input.write_ids(&mut self.ids[slots.clone()]);
        self.ends[slots.clone()].fill(slots.end as u32);
    }

    #[inline(always)]
    fn set_edges(&mut self, first: usize, boxes: &[Aabb]) {
        let [left, top, right, bottom] = &mut self.edges;
        let mins = left[first..].iter_mut().zip(&mut top[first..]);
        let maxes = right[first..].iter_mut().zip(&mut bottom[first..]);
        for (((left, top), (right, bottom)), Aabb { min, max }) in mins.zip(maxes).zip(boxes) {
            *left = min.x.to_bits();
            *top = min.y.to_bits();
            *right = max.x.to_bits();
            *bottom = max.y.to_bits();
        }
    }

    /// A kernel must call this itself, for the compiler to know the lengths.
    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let [left, top, right, bottom] = &self.edges;
        let len = self.ids.len();
        let edges = [&left[..len], &top[..len], &right[..len], &bottom[..len]];
        View { edges, ids: &self.ids, ends: &self.ends[..len] }
    }
}

impl View<'_> {
    /// The box in a slot.
    #[inline(always)]
    pub fn get(&self, slot: usize) -> Aabb {
        let edge = |i: usize| f32::from_bits(self.edges[i][slot]);
        Aabb::new(vec2(edge(0), edge(1)), vec2(edge(2), edge(3)))
    }

    /// Asks for the slots from `first` to be brought into the cache.
    #[inline(always)]
    pub fn read_ahead(&self, first: usize) {
        let [left, top, right, bottom] = self.edges;
        for array in [left, top, right, bottom, self.ids] {
            prefetch(array, first, Cache::Second);
            prefetch(array, first + MAX_LANES - 1, Cache::Second);
        }
    }

    /// Tests the entry of a box with this `id` against `slots`.
    ///
    /// Most runs fit one vector, and an empty one is cheaper to test than to branch round.
    #[inline(always)]
    pub fn test<L: Lanes>(&self, probe: Aabb, id: u32, slots: Range<usize>, found: &mut impl Hits) {
        let probe = Boxes::<L>::splat(probe, id);
        let mut next = slots.start;
        loop {
            found.make_room();
            let others = self.load::<L>(next);
            let in_run = !(u32::MAX << (slots.end - next).min(L::COUNT));
            found.take(id, others.ids, probe.hits(&others).bits() & in_run);
            next += L::COUNT;
            if next >= slots.end {
                return;
            }
        }
    }

    /// The vector of slots from `first`.
    #[inline(always)]
    pub fn load<L: Lanes>(&self, first: usize) -> Boxes<L> {
        let [left, top, right, bottom] = self.edges;
        // A 32-bit start cannot overflow, so the five slices take a single comparison.
        let first = first as u32 as usize;
        let lanes = first..first + L::COUNT;
        Boxes {
            left: L::load(&left[lanes.clone()]),
            top: L::load(&top[lanes.clone()]),
            right: L::load(&right[lanes.clone()]),
            bottom: L::load(&bottom[lanes.clone()]),
            ids: L::load(&self.ids[lanes]),
        }
    }
}

/// An entry in each lane.
#[derive(Clone, Copy)]
pub struct Boxes<L> {
    left: L,
    top: L,
    right: L,
    bottom: L,
    pub ids: L,
}

impl<L: Lanes> Boxes<L> {
    #[inline(always)]
    fn splat(Aabb { min, max }: Aabb, id: u32) -> Self {
        Self {
            left: L::splat(min.x.to_bits()),
            top: L::splat(min.y.to_bits()),
            right: L::splat(max.x.to_bits()),
            bottom: L::splat(max.y.to_bits()),
            ids: L::splat(id),
        }
    }

    /// The top bit is set in each lane in which the two boxes overlap, and are not both in a lower row.
    #[inline(always)]
    pub fn hits(&self, other: &Self) -> L {
        let across =
            self.left.less_as_floats(other.right).and(other.left.less_as_floats(self.right));
        let down = self.top.less_as_floats(other.bottom).and(other.top.less_as_floats(self.bottom));
        let is_first_meeting = self.ids.and(other.ids).xor(L::splat(u32::MAX));
        across.and(down).and(is_first_meeting)
    }
}
