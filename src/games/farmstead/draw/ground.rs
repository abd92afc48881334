//! What lies flat: grass, farmland, paths and ponds.

use super::seasons::{Landscape, landscape};
use crate::assets::SheetId;
use crate::collide::Aabb;
use crate::games::farmstead::map::{Cell, Map, Tile};
use crate::games::farmstead::{tuning::TILE, world::World};
use crate::ui::Canvas;

/// The first frames of the tileset's runs.
const FLOWERS: usize = 8;
const PATCHES: usize = 12;
const FARMLAND: usize = 16;
const PATH: usize = 32;
/// Frames that repeat a lot, each with the first of its four stand-ins.
const STAND_INS: [(usize, usize); 4] = [(42, 48), (37, 52), (47, 56), (31, 60)];
/// The longest side of a pond or a patch of meadow, in pixels.
const LARGEST: f32 = 144.0;
/// One cell in this many starts a patch of meadow.
const MEADOW_ODDS: usize = 41;

pub(super) fn draw(canvas: &mut Canvas, world: &World, seen: Aabb) {
    let map = &world.map;
    let &Landscape { tiles, meadow, pond, .. } = landscape(world);
    let overlapping = || Cell::covering(Aabb::new(seen.grown(LARGEST).min, seen.max));
    for cell in Cell::covering(seen.grown(1.0)) {
        put(canvas, tiles, grass(map, cell), cell);
    }
    for cell in overlapping().filter(|cell| cell.noise().is_multiple_of(MEADOW_ODDS)) {
        put(canvas, meadow, cell.noise() / MEADOW_ODDS, cell);
    }
    for cell in overlapping() {
        match map.tile(cell) {
            Some(Tile::Farmland) => put(canvas, tiles, joined(map, cell, FARMLAND), cell),
            Some(Tile::Path) => put(canvas, tiles, joined(map, cell, PATH), cell),
            Some(Tile::Bank) => put(canvas, pond, world.clock as usize / 20, cell),
            _ => {}
        }
    }
}

/// A frame with its top left corner on a cell's.
pub(super) fn put(canvas: &mut Canvas, sheet: SheetId, frame: usize, cell: Cell) {
    canvas.sprite(sheet, frame, cell.x * TILE as i32, cell.y * TILE as i32);
}

/// The sum of the sides on which a cell has its like: up 1, right 2, down 4 and left 8.
pub(super) fn like_sides(map: &Map, cell: Cell) -> usize {
    let sides = [(0, -1, 1), (1, 0, 2), (0, 1, 4), (-1, 0, 8)].into_iter();
    sides.filter(|&(x, y, _)| map.tile(cell.step(x, y)) == map.tile(cell)).map(|side| side.2).sum()
}

fn grass(map: &Map, cell: Cell) -> usize {
    let roll = cell.noise() % 32;
    let pick = cell.noise() / 32;
    match roll {
        _ if map.tile(cell) == Some(Tile::Flowers) || roll == 0 => FLOWERS + pick % 4,
        1..4 => PATCHES + pick % 4,
        _ => pick % FLOWERS,
    }
}

/// The frame of the run from `first` that joins the cell to its like.
fn joined(map: &Map, cell: Cell, first: usize) -> usize {
    let frame = first + like_sides(map, cell);
    let pick = cell.noise() % 6;
    let stand_in = STAND_INS.iter().find(|&&(plain, _)| plain == frame && pick < 4);
    stand_in.map_or(frame, |(_, first)| first + pick)
}
