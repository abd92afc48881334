//! The panel's frame, hearts, controls, warnings and the end.

use super::AREA;
use crate::assets::palette::{GOLD, LEAF, NIGHT, RED, ROT, STEEL};
use crate::assets::{arcade, interlopers as art};
use crate::engine::{View, seconds};
use crate::games::interlopers::ship::Ship;
use crate::games::interlopers::tuning::HURT_TICKS;
use crate::gfx::{Rect, Style};
use crate::math::{Vec2, sin};
use crate::ui::{Canvas, Hint, Ink, alpha};

/// The wells of the panel's picture, from the top, in pixels of the screen.
pub(in crate::games::interlopers) const WELLS: [Rect; 4] = [
    Rect::new(AREA.w + 12, 80, 138, 40),
    Rect::new(AREA.w + 12, 130, 138, 36),
    Rect::new(AREA.w + 12, 176, 138, 104),
    Rect::new(AREA.w + 12, 290, 138, 60),
];
/// Between a well's side and what is in it, in pixels.
pub(in crate::games::interlopers) const PADDING: i32 = 7;

/// How long the controls are shown, in ticks.
const CONTROLS_TICKS: u32 = seconds(5.0);

/// The panel with its logo, a heading for each well, and the score in the first.
pub(in crate::games::interlopers) fn panel(canvas: &mut Canvas, headings: [&str; 4], score: u64) {
    canvas.sprite(art::PANEL, 0, AREA.w, 0);
    canvas.sprite(art::LOGO_SMALL, 0, AREA.w + 11, 10);
    for (well, heading) in WELLS.into_iter().zip(headings) {
        canvas.text(heading, well.x + PADDING, well.y, Ink::small(ROT[3]));
    }
    let ink = Ink::large(LEAF[6]).right();
    canvas.text(&score.to_string(), WELLS[0].right() - PADDING, WELLS[0].y + 16, ink);
}

/// A row of `most` hearts from a top left corner, with the full ones in `style`. They jump at a hit.
pub(in crate::games::interlopers) fn hearts(
    canvas: &mut Canvas,
    ship: &Ship,
    most: u32,
    (x, y): (i32, i32),
    style: Style,
) {
    let pain = if ship.is_alive() { ship.hurt as f32 / HURT_TICKS as f32 } else { 0.0 };
    for heart in 0..most {
        let is_empty = heart >= ship.health;
        let glare = STEEL[4].with_alpha(alpha(pain * f32::from(heart == ship.health)));
        let style = if is_empty { Style::PLAIN.flash(glare) } else { style };
        let hop = (pain * 2.0 * sin((ship.hurt + heart * 2) as f32)) as i32;
        let left = x + art::HEART.frame_size().0 * heart as i32;
        canvas.styled(art::HEART, is_empty.into(), left, y + hop, style);
    }
}

/// A row of keys at `y`, which sinks out of sight after a run's first seconds.
pub(in crate::games::interlopers) fn controls(
    canvas: &mut Canvas,
    hints: &[Hint],
    ticks: u32,
    y: i32,
) {
    let y = y + ticks.saturating_sub(CONTROLS_TICKS).min(100) as i32 * 2;
    if y < AREA.h + 3 {
        canvas.plated_hints(hints, AREA.w / 2, y);
    }
}

/// A gold arrow that bobs along `way`, where an enemy is about to come in.
pub(in crate::games::interlopers) fn arrow(canvas: &mut Canvas, at: Vec2, way: Vec2, ticks: u32) {
    let at = at + way * (2.0 * sin(ticks as f32 * 0.4));
    canvas.glow(at, 8.0, GOLD[1].with_alpha(70));
    canvas.turned((arcade::SELECTOR, 0), at, way.angle(), Vec2::splat(1.0), Style::PLAIN);
}

pub(in crate::games::interlopers) fn game_over(
    canvas: &mut Canvas,
    view: &View,
    wreck: Vec2,
    detail: &str,
) {
    canvas.fill(AREA, NIGHT[0].with_alpha(alpha((view.since_end as f32 / 120.0).min(0.5))));
    // It keeps clear of the wreck.
    let y = if (110.0..210.0).contains(&wreck.y) { 36 } else { 136 };
    let band = Rect::new(0, y, AREA.w, 46);
    canvas.fill(band, NIGHT[0].with_alpha(150));
    canvas.banner(band, "GAME OVER", detail, RED[3]);
}

/// A striped band across the field, which announces something great.
pub(in crate::games::interlopers) struct Alarm {
    /// The ticks that are left of it, and all that it lasts.
    pub(in crate::games::interlopers) left: u32,
    pub(in crate::games::interlopers) length: u32,
    /// Its top, in pixels.
    pub(in crate::games::interlopers) y: i32,
}

impl Alarm {
    /// How far it has faded in, from 0 to 1.
    fn shown(&self) -> f32 {
        (self.left.min(self.length - self.left) as f32 / 12.0).min(1.0)
    }

    /// They are faint, or gold bullets would be lost on them.
    pub(in crate::games::interlopers) fn stripes(&self, canvas: &mut Canvas) {
        let style = Style::PLAIN.opacity(alpha(self.shown() * 0.55));
        let width = art::WARNING.frame_size().0;
        for x in (-(self.left as i32 % width)..AREA.w).step_by(width as usize) {
            canvas.styled(art::WARNING, 0, x, self.y, style);
        }
    }

    /// The words slide through, on a dark plate that no crowd shows through.
    pub(in crate::games::interlopers) fn words(&self, canvas: &mut Canvas, words: &str) {
        let shown = self.shown();
        let color = GOLD[3].mix(RED[3], 0.35 + 0.35 * sin(self.left as f32 * 0.2));
        let ink = Ink::large(color.with_alpha(alpha(shown))).centred().outlined();
        let way = if self.left > self.length / 2 { 160.0 } else { -160.0 };
        let x = AREA.w / 2 + ((1.0 - shown) * (1.0 - shown) * way) as i32;
        let width = canvas.text_width(words, ink) + 16;
        canvas.fill(
            Rect::new(x - width / 2, self.y + 9, width, 22),
            NIGHT[0].with_alpha(alpha(shown)),
        );
        canvas.text(words, x, self.y + 9, ink);
    }
}
