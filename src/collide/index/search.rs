//! Finding the inserted boxes that overlap a given one.

use std::ops::Range;

use super::entries::Entry;
use super::grid::{Cell, Span};
use super::slots::{Hits, LOWER_ROW, View};
use super::{Index, Level, Table};
use crate::collide::Aabb;
use crate::math::simd::{Cache, Kernel, Lanes, MAX_LANES, prefetch};

/// One level, borrowed for searching.
#[derive(Clone, Copy)]
pub struct Searcher<'a> {
    pub level: &'a Level,
    pub slots: View<'a>,
    /// The first slot of each bucket, and then the level's end.
    starts: &'a [u32],
}

/// Equally long runs of buckets, a pitch apart. No bucket is in two of them.
pub struct Rows {
    first: u32,
    len: u32,
    pub count: u32,
    /// Whether the first is the area's top row. If not, the runs hold the top row of every box that
    /// can touch the area, and no other entry counts.
    starts_at_top: bool,
}

/// The slots of consecutive buckets.
pub struct SlotRange {
    pub slots: Range<usize>,
    /// The rest, in the rare case that the buckets go on from the start of the table.
    pub wrapped: Option<Range<usize>>,
}

impl Table {
    #[inline(always)]
    pub(super) fn searcher<'a>(&'a self, level: &'a Level) -> Searcher<'a> {
        let starts = &self.starts[level.starts.start..][..=level.grid.buckets as usize];
        Searcher { level, slots: self.slots.view(), starts }
    }
}

impl Searcher<'_> {
    /// Reports the boxes that overlap `probe`, which may be of any size and has the index `id`.
    #[inline(always)]
    pub fn search<L: Lanes>(&self, probe: Aabb, id: u32, found: &mut impl Hits) {
        if !probe.is_valid() {
            return;
        }
        let rows = self.rows_near(probe);
        let mut id = if rows.starts_at_top { id } else { id | LOWER_ROW };
        for row in 0..rows.count {
            let run = self.row(&rows, row);
            self.test_run::<L>(probe, id, run, found);
            id |= LOWER_ROW;
        }
    }

    /// The buckets in which to look for the boxes that touch `area`, which must be valid.
    #[inline(always)]
    pub fn rows_near(&self, area: Aabb) -> Rows {
        let Level { grid, extent, .. } = self.level;
        let span = grid.span(area);
        if !grid.fits(span) {
            return self.top_rows_near(span);
        }
        let first = grid.bucket(span.first).wrapping_sub(extent.columns);
        let len = extent.columns + span.columns + 1;
        Rows { first, len, count: span.rows + 1, starts_at_top: true }
    }

    /// The buckets of the top rows of the boxes that can touch a large area. There, any two rows of a
    /// box may share a bucket with the area's top one, so lower rows cannot be used.
    fn top_rows_near(&self, span: Span) -> Rows {
        let Level { grid, extent, .. } = self.level;
        let whole = Rows { first: 0, len: grid.buckets, count: 1, starts_at_top: false };
        if grid.is_one_cell() {
            return whole;
        }
        let left = (span.first.column - extent.columns as i32).max(extent.min.column);
        let top = (span.first.row - extent.rows as i32).max(extent.min.row);
        let right = (span.first.column + span.columns as i32).min(extent.max.column);
        let bottom = (span.first.row + span.rows as i32).min(extent.max.row);
        if right < left || bottom < top {
            return Rows { count: 0, ..whole };
        }
        let first = grid.bucket(Cell { column: left, row: top });
        let len = (right - left + 1) as u32;
        let count = (bottom - top + 1) as u32;
        if len <= grid.widest_block(count) {
            return Rows { first, len, count, ..whole };
        }
        let end_to_end = (count - 1).saturating_mul(grid.pitch).saturating_add(len);
        Rows { first, len: end_to_end.min(grid.buckets), ..whole }
    }

    /// Reports the boxes that overlap one row of `probe`, which must fit the grid.
    #[inline(always)]
    pub fn search_row<L: Lanes>(&self, probe: Aabb, entry: Entry, found: &mut impl Hits) {
        let reach = self.level.extent.columns;
        let run = self.run(entry.bucket.wrapping_sub(reach), reach + entry.columns + 1);
        self.test_run::<L>(probe, entry.id, run, found);
    }

    #[inline(always)]
    fn test_run<L: Lanes>(&self, probe: Aabb, id: u32, mut run: SlotRange, found: &mut impl Hits) {
        loop {
            self.slots.test::<L>(probe, id, run.slots, found);
            let Some(rest) = run.wrapped.take() else { return };
            run.slots = rest;
        }
    }

    /// Readies the cache for searches in `upcoming` buckets: a later one's start, a sooner one's slots.
    #[inline(always)]
    pub fn read_ahead(&self, upcoming: &[u32]) {
        if let Some(upcoming) = upcoming.first_chunk::<17>() {
            let sooner = self.level.grid.wrap(upcoming[8].wrapping_sub(self.level.extent.columns));
            prefetch(self.starts, upcoming[16] as usize, Cache::Second);
            self.slots.read_ahead(self.starts[sooner as usize] as usize);
        }
    }

    /// The slots of the row at `index` among `rows`.
    #[inline(always)]
    pub fn row(&self, rows: &Rows, index: u32) -> SlotRange {
        self.run(rows.first.wrapping_add(index.wrapping_mul(self.level.grid.pitch)), rows.len)
    }

    /// The slots of `len` buckets from `first`, which may be past the end of the table.
    #[inline(always)]
    pub fn run(&self, first: u32, len: u32) -> SlotRange {
        let buckets = self.starts.len() - 1;
        let first = first as usize & (buckets - 1);
        let end = first + len as usize;
        let start = |bucket: usize| self.starts[bucket] as usize;
        if end <= buckets {
            return SlotRange { slots: start(first)..start(end), wrapped: None };
        }
        SlotRange {
            slots: start(first)..start(buckets),
            wrapped: Some(start(0)..start(end - buckets)),
        }
    }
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
        for level in &table.levels {
            table.searcher(level).search::<L>(self.area, 0, &mut self);
        }
    }
}

impl Hits for Query<'_> {
    #[inline(always)]
    fn take<L: Lanes>(&mut self, _: u32, others: L, mut hits: u32) {
        let mut ids = [0; MAX_LANES];
        others.store(&mut ids);
        while hits != 0 {
            (self.visit)(ids[hits.trailing_zeros() as usize] & !LOWER_ROW);
            hits &= hits - 1;
        }
    }
}
