//! The map from the endless plane to a table of buckets.
//!
//! A cell's bucket is `(row × pitch + column) mod buckets`. Unlike a scrambling hash this keeps
//! cells that are side by side in consecutive buckets, and unlike a plain grid it needs no memory
//! for empty space: the plane wraps round the table as often as it must.
//!
//! A box that [fits](Grid::fits) spans less than half of the pitch, and half of the rows that the
//! table holds. So the cells of two such boxes that overlap all have buckets of their own.

use crate::collide::Aabb;
use crate::math::simd::truncate;
use crate::math::{Vec2, vec2};

/// The most columns and rows that a box may reach beyond its first, in any grid. Every search looks
/// back by as many columns as the widest box has, and each row is an entry.
pub const MOST_COLUMNS: u32 = 47;
const MOST_ROWS: u32 = 15;
/// The buckets of the smallest table.
const FEWEST_BUCKETS: usize = 256;

/// Cells of one size, and their buckets.
#[derive(Clone, Copy, Debug)]
pub struct Grid {
    /// Columns and rows for each unit of length.
    scale: Vec2,
    /// The buckets from a cell to the one below it.
    pub pitch: u32,
    /// How many buckets there are: a power of two.
    pub buckets: u32,
    /// The most columns and rows that a box may reach beyond its first.
    most_columns: u32,
    most_rows: u32,
}

/// A cell's place, within ±2²⁹. It never falls as a coordinate rises, which is all that the results
/// depend on. Column 0 and row 0 are twice as large as the others.
#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub column: i32,
    pub row: i32,
}

/// The cells that a box covers.
#[derive(Clone, Copy)]
pub struct Span {
    /// The top-left one.
    pub first: Cell,
    /// How many more columns and rows it reaches.
    pub columns: u32,
    pub rows: u32,
}

impl Grid {
    /// The whole plane as one cell.
    pub const ONE_CELL: Self =
        Self { scale: Vec2::ZERO, pitch: 1, buckets: 1, most_columns: 0, most_rows: 0 };

    /// A grid for `count` boxes, with cells of this size.
    pub fn new(count: usize, cell: Vec2) -> Self {
        /// The columns of the table for each of its rows, as cells are tall and narrow.
        const ASPECT: u32 = 7;
        /// With this part of a row left over, a column of cells that wraps spreads out most evenly.
        const GOLDEN_SECTION: f32 = 0.382;
        let buckets = count.max(FEWEST_BUCKETS).next_power_of_two() as u32;
        let rows = ((buckets / ASPECT) as f32).sqrt() as u32;
        let pitch = (buckets as f32 / (rows as f32 + GOLDEN_SECTION)) as u32 | 1;
        Self {
            scale: vec2(1.0 / cell.x, 1.0 / cell.y),
            pitch,
            buckets,
            most_columns: MOST_COLUMNS.min((pitch - 1) / 2),
            most_rows: MOST_ROWS.min((buckets / pitch - 1) / 2),
        }
    }

    /// Whether this is [`ONE_CELL`](Self::ONE_CELL).
    #[inline(always)]
    pub fn is_one_cell(&self) -> bool {
        self.buckets == 1
    }

    /// The cells of a box, which mean nothing unless it is valid.
    #[inline(always)]
    pub fn span(&self, Aabb { min, max }: Aabb) -> Span {
        let first = self.cell_at(min);
        let last = self.cell_at(max);
        let columns = (last.column - first.column).cast_unsigned();
        Span { first, columns, rows: (last.row - first.row).cast_unsigned() }
    }

    /// Whether a box with this span is small enough for the grid.
    #[inline(always)]
    pub fn fits(&self, span: Span) -> bool {
        (span.columns <= self.most_columns) & (span.rows <= self.most_rows)
    }

    #[inline(always)]
    pub fn bucket(&self, Cell { column, row }: Cell) -> u32 {
        self.wrap(row.cast_unsigned().wrapping_mul(self.pitch).wrapping_add_signed(column))
    }

    /// The bucket that is reached by counting `buckets` from the first, round and round the table.
    #[inline(always)]
    pub fn wrap(&self, buckets: u32) -> u32 {
        buckets & (self.buckets - 1)
    }

    /// The most columns that a block of this many `rows` can have with no bucket twice.
    ///
    /// That is how close two of the rows come in the table, which Euclid's algorithm finds: each of
    /// its remainders is the next closer distance, and its quotients count the rows until then.
    pub fn widest_block(&self, rows: u32) -> u32 {
        let mut distances = [self.buckets, self.pitch];
        let mut rows_apart = [0, 1];
        while rows_apart[1] < rows && distances[1] > 0 {
            rows_apart =
                [rows_apart[1], rows_apart[0] + distances[0] / distances[1] * rows_apart[1]];
            distances = [distances[1], distances[0] % distances[1]];
        }
        if rows_apart[1] < rows { 0 } else { distances[0] }
    }

    /// The width and height of a cell.
    pub fn cell_size(&self) -> Vec2 {
        vec2(1.0 / self.scale.x, 1.0 / self.scale.y)
    }

    /// The bounds of the cell that holds `point`.
    pub fn cell_around(&self, point: Vec2) -> Aabb {
        let Cell { column, row } = self.cell_at(point);
        let start = |cell: i32| (cell - i32::from(cell <= 0)) as f32;
        let end = |cell: i32| (cell + i32::from(cell >= 0)) as f32;
        let min = vec2(start(column) / self.scale.x, start(row) / self.scale.y);
        Aabb::new(min, vec2(end(column) / self.scale.x, end(row) / self.scale.y))
    }

    #[inline(always)]
    fn cell_at(&self, point: Vec2) -> Cell {
        Cell { column: truncate(point.x * self.scale.x), row: truncate(point.y * self.scale.y) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_widest_block_is_the_least_distance_between_its_rows() {
        for count in [1, 1000, 5000] {
            let grid = Grid::new(count, Vec2::splat(1.0));
            let mut least = grid.buckets;
            for rows in 1..grid.buckets + 9 {
                assert_eq!(grid.widest_block(rows), least, "{rows} rows of {grid:?}");
                let next = grid.wrap(rows * grid.pitch);
                least = least.min(next).min(grid.buckets - next);
            }
        }
    }
}
