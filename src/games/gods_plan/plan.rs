//! God's plan: a level, the pieces that God has added, and the rules of where they may go.

use std::sync::Arc;

use serde::Serialize;

use super::course::Course;
use super::level::{Cell, Level, Piece, ROWS, Tile, Trap};
use super::tuning::{CLEAR_OF_DOOR, CLEAR_OF_START};

/// A level with God's pieces on it. Clones share the tiles.
#[derive(Clone, Serialize)]
pub(super) struct Plan {
    base: Arc<Level>,
    pieces: Vec<Piece>,
    /// The base level with the pieces on it.
    #[serde(skip)]
    course: Arc<Course>,
}

impl Plan {
    /// The traps of a level that a God saved become pieces again; those of any other are fixtures.
    pub(super) fn new(mut level: Level) -> Self {
        let course = Arc::new(Course::new(level.clone()));
        let pieces: Vec<Piece> =
            level.traps().filter(|it| level.planned && it.trap != Trap::Coffee).collect();
        for piece in &pieces {
            level.set(piece.cell, Tile::Air);
        }
        Self { base: Arc::new(level), pieces, course }
    }

    pub(super) fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    pub(super) fn course(&self) -> &Arc<Course> {
        &self.course
    }

    /// The level with the pieces on it.
    pub(super) fn level(&self) -> &Level {
        &self.course.level
    }

    /// The same level with other pieces.
    pub(super) fn with_pieces(&self, pieces: Vec<Piece>) -> Self {
        let mut level = Level::clone(&self.base);
        for piece in &pieces {
            level.set(piece.cell, Tile::Trap(piece.trap));
        }
        Self { base: Arc::clone(&self.base), pieces, course: Arc::new(Course::new(level)) }
    }

    pub(super) fn with(&self, piece: Piece) -> Self {
        self.with_pieces([&self.pieces[..], &[piece]].concat())
    }

    /// Without the piece in `cell`, nor those that stood on it.
    pub(super) fn without(&self, cell: Cell) -> Self {
        let stands = |above: &Cell| self.piece_at(*above).is_some_and(|it| it.trap.needs_floor());
        let pile = (1..ROWS).map(|rows| cell.offset(0, -rows)).take_while(stands);
        let gone: Vec<Cell> = pile.chain([cell]).collect();
        self.with_pieces(
            self.pieces.iter().copied().filter(|it| !gone.contains(&it.cell)).collect(),
        )
    }

    pub(super) fn piece_at(&self, cell: Cell) -> Option<Piece> {
        self.pieces.iter().copied().find(|piece| piece.cell == cell)
    }

    /// Whether a column is kept clear, for the start or the office.
    pub(super) fn is_reserved(&self, column: i32) -> bool {
        (column - self.base.start.column).abs() <= CLEAR_OF_START
            || (column - self.base.door.column).abs() <= CLEAR_OF_DOOR
    }

    /// Where a trap that is let go in `cell` ends up, or why it cannot go there. One that needs a
    /// floor drops to it.
    pub(super) fn fit(&self, trap: Trap, cell: Cell) -> Result<Piece, &'static str> {
        let level = self.level();
        let rest = if trap.needs_floor() { level.resting_place(cell) } else { cell };
        if !level.contains(cell) {
            Err("That is outside the level")
        } else if self.is_reserved(cell.column) {
            Err("The start and the office stay clear")
        } else if level.tile(cell) != Tile::Air || level.tile(rest) != Tile::Air {
            Err("That place is taken")
        } else if !level.contains(rest) {
            Err("It needs something to stand on")
        } else {
            Ok(Piece { trap, cell: rest })
        }
    }
}
