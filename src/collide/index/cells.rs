//! The cells that are occupied, for a debug overlay.

use std::cell::Cell;

use super::build::{AddGrid, Purpose};
use super::entries::Entries;
use super::input::{Input, Subset};
use super::slots::is_top_row;
use super::{Index, Level, Table};
use crate::collide::Aabb;
use crate::math::simd::Path;

thread_local! {
    /// Listing cells only borrows the index, so the memory that it reuses is kept here.
    static SCRATCH: Cell<Scratch> = Cell::default();
}

/// The memory that listing cells works in.
#[derive(Default)]
struct Scratch {
    /// The boxes of a level that has no grid, and the index that they are given one in.
    boxes: Vec<Aabb>,
    table: Table,
    entries: Entries,
    subset: Subset,
    /// The cells found in the present bucket, which distant cells can share.
    seen: Vec<Aabb>,
}

impl Index {
    /// Visits each cell that holds a box's top-left corner, once.
    pub fn cells(&self, path: Path, visit: &mut dyn FnMut(Aabb)) {
        let mut scratch = SCRATCH.take();
        let slots = self.table.slots.view();
        for level in &self.table.levels {
            if level.grid.is_one_cell() {
                scratch.boxes.clear();
                scratch.boxes.extend(level.slots.clone().map(|slot| slots.get(slot)));
                scratch.cells(path, visit);
            } else {
                self.table.cells(level, &mut scratch.seen, visit);
            }
        }
        SCRATCH.set(scratch);
    }
}

impl Scratch {
    /// Visits the cells that its boxes would have had, if they had been worth a grid.
    fn cells(&mut self, path: Path, visit: &mut dyn FnMut(Aabb)) {
        let Self { boxes, table, entries, subset, seen } = self;
        let purpose = Purpose::Queries;
        let mut input = Input::whole(boxes);
        table.levels.clear();
        while let Some(oversized) = path.run(AddGrid { table, entries, input, purpose }) {
            input = subset.choose(boxes, &table.slots.ids[oversized]);
        }
        for level in &table.levels {
            table.cells(level, seen, visit);
        }
    }
}

impl Table {
    fn cells(&self, level: &Level, seen: &mut Vec<Aabb>, visit: &mut dyn FnMut(Aabb)) {
        let searcher = self.searcher(level);
        for bucket in 0..level.grid.buckets {
            seen.clear();
            for slot in searcher.run(bucket, 1).slots {
                let cell = level.grid.cell_around(searcher.slots.get(slot).min);
                if is_top_row(searcher.slots.ids[slot]) && !seen.contains(&cell) {
                    seen.push(cell);
                    visit(cell);
                }
            }
        }
    }
}
