//! What flies and what is about to strike. It is drawn over the night, so it is always bright.

use std::f32::consts::TAU;

use super::FEET;
use super::marks::{HUES, dotted};
use crate::assets::arcade::CROSS;
use crate::assets::farmstead::{ARROW, BITS, SHADOW, SHOTS, SLASH};
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, STEEL};
use crate::collide::Circle;
use crate::games::farmstead::blasts::{Blast, BlastKind};
use crate::games::farmstead::bosses::Move;
use crate::games::farmstead::enemy::{Activity, Enemy};
use crate::games::farmstead::missiles::{Missile, Projectile};
use crate::games::farmstead::species::Species;
use crate::games::farmstead::tuning::*;
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, nearest_pixel};

/// Missiles are drawn this far above their place.
pub(super) const FLIGHT: Vec2 = vec2(0.0, -3.0);
/// The frames of the sheet of bits.
pub(super) const BEE: usize = 0;
const PUMPKIN: usize = 2;
const COMET: usize = 3;
const EGG: usize = 4;
const STONE: usize = 5;
const BOLT: usize = 6;
const HAIL: usize = 7;
/// How high a lobbed pumpkin flies, and from where a comet falls, in pixels.
const LOB_HEIGHT: f32 = 110.0;
const COMET_START: Vec2 = vec2(-200.0, -420.0);

/// The line that a knight or a boss is about to charge along.
pub(super) fn charge_line(canvas: &mut Canvas, enemy: &Enemy) {
    if enemy.activity != Activity::WindingUp
        || enemy.boss_move().is_some_and(|it| it != Move::Charge)
    {
        return;
    }
    let is_boss = enemy.breed.is_boss();
    let ticks = if is_boss { BOSS_CHARGE_TICKS } else { CHARGE_TICKS };
    let half_width = if is_boss { enemy.breed.stats().radius } else { 6.0 };
    let ahead = enemy.heading * 5.0;
    let aside = vec2(-enemy.heading.y, enemy.heading.x) * half_width;
    let chevrons = (CHARGE_SPEED * ticks as f32 / 14.0) as u32;
    for index in 1..=chevrons.min(enemy.busy) {
        let tip = enemy.at + FEET / 2.0 + enemy.heading * (14.0 * index as f32);
        // Dark behind and white in front: red alone is lost on grass to the colour-blind.
        for (nudge, color) in [(0.6, NIGHT[0]), (0.4, RED[2]), (0.2, RED[3]), (0.0, STEEL[4])] {
            let tip = tip - ahead * nudge;
            let back = tip - ahead * (half_width / 6.0).sqrt();
            canvas.line(back - aside, tip, color);
            canvas.line(back + aside, tip, color);
        }
    }
}

pub(super) fn missile(canvas: &mut Canvas, missile: &Missile) {
    let at = missile.at + FLIGHT;
    let (frame, radius, light) = match missile.kind {
        Projectile::Arrow => ((ARROW, 0), 14.0, RED[3].with_alpha(220)),
        Projectile::Bolt => ((BITS, BOLT), 14.0, RED[3].with_alpha(220)),
        Projectile::Shot { species: Species::Hailpod, .. } => {
            ((BITS, HAIL), 8.0, HUES[5].with_alpha(90))
        }
        Projectile::Shot { species, .. } => {
            ((SHOTS, species as usize), 8.0, HUES[species as usize].with_alpha(90))
        }
        Projectile::Stone => ((BITS, STONE), 8.0, STEEL[3].with_alpha(70)),
        Projectile::Crescent => ((SLASH, 1), 8.0, STEEL[3].with_alpha(70)),
        Projectile::Returned => ((ARROW, 0), 8.0, LEAF[6].with_alpha(200)),
    };
    let scale = if missile.kind == Projectile::Crescent { 0.55 } else { 1.0 };
    canvas.glow(at, radius, light);
    canvas.turned(frame, at, missile.velocity.angle(), Vec2::splat(scale), Style::PLAIN);
}

/// The mark on the ground, which fills as the fuse burns, and what is on its way there.
pub(super) fn blast(canvas: &mut Canvas, blast: &Blast, clock: u32) {
    let burnt = 1.0 - (blast.fuse as f32 / blast.kind.stats().fuse as f32).min(1.0);
    if blast.is_hostile() {
        disc(canvas, Circle::new(blast.at, blast.area().radius * burnt));
        dotted(canvas, blast.area(), STEEL[4], clock);
        canvas.centred(CROSS, 0, blast.at, Style::PLAIN);
    }
    thrown(canvas, blast, burnt);
}

/// What is on its way to a blast whose fuse has burnt this share, if anything is.
fn thrown(canvas: &mut Canvas, blast: &Blast, burnt: f32) {
    let spin = burnt * TAU;
    match blast.kind {
        BlastKind::Pumpkin if burnt > 0.0 => {
            let ground = blast.from.lerp(blast.at, burnt);
            let at = ground - vec2(0.0, 4.0 * LOB_HEIGHT * burnt * (1.0 - burnt) + 8.0);
            canvas.centred(SHADOW, 0, ground, Style::PLAIN);
            canvas.glow(at, 14.0, GOLD[1].with_alpha(200));
            canvas.turned((BITS, PUMPKIN), at, spin, Vec2::splat(1.0), Style::PLAIN);
        }
        BlastKind::Comet => {
            let at = blast.at + COMET_START * (1.0 - burnt);
            canvas.glow(at, 32.0, LEAF[5]);
            let angle = (-COMET_START).angle();
            canvas.turned((BITS, COMET), at, angle, Vec2::splat(2.0), Style::PLAIN);
        }
        BlastKind::Egg => {
            let at = blast.from.lerp(blast.at, (2.0 * burnt).min(1.0));
            canvas.turned((BITS, EGG), at, spin, Vec2::splat(1.0), Style::PLAIN);
        }
        _ => {}
    }
}

/// A see-through red disc, in bands two pixels high.
fn disc(canvas: &mut Canvas, circle: Circle) {
    let (x, y) = nearest_pixel(circle.centre);
    let radius = circle.radius as i32;
    for row in (-radius..radius).step_by(2) {
        let half = ((radius * radius - (row + 1) * (row + 1)) as f32).sqrt() as i32;
        canvas.fill(Rect::new(x - half, y + row, 2 * half, 2), RED[2].with_alpha(96));
    }
}
