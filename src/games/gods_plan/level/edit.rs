//! The changes that the level maker makes. Each leaves just one start and one door.

use super::{Cell, Level, MAX_COLUMNS, ROWS, Tile};

/// The size of a new level, and the depth of its ground, in tiles.
const NEW_COLUMNS: i32 = 48;
const NEW_GROUND_ROWS: i32 = 3;
/// A door this near to the right end, in columns, moves with that end.
const DOOR_FOLLOWS_COLUMNS: i32 = 8;

impl Level {
    /// A flat road from the start to the door.
    pub(in super::super) fn bare_road() -> Self {
        let mut level = Self::blank(NEW_COLUMNS as usize);
        let surface = ROWS - NEW_GROUND_ROWS;
        for column in &mut level.columns {
            column[surface as usize..].fill(Tile::Ground);
        }
        level.start = Cell::new(3, surface - 1);
        level.door = Cell::new(NEW_COLUMNS - 4, surface - 1);
        level.set(level.start, Tile::Start);
        level.set(level.door, Tile::Door);
        level
    }

    pub(in super::super) fn named(&self, name: &str) -> Self {
        Self { name: name.to_owned(), ..self.clone() }
    }

    /// Whether the start or the door is in a cell.
    pub(in super::super) fn is_landmark(&self, cell: Cell) -> bool {
        cell == self.start || cell == self.door
    }

    /// Puts a tile in a cell, unless that is outside the level or holds the start or the door.
    /// Those two move to the cell, and pieces that lose their floor go.
    pub(in super::super) fn paint(&mut self, cell: Cell, tile: Tile) {
        if !self.contains(cell) || self.is_landmark(cell) {
            return;
        }
        let left = match tile {
            Tile::Start => std::mem::replace(&mut self.start, cell),
            Tile::Door => std::mem::replace(&mut self.door, cell),
            _ => cell,
        };
        self.set(left, Tile::Air);
        self.set(cell, tile);
        let mut above = cell.offset(0, -1);
        while !tile.is_solid() && matches!(self.tile(above), Tile::Trap(it) if it.needs_floor()) {
            self.set(above, Tile::Air);
            above.row -= 1;
        }
    }

    /// The first cell at or above `cell` that is not solid. It may be above the level.
    pub(in super::super) fn open_cell_above(&self, cell: Cell) -> Cell {
        let mut upwards = (0..=cell.row).rev().map(|row| Cell { row, ..cell });
        upwards.find(|&it| !self.is_solid(it)).unwrap_or(Cell { row: -1, ..cell })
    }

    /// The cell on the floor at or under `cell`, or on top of the solid tiles that `cell` is in.
    pub(in super::super) fn standing_place(&self, cell: Cell) -> Option<Cell> {
        Some(self.resting_place(self.open_cell_above(cell))).filter(|&it| self.contains(it))
    }

    /// The same level with its right end moved. New columns have the ground of the last one.
    pub(in super::super) fn resized(&self, width: i32) -> Self {
        let width = width.clamp(2, MAX_COLUMNS as i32);
        let last = self.columns[self.columns.len() - 1];
        let ground = last.map(|tile| if tile == Tile::Ground { tile } else { Tile::Air });
        let mut level = self.clone();
        level.columns.resize(width.max(self.width()) as usize, ground);
        let from_end = self.width() - self.door.column;
        if from_end <= DOOR_FOLLOWS_COLUMNS || self.door.column >= width {
            let column = width - from_end.min(DOOR_FOLLOWS_COLUMNS).min(width);
            level.move_to_column(Tile::Door, Cell { column, ..self.door });
        }
        if self.start.column >= width {
            level.move_to_column(Tile::Start, Cell { column: width - 1, ..self.start });
        }
        level.columns.truncate(width as usize);
        level
    }

    /// Moves the start or the door to the floor at `cell` if it can, and else to that column.
    fn move_to_column(&mut self, landmark: Tile, cell: Cell) {
        let choices = [self.standing_place(cell).unwrap_or(cell), cell, Cell { row: 0, ..cell }];
        let others = if landmark == Tile::Door { self.start } else { self.door };
        let free = choices.into_iter().find(|&it| it != others);
        self.paint(free.unwrap_or(Cell { row: 1, ..cell }), landmark);
    }
}
