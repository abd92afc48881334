//! Building the index, a level at a time: a counting sort of its entries by bucket.

use std::ops::Range;

use super::entries::{Entries, INVALID, OVERSIZED};
use super::estimate::Estimate;
use super::extent::Extent;
use super::grid::Grid;
use super::input::Input;
use super::{Index, Level, Table, grow};
use crate::collide::Aabb;
use crate::math::simd::{Kernel, Lanes, MAX_LANES, Path};

/// This many boxes, or searches for this many, are quicker with no grid.
pub const FEW_BOXES: usize = 32;
const FEW_PROBES: usize = 12;
/// A grid is made finer at most this often.
const MOST_REFINEMENTS: usize = 6;

/// What an index is built for. Any can be queried.
#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    Queries,
    /// Pairing its boxes with each other.
    Pairs,
    /// Pairing them with these.
    Probes(&'a [Aabb]),
}

/// A grid that is being tried, and how the entries fell into it.
#[derive(Clone, Copy)]
pub struct Trial {
    pub grid: Grid,
    pub extent: Extent,
    /// How many entries are in the grid's own buckets.
    taken: usize,
    /// How many earlier entries each of those found in its bucket, on average.
    pub crowding: f32,
}

impl Index {
    /// Inserts `boxes`, in place of the last.
    pub fn rebuild(&mut self, path: Path, boxes: &[Aabb], purpose: Purpose) {
        assert!(boxes.len() <= 1 << 31, "too many boxes for 32-bit indices");
        let Self { table, entries, subset } = self;
        let has_few_probes =
            matches!(purpose, Purpose::Probes(probes) if probes.len() <= FEW_PROBES);
        let mut input = Input::whole(boxes);
        table.levels.clear();
        while input.boxes.len() > FEW_BOXES
            && !has_few_probes
            && let Some(oversized) = path.run(AddGrid { table, entries, input, purpose })
        {
            input = subset.choose(boxes, &table.slots.ids[oversized]);
        }
        if !input.boxes.is_empty() {
            path.run(AddList { table, input });
        }
    }
}

/// Adds a level of one cell, whose boxes stay in their order.
struct AddList<'a> {
    table: &'a mut Table,
    input: Input<'a>,
}

impl Kernel for AddList<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { table, input } = self;
        let slots = table.next_slot()..table.next_slot() + input.boxes.len();
        let starts = table.next_start()..table.next_start() + 2;
        table.slots.grow(slots.end);
        table.slots.copy_unsorted(slots.clone(), input);
        grow(&mut table.starts, starts.end);
        table.starts[starts.clone()].copy_from_slice(&[slots.start as u32, slots.end as u32]);
        table.levels.push(Level { grid: Grid::ONE_CELL, extent: Extent::ONE_CELL, starts, slots });
    }
}

/// Adds a level with a grid, unless no box suits the grid. It gives the slots after the level's own,
/// where the ids of the boxes that are too large for it are left.
pub struct AddGrid<'a> {
    pub table: &'a mut Table,
    pub entries: &'a mut Entries,
    pub input: Input<'a>,
    pub purpose: Purpose<'a>,
}

impl Kernel for AddGrid<'_> {
    type Output = Option<Range<usize>>;

    /// A sample can miss clumps, so a grid in which the entries crowd is made finer and tried again.
    #[inline(always)]
    fn run<L: Lanes>(mut self) -> Self::Output {
        let mut estimate = Estimate::of(self.input.boxes, self.purpose)?;
        let mut refinements = 0;
        loop {
            let trial = self.count::<L>(Grid::new(self.input.boxes.len(), estimate.cell()))?;
            let counts = &self.table.starts[self.table.next_start()..];
            if refinements == MOST_REFINEMENTS || !estimate.refine(&trial, counts) {
                return Some(self.sort::<L>(trial));
            }
            refinements += 1;
        }
    }
}

impl AddGrid<'_> {
    /// Makes the entries for this grid, and counts them into the level's `starts`, if it takes any.
    #[inline(always)]
    fn count<L: Lanes>(&mut self, grid: Grid) -> Option<Trial> {
        let starts = self.table.starts_for(&grid);
        grow(&mut self.table.starts, starts.end);
        let counts = &mut self.table.starts[starts];
        let extent = self.entries.fill::<L>(&grid, self.input);
        let mut rank_sum = self.entries.rank(counts);
        let mut taken = self.entries.buckets().len();
        for outside in [OVERSIZED, INVALID] {
            let count = counts[(grid.buckets + outside) as usize];
            rank_sum -= u64::from(count) * u64::from(count.saturating_sub(1)) / 2;
            taken -= count as usize;
        }
        (taken > 0).then(|| Trial { grid, extent, taken, crowding: rank_sum as f32 / taken as f32 })
    }

    /// Moves the counted entries to their slots as the new level, and gives the oversized ones' slots.
    #[inline(always)]
    fn sort<L: Lanes>(self, trial: Trial) -> Range<usize> {
        let Self { table, entries, input, purpose } = self;
        let Trial { grid, extent, taken, .. } = trial;
        let slots = table.next_slot()..table.next_slot() + taken;
        let starts = table.starts_for(&grid);
        let counts = &mut table.starts[starts.clone()];
        let oversized = slots.end..slots.end + counts[(grid.buckets + OVERSIZED) as usize] as usize;
        table.slots.grow(slots.start + entries.buckets().len());
        accumulate::<L>(counts, slots.start as u32);
        match purpose {
            Purpose::Pairs => table.slots.set_sorted(slots.start, entries.sort(counts)),
            Purpose::Queries | Purpose::Probes(_) => entries.sort_ids(counts, &mut table.slots.ids),
        }
        table.slots.fetch(slots.clone(), input.all);
        table.levels.push(Level { grid, extent, starts, slots });
        oversized
    }
}

impl Table {
    fn next_start(&self) -> usize {
        self.levels.last().map_or(0, |level| level.starts.end)
    }

    fn next_slot(&self) -> usize {
        self.levels.last().map_or(0, |level| level.slots.end)
    }

    /// The part of `starts` for a next level with this grid: a whole number of vectors.
    fn starts_for(&self, grid: &Grid) -> Range<usize> {
        let len = (grid.buckets as usize + INVALID as usize + 2).next_multiple_of(MAX_LANES);
        self.next_start()..self.next_start() + len
    }
}

/// Replaces each count with `first` plus the sum of those before it.
#[inline(always)]
fn accumulate<L: Lanes>(counts: &mut [u32], first: u32) {
    let mut before = L::splat(first);
    for counts in counts.chunks_exact_mut(L::COUNT) {
        let mut sums = L::load(counts);
        sums = sums.add(shifted::<L, 1>(sums));
        sums = sums.add(shifted::<L, 2>(sums));
        sums = sums.add(shifted::<L, 4>(sums));
        sums = sums.add(shifted::<L, 8>(sums));
        before.add(shifted::<L, 1>(sums)).store(counts);
        before = before.add(sums.permute(L::splat(L::COUNT as u32 - 1)));
    }
}

/// Each lane moved `BY` lanes up, with zeros coming in.
#[inline(always)]
fn shifted<L: Lanes, const BY: u32>(lanes: L) -> L {
    let moved = lanes.permute(L::from_fn(|lane| lane.wrapping_sub(BY)));
    moved.and(L::from_fn(|lane| if lane >= BY { u32::MAX } else { 0 }))
}
