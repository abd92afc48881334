//! The traps, their warnings, and what they throw.

use super::pieces;
use super::scenery::visible_cells;
use crate::assets::arcade;
use crate::assets::gods_plan::*;
use crate::assets::palette::{GOLD, NIGHT, RED, SKY};
use crate::collide::Aabb;
use crate::engine::View;
use crate::games::gods_plan::Round;
use crate::games::gods_plan::course::{DeathCause, Emitter};
use crate::games::gods_plan::level::{Piece, Tile, Trap};
use crate::games::gods_plan::tuning::{BOLT_TICKS, BULLET_SPEED, WARNING_TICKS};
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, SCREEN, alpha, colored, nearest_pixel};

/// From the centre of a conveyor's cell to that of its picture, which is sunk into the floor.
pub(super) const BELT_DROP: Vec2 = vec2(0.0, 14.0);
/// How long before a bullet comes on screen it is marked, in ticks.
const BULLET_MARK_TICKS: u32 = 75;

/// A trap at rest, with the centre of its cell at `at`.
pub(in super::super) fn trap(
    canvas: &mut Canvas,
    trap: Trap,
    at: Vec2,
    clock: usize,
    style: Style,
) {
    match trap {
        Trap::Spikes => canvas.centred(SPIKES, 0, at, style),
        Trap::Glue => canvas.centred(GLUE, clock / 12, at, style),
        Trap::Turret => canvas.centred(TURRET, 0, at, style),
        Trap::RearTurret => canvas.centred(TURRET, 0, at, style.flip_x(true)),
        Trap::Spring => canvas.centred(SPRING, 0, at - vec2(0.0, 2.0), style),
        Trap::ConveyorLeft => {
            canvas.centred(CONVEYOR, clock / 2, at + BELT_DROP, style.flip_x(true))
        }
        Trap::ConveyorRight => canvas.centred(CONVEYOR, clock / 2, at + BELT_DROP, style),
        Trap::Crumbling => canvas.centred(CRUMBLING, 0, at, style),
        Trap::Saw => canvas.centred(SAW, clock / 2, at, style),
        Trap::Platform => canvas.centred(PLATFORM, clock / 20, at - vec2(0.0, 3.0), style),
        Trap::Coffee => pieces::coffee(canvas, at, clock, style),
        Trap::Block => canvas.centred(BLOCK, 0, at, style),
        Trap::Mine => {
            halo(canvas, at + vec2(0.0, 1.0));
            canvas.centred(MINE, usize::from(clock % 48 >= 36), at, style);
        }
        Trap::Lightning => canvas.centred(STORM_CLOUD, clock / 30 % 2, at + vec2(0.0, 2.0), style),
    }
}

pub(super) fn rect(area: Aabb) -> Rect {
    let (x, y) = nearest_pixel(area.min);
    let (w, h) = nearest_pixel(area.size());
    Rect::new(x, y, w, h)
}

impl Round {
    /// Timed traps go on for show after the run has ended.
    pub(super) fn draw_traps(&self, canvas: &mut Canvas, view: &View) {
        let course = self.plan.course();
        let clock = view.effects.clock;
        let now = self.race.clock + self.ticks_since_end(view);
        let seen = self.camera().view().grown(40.0);
        self.draw_fixed_traps(canvas, now, clock);
        for mover in course.movers.iter().filter(|it| it.reach().overlaps(seen)) {
            pieces::mover(canvas, mover, self.race.clock, clock);
        }
        for emitter in course.emitters.iter().filter(|it| it.reach.grown(20.0).overlaps(seen)) {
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

    fn draw_fixed_traps(&self, canvas: &mut Canvas, now: u32, clock: usize) {
        let level = self.plan.level();
        for cell in visible_cells(level, self.camera()) {
            let Tile::Trap(kind) = level.tile(cell) else { continue };
            match kind {
                Trap::Turret | Trap::RearTurret | Trap::Lightning => {}
                Trap::Spring => pieces::spring(canvas, cell, &self.race, now),
                Trap::Crumbling => pieces::crumbling(canvas, cell, self.race.cracks.age(cell, now)),
                _ if !self.is_in_its_cell(Piece { trap: kind, cell }) => {}
                _ => trap(canvas, kind, cell.centre(), clock, Style::PLAIN),
            }
        }
    }

    /// Where a bullet that is still off screen will soon come on: the point of the screen's edge,
    /// and the way that it flies.
    pub(in super::super) fn incoming_bullets(&self) -> Vec<(Vec2, f32)> {
        let view = self.race.camera.view();
        let mut marks = Vec::new();
        for turret in self
            .plan
            .course()
            .emitters
            .iter()
            .filter(|it| it.is_turret() && it.reach.overlaps(view))
        {
            let edge = if turret.heading < 0.0 { view.max.x } else { view.min.x };
            let ticks_away = |x: f32| (edge - x) * turret.heading / BULLET_SPEED;
            let is_due = |ticks: f32| (0.0..BULLET_MARK_TICKS as f32).contains(&ticks);
            let from_muzzle = ticks_away(turret.bullet_at(0).x);
            let mut is_coming =
                from_muzzle >= 0.0 && is_due(from_muzzle + turret.until(self.race.clock) as f32);
            turret.dangers(self.race.clock, |_, it| is_coming |= is_due(ticks_away(it.centre().x)));
            if is_coming {
                marks.push((vec2(edge - view.min.x, turret.reach.centre().y), turret.heading));
            }
        }
        marks
    }

    pub(super) fn draw_bullet_marks(&self, canvas: &mut Canvas) {
        for (edge, heading) in self.incoming_bullets() {
            let frame = self.race.clock as usize / 8;
            canvas.centred(
                BULLET_MARK,
                frame,
                edge + vec2(heading * 12.0, 0.0),
                Style::PLAIN.flip_x(heading > 0.0),
            );
        }
    }
}

/// Marks a small danger. It covers and adds no light, so that it shows against a bright sky too.
pub(super) fn halo(canvas: &mut Canvas, at: Vec2) {
    canvas.turned((arcade::GLOW_SMALL, 0), at, 0.0, vec2(2.4, 1.8), colored(RED[2]));
}

fn turret(canvas: &mut Canvas, turret: &Emitter, now: u32) {
    let until = turret.until(now);
    let style = Style::PLAIN.flip_x(turret.heading > 0.0);
    let has_fired = matches!(turret.since(now), Some(0..7));
    let frame = if has_fired {
        2
    } else {
        usize::from(until < WARNING_TICKS && (until / 6).is_multiple_of(2))
    };
    let recoil = if has_fired { -2.0 * turret.heading } else { 0.0 };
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
    let until = cloud.until(now);
    let age = cloud.since(now).unwrap_or(BOLT_TICKS);
    if until <= WARNING_TICKS {
        warning(canvas, cloud.reach, until);
    }
    cloud.dangers(now, |_: DeathCause, area| bolt(canvas, area, age));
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
pub(super) fn warning(canvas: &mut Canvas, bolt: Aabb, until: u32) {
    let area = rect(bolt);
    let nearness = 1.0 - until as f32 / WARNING_TICKS as f32;
    canvas.fill(area, NIGHT[2].with_alpha(alpha(0.15 + 0.35 * nearness)));
    let gap = until as i32 / 6;
    let edge = GOLD[3].with_alpha(alpha(0.3 + nearness));
    for y in (area.y + (nearness * 48.0) as i32 % 12..area.bottom() - 6).step_by(12) {
        canvas.fill(Rect::new(area.x - 1 - gap, y, 1, 7), edge);
        canvas.fill(Rect::new(area.right() + gap, y, 1, 7), edge);
    }
    canvas.fill(Rect::new(area.x - 2, area.bottom() - 2, area.w + 4, 2), RED[2]);
    canvas.glow(vec2(bolt.centre().x, bolt.max.y), 16.0, GOLD[2].with_alpha(alpha(nearness)));
}

/// A bolt that has been striking for `age` ticks.
pub(super) fn bolt(canvas: &mut Canvas, bolt: Aabb, age: u32) {
    let area = rect(bolt);
    let flicker = age as usize / 3;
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
