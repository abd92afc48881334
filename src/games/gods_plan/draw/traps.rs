//! The traps, their warnings, and what they throw.

use super::pixels;
use super::scenery::visible_cells;
use crate::assets::arcade;
use crate::assets::gods_plan::*;
use crate::assets::palette::{GOLD, NIGHT, RED, SKY};
use crate::collide::Aabb;
use crate::engine::View;
use crate::games::gods_plan::GodsPlan;
use crate::games::gods_plan::course::{Doom, Emitter};
use crate::games::gods_plan::level::{Tile, Trap};
use crate::games::gods_plan::tuning::{BOLT_TICKS, WARNING_TICKS};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, SCREEN, alpha, colored};

/// A trap at rest, with the centre of its cell at `at`.
pub(super) fn trap(canvas: &mut Canvas, trap: Trap, at: Vec2, clock: usize, style: Style) {
    match trap {
        Trap::Spikes => canvas.centred(SPIKES, 0, at, style),
        Trap::Glue => canvas.centred(GLUE, clock / 12, at, style),
        Trap::Turret => canvas.centred(TURRET, 0, at, style),
        Trap::Block => canvas.centred(BLOCK, 0, at, style),
        Trap::Mine => {
            halo(canvas, at + vec2(0.0, 1.0));
            canvas.centred(MINE, usize::from(clock % 48 >= 36), at, style);
        }
        Trap::Lightning => canvas.centred(STORM_CLOUD, clock / 30 % 2, at + vec2(0.0, 2.0), style),
    }
}

pub(super) fn rect(area: Aabb) -> Rect {
    let ((x, y), (w, h)) = (pixels(area.min), pixels(area.size()));
    Rect::new(x, y, w, h)
}

impl GodsPlan {
    /// Timed traps go on for show after the run has ended.
    pub(super) fn draw_traps(&self, canvas: &mut Canvas, view: &View) {
        let (level, clock) = (self.plan.level(), view.effects.clock);
        for cell in visible_cells(level, self.camera()) {
            match level.tile(cell) {
                Tile::Trap(Trap::Turret | Trap::Lightning) => {}
                Tile::Trap(Trap::Mine) if self.race.spent_mines.contains(&cell) => {}
                Tile::Trap(kind) => trap(canvas, kind, cell.centre(), clock, Style::PLAIN),
                _ => {}
            }
        }
        let (seen, now) =
            (self.camera().view().grown(40.0), self.race.clock + self.aftermath(view));
        for emitter in
            self.plan.course().emitters.iter().filter(|it| it.reach.grown(20.0).overlaps(seen))
        {
            if emitter.is_turret() {
                turret(canvas, emitter, now)
            } else {
                cloud(canvas, emitter, now, clock)
            }
        }
        match self.race.smite {
            Some(smite) if now < smite.strikes => warning(canvas, smite.bolt, smite.strikes - now),
            Some(smite) if smite.is_striking(now) => bolt(canvas, smite.bolt, now - smite.strikes),
            _ => {}
        }
    }
}

/// Marks a small danger. It covers and adds no light, so that it shows against a bright sky too.
fn halo(canvas: &mut Canvas, at: Vec2) {
    canvas.turned((arcade::GLOW_SMALL, 0), at, 0.0, vec2(2.4, 1.8), colored(RED[2]));
}

fn turret(canvas: &mut Canvas, turret: &Emitter, now: u32) {
    let (until, style) = (turret.until(now), Style::PLAIN.flip_x(turret.heading > 0.0));
    let (frame, recoil) = match turret.since(now) {
        Some(0..7) => (2, -2.0 * turret.heading),
        _ => (usize::from(until < WARNING_TICKS && until / 6 % 2 == 0), 0.0),
    };
    canvas.centred(TURRET, frame, turret.piece.cell.centre() + vec2(recoil, 0.0), style);
    if until < WARNING_TICKS {
        let charge = 1.0 - until as f32 / WARNING_TICKS as f32;
        canvas.glow(turret.bullet_at(0), 8.0, GOLD[2].with_alpha(alpha(charge)));
    }
    turret.dangers(now, |_, bullet| {
        halo(canvas, bullet.centre());
        let tail = vec2(-2.0 * turret.heading, 0.0);
        canvas.centred(BULLET, now as usize / 3, bullet.centre() + tail, style);
    });
}

fn cloud(canvas: &mut Canvas, cloud: &Emitter, now: u32, clock: usize) {
    let (until, age) = (cloud.until(now), cloud.since(now).unwrap_or(BOLT_TICKS));
    if until <= WARNING_TICKS {
        warning(canvas, cloud.reach, until);
    }
    cloud.dangers(now, |_: Doom, area| bolt(canvas, area, age));
    let is_angry = until <= WARNING_TICKS || age < BOLT_TICKS;
    let frame = if is_angry { 2 + now as usize / 6 % 2 } else { clock / 30 % 2 };
    let bob = 1.5 * sin(clock as f32 * 0.05 + cloud.reach.min.x);
    canvas.centred(
        STORM_CLOUD,
        frame,
        cloud.piece.cell.centre() + vec2(0.0, 2.0 + bob),
        Style::PLAIN,
    );
}

/// A shadow where a bolt will fall in `until` ticks, with edges that close in on it.
fn warning(canvas: &mut Canvas, bolt: Aabb, until: u32) {
    let (area, nearness) = (rect(bolt), 1.0 - until as f32 / WARNING_TICKS as f32);
    canvas.fill(area, NIGHT[2].with_alpha(alpha(0.15 + 0.35 * nearness)));
    let (gap, edge) = (until as i32 / 6, GOLD[3].with_alpha(alpha(0.3 + nearness)));
    for y in (area.y + (nearness * 48.0) as i32 % 12..area.bottom() - 6).step_by(12) {
        canvas.fill(Rect::new(area.x - 1 - gap, y, 1, 7), edge);
        canvas.fill(Rect::new(area.right() + gap, y, 1, 7), edge);
    }
    canvas.fill(Rect::new(area.x - 2, area.bottom() - 2, area.w + 4, 2), RED[2]);
    canvas.glow(vec2(bolt.centre().x, bolt.max.y), 16.0, GOLD[2].with_alpha(alpha(nearness)));
}

/// A bolt that has been striking for `age` ticks.
fn bolt(canvas: &mut Canvas, bolt: Aabb, age: u32) {
    let (area, flicker) = (rect(bolt), age as usize / 3);
    let middle = area.x + area.w / 2;
    canvas.fill(area, SKY[4].with_alpha(70));
    canvas.clipped(Rect { x: middle - 10, w: 20, ..area }, |canvas| {
        for (index, y) in (area.y..area.bottom().min(SCREEN.h)).step_by(40).enumerate() {
            canvas.sprite(BOLT, flicker + index, middle - 10, y);
        }
    });
    canvas.glow(vec2(bolt.centre().x, bolt.max.y), 32.0, SKY[3].with_alpha(180));
    canvas.sprite(BOLT_IMPACT, (age * 3 / BOLT_TICKS) as usize, middle - 20, area.bottom() - 24);
}
