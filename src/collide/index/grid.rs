//! The map from the endless plane to a table of buckets.
//!
//! A cell's bucket is `(row × pitch + column) mod buckets`. Unlike a scrambling hash this keeps
//! cells that are side by side in consecutive buckets, and unlike a plain grid it needs no memory
//! for empty space: the plane wraps round the table as often as it must.

use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// Cells are this much larger than the largest box, which covers all rounding.
const SLACK: f64 = 1.0 + 1.0 / 1024.0;
/// Adding this rounds an `f64` to a whole number and leaves that in the low bits.
const ROUNDER: f64 = (3u64 << 51) as f64;
/// Everything further than this many cells from the origin shares the outermost cell.
const FURTHEST: f64 = (1u64 << 50) as f64;

/// Cells of one size, and their buckets.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    x: Axis,
    y: Axis,
    /// The buckets from a cell to the one below it: odd, and near the square root of `buckets`.
    pub pitch: u32,
    /// How many buckets there are: a power of two.
    pub buckets: u32,
}

/// The cells along one axis.
#[derive(Clone, Copy, Debug)]
struct Axis {
    cells_per_unit: f64,
    /// The furthest coordinate that is told apart.
    limit: f64,
    /// No box is longer than this on this axis.
    reach: f64,
}

/// Equally long runs of buckets, a pitch apart. No bucket is in two of them.
pub struct Rows {
    pub first: u32,
    pub len: u32,
    pub count: u32,
}

impl Grid {
    /// A grid for `count` boxes of up to `largest`, whose cells are at least `side` across.
    pub fn new(count: usize, largest: Vec2, side: f32) -> Self {
        let buckets = ((count - count / 3) as u32).next_power_of_two().max(16);
        let pitch = (1 << (buckets.ilog2() / 2)) + 1;
        // With this remainder, columns and diagonals of boxes also spread over the table.
        let pitch = if pitch > 8 { pitch + 2 } else { pitch };
        Self { x: Axis::new(largest.x, side), y: Axis::new(largest.y, side), pitch, buckets }
    }

    /// The bucket of the box whose top-left corner is `corner`.
    #[inline(always)]
    pub fn bucket(&self, corner: Vec2) -> u32 {
        self.bucket_at(self.x.cell(corner.x.into()), self.y.cell(corner.y.into()))
    }

    /// The first bucket of a box that can touch an area whose top-left corner is `corner`.
    #[inline(always)]
    pub fn first_near(&self, corner: Vec2) -> u32 {
        let x = f64::from(corner.x) - self.x.reach;
        let y = f64::from(corner.y) - self.y.reach;
        self.bucket_at(self.x.cell(x), self.y.cell(y))
    }

    /// The buckets of every box that can touch `area`, which must not be inside out.
    #[inline(always)]
    pub fn rows_near(&self, area: Aabb) -> Rows {
        let (column, columns) = self.x.cells_near(area.min.x, area.max.x);
        let (row, rows) = self.y.cells_near(area.min.y, area.max.y);
        let first = self.bucket_at(column, row);
        let pitch = u64::from(self.pitch);
        let whole = (rows - 1).saturating_mul(pitch).saturating_add(columns);
        if whole >= self.buckets.into() {
            Rows { first: 0, len: self.buckets, count: 1 }
        } else if columns >= pitch {
            Rows { first, len: whole as u32, count: 1 }
        } else {
            Rows { first, len: columns as u32, count: rows as u32 }
        }
    }

    /// The shorter side of a cell.
    pub fn side(&self) -> f32 {
        (1.0 / self.x.cells_per_unit.max(self.y.cells_per_unit)) as f32
    }

    /// The cell that holds `point`.
    pub fn cell_around(&self, point: Vec2) -> Aabb {
        let ((left, right), (top, bottom)) = (self.x.edges(point.x), self.y.edges(point.y));
        Aabb::new(vec2(left, top), vec2(right, bottom))
    }

    #[inline(always)]
    fn bucket_at(&self, column: u64, row: u64) -> u32 {
        (row as u32).wrapping_mul(self.pitch).wrapping_add(column as u32) & (self.buckets - 1)
    }
}

impl Axis {
    fn new(longest: f32, side: f32) -> Self {
        let reach = f64::from(longest) * SLACK;
        let cell = reach.max(side.max(f32::MIN_POSITIVE).into());
        Self { cells_per_unit: 1.0 / cell, limit: (cell * FURTHEST).min(f32::MAX.into()), reach }
    }

    /// The number of the cell at a coordinate, plus a constant. It never falls as `at` rises.
    #[inline(always)]
    fn cell(&self, at: f64) -> u64 {
        let at = if at > -self.limit { at } else { -self.limit };
        let at = if at < self.limit { at } else { self.limit };
        (at * self.cells_per_unit + ROUNDER).to_bits()
    }

    /// The first cell in which a box that touches `min..=max` can start, and how many there are.
    #[inline(always)]
    fn cells_near(&self, min: f32, max: f32) -> (u64, u64) {
        let first = self.cell(f64::from(min) - self.reach);
        (first, self.cell(max.into()) - first + 1)
    }

    fn edges(&self, at: f32) -> (f32, f32) {
        let middle = f64::from_bits(self.cell(at.into())) - ROUNDER;
        let edge = |offset: f64| ((middle + offset) / self.cells_per_unit) as f32;
        (edge(-0.5), edge(0.5))
    }
}
