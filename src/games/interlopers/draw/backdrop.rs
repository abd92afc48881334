//! Space behind the field: layers that scroll faster the nearer they are.

use super::{AREA, Interlopers};
use crate::assets::palette::{NIGHT, RED, STEEL, VIOLET};
use crate::assets::{SheetId, interlopers as art};
use crate::gfx::{Rect, Style};
use crate::ui::{Canvas, alpha};

/// The layers' speeds, in pixels a tick.
const NEBULA_SPEED: f32 = 0.15;
const STAR_SPEED: f32 = 0.3;
const PLANET_SPEED: f32 = 0.25;
const WRECK_SPEED: f32 = 0.5;
const HIVE_SPEED: f32 = 1.0;

/// From one prop to the next, in pixels.
const PLANET_PITCH: i32 = 900;
const WRECK_PITCH: i32 = 290;
/// Streaks of dust in view at once.
const DUST_STREAKS: i32 = 14;

pub(super) fn draw(game: &Interlopers, canvas: &mut Canvas, clock: usize) {
    let scroll = |speed: f32| (clock as f32 * speed) as i32;
    // The green nebula turns violet as the waves grow, and red under a dragon.
    let (fierceness, dread) = (game.fierceness(), game.omen.dread);
    let stain =
        VIOLET[0].mix(RED[0], dread).with_alpha(alpha((fierceness * 0.6).max(dread * 0.75)));
    canvas.fill(AREA, NIGHT[0]);
    column(canvas, art::NEBULA, 0, scroll(NEBULA_SPEED), Style::PLAIN.flash(stain));
    for x in (0..AREA.w).step_by(art::STARS.frame_size().0 as usize) {
        column(canvas, art::STARS, x, scroll(STAR_SPEED) + x / 3, Style::PLAIN);
    }
    props(canvas, art::PLANET, scroll(PLANET_SPEED) + 190, PLANET_PITCH);
    props(canvas, art::WRECK, scroll(WRECK_SPEED) + 2 * WRECK_PITCH + 20, WRECK_PITCH);
    dust(canvas, clock, fierceness);
    let (width, height) = art::HIVE.frame_size();
    column(canvas, art::HIVE, 0, scroll(HIVE_SPEED), Style::PLAIN);
    let mirrored = Style::PLAIN.flip_x(true);
    column(canvas, art::HIVE, AREA.w - width, scroll(HIVE_SPEED) + height / 2, mirrored);
}

/// A sheet repeated down the field, and moved down by `scroll` pixels.
fn column(canvas: &mut Canvas, sheet: SheetId, x: i32, scroll: i32, style: Style) {
    let height = sheet.frame_size().1;
    for y in (scroll % height - height..AREA.h).step_by(height as usize) {
        canvas.styled(sheet, 0, x, y, style);
    }
}

/// An endless procession of a sheet's frames, `pitch` pixels apart. They are dimmed, so that none
/// is taken for something to dodge.
fn props(canvas: &mut Canvas, sheet: SheetId, scroll: i32, pitch: i32) {
    let (width, height) = sheet.frame_size();
    for number in (scroll - AREA.h - height).max(0) / pitch..=scroll / pitch {
        let x = 40 + scattered(number + 3, AREA.w - 80 - width);
        let style = Style::PLAIN.flash(NIGHT[0].with_alpha(70));
        canvas.styled(sheet, number as usize, x, scroll - number * pitch - height, style);
    }
}

/// Faint streaks that rush past, and lengthen as the waves grow.
fn dust(canvas: &mut Canvas, clock: usize, fierceness: f32) {
    let lap = AREA.h + 60;
    for streak in 0..DUST_STREAKS {
        let speed = 3 + streak % 3;
        let travelled = clock as i32 * speed + scattered(streak, lap);
        let x = scattered(streak * 7 + travelled / lap * 5, AREA.w);
        let length = speed * (2 + (fierceness * 5.0) as i32);
        canvas.fill(Rect::new(x, travelled % lap - 50, 1, length), STEEL[2].with_alpha(44));
    }
}

/// A place from 0 to `span` that is far from those of neighbouring numbers: steps of the golden
/// ratio.
fn scattered(number: i32, span: i32) -> i32 {
    ((number as f32 * 0.618_034).fract() * span as f32) as i32
}
