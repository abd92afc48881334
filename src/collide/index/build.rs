//! Building the index: a counting sort by bucket.

use super::extent::{Extent, typical_spacing};
use super::{Grid, Index, Level, Table, Tiers};
use crate::collide::Aabb;
use crate::math::simd::{Kernel, Lanes, Path};

/// A grid is too coarse when a box finds more than this many before it in its bucket, on average.
const CROWDED: u64 = 2;
/// A level of fewer boxes is searched quickly however they crowd.
const WORTH_REFINING: usize = 256;

impl Index {
    /// Inserts `boxes`, in place of the last.
    pub fn rebuild(&mut self, path: Path, boxes: &[Aabb]) {
        assert!(boxes.len() <= 1 << 31, "too many boxes for 32-bit indices");
        let Self { table, tiers } = self;
        table.levels.clear();
        table.starts.clear();
        table.slots.resize(boxes.len());
        if boxes.is_empty() {
            return;
        }
        let extent = measure(path, boxes);
        if Tiers::is_single(&extent, boxes.len()) {
            return path.run(AddLevel { table, boxes, ids: None, extent });
        }
        tiers.sort(path, boxes);
        for (boxes, ids) in tiers.iter() {
            path.run(AddLevel { table, boxes, ids: Some(ids), extent: measure(path, boxes) });
        }
    }
}

fn measure(path: Path, boxes: &[Aabb]) -> Extent {
    struct Measure<'a>(&'a [Aabb]);

    impl Kernel for Measure<'_> {
        type Output = Extent;

        #[inline(always)]
        fn run<L: Lanes>(self) -> Extent {
            Extent::of(self.0)
        }
    }
    path.run(Measure(boxes))
}

/// Inserts boxes as the next level. It names no lanes, but the compiler vectorises its loops.
struct AddLevel<'a> {
    table: &'a mut Table,
    boxes: &'a [Aabb],
    /// Their indices in the caller's slice, unless they are that slice.
    ids: Option<&'a [u32]>,
    extent: Extent,
}

impl Kernel for AddLevel<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { table, boxes, ids, extent } = self;
        let first_start = table.starts.len();
        let first_slot = table.levels.last().map_or(0, |level| level.slots.end);
        let grid = table.choose_grid(boxes, &extent);
        let starts = first_start..table.starts.len();
        let slots = first_slot..first_slot + boxes.len();
        sort(&table.keys, &mut table.starts[starts.clone()], first_slot, &mut table.slots.ids);
        table.slots.fetch(slots.clone(), boxes);
        if let Some(ids) = ids {
            for id in &mut table.slots.ids[slots.clone()] {
                *id = ids[*id as usize];
            }
        }
        table.levels.push(Level { grid, extent, starts, slots });
    }
}

impl Table {
    /// Chooses the cells for `boxes`, and leaves them counted into its buckets.
    ///
    /// A cell should hold about one box, and is never smaller than the largest. The first guess is
    /// that they are spread evenly; if they then crowd, their spacing is judged again.
    #[inline(always)]
    fn choose_grid(&mut self, boxes: &[Aabb], extent: &Extent) -> Grid {
        let grid_for = |spacing| Grid::new(boxes.len(), extent.largest, spacing);
        let guess = grid_for(extent.even_spacing(boxes.len()));
        let first_start = self.starts.len();
        let crowding = self.count(boxes, &guess);
        let can_shrink = grid_for(0.0).side() * 1.5 < guess.side();
        if boxes.len() < WORTH_REFINING || crowding <= CROWDED || !can_shrink {
            return guess;
        }
        // Crowding shows clumps that are too many to sample; a sample sees past any empty space.
        let clumped = guess.side() / (2.0 * crowding as f32).sqrt();
        let refined = grid_for(clumped.min(typical_spacing(boxes)));
        self.starts.truncate(first_start);
        self.count(boxes, &refined);
        refined
    }

    /// Finds each box's bucket, and appends to `starts` a zero and then how many each bucket got.
    ///
    /// Returns how many boxes a box found before it in its bucket, on average.
    #[inline(always)]
    fn count(&mut self, boxes: &[Aabb], grid: &Grid) -> u64 {
        self.keys.resize(boxes.len(), 0);
        for (key, aabb) in self.keys.iter_mut().zip(boxes) {
            *key = grid.bucket(aabb.min);
        }
        let first_count = self.starts.len() + 1;
        self.starts.resize(first_count + grid.buckets as usize, 0);
        let counts = &mut self.starts[first_count..];
        let mut met = 0;
        for &key in &self.keys {
            met += u64::from(counts[key as usize]);
            counts[key as usize] += 1;
        }
        met / boxes.len() as u64
    }
}

/// Turns the counts in `starts` into first slots, and writes each box's position to its slot.
#[inline(always)]
fn sort(keys: &[u32], starts: &mut [u32], first_slot: usize, ids: &mut [u32]) {
    let mut next = first_slot as u32;
    for start in starts.iter_mut() {
        next += std::mem::replace(start, next);
    }
    // Each bucket's cursor is one entry on, so it ends as the start of the next bucket.
    let cursors = &mut starts[1..];
    for (&key, id) in keys.iter().zip(0..) {
        let cursor = &mut cursors[key as usize];
        ids[*cursor as usize] = id;
        *cursor += 1;
    }
}
