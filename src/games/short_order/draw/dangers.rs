//! Enemies' shots, and hazards with their warnings.

use std::f32::consts::FRAC_PI_2;

use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL, VIOLET};
use crate::assets::short_order as art;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::boss::Part;
use crate::games::short_order::hazard::{Hazard, HazardKind};
use crate::games::short_order::missile::{Missile, MissileKind};
use crate::games::short_order::threats::GEYSER_TOP;
use crate::games::short_order::tuning::*;
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, alpha, colored};

/// The y at which hazards stand.
const GROUND_Y: f32 = 316.0;
/// How a meatball flies, in pixels a tick.
const MEATBALL_VELOCITY: Vec2 = vec2(-2.2, 6.5);

/// Marks each stretch of ground that is about to be deadly, and the way that it will move.
pub(super) fn warnings(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    for hazard in game.hazards.iter().filter(|hazard| hazard.since_strike().is_none()) {
        let shape = hazard.kind.shape();
        let nearness = hazard.age as f32 / shape.warning as f32;
        let strip = Rect::new((hazard.x - shape.width / 2.0) as i32, 314, shape.width as i32, 6);
        for band in 1..=6 {
            let light = Rect::new(strip.x, strip.y - 7 * band, strip.w, 7 * band);
            canvas.fill(light, RED[2].with_alpha(alpha(0.03 + 0.06 * nearness)));
        }
        canvas.clipped(strip, |canvas| canvas.strip(art::STRIPES, clock as f32 / 3.0, strip.y));
        let blink = if clock / 6 % 2 == 1 && nearness > 0.5 { 170 } else { 0 };
        let sign = vec2(hazard.x, 266.0);
        canvas.centred(art::WARNING, 0, sign, Style::PLAIN.flash(RED[3].with_alpha(blink)));
        if hazard.drift != 0.0 {
            let heading = hazard.drift.signum();
            let arrow = sign + vec2(heading * (18 + clock / 3 % 6) as f32, 0.0);
            let style = Style::PLAIN.flash(GOLD[3]);
            canvas.turned((art::MARKER, 0), arrow, -heading * FRAC_PI_2, Vec2::splat(1.0), style);
        }
    }
}

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    let lens = game.boss.as_ref().map_or(Vec2::ZERO, |boss| boss.at(Part::Core));
    for hazard in &game.hazards {
        match (hazard.kind, hazard.since_strike()) {
            (HazardKind::Meatball, None) => meatball(hazard, canvas, clock),
            (HazardKind::Beam, None) => {
                canvas.line(lens, vec2(hazard.x, GROUND_Y), GOLD[4].with_alpha(110));
            }
            (HazardKind::Meatball | HazardKind::Burner, Some(age)) => {
                blaze(hazard, age, canvas, clock)
            }
            (HazardKind::Geyser, Some(age)) => geyser(hazard, age, canvas, clock),
            (HazardKind::Beam, Some(age)) => {
                let x = hazard.x + hazard.drift * age as f32;
                beam(lens, x, height(hazard, age), canvas, clock);
            }
            _ => {}
        }
    }
    for missile in &game.missiles {
        self::missile(missile, canvas, clock);
    }
}

fn missile(missile: &Missile, canvas: &mut Canvas, clock: usize) {
    let heading = missile.velocity.angle() - FRAC_PI_2;
    let spin = (clock / 4) as f32 * FRAC_PI_2;
    let (picture, angle, glow) = match missile.kind {
        MissileKind::Sauce => ((art::ENEMY_SHOT, clock / 4), heading, VIOLET[2]),
        MissileKind::Mustard => ((art::MISSILES, 0), heading, GOLD[1]),
        MissileKind::Pickle => ((art::MISSILES, 1), spin, LEAF[4]),
        MissileKind::Popcorn => ((art::MISSILES, 2), (clock / 12) as f32 * FRAC_PI_2, RED[3]),
        MissileKind::Cleaver => ((art::MISSILES, 3), spin, RED[2]),
        MissileKind::Fat => ((art::MISSILES, 4), heading, RED[3]),
        MissileKind::Returned => ((art::MISSILES, 5), 0.0, VIOLET[2]),
    };
    canvas.glow(missile.at, 22.0, glow.with_alpha(230));
    let at = missile.at - vec2(0.0, 2.0);
    if missile.velocity.x == 0.0 && angle == heading {
        canvas.centred(picture.0, picture.1, at, Style::PLAIN);
    } else {
        canvas.turned(picture, at, angle, Vec2::splat(1.0), Style::PLAIN);
    }
}

fn meatball(hazard: &Hazard, canvas: &mut Canvas, clock: usize) {
    let ticks_left = (hazard.kind.shape().warning - hazard.age) as f32;
    let at = vec2(hazard.x, SHIP_Y) - MEATBALL_VELOCITY * ticks_left;
    let tail = MEATBALL_VELOCITY.angle() - FRAC_PI_2;
    canvas.glow(at, 44.0, GOLD[0]);
    let flames = at - MEATBALL_VELOCITY * 3.4;
    canvas.turned((art::BLAZE, clock / 3), flames, tail, vec2(1.2, 1.3), Style::PLAIN);
    canvas.centred(art::MEATBALL, 0, at, Style::PLAIN);
}

/// How tall a hazard that has been deadly for `age` ticks stands, from 0 to 1.
fn height(hazard: &Hazard, age: u32) -> f32 {
    let ticks_left = hazard.kind.shape().deadly - age;
    ((age + 2).min(ticks_left + 2) as f32 / 8.0).min(1.0)
}

fn blaze(hazard: &Hazard, age: u32, canvas: &mut Canvas, clock: usize) {
    let height = height(hazard, age);
    let flames = (hazard.kind.shape().width / 20.0) as usize;
    canvas.glow(vec2(hazard.x, SHIP_Y), 56.0 * height, GOLD[0].with_alpha(200));
    for index in 0..flames {
        let x = hazard.x + 20.0 * index as f32 - 10.0 * (flames - 1) as f32;
        let at = vec2(x, GROUND_Y - 22.0 * height);
        canvas.turned((art::BLAZE, clock / 4 + index), at, 0.0, vec2(1.0, height), Style::PLAIN);
    }
}

fn geyser(hazard: &Hazard, age: u32, canvas: &mut Canvas, clock: usize) {
    let reach = (GROUND_Y - GEYSER_TOP) * height(hazard, age);
    canvas.glow(vec2(hazard.x, SHIP_Y), 44.0, GOLD[1].with_alpha(170));
    for index in 0..14 {
        let risen = ((index * 6 + clock * 3) % 84) as f32 / 84.0;
        let at = vec2(hazard.x + 5.0 * sin(index as f32 * 2.4), GROUND_Y - 6.0 - reach * risen);
        let steam = colored([GOLD[4], STEEL[4], GOLD[3]][index % 3]);
        canvas.centred(art::PUFF, usize::from(risen > 0.8), at, steam);
        canvas.centred(
            art::MISSILES,
            2,
            at + vec2(7.0 * sin(index as f32 * 5.0), 3.0),
            Style::PLAIN,
        );
    }
}

/// A cone of harmless light from a lens, and the deadly flames that it raises at `x`.
fn beam(lens: Vec2, x: f32, height: f32, canvas: &mut Canvas, clock: usize) {
    let spot = vec2(x, GROUND_Y - 8.0);
    let across = (spot - lens).normalized().rotated(FRAC_PI_2);
    for ray in -12..=12_i32 {
        let is_bright = (ray + (clock / 3) as i32).rem_euclid(5) == 0;
        let color = SKY[4].with_alpha(alpha(height * if is_bright { 0.55 } else { 0.22 }));
        let aside = across * ray as f32;
        canvas.line(lens + aside / 4.0, spot + aside, color);
    }
    canvas.glow(lens, 26.0, SKY[4]);
    canvas.glow(spot, 52.0, SKY[3]);
    let style = Style::PLAIN.flash(SKY[4].with_alpha(170));
    let flames = vec2(x, GROUND_Y - 26.0 * height);
    canvas.turned((art::BLAZE, clock / 3), flames, 0.0, vec2(1.4, 1.2 * height), style);
}
