//! Deep space: a sky whose light changes with the level, and layers that drift across it.

use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::assets::{arcade, space_rocks as art};
use crate::gfx::{Color, Style};
use crate::math::{Rng, Vec2, sin, vec2};
use crate::ui::{Canvas, SCREEN, alpha, colored};

use super::level::Level;
use super::space::{SIZE, wrapped};
use super::tuning::INTERLUDE;

const SUN: Vec2 = vec2(92.0, 70.0);
/// The colours of the sun's light, which the levels take in turn.
const LIGHTS: [Color; 5] = [SKY[1], VIOLET[1], LEAF[2], RED[1], GOLD[0]];
const STARS: usize = 36;
/// In pixels a tick.
const STAR_DRIFT: f32 = 0.035;
const DUST_DRIFT: f32 = 0.1;

/// Covers the screen. `clock` is in ticks.
pub(super) fn draw(canvas: &mut Canvas, level: Level, clock: usize) {
    let light = light(level);
    canvas.fill(SCREEN, NIGHT[0]);
    draw_stars(canvas, clock);
    canvas.styled(art::SKY, 0, 0, 0, Style::PLAIN.flash(light.with_alpha(36)));
    canvas.glow(SUN, 96.0, light.with_alpha(alpha(0.4 + 0.06 * sin(clock as f32 / 50.0))));
    canvas.centred(art::SUN, 0, SUN, Style::PLAIN);
    for y in (0..SCREEN.h).step_by(art::DUST.frame_size().1 as usize) {
        canvas.strip(art::DUST, clock as f32 * DUST_DRIFT, y);
    }
}

/// The level's light, which takes over from the last one's during the interlude.
fn light(level: Level) -> Color {
    let turn = |back: usize| LIGHTS[(level.number as usize + LIGHTS.len() - back) % LIGHTS.len()];
    turn(1).mix(turn(2), level.interlude as f32 / INTERLUDE as f32)
}

/// Stars at three depths. They are dim, so that none is taken for a shot.
fn draw_stars(canvas: &mut Canvas, clock: usize) {
    const TWINKLE: [usize; 8] = [0, 0, 0, 1, 1, 2, 1, 0];
    let mut rng = Rng::new(1);
    for index in 0..STARS {
        let nearness = 1 + index % 3;
        let home = vec2(rng.range(0.0, SIZE.x), rng.range(0.0, SIZE.y));
        let at = wrapped(home - vec2((clock * nearness) as f32 * STAR_DRIFT / 3.0, 0.0));
        let frame = TWINKLE[(clock / (11 + index % 7) + index) % TWINKLE.len()];
        let color = STEEL[3].with_alpha(50 + 30 * nearness as u8);
        canvas.centred(arcade::STAR, frame, at, colored(color));
    }
}
