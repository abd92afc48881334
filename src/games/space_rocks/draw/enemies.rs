//! Saucers, mines and hunters, and the marks of where they will come.

use super::rocks::dashed_ring;
use super::{FULL_SIZE, REACH};
use crate::assets::palette::{GOLD, LEAF, RED, VIOLET};
use crate::assets::space_rocks as art;
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::enemy::{Enemy, EnemyKind};
use crate::games::space_rocks::saucer::{Saucer, SaucerSize};
use crate::games::space_rocks::space::{MIDDLE, SIZE, images};
use crate::games::space_rocks::tuning::ENEMY_WARNING;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink, alpha};

/// For how many ticks a gun lights up before it fires.
const CHARGE: u32 = 16;

/// All of them, as they would be after coasting for some ticks.
pub(super) fn draw(game: &SpaceRocks, canvas: &mut Canvas, clock: usize, coast: u32) {
    if let Some(saucer) = game.visits.announced.filter(|_| game.outcome.is_none()) {
        draw_warning(canvas, &saucer, clock);
    }
    if let Some(mut saucer) = game.world.saucer {
        saucer.body.at.x += saucer.body.velocity.x * coast as f32;
        draw_saucer(canvas, &saucer, clock);
    }
    for enemy in &game.world.enemies {
        for at in images(enemy.body.after(coast).at, REACH) {
            draw_enemy(canvas, enemy, at, clock);
        }
    }
}

/// The colour of a saucer's lights.
pub(in crate::games::space_rocks) fn saucer_light(size: SaucerSize) -> &'static [Color] {
    if size == SaucerSize::Big { &LEAF[5..] } else { &VIOLET[2..] }
}

/// How near a gun is to firing in this many ticks, from 0 to 1.
fn charge(reloading: u32) -> f32 {
    (1.0 - reloading as f32 / CHARGE as f32).max(0.0)
}

/// A saucer, which lights up as its next shot nears.
fn draw_saucer(canvas: &mut Canvas, saucer: &Saucer, clock: usize) {
    let sheet = [art::SAUCER_BIG, art::SAUCER_SMALL][saucer.size as usize];
    let charge = charge(saucer.reloading());
    let light = saucer_light(saucer.size)[0];
    let style = Style::PLAIN.flash(VIOLET[3].with_alpha(alpha(charge * 0.6)));
    for at in saucer.images(REACH) {
        canvas.glow(at, 32.0, light.with_alpha(alpha(0.25 + 0.4 * charge)));
        canvas.centred(sheet, clock / 6, at, style);
    }
}

/// A light and an arrow at the edge where a saucer is about to come in.
fn draw_warning(canvas: &mut Canvas, saucer: &Saucer, clock: usize) {
    let light = saucer_light(saucer.size)[1];
    let door = saucer.body.at.clamp(Vec2::ZERO, SIZE);
    let inwards = 1.0_f32.copysign(MIDDLE.x - door.x);
    let arrow = if inwards > 0.0 { "→" } else { "←" };
    let at = door + vec2(inwards * (9 + clock / 2 % 8) as f32, -10.0);
    canvas.glow(door, 32.0, light.with_alpha(alpha(0.6 + 0.25 * sin(clock as f32 / 3.0))));
    canvas.text(arrow, at.x as i32, at.y as i32, Ink::large(light).centred().outlined());
}

/// A mine or a hunter. It fades in while a ring closes on it.
fn draw_enemy(canvas: &mut Canvas, enemy: &Enemy, at: Vec2, clock: usize) {
    let arrival = (enemy.age as f32 / ENEMY_WARNING as f32).min(1.0);
    let style = Style::PLAIN.opacity(alpha(arrival * arrival));
    if !enemy.is_solid() {
        dashed_ring(canvas, at, 38.0 - 24.0 * arrival, 2.0 * arrival, RED[3]);
    }
    canvas.glow(at, 24.0, RED[2].with_alpha(if enemy.is_awake { 130 } else { 50 }));
    match enemy.kind {
        EnemyKind::Mine if enemy.is_awake => {
            canvas.centred(art::MINE, 2 + clock / 6 % 2, at, style)
        }
        EnemyKind::Mine => canvas.centred(art::MINE, clock / 30 % 2, at, style),
        EnemyKind::Hunter => {
            let style = style.flash(GOLD[3].with_alpha(alpha(0.6 * charge(enemy.reloading()))));
            canvas.turned((art::HUNTER, clock / 4), at, enemy.angle, FULL_SIZE, style);
        }
    }
}
