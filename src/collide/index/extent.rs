//! What a search needs to know about the boxes of a level.

use super::grid::{Cell, Span};
use crate::collide::Aabb;

/// Where the boxes of a level are and how large, in cells.
#[derive(Clone, Copy, Debug)]
pub struct Extent {
    /// The least column and row of their top-left cells, and the greatest.
    pub min: Cell,
    pub max: Cell,
    /// The most columns and rows that any reaches beyond its first.
    pub columns: u32,
    pub rows: u32,
    /// False if they all lack width or all lack height, and so cannot overlap each other.
    pub has_area: bool,
}

impl Extent {
    /// That of any boxes in [`Grid::ONE_CELL`].
    pub const ONE_CELL: Self = Self {
        min: Cell { column: 0, row: 0 },
        max: Cell { column: 0, row: 0 },
        columns: 0,
        rows: 0,
        has_area: true,
    };
}

/// An extent while it is measured. Each field is a greatest value or an OR that starts from zero, so
/// that a mask leaves a box out, and the compiler vectorises the loop.
#[derive(Default)]
pub struct Measure {
    /// How far the top-left cells reach from beyond the opposite end of the plane.
    left: u32,
    up: u32,
    right: u32,
    down: u32,
    columns: u32,
    rows: u32,
    width_bits: u32,
    height_bits: u32,
}

/// A column or row that is beyond every cell.
const BEYOND: i32 = 1 << 30;

impl Measure {
    /// Takes a box in if `mask` is all ones, and leaves it out if that is zero.
    #[inline(always)]
    pub fn include(&mut self, aabb: &Aabb, span: Span, mask: u32) {
        let Cell { column, row } = span.first;
        self.left = self.left.max((BEYOND - column).cast_unsigned() & mask);
        self.up = self.up.max((BEYOND - row).cast_unsigned() & mask);
        self.right = self.right.max((BEYOND + column).cast_unsigned() & mask);
        self.down = self.down.max((BEYOND + row).cast_unsigned() & mask);
        self.columns = self.columns.max(span.columns & mask);
        self.rows = self.rows.max(span.rows & mask);
        self.width_bits |= (aabb.max.x - aabb.min.x).to_bits() & mask;
        self.height_bits |= (aabb.max.y - aabb.min.y).to_bits() & mask;
    }

    #[inline(always)]
    pub fn extent(self) -> Extent {
        Extent {
            min: Cell { column: BEYOND - self.left as i32, row: BEYOND - self.up as i32 },
            max: Cell { column: self.right as i32 - BEYOND, row: self.down as i32 - BEYOND },
            columns: self.columns,
            rows: self.rows,
            has_area: self.width_bits != 0 && self.height_bits != 0,
        }
    }
}
