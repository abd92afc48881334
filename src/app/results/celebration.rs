//! What a win adds to the results screen: the game's cup in turning rays, fireworks and confetti.

use std::f32::consts::TAU;

use crate::assets::arcade::{RAYS, SPARK, STAR};
use crate::assets::palette::{GOLD, LEAF, RED, SKY, VIOLET};
use crate::engine::{Front, bob, cycle, seconds, swing};
use crate::gfx::{Color, Rect, Style};
use crate::math::{Rng, Vec2, vec2};
use crate::ui::{Canvas, SCREEN, alpha, colored};

const COLORS: [Color; 5] = [GOLD[3], RED[3], SKY[3], LEAF[6], VIOLET[3]];
/// How long the cup takes to rise, and a firework to burn.
const RISE_TICKS: u32 = seconds(0.5);
const FIREWORK_TICKS: u32 = seconds(1.5);
const FIREWORKS: u32 = 3;
const SPARKS: u32 = 18;
const CONFETTI: u32 = 90;

/// Draws the celebration `age` ticks after it began, with the cup at `centre`.
pub(super) fn draw(canvas: &mut Canvas, front: &Front, centre: Vec2, age: u32) {
    let to_go = 1.0 - age.min(RISE_TICKS) as f32 / RISE_TICKS as f32;
    let light = colored(GOLD[2].with_alpha(alpha(0.75 - to_go))).additive();
    canvas.turned((RAYS, 0), centre, cycle(age, 1800) * TAU, Vec2::splat(1.0), light);
    for index in 0..FIREWORKS {
        draw_firework(canvas, index, age + index * FIREWORK_TICKS / FIREWORKS);
    }
    let at = centre + vec2(0.0, 260.0 * to_go * to_go * to_go + bob(age, 150, 2) as f32);
    canvas.centred(front.trophy, 0, at, Style::PLAIN);
    let glint = Vec2::from_angle((age / 24) as f32 * 2.4) * 24.0;
    canvas.centred(SPARK, age as usize / 6, at + glint, Style::PLAIN);
    draw_confetti(canvas, front, age);
}

/// One of the places where rockets burst again and again, each time somewhere else.
fn draw_firework(canvas: &mut Canvas, index: u32, age: u32) {
    let rocket = age / FIREWORK_TICKS * FIREWORKS + index;
    let mut rng = Rng::new(rocket.into());
    let centre = vec2(rng.range(30.0, 350.0), rng.range(50.0, 200.0));
    let left = 1.0 - cycle(age, FIREWORK_TICKS);
    let color = COLORS[rocket as usize % COLORS.len()];
    canvas.glow(centre, 48.0, color.with_alpha(alpha(left - 0.5)));
    for spark in 0..SPARKS {
        let reach = (if spark % 2 == 0 { 52.0 } else { 32.0 }) * (1.0 - left * left * left);
        let way = Vec2::from_angle(spark as f32 / SPARKS as f32 * TAU) * reach;
        let at = centre + way + vec2(0.0, 18.0 * (1.0 - left) * (1.0 - left));
        canvas.line(at - way * 0.25 * left, at, color.with_alpha(alpha(left)));
        canvas.centred(
            STAR,
            (left * 3.9) as usize,
            at,
            colored(color.with_alpha(alpha(3.0 * left))),
        );
    }
}

/// Paper that flutters down, and among it the game's own bits.
fn draw_confetti(canvas: &mut Canvas, front: &Front, age: u32) {
    let mut rng = Rng::new(0);
    for index in 0..CONFETTI {
        let fallen = age as f32 * rng.range(0.7, 1.6) - rng.range(0.0, 300.0);
        let x = rng.range(0.0, SCREEN.w as f32) + 9.0 * swing(age + index * 13, 110);
        let at = vec2(x, fallen % (SCREEN.h as f32 + 20.0) - 10.0);
        if index % 3 == 0 {
            let frames = &front.confetti.frames;
            let frame = frames.start + index as usize / 3 % frames.len();
            canvas.centred(front.confetti.sheet, frame, at, Style::PLAIN);
        } else {
            let height = 1 + bob(age + index * 7, 50, 3).abs();
            let color = COLORS[index as usize % COLORS.len()];
            canvas.fill(Rect::new(at.x as i32, at.y as i32, 3, height), color);
        }
    }
}
