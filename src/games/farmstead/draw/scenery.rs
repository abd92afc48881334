//! What stands still: the fence, rocks, trees, the barn, the tutorial's boards and the woods.

use super::ground::{like_sides, put};
use super::seasons::{Landscape, landscape};
use crate::assets::farmstead::{FENCE, LANTERN, PROPS, ROCKS, SHADOW_LARGE, SIGN};
use crate::assets::palette::{EARTH, GOLD};
use crate::collide::Aabb;
use crate::engine::View;
use crate::games::farmstead::map::{Cell, Map, Tile};
use crate::games::farmstead::{controls::*, tuning::TILE, world::World};
use crate::gfx::Style;
use crate::input::{Action, KeySet};
use crate::math::vec2;
use crate::ui::{Canvas, Ink, LINE_HEIGHT, nearest_pixel};

/// A board's title and its two lines, each some keys and what they do.
type Board = (&'static str, [(&'static [Action], &'static str); 2]);

/// From left to right.
#[rustfmt::skip]
static BOARDS: [Board; 4] = [
    ("1. WALK", [(&[UP, LEFT, DOWN, RIGHT], "to move"), (&[DASH], "to dash")]),
    ("2. FIGHT", [(&[], "Click to aim a swing"), (&[ATTACK_AHEAD], "to swing ahead")]),
    ("3. PLANT", [(&[SEED_PREV, SEED_NEXT], "to pick a seed"), (&[PLANT_HERE], "or right click: sow")]),
    ("4. SURVIVE", [(&[CHICKEN], "calls the chicken"), (&[TUTORIAL], "goes to the farm")]),
];

/// The same for a gamepad, which has no pointer.
#[rustfmt::skip]
static PAD_BOARDS: [Board; 4] = [
    BOARDS[0],
    ("2. FIGHT", [(&[SWING_LEFT, SWING_RIGHT], "to aim a swing"), (&[ATTACK_AHEAD], "to swing ahead")]),
    ("3. PLANT", [(&[SEED_PREV, SEED_NEXT], "to pick a seed"), (&[PLANT_HERE], "to sow it here")]),
    BOARDS[3],
];

/// Whether there is anything to draw for a cell. Off the map, the woods grow in every other one.
pub(super) fn stands_in(map: &Map, cell: Cell) -> bool {
    // Trees just below the fence would hide whoever walks along it.
    let is_woods =
        (cell.x + cell.y) % 2 == 0 && !cell.noise().is_multiple_of(4) && cell.y != map.rows;
    map.tile(cell).map_or(is_woods, |tile| (Tile::Lantern..Tile::Covered).contains(&tile))
}

pub(super) fn shadow(canvas: &mut Canvas, world: &World, cell: Cell) {
    let offsets: &[f32] = match world.map.tile(cell) {
        None | Some(Tile::Tree) => &[0.0],
        Some(Tile::Barn) => &[10.0, 36.0, 66.0],
        Some(_) => &[],
    };
    for &x in offsets {
        canvas.centred(SHADOW_LARGE, 0, cell.centre() + vec2(x, 7.0), Style::PLAIN);
    }
}

pub(super) fn draw(canvas: &mut Canvas, world: &World, cell: Cell, view: &View) {
    let (x, y) = nearest_pixel(cell.centre());
    let pick = cell.noise() / 4;
    let &Landscape { trees, barn, .. } = landscape(world);
    let flame =
        if world.calendar.is_dark() { 1 + (world.clock as usize / 9 + pick) % 2 } else { 0 };
    match world.map.tile(cell).unwrap_or(Tile::Tree) {
        Tile::Fence => put(canvas, FENCE, like_sides(&world.map, cell), cell),
        Tile::Rock => put(canvas, ROCKS, pick, cell),
        Tile::Grave => put(canvas, PROPS, pick % 3, cell),
        Tile::Hay => put(canvas, PROPS, 3, cell),
        Tile::Pumpkin => put(canvas, PROPS, 4 + pick % 2, cell),
        Tile::Stump => put(canvas, PROPS, 6, cell),
        Tile::Bush => put(canvas, PROPS, 7, cell),
        Tile::Tree => {
            canvas.styled(trees, pick, x - 29, y - 56, fade_if_hiding(world, cell, 0.0, 26.0))
        }
        Tile::Barn => {
            canvas.styled(barn, 0, x - 20, y - 92, fade_if_hiding(world, cell, 36.0, 46.0))
        }
        Tile::Lantern => canvas.sprite(LANTERN, flame, x - 9, y - 32),
        Tile::Board => board(canvas, world, cell, view),
        _ => {}
    }
}

/// See-through, if the farmer is behind what stands `aside` from the cell with this half width.
fn fade_if_hiding(world: &World, cell: Cell, aside: f32, half: f32) -> Style {
    let foot = cell.centre() + vec2(aside, 0.0);
    let behind = Aabb::new(foot - vec2(half, 1.9 * half), foot + vec2(half, -TILE / 4.0));
    if behind.contains(world.farmer.at) { Style::PLAIN.opacity(150) } else { Style::PLAIN }
}

fn board(canvas: &mut Canvas, world: &World, cell: Cell, view: &View) {
    let is_board = |&x: &i32| world.map.tile(Cell { x, ..cell }) == Some(Tile::Board);
    let index = (0..cell.x).filter(is_board).count();
    let (x, y) = nearest_pixel(cell.centre());
    let frame = (world.clock as usize / 14 + index) % 4;
    canvas.sprite(SIGN, frame, x - 66, y - 54);
    let top = y - 42 + i32::from(matches!(frame, 1 | 2));
    let (title, lines) =
        if view.is_on_pad(KeySet::Player) { PAD_BOARDS[index] } else { BOARDS[index] };
    canvas.text(title, x, top, Ink::small(GOLD[3]).centred());
    for (row, (actions, what)) in (1..).zip(lines) {
        let (mut words, _) = view.hint(actions, what);
        words.push(what);
        let ink = Ink::small(EARTH[5]).centred();
        let line = canvas.shortened(&words.join(" "), 120, ink);
        canvas.text(&line, x, top + row * LINE_HEIGHT, ink);
    }
}
