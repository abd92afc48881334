//! The tiles of a map, and walking among the solid ones.
//!
//! Every enemy looks up several cells in each tick, so the lookups are always inlined.

use serde::Serialize;

use super::tuning::{TILE, WALL_GAP};
use super::world::Mode;
use super::{horde, layout};
use crate::collide::Aabb;
use crate::engine::Least;
use crate::math::{Vec2, vec2};

/// The place of a tile: its column and row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Cell {
    pub(super) x: i32,
    pub(super) y: i32,
}

impl Cell {
    /// The cell that holds a point of the world.
    #[inline(always)]
    pub(super) fn at(point: Vec2) -> Self {
        // A cast rounds towards zero. This is exact too, and far quicker than `floor` on plain x86-64.
        let down = |tiles: f32| tiles as i32 - i32::from(tiles < (tiles as i32) as f32);
        Self { x: down(point.x / TILE), y: down(point.y / TILE) }
    }

    pub(super) const fn step(self, x: i32, y: i32) -> Self {
        Self { x: self.x + x, y: self.y + y }
    }

    /// Whether it shares a side with another.
    pub(super) fn is_beside(self, other: Self) -> bool {
        (self.x - other.x).abs() + (self.y - other.y).abs() == 1
    }

    pub(super) fn centre(self) -> Vec2 {
        vec2(self.x as f32 + 0.5, self.y as f32 + 0.5) * TILE
    }

    /// The cells that an area touches, row by row.
    pub(super) fn covering(area: Aabb) -> impl Iterator<Item = Self> {
        let first = Self::at(area.min);
        let last = Self::at(area.max);
        (first.y..last.y + 1).flat_map(move |y| (first.x..last.x + 1).map(move |x| Self { x, y }))
    }

    /// A number that looks random but is always the same for this cell, to vary the scenery.
    pub(super) fn noise(self) -> usize {
        let mixed =
            (self.x as u32).wrapping_mul(0x9E37_79B1) ^ (self.y as u32).wrapping_mul(0x85EB_CA77);
        ((mixed ^ mixed >> 15).wrapping_mul(0x2C1B_3C6D) >> 12) as usize
    }
}

/// What is in a cell. The solid kinds come last, from `Fence` on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Tile {
    Grass,
    Flowers,
    Farmland,
    Path,
    /// The grass at the top left of a pond's picture.
    Bank,
    /// A post so thin that it blocks nobody.
    Lantern,
    Fence,
    Rock,
    Tree,
    Grave,
    Hay,
    Pumpkin,
    Stump,
    Bush,
    /// The bottom left of the barn.
    Barn,
    /// The middle of a tutorial board.
    Board,
    /// Under the rest of a pond, a barn or a board.
    Covered,
}

/// A fenced rectangle of tiles.
pub(super) struct Map {
    pub(super) columns: i32,
    pub(super) rows: i32,
    /// Where the farmer starts.
    pub(super) start: Vec2,
    pub(super) tiles: Vec<Tile>,
    /// The farmland in which crops grow by themselves.
    pub(super) crop_cells: Vec<Cell>,
}

impl Map {
    pub(super) fn of(mode: Mode) -> Self {
        match mode {
            Mode::Survival(farm) => layout::farm(farm),
            Mode::Tutorial => layout::yard(),
            Mode::Horde(zombies) => horde::field(zombies),
        }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::new(Vec2::ZERO, vec2(self.columns as f32, self.rows as f32) * TILE)
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::covering(self.bounds().grown(-1.0))
    }

    /// Where a cell is in lists that have an entry for each, if it is on the map.
    #[inline(always)]
    pub(super) fn index(&self, cell: Cell) -> Option<usize> {
        let inside = (0..self.columns).contains(&cell.x) && (0..self.rows).contains(&cell.y);
        inside.then(|| (cell.y * self.columns + cell.x) as usize)
    }

    #[inline(always)]
    pub(super) fn tile(&self, cell: Cell) -> Option<Tile> {
        self.index(cell).map(|index| self.tiles[index])
    }

    /// All that is off the map is solid too.
    #[inline(always)]
    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        self.tile(cell).is_none_or(|tile| tile >= Tile::Fence)
    }

    /// Where a step from `from` ends, sliding along solid tiles and round their corners.
    pub(super) fn walk(&self, from: Vec2, step: Vec2) -> Vec2 {
        let mut to = from + step.clamp_length(WALL_GAP - 1.0);
        let own = Cell::at(to);
        let offset = to - own.centre();
        let side = |offset: f32| match offset {
            _ if offset.abs() <= TILE / 2.0 - WALL_GAP => 0,
            _ => offset.signum() as i32,
        };
        let x = side(offset.x);
        let y = side(offset.y);
        for cell in [own.step(x, 0), own.step(0, y), own.step(x, y)] {
            if self.is_solid(cell) {
                let tile = Aabb::centred(cell.centre(), Vec2::splat(TILE));
                let away = to - to.clamp(tile.min, tile.max);
                to += away.normalized() * (WALL_GAP - away.length()).max(0.0);
            }
        }
        if self.is_solid(own) { from } else { to }
    }

    /// `point` if one can stand there, or else the middle of the nearest open tile.
    pub(super) fn open_ground_near(&self, point: Vec2) -> Vec2 {
        let inside = self.bounds().grown(-TILE - WALL_GAP);
        let point = point.clamp(inside.min, inside.max);
        if !self.is_solid(Cell::at(point)) {
            return self.walk(point, Vec2::ZERO);
        }
        let around = Cell::covering(Aabb::centred(point, Vec2::splat(8.0 * TILE)));
        let open = around.filter(|&cell| !self.is_solid(cell)).map(Cell::centre);
        open.least_by(|place| place.distance(point)).unwrap_or(self.start)
    }
}
