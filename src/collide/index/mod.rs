//! The spatial hash's data, rebuilt from nothing for every call.
//!
//! - A `sample` of the boxes gives an `estimate` of their size and spacing, and that gives a `grid`
//!   of tall, narrow cells.
//! - A box has an entry in each row of cells that it reaches, in the column of its left edge
//!   (`entries`). Boxes that span too many cells are left for another level, with a coarser grid.
//!   When only a few are left, they get a level of one cell.
//! - A counting sort (`build`) lays the entries out by cell in flat arrays (`slots`), where cells
//!   that are side by side are one run.
//! - So a box's candidates are the slots just after its own, and `sweep` finds the pairs of a level a
//!   vector of boxes at a time. `search` finds what overlaps any other box. `pairs` uses both, and
//!   a `collector` lists their hits.

mod build;
mod cells;
mod collector;
mod entries;
mod estimate;
mod extent;
mod grid;
mod input;
mod nearest;
mod pairs;
mod sample;
mod search;
mod slots;
mod sweep;

use std::ops::Range;

pub use build::Purpose;
pub use collector::{First, PairList};
pub use search::Query;

use entries::Entries;
use extent::Extent;
use grid::Grid;
use input::Subset;
use slots::Slots;

/// Boxes, sorted by size and place.
#[derive(Clone, Debug, Default)]
pub struct Index {
    table: Table,
    /// The entries of the level being built, or of the boxes being searched for.
    entries: Entries,
    /// The boxes that no level has taken yet, or those of one level while they are searched for.
    subset: Subset,
}

/// The levels and the arrays that they share, each level taking the next part.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// From the finest grid to the coarsest. Most often there is just one.
    levels: Vec<Level>,
    /// The first slot of each bucket.
    starts: Vec<u32>,
    slots: Slots,
}

/// The boxes that suit one grid.
#[derive(Clone, Debug)]
pub struct Level {
    grid: Grid,
    extent: Extent,
    /// Its part of the table's `starts`, which goes on past the last bucket.
    starts: Range<usize>,
    slots: Range<usize>,
}

/// Makes `array` at least `len` long, with room to spare, so that a scene that changes a little
/// does not allocate again. What it held stays.
#[inline(always)]
fn grow<T: Copy + Default>(array: &mut Vec<T>, len: usize) {
    #[cold]
    fn extend<T: Copy + Default>(array: &mut Vec<T>, len: usize) {
        if array.capacity() < len {
            array.reserve_exact(len + len / 2 + 256 - array.len());
        }
        array.resize(len, T::default());
    }
    if array.len() < len {
        extend(array, len);
    }
}
