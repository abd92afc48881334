//! Finding the inserted boxes that overlap a given one.

use std::ops::Range;

use super::slots::{Hits, View};
use super::{Index, Level, Table};
use crate::collide::Aabb;
use crate::math::simd::{Cache, Kernel, Lanes, MAX_LANES, prefetch};

/// One level, borrowed for searching.
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    pub level: &'a Level,
    pub slots: View<'a>,
    pub starts: &'a [u32],
}

impl Table {
    #[inline(always)]
    pub(super) fn searcher<'a>(&'a self, level: &'a Level) -> Searcher<'a> {
        Searcher { level, slots: self.slots.view(), starts: &self.starts[level.starts.clone()] }
    }
}

impl Searcher<'_> {
    /// Reports the boxes that overlap `probe`, which may be of any size.
    #[inline(always)]
    pub fn search<L: Lanes>(&self, probe: Aabb, found: &mut impl Hits) {
        let Some(area) = self.clip(probe) else { return };
        let rows = self.level.grid.rows_near(area);
        for row in 0..rows.count {
            let run = self.run(rows.first + row * self.level.grid.pitch, rows.len);
            self.slots.test::<L>(probe, run.slots, found);
            if let Some(slots) = run.wrapped {
                self.slots.test::<L>(probe, slots, found);
            }
        }
    }

    /// Readies the cache for searches with `upcoming`: a later one's buckets, a sooner one's slots.
    #[inline(always)]
    pub fn read_ahead(&self, upcoming: &[Aabb]) {
        const ROWS: u32 = 3;
        let Some([.., sooner, _, _, _, _, _, later]) = upcoming.first_chunk::<12>() else { return };
        let grid = &self.level.grid;
        let sooner = grid.first_near(sooner.min);
        let later = grid.first_near(later.min);
        for row in 0..ROWS {
            let bucket = |first: u32| ((first + row * grid.pitch) & (grid.buckets - 1)) as usize;
            prefetch(self.starts, bucket(later), Cache::Second);
            self.slots.read_ahead(self.starts[bucket(sooner)] as usize);
        }
    }

    /// The part of `area` that is within the level's bounds, edges included, if there is any.
    #[inline(always)]
    pub fn clip(&self, area: Aabb) -> Option<Aabb> {
        let bounds = self.level.extent.bounds;
        let mut min = area.min;
        let mut max = area.max;
        let greater = |a: f32, b: f32| if a > b { a } else { b };
        let lesser = |a: f32, b: f32| if a < b { a } else { b };
        min.x = greater(min.x, bounds.min.x);
        min.y = greater(min.y, bounds.min.y);
        max.x = lesser(max.x, bounds.max.x);
        max.y = lesser(max.y, bounds.max.y);
        (area.is_valid() & Aabb::new(min, max).is_valid()).then_some(Aabb::new(min, max))
    }

    /// The slots of `len` buckets from `first`, which may be past the end of the table.
    #[inline(always)]
    pub fn run(&self, first: u32, len: u32) -> Run {
        let buckets = self.starts.len() - 1;
        let first = first as usize & (buckets - 1);
        let end = first + len as usize;
        let start = |bucket: usize| self.starts[bucket] as usize;
        if end <= buckets {
            Run { slots: start(first)..start(end), wrapped: None }
        } else {
            Run {
                slots: start(first)..start(buckets),
                wrapped: Some(start(0)..start(end - buckets)),
            }
        }
    }
}

/// The slots of consecutive buckets.
pub struct Run {
    pub slots: Range<usize>,
    /// The rest, in the rare case that the buckets go on from the start of the table.
    pub wrapped: Option<Range<usize>>,
}

/// Visits the boxes that overlap an area.
pub struct Query<'a> {
    pub index: &'a Index,
    pub area: Aabb,
    pub visit: &'a mut dyn FnMut(u32),
}

impl Kernel for Query<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let table = &self.index.table;
        let area = self.area;
        for level in &table.levels {
            table.searcher(level).search::<L>(area, &mut self);
        }
    }
}

impl Hits for Query<'_> {
    fn set_probe(&mut self, _: u32) {}

    #[inline(always)]
    fn take<L: Lanes>(&mut self, ids: L, hits: u32) {
        let mut kept = [0; MAX_LANES];
        ids.compress(hits).store(&mut kept);
        for &id in &kept[..hits.count_ones() as usize] {
            (self.visit)(id);
        }
    }
}
