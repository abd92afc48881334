//! What never moves or hurts: the backdrop, the ground, the props and the two ends of the road.

use super::pixels;
use crate::assets::SheetId;
use crate::assets::gods_plan::*;
use crate::assets::palette::{NIGHT, SKIN, SKY};
use crate::engine::Camera;
use crate::games::gods_plan::level::{Cell, Level, ROWS, Theme, Tile};
use crate::gfx::{Color, Rect, Style};
use crate::ui::{Canvas, SCREEN};

/// How much haze there is on a prop, out of 255.
const PROP_HAZE: u8 = 70;

/// The sheets of a theme.
struct Scenery {
    sky: SheetId,
    clouds: SheetId,
    far: SheetId,
    near: SheetId,
    ground: SheetId,
    props: SheetId,
    /// The colour of its air, which sets the harmless apart from play.
    haze: Color,
}

fn scenery(theme: Theme) -> Scenery {
    let [sky, clouds, far, near, ground, props] = match theme {
        Theme::Street => {
            [STREET_SKY, STREET_CLOUDS, STREET_FAR, STREET_NEAR, STREET_GROUND, STREET_PROPS]
        }
        Theme::Park => [PARK_SKY, PARK_CLOUDS, PARK_FAR, PARK_NEAR, PARK_GROUND, PARK_PROPS],
        Theme::Works => [WORKS_SKY, WORKS_CLOUDS, WORKS_FAR, WORKS_NEAR, WORKS_GROUND, WORKS_PROPS],
    };
    let haze = [SKY[4], SKIN[2], NIGHT[4]][theme as usize];
    Scenery { sky, clouds, far, near, ground, props, haze }
}

/// The sky and three layers, for a camera that is `scroll` pixels along.
pub(super) fn backdrop(canvas: &mut Canvas, theme: Theme, scroll: f32, clock: usize) {
    let Scenery { sky, clouds, far, near, .. } = scenery(theme);
    canvas.strip(sky, 0.0, 0);
    canvas.strip(clouds, scroll * 0.05 + clock as f32 * 0.04, 30);
    canvas.strip(far, scroll * 0.2, SCREEN.h - far.frame_size().1);
    canvas.strip(near, scroll * 0.45, SCREEN.h - near.frame_size().1);
}

/// The cells on screen, and one column more on each side.
pub(super) fn visible_cells(level: &Level, camera: Camera) -> impl Iterator<Item = Cell> {
    let (first, last) = (Cell::at(camera.view().min).column, Cell::at(camera.view().max).column);
    let columns = (first - 1).max(0)..(last + 2).min(level.width());
    columns.flat_map(|column| (0..ROWS).map(move |row| Cell::new(column, row)))
}

/// The park's pond, which shows wherever the ground has a gap.
pub(super) fn pond(canvas: &mut Canvas, level: &Level, camera: Camera, clock: usize) {
    let is_bed = |&cell: &Cell| {
        level.theme == Theme::Park && cell.row == ROWS - 1 && level.tile(cell) != Tile::Ground
    };
    for cell in visible_cells(level, camera).filter(is_bed) {
        let (x, y) = (pixels(cell.bounds().min).0, SCREEN.h - PARK_WATER.frame_size().1);
        canvas.sprite(PARK_WATER, clock / 12, x, y);
    }
}

/// The ground and its props. What lies past the end of a short level is shaded.
pub(super) fn terrain(canvas: &mut Canvas, level: &Level, camera: Camera) {
    let Scenery { ground, props, haze, .. } = scenery(level.theme);
    for cell in visible_cells(level, camera) {
        if let Some(frame) = prop(level, cell) {
            let (x, y) = pixels(cell.foot());
            canvas.styled(
                props,
                frame,
                x - 16,
                y - 56,
                Style::PLAIN.flash(haze.with_alpha(PROP_HAZE)),
            );
        }
    }
    for cell in visible_cells(level, camera).filter(|&cell| level.tile(cell) == Tile::Ground) {
        let (x, y) = pixels(cell.bounds().min);
        canvas.sprite(ground, ground_frame(level, cell), x, y);
    }
    if level.bounds().max.x < SCREEN.w as f32 {
        canvas.fill(Rect { x: level.bounds().max.x as i32, ..SCREEN }, NIGHT[0].with_alpha(150));
    }
}

pub(super) fn landmarks(canvas: &mut Canvas, level: &Level, is_door_open: bool) {
    let (x, y) = pixels(level.start.foot());
    canvas.sprite(BUS_STOP, 0, x - 26, y - 56);
    let (x, y) = pixels(level.door.foot());
    canvas.sprite(HOUSE, is_door_open.into(), x - 40, y - 80);
}

/// A number that looks random, and is always the same for a cell.
fn speckle(cell: Cell) -> usize {
    let mixed = (cell.column as u32 * 97 + cell.row as u32 * 7919).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}

fn ground_frame(level: &Level, cell: Cell) -> usize {
    let joins = |(columns, rows)| {
        let beside = cell.offset(columns, rows);
        !level.contains(beside) || level.tile(beside) == Tile::Ground
    };
    let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)].map(joins);
    match (
        sides.into_iter().fold(0, |bits, side| bits << 1 | usize::from(side)),
        speckle(cell) % 24,
    ) {
        (14, variant @ 0..6) => 16 + variant % 2,
        (15, variant @ 0..3) => 18 + variant,
        (frame, _) => frame,
    }
}

/// The prop that stands in a cell, if any. They keep clear of edges, traps and the two ends.
fn prop(level: &Level, cell: Cell) -> Option<usize> {
    let is_ground = |columns, rows| level.tile(cell.offset(columns, rows)) == Tile::Ground;
    let is_chosen = cell.column % 2 == 0 && speckle(cell).is_multiple_of(3);
    let is_apart = [level.start, level.door].iter().all(|it| (it.column - cell.column).abs() > 2);
    let is_empty = |columns, rows| level.tile(cell.offset(columns, rows)) == Tile::Air;
    let has_room = |side| is_ground(side, 1) && (-2..=0).all(|rows| is_empty(side, rows));
    (is_chosen && is_apart && (-1..=1).all(has_room)).then(|| speckle(cell) / 3 % 6)
}
