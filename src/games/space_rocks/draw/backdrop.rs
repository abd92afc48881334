//! Deep space: each sector's sky or that of `classic`, the layers that drift across it, and the star.

use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, SKY, STEEL, VIOLET};
use crate::assets::{SheetId, arcade, space_rocks as art};
use crate::gfx::{Color, Style};
use crate::math::{Rng, Vec2, sin, vec2};
use crate::ui::{Canvas, SCREEN, alpha, colored};

use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::level::Level;
use crate::games::space_rocks::sector::Sector;
use crate::games::space_rocks::space::{MIDDLE, SIZE, wrapped};
use crate::games::space_rocks::star::Star;
use crate::games::space_rocks::tuning::INTERLUDE;

const SUN: Vec2 = vec2(92.0, 70.0);
/// The colours of the sun's light, which the levels take in turn.
const LIGHTS: [Color; 5] = [SKY[1], VIOLET[1], LEAF[2], RED[1], GOLD[0]];
const STARS: usize = 36;
/// In pixels a tick.
const STAR_DRIFT: f32 = 0.035;
const DUST_DRIFT: f32 = 0.1;

/// In the order of the sectors.
const SKIES: [SheetId; 4] = [art::SKY_RIME, art::SKY_CINDER, art::SKY_SCRAPYARD, art::SKY_MAW];
/// How many pieces of debris drift far behind play, and how many shapes each sector has.
const DEBRIS: usize = 14;
const DEBRIS_SHAPES: usize = 3;
/// For how many ticks before and after a jump between sectors the stars stream past.
const JUMP_TICKS: f32 = 50.0;
const STREAKS: usize = 90;
/// How many specks spiral into the star, and the ticks that each takes.
const SPECKS: usize = 40;
const FALL_TICKS: usize = 200;

/// Covers the screen. `clock` is in ticks.
pub(super) fn draw(game: &SpaceRocks, canvas: &mut Canvas, clock: usize) {
    match game.sector {
        Some(sector) => draw_sector(canvas, sector, clock),
        None => draw_classic(canvas, game.level, clock),
    }
    if let Some(star) = game.star() {
        draw_star(canvas, star, clock);
    }
    if let Some(ticks) = game.ticks_to_sector_jump() {
        draw_jump(canvas, 1.0 - ticks.unsigned_abs() as f32 / JUMP_TICKS, clock);
    }
}

fn draw_sector(canvas: &mut Canvas, sector: Sector, clock: usize) {
    canvas.fill(SCREEN, NIGHT[0]);
    canvas.sprite(SKIES[sector as usize], 0, 0, 0);
    draw_stars(canvas, clock);
    let mut rng = Rng::new(sector as u64);
    for index in 0..DEBRIS {
        let nearness = (1 + 2 * index / DEBRIS) as f32;
        let drifted = rng.range(0.0, SIZE.x) - clock as f32 * nearness * DUST_DRIFT / 2.0;
        // It wraps out of sight.
        let at = vec2(drifted.rem_euclid(SIZE.x + 40.0) - 20.0, rng.range(0.0, SIZE.y));
        let frame = (art::FAR_DEBRIS, sector as usize * DEBRIS_SHAPES + index % DEBRIS_SHAPES);
        let angle = index as f32 + clock as f32 * rng.range(-0.003, 0.003);
        canvas.turned(frame, at, angle, Vec2::splat(nearness / 2.0), Style::PLAIN);
    }
}

/// The star, and dust that falls into it and so shows how hard it pulls.
fn draw_star(canvas: &mut Canvas, star: Star, clock: usize) {
    let flare = (star.strength - 1.0).clamp(0.0, 1.0);
    for index in 0..SPECKS {
        let pace = if flare > 0.0 { 3 } else { 1 };
        let fallen = ((clock * pace + index * 37) % FALL_TICKS) as f32 / FALL_TICKS as f32;
        let place = |fallen: f32| {
            let bearing = index as f32 * 2.4 + 1.2 * fallen * fallen;
            MIDDLE + Vec2::from_angle(bearing) * (20.0 + 200.0 * (1.0 - fallen * fallen))
        };
        let color = GOLD[1].with_alpha(alpha(0.35 * fallen * star.strength));
        canvas.line(place(fallen - 0.025), place(fallen), color);
    }
    let glow = 0.55 + 0.08 * sin(clock as f32 / 13.0) + 0.4 * flare;
    canvas.glow(MIDDLE, 80.0 + 50.0 * flare, GOLD[1].with_alpha(alpha(glow)));
    canvas.centred(art::STAR, clock / 7, MIDDLE, Style::PLAIN);
}

/// Stars that stream past and a veil that hides the change of sky, at a `strength` of up to 1.
fn draw_jump(canvas: &mut Canvas, strength: f32, clock: usize) {
    if strength <= 0.0 {
        return;
    }
    canvas.dim(strength * 1.5);
    let mut rng = Rng::new(2);
    for _ in 0..STREAKS {
        let heading = Vec2::from_angle(rng.range(0.0, std::f32::consts::TAU));
        let distance = (rng.range(0.0, 380.0) + 9.0 * clock as f32) % 380.0;
        let from = MIDDLE + heading * distance;
        let color = SKY[3].with_alpha(alpha(strength * distance / 200.0));
        canvas.line(from, from + heading * (distance * strength / 2.0), color);
    }
}

/// A sky whose light changes with the level.
fn draw_classic(canvas: &mut Canvas, level: Level, clock: usize) {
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
