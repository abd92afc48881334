//! Space behind the field: layers that scroll faster the nearer they are.

use super::super::tuning::ALARM_TICKS;
use super::Endless;
use crate::assets::interlopers as art;
use crate::assets::palette::{NIGHT, RED, SKY};
use crate::games::interlopers::draw::{AREA, Layer, column, dust, props};
use crate::gfx::{Color, Style};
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

pub(super) fn draw(game: &Endless, canvas: &mut Canvas, clock: usize) {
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
    Layer::Walls { sheet: art::HIVE, speed: HIVE_SPEED }.draw(canvas, clock);
}

/// The green nebula turns midnight blue as the waves grow, and red under a dragon. Both are kept
/// dark, because the swarm and its bullets are red and pink.
fn stain(game: &Endless) -> Color {
    let fierceness = game.fierceness();
    let dread = game.omen.dread;
    let color = SKY[0].mix(RED[0], dread).mix(NIGHT[0], 0.3 + 0.25 * fierceness);
    color.with_alpha(alpha(lerp(fierceness * 0.7, 0.8, dread)))
}

/// While a dragon is announced, it looms through the haze on its way to the top of the field.
fn looming_dragon(alarm: u32, canvas: &mut Canvas) {
    if alarm == 0 {
        return;
    }
    let y = lerp(-110.0, AREA.h as f32 + 110.0, alarm as f32 / ALARM_TICKS as f32);
    let at = vec2(AREA.w as f32 / 2.0, y);
    let scale = vec2(2.0, -2.0);
    let style = Style::PLAIN.flash(NIGHT[1].with_alpha(185));
    canvas.turned((art::DRAGON, alarm as usize / 8 % 4), at, 0.0, scale, style);
    canvas.turned((art::DRAGON_HEAD, 0), at - vec2(0.0, 52.0), 0.0, scale, style);
}
