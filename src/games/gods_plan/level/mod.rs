//! A level: a grid of tiles, with a name, a theme and a time limit.

pub(super) mod base;
mod code;
mod edit;
mod file;
mod trap;

use serde::{Deserialize, Serialize};

pub(crate) use trap::Trap;

use super::tuning::TILE;
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// Every level is as high as the screen.
pub(super) const ROWS: i32 = 18;

pub(super) const MAX_COLUMNS: usize = 400;
/// Without a time limit, a level gets half a second a column, and at least this.
const DEFAULT_TIME_LIMIT_SECONDS: u32 = 60;

/// The way that a rail runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Axis {
    Horizontal,
    Vertical,
}

/// What fills a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Tile {
    Air,
    Ground,
    Start,
    Door,
    Trap(Trap),
    /// Open air, along which a saw or a platform travels.
    Rail(Axis),
}

impl Tile {
    pub(super) fn is_solid(self) -> bool {
        use Trap::*;
        matches!(self, Self::Ground | Self::Trap(Block | Turret | RearTurret | Crumbling))
    }
}

/// A place in the grid, counted from the top left. It may lie outside the level.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Cell {
    pub(super) column: i32,
    pub(super) row: i32,
}

/// The column or row that a coordinate lies in. The solver calls this so often that it avoids
/// `floor`, which is a library call on the oldest processors that we build for.
pub(super) fn tile_index(pixels: f32) -> i32 {
    const BIAS_TILES: i32 = 32;
    (pixels / TILE + BIAS_TILES as f32) as i32 - BIAS_TILES
}

impl Cell {
    pub(super) const fn new(column: i32, row: i32) -> Self {
        Self { column, row }
    }

    pub(super) fn at(point: Vec2) -> Self {
        Self::new(tile_index(point.x), tile_index(point.y))
    }

    pub(super) fn offset(self, columns: i32, rows: i32) -> Self {
        Self::new(self.column + columns, self.row + rows)
    }

    pub(super) fn centre(self) -> Vec2 {
        vec2(self.column as f32 + 0.5, self.row as f32 + 0.5) * TILE
    }

    /// The middle of its bottom edge.
    pub(super) fn foot(self) -> Vec2 {
        self.centre() + vec2(0.0, TILE / 2.0)
    }

    pub(super) fn bounds(self) -> Aabb {
        Aabb::centred(self.centre(), Vec2::splat(TILE))
    }

    /// The cells that `area` touches, column by column.
    pub(super) fn all_in(area: Aabb) -> impl Iterator<Item = Self> {
        let first = Self::at(area.min);
        let last = Self::at(area.max);
        let column_cells =
            move |column| (first.row..=last.row).map(move |row| Self::new(column, row));
        (first.column..=last.column).flat_map(column_cells)
    }
}

/// A box of this size whose bottom edge has its middle at `foot`.
pub(super) fn standing_box(foot: Vec2, size: Vec2) -> Aabb {
    Aabb::new(foot - vec2(size.x / 2.0, size.y), foot + vec2(size.x / 2.0, 0.0))
}

/// A set of tiles, a backdrop and a tune.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Theme {
    Street,
    Park,
    Works,
    Underground,
    Heaven,
}

impl Theme {
    pub(super) const ALL: [Self; 5] =
        [Self::Street, Self::Park, Self::Works, Self::Underground, Self::Heaven];

    pub(super) fn id(self) -> &'static str {
        ["street", "park", "works", "underground", "heaven"][self as usize]
    }

    pub(super) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.id().eq_ignore_ascii_case(name.trim()))
    }
}

/// All that a level file holds.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub(super) struct Level {
    pub(super) name: String,
    pub(super) theme: Theme,
    /// In seconds.
    pub(super) time_limit: u32,
    /// Whether its traps are a God's finished plan, to which the computer adds nothing.
    pub(super) planned: bool,
    /// Whether God chases the runners.
    pub(super) chase: bool,
    pub(super) start: Cell,
    pub(super) door: Cell,
    /// From left to right, each from top to bottom.
    columns: Vec<[Tile; ROWS as usize]>,
}

impl Level {
    /// A level of nothing but air. Its start and its door have yet to be set.
    pub(super) fn blank(width: usize) -> Self {
        Self {
            name: "Untitled".to_owned(),
            theme: Theme::Street,
            time_limit: DEFAULT_TIME_LIMIT_SECONDS.max(width as u32 / 2),
            planned: false,
            chase: false,
            start: Cell::default(),
            door: Cell::default(),
            columns: vec![[Tile::Air; ROWS as usize]; width.min(MAX_COLUMNS)],
        }
    }

    /// The way from the start to the door: -1 for left, 1 for right.
    pub(super) fn heading(&self) -> f32 {
        if self.door.column < self.start.column { -1.0 } else { 1.0 }
    }

    /// How far `x` is along the way from the start to the door, from 0 to 1.
    pub(super) fn progress(&self, x: f32) -> f32 {
        let start = self.start.centre().x;
        let length = self.door.centre().x - start;
        if length == 0.0 { 1.0 } else { ((x - start) / length).clamp(0.0, 1.0) }
    }

    /// How many columns it has.
    pub(super) fn width(&self) -> i32 {
        self.columns.len() as i32
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::new(Vec2::ZERO, vec2(self.width() as f32, ROWS as f32) * TILE)
    }

    pub(super) fn contains(&self, cell: Cell) -> bool {
        (0..self.width()).contains(&cell.column) && (0..ROWS).contains(&cell.row)
    }

    /// Beyond its two ends a level is walled; above and below it is open.
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        match self.columns.get(cell.column as usize) {
            Some(column) => column.get(cell.row as usize).copied().unwrap_or(Tile::Air),
            None => Tile::Ground,
        }
    }

    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        self.tile(cell).is_solid()
    }

    /// Whether a cell is solid, and never crumbles.
    pub(super) fn is_wall(&self, cell: Cell) -> bool {
        self.is_solid(cell) && self.tile(cell) != Tile::Trap(Trap::Crumbling)
    }

    /// Changes a cell, which must be inside the level.
    pub(super) fn set(&mut self, cell: Cell, tile: Tile) {
        self.columns[cell.column as usize][cell.row as usize] = tile;
    }

    /// Where something dropped from `cell` comes to rest. Over a pit, that is below the screen.
    pub(super) fn resting_place(&self, cell: Cell) -> Cell {
        let mut fall = (cell.row..ROWS).map(|row| Cell { row, ..cell });
        fall.find(|cell| self.is_solid(cell.offset(0, 1))).unwrap_or(Cell { row: ROWS, ..cell })
    }

    /// Every trap, from left to right.
    pub(super) fn traps(&self) -> impl Iterator<Item = Piece> {
        let cells = (0..self.width() * ROWS).map(|index| Cell::new(index / ROWS, index % ROWS));
        cells.filter_map(|cell| match self.tile(cell) {
            Tile::Trap(trap) => Some(Piece { trap, cell }),
            _ => None,
        })
    }
}

/// A trap in its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Piece {
    pub(super) trap: Trap,
    pub(super) cell: Cell,
}
