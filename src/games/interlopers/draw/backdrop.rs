//! Space behind the field: layers that scroll faster the nearer they are.

use super::super::tuning::ALARM_TICKS;
use super::{AREA, Interlopers};
use crate::assets::palette::{NIGHT, RED, SKY, STEEL};
use crate::assets::{SheetId, interlopers as art};
use crate::gfx::{Color, Rect, Style};
use crate::math::{lerp, vec2};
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
    canvas.fill(AREA, NIGHT[0]);
    column(canvas, art::NEBULA, 0, scroll(NEBULA_SPEED), Style::PLAIN.flash(stain(game)));
    for x in (0..AREA.w).step_by(art::STARS.frame_size().0 as usize) {
        column(canvas, art::STARS, x, scroll(STAR_SPEED) + x / 3, Style::PLAIN);
    }
    props(canvas, art::PLANET, scroll(PLANET_SPEED) + 190, PLANET_PITCH);
    props(canvas, art::WRECK, scroll(WRECK_SPEED) + 2 * WRECK_PITCH + 20, WRECK_PITCH);
    looming_dragon(game.omen.alarm, canvas);
    dust(canvas, clock, game.fierceness());
    let (width, height) = art::HIVE.frame_size();
    column(canvas, art::HIVE, 0, scroll(HIVE_SPEED), Style::PLAIN);
    let mirrored = Style::PLAIN.flip_x(true);
    column(canvas, art::HIVE, AREA.w - width, scroll(HIVE_SPEED) + height / 2, mirrored);
}

/// The green nebula turns midnight blue as the waves grow, and red under a dragon. Both are kept
/// dark, because the swarm and its bullets are red and pink.
fn stain(game: &Interlopers) -> Color {
    let (fierceness, dread) = (game.fierceness(), game.omen.dread);
    let color = SKY[0].mix(RED[0], dread).mix(NIGHT[0], 0.3 + 0.25 * fierceness);
    color.with_alpha(alpha(lerp(fierceness * 0.7, 0.8, dread)))
}

/// While a dragon is announced, it looms through the haze on its way to the top of the field.
fn looming_dragon(alarm: u32, canvas: &mut Canvas) {
    if alarm == 0 {
        return;
    }
    let y = lerp(-110.0, AREA.h as f32 + 110.0, alarm as f32 / ALARM_TICKS as f32);
    let (at, scale) = (vec2(AREA.w as f32 / 2.0, y), vec2(2.0, -2.0));
    let style = Style::PLAIN.flash(NIGHT[1].with_alpha(185));
    canvas.turned((art::DRAGON, alarm as usize / 8 % 4), at, 0.0, scale, style);
    canvas.turned((art::DRAGON_HEAD, 0), at - vec2(0.0, 52.0), 0.0, scale, style);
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
