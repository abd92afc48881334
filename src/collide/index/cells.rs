//! The cells that are occupied, for a debug overlay.

use super::build::{AddGrid, Purpose};
use super::entries::Entries;
use super::input::Input;
use super::slots::is_top_row;
use super::{Index, Level, Table};
use crate::collide::Aabb;
use crate::math::simd::Path;

impl Index {
    /// Visits each cell that holds a box's top-left corner, once.
    pub fn cells(&self, path: Path, visit: &mut dyn FnMut(Aabb)) {
        let slots = self.table.slots.view();
        for level in &self.table.levels {
            if level.grid.is_one_cell() {
                let boxes = level.slots.clone().map(|slot| slots.get(slot));
                cells_for(path, boxes.collect(), visit);
            } else {
                self.table.cells(level, visit);
            }
        }
    }
}

/// Visits the cells that `boxes` would have had, if they had been worth a grid.
fn cells_for(path: Path, mut boxes: Vec<Aabb>, visit: &mut dyn FnMut(Aabb)) {
    let table = &mut Table::default();
    let entries = &mut Entries::default();
    let purpose = Purpose::Queries;
    while let Some(rest) =
        path.run(AddGrid { table, entries, input: Input::whole(&boxes), purpose })
    {
        boxes = table.slots.ids[rest].iter().map(|&id| boxes[id as usize]).collect();
    }
    for level in &table.levels {
        table.cells(level, visit);
    }
}

impl Table {
    fn cells(&self, level: &Level, visit: &mut dyn FnMut(Aabb)) {
        let searcher = self.searcher(level);
        // Distant cells can share a bucket.
        let mut seen = Vec::new();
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
