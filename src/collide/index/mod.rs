//! The spatial hash's data, rebuilt from nothing for every call.
//!
//! - Boxes are split by size into levels (`tiers`), most often just one.
//! - A level has a `grid` whose cells are as large as its largest box. A box is inserted once, by
//!   its top-left corner, so all that can overlap it are in the cells around that one.
//! - A counting sort (`build`) lays the boxes out by cell in flat arrays (`slots`), where cells
//!   that are side by side are one run.
//! - A search (`search`, `within`) tests one box against a vector of slots at a time, and `pairs`
//!   collects the hits.

mod build;
mod extent;
mod grid;
mod nearest;
mod pairs;
mod search;
mod slots;
mod tiers;
mod within;

use std::ops::Range;

pub use pairs::{Join, Pairs};
pub use search::Query;

use super::Aabb;
use extent::Extent;
use grid::Grid;
use slots::Slots;
use tiers::Tiers;

/// Boxes, sorted by size and place.
#[derive(Clone, Debug, Default)]
pub struct Index {
    table: Table,
    tiers: Tiers,
}

/// The levels and the arrays that they share, each level taking the next part.
#[derive(Clone, Debug, Default)]
struct Table {
    /// From the largest boxes to the smallest.
    levels: Vec<Level>,
    /// For each bucket its first slot, and after a level's last bucket the slot that ends it.
    starts: Vec<u32>,
    slots: Slots,
    /// The bucket of each box of the level being built.
    keys: Vec<u32>,
}

/// The boxes of about one size.
#[derive(Clone, Debug)]
struct Level {
    grid: Grid,
    extent: Extent,
    starts: Range<usize>,
    slots: Range<usize>,
}

impl Index {
    /// Visits each cell that holds a box's corner, once.
    pub fn cells(&self, visit: &mut dyn FnMut(Aabb)) {
        let Table { levels, starts, slots, .. } = &self.table;
        for level in levels {
            let cell = |slot: u32| level.grid.cell_around(slots.get(slot as usize).min);
            for bucket in starts[level.starts.clone()].windows(2) {
                // Distant cells can share a bucket.
                let is_new = |&slot: &u32| (bucket[0]..slot).all(|seen| cell(seen) != cell(slot));
                (bucket[0]..bucket[1]).filter(is_new).map(cell).for_each(&mut *visit);
            }
        }
    }
}
