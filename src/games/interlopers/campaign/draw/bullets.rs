//! Bullets, lasers, the light that gathers before them, and motes.

use std::f32::consts::{PI, TAU};

use super::super::Campaign;
use super::super::bullet::*;
use crate::assets::palette::{GOLD, LEAF, RED, STEEL, VIOLET};
use crate::assets::{SheetId, interlopers as art};
use crate::games::interlopers::draw::muzzle_glow;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, alpha};

/// The rows of a bullet's sheet.
const HUES: usize = 4;
/// How long a beam takes to open and to close, in ticks.
const BEAM_FLARE_TICKS: f32 = 5.0;

/// How a bullet's frame is chosen.
enum Frames {
    /// They loop, each for this many ticks.
    Loop(usize),
    /// They are its headings over this many radians.
    Headings(f32),
}

fn picture(shape: Shape) -> (SheetId, Frames) {
    match shape {
        Shape::Globe => (art::BULLET_GLOBE, Frames::Loop(4)),
        Shape::Ring => (art::BULLET_RING, Frames::Loop(8)),
        Shape::Flame => (art::BULLET_FLAME, Frames::Headings(TAU)),
        Shape::Star => (art::BULLET_STAR, Frames::Loop(3)),
        Shape::Orb => (art::BULLET_ORB, Frames::Loop(7)),
        Shape::Needle => (art::BULLET_NEEDLE, Frames::Headings(PI)),
        Shape::Dart => (art::BULLET_DART, Frames::Headings(TAU)),
        Shape::Rice => (art::BULLET_RICE, Frames::Headings(PI)),
        Shape::Pellet => (art::BULLET_PELLET, Frames::Loop(1)),
    }
}

fn light(hue: Hue) -> Color {
    match hue {
        Hue::Pink => VIOLET[3],
        Hue::Gold => GOLD[2],
        Hue::Red => RED[3],
        Hue::Green => LEAF[6],
    }
}

/// The nearest of `count` headings that are spread over `span` radians.
pub(super) fn heading_frame(velocity: Vec2, count: usize, span: f32) -> usize {
    ((velocity.angle() + TAU) / span * count as f32 + 0.5) as usize % count
}

pub(super) fn draw(game: &Campaign, canvas: &mut Canvas, clock: usize) {
    muzzles(game, canvas);
    for laser in &game.lasers {
        if laser.is_burning() {
            beam(laser, canvas, clock);
        } else {
            warning_line(laser, canvas);
        }
    }
    // The large ones go beneath, so that none hides a small one.
    for is_large in [true, false] {
        for it in game.bullets.iter().filter(|it| (it.gun.bullet == Shape::Globe) == is_large) {
            bullet(it, canvas);
        }
    }
}

fn bullet(bullet: &Bullet, canvas: &mut Canvas) {
    let (sheet, frames) = picture(bullet.gun.bullet);
    let count = sheet.frame_count() / HUES;
    let frame = match frames {
        Frames::Loop(pace) => bullet.age as usize / pace % count,
        Frames::Headings(span) => heading_frame(bullet.velocity, count, span),
    };
    canvas.centred(sheet, bullet.hue as usize * count + frame, bullet.at, Style::PLAIN);
}

fn muzzles(game: &Campaign, canvas: &mut Canvas) {
    for shooter in game.shooters() {
        for gun in shooter.guns {
            let wind_up = gun.wind_up(shooter.clock, game.difficulty);
            for at in shooter.muzzles(gun).map(|muzzle| shooter.at + muzzle.offset) {
                if wind_up > 0.0 && game.is_fair(at) {
                    muzzle_glow(canvas, at, 8.0, light(gun.colors[0]), wind_up);
                }
            }
        }
    }
}

/// A thin line where a beam will be, and a fainter one where its sweep will end.
fn warning_line(laser: &Laser, canvas: &mut Canvas) {
    let nearness = laser.age as f32 / LASER_WARNING_TICKS as f32;
    let color = light(laser.hue);
    let start = laser.beam_at(laser.age);
    canvas.line(
        start.from,
        start.to,
        color.mix(STEEL[4], nearness * nearness).with_alpha(alpha(0.45 + 0.5 * nearness)),
    );
    if laser.sweep != 0.0 {
        for share in 1..=4 {
            let later = laser.beam_at(LASER_WARNING_TICKS + LASER_BURN_TICKS * share / 4);
            canvas.line(later.from, later.to, color.with_alpha(130 - 20 * share as u8));
        }
    }
    canvas.glow(laser.at, 6.0 + 14.0 * nearness, color.with_alpha(160));
}

fn beam(laser: &Laser, canvas: &mut Canvas, clock: usize) {
    let burnt = laser.age - LASER_WARNING_TICKS;
    let openness =
        ((burnt + 2).min(LASER_BURN_TICKS - burnt + 1) as f32 / BEAM_FLARE_TICKS).min(1.0);
    let heading = laser.heading_at(laser.age);
    let piece = art::BEAM.frame_size().0 as f32;
    let frame = (art::BEAM, 2 * laser.hue as usize + clock / 3 % 2);
    // Short pieces are cheaper than one long one, whose bounds would cover the field.
    for number in 0..(LASER_LENGTH / piece) as u32 {
        let at = laser.at + Vec2::from_angle(heading) * (piece * (number as f32 + 0.5));
        canvas.turned(frame, at, heading, vec2(1.04, openness), Style::PLAIN);
    }
    canvas.centred(
        art::BULLET_GLOBE,
        4 * laser.hue as usize + clock / 2 % 4,
        laser.at,
        Style::PLAIN,
    );
}

pub(super) fn motes(game: &Campaign, canvas: &mut Canvas, clock: usize) {
    for (index, mote) in game.motes.iter().enumerate() {
        canvas.centred(art::MOTE, index + clock / 5, mote.at, Style::PLAIN.opacity(200));
    }
}
