//! Recipes for particles, and the bursts that are made of them.

use crate::assets::palette::{EARTH, GOLD, LEAF, RED, SKY, STEEL};
use crate::assets::{arcade, space_rocks as art};
use crate::engine::{Burst, Effects, Look};
use crate::games::space_rocks::rock::{Material, RockSize};
use crate::games::space_rocks::space::{SIZE, images};
use crate::gfx::Color;
use crate::math::{Vec2, vec2};

/// Where the frames of the broken ship start from, in pixels, on a ship that points right.
const SHIP_PIECES: [(i8, i8); 6] = [(8, 0), (2, 0), (-6, -6), (-6, 6), (-8, 0), (-3, 0)];

const CHIPS: Burst = Burst {
    look: Look::Pieces(art::FRAGMENT, 0..6),
    life: 24.0..50.0,
    speed: 0.6..2.4,
    drag: 0.025,
    spin: 0.25,
    scale: (1.0, 0.6),
    fade: 0.6,
    ..Burst::ONE
};
const DUST_CLOUD: Burst = Burst {
    look: Look::Animation(arcade::SMOKE),
    colors: &[EARTH[3].with_alpha(150), EARTH[4].with_alpha(130), EARTH[2].with_alpha(170)],
    life: 22.0..44.0,
    speed: 0.2..1.2,
    drag: 0.04,
    fade: 0.7,
    ..Burst::ONE
};
pub(super) const DUST: Burst = Burst {
    colors: &[EARTH[3], EARTH[4], EARTH[5]],
    life: 30.0..70.0,
    speed: 0.02..0.15,
    fade: 0.8,
    ..Burst::ONE
};
const WRECKAGE: Burst = Burst {
    life: 90.0..120.0,
    speed: 0.5..1.2,
    spread: 1.4,
    drag: 0.008,
    spin: 0.14,
    ..Burst::ONE
};
pub(super) const EXHAUST: Burst = Burst {
    look: Look::Dot(2),
    count: 2,
    colors: &[SKY[1], SKY[2], SKY[3]],
    life: 10.0..26.0,
    speed: 0.8..2.2,
    spread: 0.6,
    scatter: 2.0,
    drag: 0.05,
    fade: 1.0,
    additive: true,
    ..Burst::ONE
};
const LIGHT: Burst = Burst {
    look: Look::Animation(arcade::GLOW),
    life: 9.0..9.0,
    fade: 1.0,
    additive: true,
    ..Burst::ONE
};
pub(super) const WARP: Burst =
    Burst { look: Look::Animation(art::HYPERSPACE), life: 18.0..18.0, fade: 0.0, ..Burst::ONE };
/// A ring that closes on the ship, and so leads the eye to it.
const BEACON: Burst = Burst {
    look: Look::Animation(arcade::RING),
    colors: &[SKY[3]],
    life: 24.0..24.0,
    scale: (1.9, 0.4),
    additive: true,
    ..Burst::ONE
};

const FROST: &[Color] = &[SKY[3].with_alpha(130), SKY[4].with_alpha(110)];
/// How many shapes of shard there are of ice, and then of metal.
const SHARDS: usize = 3;

pub(super) fn break_rock(effects: &mut Effects, size: RockSize, material: Material, at: Vec2) {
    let radius = size.tuning().radius;
    let count = 2 + radius as u32 / 3;
    let scatter = radius * 0.7;
    let is_ice = material == Material::Ice;
    let colors = if is_ice { FROST } else { DUST_CLOUD.colors };
    let look = if is_ice { Look::Pieces(art::SHARDS, 0..SHARDS) } else { CHIPS.look };
    for at in images(at, radius) {
        effects.emit(&Burst { count, scatter, colors, ..DUST_CLOUD }, at);
        effects.emit(&Burst { count, scatter, look: look.clone(), ..CHIPS }, at);
        effects.emit(&Burst { count: 2 * count, scatter, speed: 0.3..1.8, drag: 0.03, ..DUST }, at);
        if !is_ice {
            effects.explosion(arcade::EXPLOSION_SMALL, at);
        }
        effects.ring(at, 1.7 * radius, if is_ice { &SKY[3..4] } else { &EARTH[3..4] });
    }
    effects.shake([3.0, 1.2, 0.0][size as usize]);
}

/// An explosive rock's blast, which reaches `radius` pixels.
pub(super) fn blast(effects: &mut Effects, at: Vec2, radius: f32) {
    for at in images(at, radius) {
        effects.explosion(arcade::EXPLOSION_BIG, at);
        effects.ring(at, radius, &GOLD[2..3]);
        light(effects, at, 1.4 * radius, &GOLD[1..2]);
    }
    effects.shake(radius / 16.0);
}

/// The end of a saucer, a hunter or a mothership's part, whose lights have these colours.
pub(super) fn blow_up(effects: &mut Effects, at: Vec2, colors: &'static [Color]) {
    effects.explosion(arcade::EXPLOSION, at);
    effects.ring(at, 60.0, colors);
    effects.sparks(at, 24, 4.0, colors);
    effects.shake(4.0);
}

/// Metal that flies from a wreck.
pub(super) fn scrap(effects: &mut Effects, at: Vec2, count: u32) {
    let look = Look::Pieces(art::SHARDS, SHARDS..2 * SHARDS);
    effects
        .emit(&Burst { look, count, scatter: count as f32 / 2.0, life: 40.0..90.0, ..CHIPS }, at);
}

pub(super) fn wreck_boss(effects: &mut Effects, at: Vec2) {
    for radius in [120.0, 220.0, 340.0] {
        effects.ring(at, radius, &GOLD[3..]);
    }
    effects.explosion(arcade::EXPLOSION_BIG, at);
    effects.sparks(at, 70, 7.0, &GOLD[2..]);
    scrap(effects, at, 50);
    effects.shake(10.0);
    effects.flash(STEEL[4].with_alpha(150));
}

pub(super) fn wreck_ship(effects: &mut Effects, at: Vec2, angle: f32) {
    effects.mark_death(at);
    for at in images(at, 24.0) {
        effects.explosion(arcade::EXPLOSION, at);
        effects.ring(at, 90.0, &SKY[3..4]);
        effects.sparks(at, 30, 5.0, &SKY[2..]);
        for (frame, (x, y)) in SHIP_PIECES.into_iter().enumerate() {
            let offset = vec2(x.into(), y.into()).rotated(angle);
            let look = Look::Pieces(art::SHIP_PIECE, frame..frame + 1);
            effects.emit(&Burst { look, heading: offset.angle(), ..WRECKAGE }, at + offset);
        }
    }
    effects.shake(7.0);
    effects.flash(RED[3].with_alpha(60));
}

pub(super) fn arrive(effects: &mut Effects, at: Vec2) {
    effects.emit(&WARP, at);
    effects.emit(&BEACON, at);
}

pub(super) fn celebrate(effects: &mut Effects, at: Vec2) {
    effects.ring(at, 50.0, &LEAF[6..]);
    effects.sparks(at, 20, 3.0, &LEAF[5..]);
    effects.float("EXTRA SHIP!", readable(at - vec2(0.0, 26.0)), LEAF[6]);
}

/// A brief flash of light, `radius` pixels wide at its start.
pub(super) fn light(effects: &mut Effects, at: Vec2, radius: f32, colors: &'static [Color]) {
    effects.emit(&Burst { colors, scale: (radius / 32.0, radius / 48.0), ..LIGHT }, at);
}

pub(super) fn show_points(effects: &mut Effects, points: u32, at: Vec2, color: Color) {
    effects.float_points(points, readable(at - vec2(0.0, 16.0)), color);
}

/// The nearest place from which floating text stays on the screen and below the HUD.
pub(super) fn readable(at: Vec2) -> Vec2 {
    at.clamp(vec2(32.0, 56.0), SIZE - vec2(32.0, 8.0))
}
