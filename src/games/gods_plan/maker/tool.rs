//! The maker's palette: what each tool is called, and where it puts its tile.

use crate::games::gods_plan::level::{Axis, Cell, Level, Tile, Trap};

const BASICS: [Tile; 4] = [Tile::Ground, Tile::Air, Tile::Start, Tile::Door];
const EXTRAS: [Tile; 3] =
    [Tile::Rail(Axis::Horizontal), Tile::Rail(Axis::Vertical), Tile::Trap(Trap::Coffee)];

/// A tool, by the tile that it paints. The eraser paints air.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub(super) struct Tool(pub(super) Tile);

impl Tool {
    pub(super) const GROUND: Self = Self(Tile::Ground);
    pub(super) const ERASER: Self = Self(Tile::Air);

    /// The palette, from left to right. It has every tile.
    pub(super) fn all() -> impl Iterator<Item = Self> + Clone {
        BASICS.into_iter().chain(Trap::ALL.map(Tile::Trap)).chain(EXTRAS).map(Self)
    }

    /// The tool that is `steps` to the right in the palette, which goes round.
    pub(super) fn turned(self, steps: i32) -> Self {
        let count = Self::all().count() as i32;
        let index = Self::all().position(|tool| tool == self).unwrap_or(0) as i32;
        Self::all().nth((index + steps).rem_euclid(count) as usize).unwrap_or(self)
    }

    pub(super) fn label(self) -> &'static str {
        match self.0 {
            Tile::Air => "Eraser",
            Tile::Ground => "Ground",
            Tile::Start => "Start",
            Tile::Door => "Office door",
            Tile::Trap(trap) => trap.label(),
            Tile::Rail(Axis::Horizontal) => "Rail, across",
            Tile::Rail(Axis::Vertical) => "Rail, up and down",
        }
    }

    /// Whether its tile stands on a floor, so that a stroke leaves one in each column.
    pub(super) fn needs_floor(self) -> bool {
        match self.0 {
            Tile::Start | Tile::Door => true,
            Tile::Trap(trap) => trap.needs_floor(),
            Tile::Air | Tile::Ground | Tile::Rail(_) => false,
        }
    }

    /// The cell that it would paint with the cursor in `cell`, or why it cannot.
    pub(super) fn target(self, level: &Level, cell: Cell) -> Result<Cell, &'static str> {
        if !level.contains(cell) {
            return Err("That is outside the level");
        }
        let place = if self.needs_floor() { level.standing_place(cell) } else { Some(cell) };
        match place {
            None => Err("It needs something to stand on"),
            Some(place) if level.is_landmark(place) && level.tile(place) != self.0 => {
                Err("Move the start or the door out of the way first")
            }
            Some(place) => Ok(place),
        }
    }
}
