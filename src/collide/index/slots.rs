//! The inserted boxes, one array for each edge, so that a vector holds the same edge of many.

use std::ops::Range;

use crate::collide::Aabb;
use crate::math::simd::{BLOCK, Cache, Lanes, MAX_LANES, prefetch};
use crate::math::vec2;

/// More boxes than this outgrow the caches, so it pays to ask for them ahead of their use.
pub const CACHED: usize = 1 << 17;

/// Boxes in the order of their buckets. Every array has a vector of padding after the last.
#[derive(Clone, Debug, Default)]
pub struct Slots {
    /// The bits of each box's left, top, right and bottom.
    edges: [Vec<u32>; 4],
    /// Each box's index in the caller's slice.
    pub ids: Vec<u32>,
}

/// Receives the outcome of testing one vector of slots.
pub trait Hits {
    /// Names the box that the next hits are with.
    fn set_probe(&mut self, id: u32);
    /// The boxes named in the lanes of `ids` whose bits are set in `hits` overlap the probe.
    fn take<L: Lanes>(&mut self, ids: L, hits: u32);
}

/// The slots, borrowed for searching. The arrays are known to be equally long.
#[derive(Clone, Copy)]
pub struct View<'a> {
    edges: [&'a [u32]; 4],
    pub ids: &'a [u32],
}

impl Slots {
    /// Makes room for `count` boxes.
    pub fn resize(&mut self, count: usize) {
        for array in self.edges.iter_mut().chain([&mut self.ids]) {
            array.resize(count + MAX_LANES, 0);
        }
    }

    /// Fills in the edges of `slots`, from those of `boxes` that their ids name.
    #[inline(always)]
    pub fn fetch(&mut self, slots: Range<usize>, boxes: &[Aabb]) {
        const AHEAD: usize = 48;
        let [left, top, right, bottom] = self.edges.each_mut().map(|edge| &mut edge[slots.clone()]);
        let ids = &self.ids[slots];
        let is_distant = boxes.len() > CACHED;
        for (slot, &id) in ids.iter().enumerate() {
            if is_distant && let Some(&later) = ids.get(slot + AHEAD) {
                prefetch(boxes, later as usize, Cache::Second);
            }
            let Aabb { min, max } = boxes[id as usize];
            (left[slot], top[slot]) = (min.x.to_bits(), min.y.to_bits());
            (right[slot], bottom[slot]) = (max.x.to_bits(), max.y.to_bits());
        }
    }

    /// The box in a slot.
    pub fn get(&self, slot: usize) -> Aabb {
        self.view().get(slot)
    }

    #[inline(always)]
    pub fn view(&self) -> View<'_> {
        let ([left, top, right, bottom], len) = (&self.edges, self.ids.len());
        View { edges: [&left[..len], &top[..len], &right[..len], &bottom[..len]], ids: &self.ids }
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
            prefetch(array, first + BLOCK - 1, Cache::Second);
        }
    }

    /// Tests `probe` against `slots`.
    ///
    /// Most runs fit one block, and an empty one is cheaper to test than to branch round.
    #[inline(always)]
    pub fn test<L: Lanes>(&self, probe: Aabb, slots: Range<usize>, found: &mut impl Hits) {
        self.test_vector::<L::Block>(probe, slots.start, slots.end, found);
        let mut next = slots.start + BLOCK;
        while next < slots.end {
            self.test_vector::<L>(probe, next, slots.end, found);
            next += L::COUNT;
        }
    }

    /// Tests the vector of slots from `first`, ignoring those from `end` on.
    #[inline(always)]
    fn test_vector<L: Lanes>(&self, probe: Aabb, first: usize, end: usize, found: &mut impl Hits) {
        let boxes = self.load::<L>(first);
        let in_run = !(u32::MAX << (end - first).min(L::COUNT));
        found.take(boxes.ids, boxes.overlapping(probe) & in_run);
    }

    /// The vector of slots from `first`.
    #[inline(always)]
    pub fn load<L: Lanes>(&self, first: usize) -> Boxes<L> {
        let ([left, top, right, bottom], lanes) = (self.edges, first..first + L::COUNT);
        Boxes {
            left: L::load(&left[lanes.clone()]),
            top: L::load(&top[lanes.clone()]),
            right: L::load(&right[lanes.clone()]),
            bottom: L::load(&bottom[lanes.clone()]),
            ids: L::load(&self.ids[lanes]),
        }
    }
}

/// A box in each lane.
pub struct Boxes<L> {
    left: L,
    top: L,
    right: L,
    bottom: L,
    pub ids: L,
}

impl<L: Lanes> Boxes<L> {
    /// A bit for each lane whose box overlaps `probe`.
    #[inline(always)]
    pub fn overlapping(&self, Aabb { min, max }: Aabb) -> u32 {
        let starts_before = (self.left.less_as_floats(L::splat(max.x.to_bits())))
            .and(self.top.less_as_floats(L::splat(max.y.to_bits())));
        let ends_after = (L::splat(min.x.to_bits()).less_as_floats(self.right))
            .and(L::splat(min.y.to_bits()).less_as_floats(self.bottom));
        starts_before.and(ends_after).bits()
    }
}
