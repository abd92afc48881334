//! What never moves or hurts: the backdrop, the ground, the props and the two ends of the road.

use crate::assets::SheetId;
use crate::assets::gods_plan::*;
use crate::assets::palette::{GOLD, NIGHT, SKIN, SKY};
use crate::engine::Camera;
use crate::games::gods_plan::level::{Cell, Level, ROWS, Theme, Tile};
use crate::gfx::{Color, Rect, Style};
use crate::ui::{Canvas, SCREEN, nearest_pixel};

/// How much haze there is on a prop, out of 255.
const PROP_HAZE: u8 = 105;
/// The same for a post.
const POST_HAZE: u8 = 60;
/// Long spans have a post in every so many columns.
const POST_SPACING: i32 = 9;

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
    /// How much of that colour covers the two layers behind the road, out of 255.
    mist: u8,
}

/// The sheets of a theme, in the order of the fields of [`Scenery`].
fn sheets(theme: Theme) -> [SheetId; 6] {
    match theme {
        Theme::Street => {
            [STREET_SKY, STREET_CLOUDS, STREET_FAR, STREET_NEAR, STREET_GROUND, STREET_PROPS]
        }
        Theme::Park => [PARK_SKY, PARK_CLOUDS, PARK_FAR, PARK_NEAR, PARK_GROUND, PARK_PROPS],
        Theme::Works => [WORKS_SKY, WORKS_CLOUDS, WORKS_FAR, WORKS_NEAR, WORKS_GROUND, WORKS_PROPS],
        Theme::Underground => [
            UNDERGROUND_SKY,
            UNDERGROUND_CLOUDS,
            UNDERGROUND_FAR,
            UNDERGROUND_NEAR,
            UNDERGROUND_GROUND,
            UNDERGROUND_PROPS,
        ],
        Theme::Heaven => {
            [HEAVEN_SKY, HEAVEN_CLOUDS, HEAVEN_FAR, HEAVEN_NEAR, HEAVEN_GROUND, HEAVEN_PROPS]
        }
    }
}

fn scenery(theme: Theme) -> Scenery {
    let [sky, clouds, far, near, ground, props] = sheets(theme);
    let haze = [SKY[4], SKIN[2], NIGHT[4], NIGHT[1], GOLD[4]][theme as usize];
    let mist = [150, 110, 0, 80, 120][theme as usize];
    Scenery { sky, clouds, far, near, ground, props, haze, mist }
}

/// The sky and three layers, for a camera that is `scroll` pixels along.
pub(in super::super) fn backdrop(canvas: &mut Canvas, theme: Theme, scroll: f32, clock: usize) {
    let Scenery { sky, clouds, far, near, haze, mist, .. } = scenery(theme);
    canvas.strip(sky, 0.0, 0);
    canvas.strip(clouds, scroll * 0.05 + clock as f32 * 0.04, 30);
    canvas.strip(far, scroll * 0.2, SCREEN.h - far.frame_size().1);
    canvas.strip(near, scroll * 0.45, SCREEN.h - near.frame_size().1);
    if mist > 0 {
        draw_mist(canvas, haze, mist);
    }
}

/// A haze that thickens down to the road's height, so that nothing behind the road catches the eye.
/// It thins again below, where the gaps in the ground must look deep.
fn draw_mist(canvas: &mut Canvas, color: Color, thickest: u8) {
    const TOP: i32 = 130;
    const BAND: i32 = 10;
    for y in (TOP..SCREEN.h).step_by(BAND as usize) {
        let share = ((y - TOP) as f32 / 80.0).min((340 - y) as f32 / 40.0).clamp(0.0, 1.0);
        canvas.fill(
            Rect::new(0, y, SCREEN.w, BAND),
            color.with_alpha((share * f32::from(thickest)) as u8),
        );
    }
}

/// The cells on screen, and one column more on each side.
pub(in super::super) fn visible_cells(level: &Level, camera: Camera) -> impl Iterator<Item = Cell> {
    let first = Cell::at(camera.view().min).column;
    let last = Cell::at(camera.view().max).column;
    let columns = (first - 1).max(0)..(last + 2).min(level.width());
    columns.flat_map(|column| (0..ROWS).map(move |row| Cell::new(column, row)))
}

/// The park's pond, which shows wherever the ground has a gap.
pub(in super::super) fn pond(canvas: &mut Canvas, level: &Level, camera: Camera, clock: usize) {
    let is_bed = |&cell: &Cell| {
        level.theme == Theme::Park && cell.row == ROWS - 1 && level.tile(cell) != Tile::Ground
    };
    for cell in visible_cells(level, camera).filter(is_bed) {
        let x = nearest_pixel(cell.bounds().min).0;
        let y = SCREEN.h - PARK_WATER.frame_size().1;
        canvas.sprite(PARK_WATER, clock / 12, x, y);
    }
}

/// The ground and its props. What lies past the end of a short level is shaded.
pub(in super::super) fn terrain(canvas: &mut Canvas, level: &Level, camera: Camera) {
    let Scenery { ground, props, haze, .. } = scenery(level.theme);
    let hazy = Style::PLAIN.flash(haze.with_alpha(PROP_HAZE));
    for cell in visible_cells(level, camera) {
        if has_post(level, cell) {
            draw_post(canvas, level, cell, haze);
        }
        if let Some(frame) = prop(level, cell) {
            let (x, y) = nearest_pixel(cell.foot());
            canvas.styled(props, frame, x - 16, y - 56, hazy);
        }
    }
    for cell in visible_cells(level, camera).filter(|&cell| level.tile(cell) == Tile::Ground) {
        let (x, y) = nearest_pixel(cell.bounds().min);
        match ledge_frame(level, cell) {
            Some(frame) => canvas.sprite(LEDGE, frame, x, y - 1),
            None => canvas.sprite(ground, ground_frame(level, cell), x, y),
        }
    }
    if level.bounds().max.x < SCREEN.w as f32 {
        canvas.fill(Rect { x: level.bounds().max.x as i32, ..SCREEN }, NIGHT[0].with_alpha(150));
    }
}

pub(in super::super) fn landmarks(canvas: &mut Canvas, level: &Level, is_door_open: bool) {
    let (x, y) = nearest_pixel(level.start.foot());
    canvas.sprite(BUS_STOP, 0, x - 26, y - 56);
    let (x, y) = nearest_pixel(level.door.foot());
    canvas.sprite(HOUSE, is_door_open.into(), x - 40, y - 80);
}

/// A number that looks random, and is always the same for a cell.
fn cell_hash(cell: Cell) -> usize {
    let mixed = (cell.column as u32 * 97 + cell.row as u32 * 7919).wrapping_mul(0x9e37_79b9);
    ((mixed ^ mixed >> 15).wrapping_mul(0x85eb_ca6b) >> 16) as usize
}

/// Whether a cell is ground with none below it, above the bottom of the screen.
fn is_overhang(level: &Level, cell: Cell) -> bool {
    let is_ground = |rows| level.tile(cell.offset(0, rows)) == Tile::Ground;
    cell.row < ROWS - 1 && is_ground(0) && !is_ground(1)
}

/// The frame of an awning, a branch or a girder, if the ground in a cell is one tile thick.
fn ledge_frame(level: &Level, cell: Cell) -> Option<usize> {
    let is_ground = |columns, rows| level.tile(cell.offset(columns, rows)) == Tile::Ground;
    let part = match (is_ground(-1, 0), is_ground(1, 0)) {
        (false, false) => 0,
        (false, true) => 1,
        (true, true) => 2,
        (true, false) => 3,
    };
    let is_ledge = is_overhang(level, cell) && !is_ground(0, -1) && cell.row > 0;
    is_ledge.then_some(level.theme as usize * 4 + part)
}

/// Whether a post holds a cell up: one at each free end of a span, and a few between. A branch has
/// only its trunk.
fn has_post(level: &Level, cell: Cell) -> bool {
    let is_end = |side| level.tile(cell.offset(side, 0)) != Tile::Ground;
    let is_inside = || [-2, -1, 1, 2].iter().all(|&side| is_overhang(level, cell.offset(side, 0)));
    let is_right_end = is_end(1) && level.theme != Theme::Park;
    is_overhang(level, cell)
        && (is_end(-1) || is_right_end || (cell.column % POST_SPACING == 0 && is_inside()))
}

/// From under `top` down to the ground, or off the screen.
fn draw_post(canvas: &mut Canvas, level: &Level, top: Cell, haze: Color) {
    let style = Style::PLAIN.flash(haze.with_alpha(POST_HAZE));
    let below = (top.row + 1..ROWS).map(|row| Cell { row, ..top });
    for cell in below.take_while(|&cell| level.tile(cell) != Tile::Ground) {
        let (x, y) = nearest_pixel(cell.bounds().min);
        let part = usize::from(cell.row > top.row + 1);
        canvas.styled(POST, level.theme as usize * 2 + part, x, y, style);
    }
}

fn ground_frame(level: &Level, cell: Cell) -> usize {
    let joins = |(columns, rows)| {
        let beside = cell.offset(columns, rows);
        !level.contains(beside) || level.tile(beside) == Tile::Ground
    };
    let sides = [(-1, 0), (0, 1), (1, 0), (0, -1)].map(joins);
    match (
        sides.into_iter().fold(0, |bits, side| bits << 1 | usize::from(side)),
        cell_hash(cell) % 24,
    ) {
        (14, variant @ 0..6) => 16 + variant % 2,
        (15, variant @ 0..3) => 18 + variant,
        (frame, _) => frame,
    }
}

/// The prop that stands in a cell, if any. They keep clear of edges, traps and the two ends.
fn prop(level: &Level, cell: Cell) -> Option<usize> {
    let is_ground = |columns, rows| level.tile(cell.offset(columns, rows)) == Tile::Ground;
    let is_chosen = cell.column % 2 == 0 && cell_hash(cell).is_multiple_of(3);
    let is_apart = [level.start, level.door].iter().all(|it| (it.column - cell.column).abs() > 2);
    let is_empty = |columns, rows| level.tile(cell.offset(columns, rows)) == Tile::Air;
    let has_room = |side| is_ground(side, 1) && (-2..=0).all(|rows| is_empty(side, rows));
    (is_chosen && is_apart && (-1..=1).all(has_room)).then(|| cell_hash(cell) / 3 % 6)
}
