//! Springs, crumbling blocks, coffee, and the pieces that go along rails.

use super::traps::{halo, trap};
use crate::assets::gods_plan::{COFFEE, CRUMBLING, RAIL_END, SPRING};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::bob;
use crate::games::gods_plan::level::Cell;
use crate::games::gods_plan::mover::Mover;
use crate::games::gods_plan::race::Race;
use crate::games::gods_plan::tuning::CRUMBLE_TICKS;
use crate::gfx::Style;
use crate::math::{Vec2, vec2};
use crate::ui::Canvas;

pub(super) fn spring(canvas: &mut Canvas, cell: Cell, race: &Race, now: u32) {
    let bounces = race.runners.iter().filter_map(|runner| runner.spring);
    let age = bounces.filter(|bounce| bounce.0 == cell).map(|(_, when)| now - when).min();
    let frame = match age {
        Some(0..2 | 9..13) => 1,
        Some(2..9) => 2,
        _ => 0,
    };
    canvas.centred(SPRING, frame, cell.centre() - vec2(0.0, 2.0), Style::PLAIN);
}

/// A block that was first stood on `age` ticks ago, if it has been.
pub(super) fn crumbling(canvas: &mut Canvas, cell: Cell, age: Option<u32>) {
    match age {
        None => canvas.centred(CRUMBLING, 0, cell.centre(), Style::PLAIN),
        Some(age @ ..CRUMBLE_TICKS) => {
            let shake = vec2((age / 2 % 3) as f32 - 1.0, 0.0);
            let frame = 1 + (age * 2 / CRUMBLE_TICKS) as usize;
            canvas.centred(CRUMBLING, frame, cell.centre() + shake, Style::PLAIN);
        }
        Some(_) => canvas.centred(CRUMBLING, 3, cell.centre(), Style::PLAIN.opacity(150)),
    }
}

pub(super) fn coffee(canvas: &mut Canvas, at: Vec2, clock: usize, style: Style) {
    let at = at + vec2(0.0, (bob(clock as u32, 100, 2) - 4) as f32);
    canvas.glow(at + vec2(0.0, 4.0), 22.0, GOLD[2].with_alpha(150));
    canvas.centred(COFFEE, clock / 10, at, style);
}

/// A saw or a platform on its rail, at the race's time `now`.
pub(super) fn mover(canvas: &mut Canvas, mover: &Mover, now: u32, clock: usize) {
    rail(canvas, mover);
    if mover.is_saw() {
        halo(canvas, mover.centre(now));
    }
    trap(canvas, mover.piece.trap, mover.centre(now), clock, Style::PLAIN);
}

pub(super) fn rail(canvas: &mut Canvas, mover: &Mover) {
    let [from, to] = mover.ends;
    for (shift, color) in [(-1.0, STEEL[2]), (0.0, NIGHT[1])] {
        canvas.line(from + Vec2::splat(shift), to + Vec2::splat(shift), color);
    }
    for end in mover.ends {
        canvas.centred(RAIL_END, 0, end, Style::PLAIN);
    }
}
