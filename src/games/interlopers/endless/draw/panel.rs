//! The panel beside the field.

use super::super::tuning::WAVE_TICKS;
use super::Endless;
use crate::assets::interlopers as art;
use crate::assets::palette::{GOLD, LEAF, ROT, SKY, STEEL};
use crate::engine::clock_time;
use crate::games::interlopers::draw::{self as common, PADDING, WELLS};
use crate::gfx::{Rect, Style};
use crate::ui::{Canvas, Ink};

const WAVE: Rect = WELLS[1];
const STATISTICS: Rect = WELLS[2];
const POWER: Rect = WELLS[3];

const PIPS_A_ROW: u32 = 12;
const PIP_ROWS: u32 = 3;

const LABEL: Ink = Ink::small(ROT[2]);
const FIGURE: Ink = Ink::small(STEEL[4]).right();

pub(super) fn draw(game: &Endless, canvas: &mut Canvas) {
    common::panel(canvas, ["SCORE", "WAVE", "STATISTICS", "BURST"], game.tally.score);
    wave(game, canvas);
    statistics(game, canvas);
    power(game, canvas);
}

/// The wave's number, which lights up as it changes, and a gauge that fills until the next.
fn wave(game: &Endless, canvas: &mut Canvas) {
    let progress = game.wave_age() as f32 / WAVE_TICKS as f32;
    let ink = Ink::large(GOLD[2].mix(STEEL[4], progress * 4.0)).right();
    canvas.text(&game.wave().to_string(), WAVE.right() - PADDING, WAVE.y + 14, ink);
    let gauge = Rect::new(WAVE.x + PADDING, WAVE.y + 21, 60, 7);
    canvas.bar(gauge, progress, [LEAF[2], LEAF[4], LEAF[5]]);
}

fn statistics(game: &Endless, canvas: &mut Canvas) {
    let tally = &game.tally;
    let rows = [
        ("Time", clock_time(game.ticks.into())),
        ("Destroyed", tally.kills.to_string()),
        ("Shots fired", tally.shots_fired.to_string()),
        ("Shots hit", tally.shots_hit.to_string()),
        ("Accuracy", format!("{}%", tally.accuracy())),
    ];
    for (y, (label, figure)) in (STATISTICS.y + 19..).step_by(16).zip(&rows) {
        canvas.text(label, STATISTICS.x + PADDING, y, LABEL);
        canvas.text(figure, STATISTICS.right() - PADDING, y, FIGURE);
    }
}

/// A pip for each shot of a burst. Those that the present burst has yet to fire are brighter.
fn power(game: &Endless, canvas: &mut Canvas) {
    let cannon = &game.cannon;
    let count = format!("×{}", cannon.burst());
    canvas.text(&count, POWER.right() - 20, POWER.y, Ink::small(SKY[3]).right());
    for pip in 0..PIPS_A_ROW * PIP_ROWS {
        let x = POWER.x + 9 + (pip % PIPS_A_ROW) as i32 * 10;
        let y = POWER.y + 17 + (pip / PIPS_A_ROW) as i32 * 13;
        let glare = SKY[4].with_alpha(if pip < cannon.pending { 130 } else { 0 });
        let frame = usize::from(pip >= cannon.burst());
        canvas.styled(art::POWER_PIP, frame, x, y, Style::PLAIN.flash(glare));
    }
}
