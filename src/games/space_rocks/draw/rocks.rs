//! What drifts: rocks and pickups.

use std::f32::consts::TAU;

use super::{FULL_SIZE, REACH};
use crate::assets::palette::{GOLD, LEAF, RED, SKY};
use crate::assets::{SheetId, space_rocks as art};
use crate::engine::seconds;
use crate::games::space_rocks::pickup::{Pickup, Prize};
use crate::games::space_rocks::rock::{Material, Rock};
use crate::games::space_rocks::sector::Sector;
use crate::games::space_rocks::space::images;
use crate::games::space_rocks::tuning::FUSE;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin};
use crate::ui::{Canvas, alpha};

/// For how many ticks a new rock glows, and a pickup fades.
const NEW_ROCK_GLOW: u32 = 10;
const PICKUP_FADE: u32 = seconds(2.0);
/// From the comet's head to the middle of its picture, in pixels.
const COMET_TAIL: f32 = 15.0;
/// The length of each dash of a ring, and of each gap, in pixels.
const DASH: f32 = 6.0;

/// The sheet and the frame of a rock. Stone has the colour of its sector.
fn picture(rock: &Rock, sector: Option<Sector>) -> (SheetId, usize) {
    let size = rock.size as usize;
    let shape = usize::from(rock.shape);
    let stones = [art::STONES_BIG, art::STONES_MEDIUM, art::STONES_SMALL][size];
    let materials = [art::MATERIALS_BIG, art::MATERIALS_MEDIUM, art::MATERIALS_SMALL][size];
    match (rock.material, sector) {
        (Material::Stone, None) => {
            ([art::ROCK_BIG, art::ROCK_MEDIUM, art::ROCK_SMALL][size], shape)
        }
        (Material::Stone, Some(sector)) => (stones, 4 * sector as usize + shape),
        (material, _) => (materials, 2 * (material as usize - 1) + shape % 2),
    }
}

/// A rock as it would be after coasting for some ticks.
pub(super) fn draw(canvas: &mut Canvas, rock: &Rock, sector: Option<Sector>, coast: u32) {
    let heat = match rock.fuse {
        Some(left) => 1.2 + 0.5 * sin(left as f32 / 3.5),
        None => 1.0 - (rock.age + coast) as f32 / NEW_ROCK_GLOW as f32,
    };
    let style = Style::PLAIN.flash(GOLD[4].with_alpha(alpha(heat * 0.45)));
    let angle = rock.angle + rock.spin * coast as f32;
    for at in images(rock.body.after(coast).at, REACH) {
        if rock.material == Material::Explosive {
            let glow = RED[2].with_alpha(alpha(0.35 + 0.15 * sin(rock.age as f32 / 9.0)));
            canvas.glow(at, 1.9 * rock.size.tuning().radius, glow);
        }
        canvas.turned(picture(rock, sector), at, angle, FULL_SIZE, style);
    }
    if let Some(left) = rock.fuse {
        draw_blast_ring(canvas, rock, left);
    }
}

/// Shows how far a lit rock's blast will reach. A second ring meets the first as it goes off.
fn draw_blast_ring(canvas: &mut Canvas, rock: &Rock, fuse: u32) {
    let radius = rock.size.tuning().blast;
    let burnt = (1.0 - fuse as f32 / FUSE as f32).max(0.0);
    for at in images(rock.body.at, radius) {
        dashed_ring(canvas, at, radius, rock.angle, RED[3]);
        dashed_ring(canvas, at, radius * burnt, -rock.angle, GOLD[2].with_alpha(150));
    }
}

/// A circle of dashes, turned by `angle` radians.
pub(super) fn dashed_ring(canvas: &mut Canvas, at: Vec2, radius: f32, angle: f32, color: Color) {
    let dashes = (TAU * radius / (2.0 * DASH)) as u32;
    let point = |along: f32| at + Vec2::from_angle(angle + TAU * along / dashes as f32) * radius;
    for dash in 0..dashes {
        canvas.line(point(dash as f32), point(dash as f32 + 0.5), color);
    }
}

pub(super) fn draw_pickup(canvas: &mut Canvas, pickup: &Pickup, clock: usize) {
    let is_blinking = pickup.life < PICKUP_FADE && pickup.life % 20 < 8;
    let strength =
        if is_blinking { 0.35 } else { (0.4 + pickup.life as f32 / PICKUP_FADE as f32).min(1.0) };
    let style = Style::PLAIN.opacity(alpha(strength));
    let glow = LEAF[5].with_alpha(alpha(strength * (0.45 + 0.15 * sin(clock as f32 / 8.0))));
    for at in images(pickup.body.at, REACH / 2.0) {
        match pickup.prize {
            Prize::Crystal => {
                canvas.glow(at, 14.0, glow);
                canvas.centred(art::CRYSTAL, clock / 7, at, style);
            }
            Prize::Canister(upgrade) => {
                canvas.glow(at, 32.0, glow);
                let tilt = 0.25 * sin(clock as f32 / 20.0);
                canvas.turned((art::CANISTERS, upgrade as usize), at, tilt, FULL_SIZE, style);
            }
            Prize::Comet if at.x == pickup.body.at.x => draw_comet(canvas, pickup, at, clock),
            Prize::Comet => {}
        }
    }
}

fn draw_comet(canvas: &mut Canvas, comet: &Pickup, at: Vec2, clock: usize) {
    let heading = comet.body.velocity.normalized();
    let style = Style::PLAIN.opacity(alpha(comet.life as f32 / 8.0));
    canvas.glow(at, 32.0, SKY[3].with_alpha(110));
    canvas.turned(
        (art::COMET, clock / 4),
        at - heading * COMET_TAIL,
        heading.angle(),
        FULL_SIZE,
        style,
    );
}
