//! The panel beside the field.

use super::super::tuning::WAVE_TICKS;
use super::{AREA, Interlopers};
use crate::assets::interlopers as art;
use crate::assets::palette::{GOLD, LEAF, ROT, SKY, STEEL};
use crate::engine::TICKS_PER_SECOND;
use crate::gfx::{Rect, Style};
use crate::ui::{Canvas, Ink};

/// The wells of the panel's picture, in pixels of the screen.
const SCORE: Rect = Rect::new(AREA.w + 12, 80, 138, 40);
const WAVE: Rect = Rect::new(AREA.w + 12, 130, 138, 36);
const STATISTICS: Rect = Rect::new(AREA.w + 12, 176, 138, 104);
const POWER: Rect = Rect::new(AREA.w + 12, 290, 138, 60);
/// Between a well's side and what is in it, in pixels.
const PADDING: i32 = 7;

const PIPS_A_ROW: u32 = 12;
const PIP_ROWS: u32 = 3;

const LABEL: Ink = Ink::small(ROT[2]);
const FIGURE: Ink = Ink::small(STEEL[4]).right();

pub(super) fn draw(game: &Interlopers, canvas: &mut Canvas) {
    canvas.sprite(art::PANEL, 0, AREA.w, 0);
    canvas.sprite(art::LOGO_SMALL, 0, AREA.w + 11, 10);
    let wells = [(SCORE, "SCORE"), (WAVE, "WAVE"), (STATISTICS, "STATISTICS"), (POWER, "BURST")];
    for (well, heading) in wells {
        canvas.text(heading, well.x + PADDING, well.y, Ink::small(ROT[3]));
    }
    let ink = Ink::large(LEAF[6]).right();
    canvas.text(&game.tally.score.to_string(), SCORE.right() - PADDING, SCORE.y + 16, ink);
    wave(game, canvas);
    statistics(game, canvas);
    power(game, canvas);
}

/// The wave's number, which lights up as it changes, and a gauge that fills until the next.
fn wave(game: &Interlopers, canvas: &mut Canvas) {
    let progress = game.wave_age() as f32 / WAVE_TICKS as f32;
    let ink = Ink::large(GOLD[2].mix(STEEL[4], progress * 4.0)).right();
    canvas.text(&game.wave().to_string(), WAVE.right() - PADDING, WAVE.y + 14, ink);
    let gauge = Rect::new(WAVE.x + PADDING, WAVE.y + 21, 60, 7);
    canvas.bar(gauge, progress, [LEAF[2], LEAF[4], LEAF[5]]);
}

fn statistics(game: &Interlopers, canvas: &mut Canvas) {
    let (tally, seconds) = (&game.tally, game.ticks / TICKS_PER_SECOND);
    let rows = [
        ("Time", format!("{}:{:02}", seconds / 60, seconds % 60)),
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
fn power(game: &Interlopers, canvas: &mut Canvas) {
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
