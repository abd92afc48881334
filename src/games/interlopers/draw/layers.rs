//! The layers that backdrops are made of.

use super::AREA;
use crate::assets::SheetId;
use crate::assets::palette::{NIGHT, STEEL};
use crate::gfx::{Rect, Style};
use crate::math::Vec2;
use crate::ui::Canvas;

/// Streaks of dust in view at once.
const DUST_STREAKS: i32 = 14;

/// One depth of a backdrop. Speeds are in pixels a tick.
pub(in crate::games::interlopers) enum Layer {
    /// A picture as wide as the field.
    Tiles { sheet: SheetId, speed: f32 },
    /// A picture down the left side, and its mirror image down the right.
    Walls { sheet: SheetId, speed: f32 },
    /// A sheet's frames in turn, `pitch` pixels apart.
    Props { sheet: SheetId, speed: f32, pitch: i32 },
    /// Something too far away to move.
    Still { sheet: SheetId, at: Vec2 },
}

impl Layer {
    pub(in crate::games::interlopers) fn draw(&self, canvas: &mut Canvas, clock: usize) {
        let scroll = |speed: f32| (clock as f32 * speed) as i32;
        match *self {
            Self::Tiles { sheet, speed } => column(canvas, sheet, 0, scroll(speed), Style::PLAIN),
            Self::Walls { sheet, speed } => {
                let (width, height) = sheet.frame_size();
                let mirrored = Style::PLAIN.flip_x(true);
                column(canvas, sheet, 0, scroll(speed), Style::PLAIN);
                column(canvas, sheet, AREA.w - width, scroll(speed) + height / 2, mirrored);
            }
            Self::Props { sheet, speed, pitch } => props(canvas, sheet, scroll(speed), pitch),
            Self::Still { sheet, at } => canvas.centred(sheet, 0, at, Style::PLAIN),
        }
    }
}

/// A sheet repeated down the field, and moved down by `scroll` pixels.
pub(in crate::games::interlopers) fn column(
    canvas: &mut Canvas,
    sheet: SheetId,
    x: i32,
    scroll: i32,
    style: Style,
) {
    let height = sheet.frame_size().1;
    for y in (scroll % height - height..AREA.h).step_by(height as usize) {
        canvas.styled(sheet, 0, x, y, style);
    }
}

/// An endless procession of a sheet's frames, `pitch` pixels apart. They are dimmed, so that none
/// is taken for something to dodge.
pub(in crate::games::interlopers) fn props(
    canvas: &mut Canvas,
    sheet: SheetId,
    scroll: i32,
    pitch: i32,
) {
    let (width, height) = sheet.frame_size();
    for number in (scroll - AREA.h - height).max(0) / pitch..=scroll / pitch {
        let x = 40 + scattered(number + 3, AREA.w - 80 - width);
        let style = Style::PLAIN.flash(NIGHT[0].with_alpha(70));
        canvas.styled(sheet, number as usize, x, scroll - number * pitch - height, style);
    }
}

/// Faint streaks that rush past, and lengthen with `haste`.
pub(in crate::games::interlopers) fn dust(canvas: &mut Canvas, clock: usize, haste: f32) {
    let lap = AREA.h + 60;
    for streak in 0..DUST_STREAKS {
        let speed = 3 + streak % 3;
        let travelled = clock as i32 * speed + scattered(streak, lap);
        let x = scattered(streak * 7 + travelled / lap * 5, AREA.w);
        let length = speed * (2 + (haste * 5.0) as i32);
        canvas.fill(Rect::new(x, travelled % lap - 50, 1, length), STEEL[2].with_alpha(44));
    }
}

/// A place from 0 to `span` that is far from those of neighbouring numbers: steps of the golden
/// ratio.
fn scattered(number: i32, span: i32) -> i32 {
    ((number as f32 * 0.618_034).fract() * span as f32) as i32
}
