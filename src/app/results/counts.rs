//! The results screen's pictured counts, for a game that has any.

use crate::assets::palette::STEEL;
use crate::engine::Count;
use crate::gfx::{Rect, Style};
use crate::math::vec2;
use crate::ui::{Canvas, Ink};

/// Between the logo and the menu. It grows by a row for each count.
const PANEL: Rect = Rect::new(8, 100, 190, 2 * MARGIN);
/// In pixels.
const MARGIN: i32 = 8;
const ROW_HEIGHT: i32 = 20;

pub(super) fn draw(canvas: &mut Canvas, counts: &[Count]) {
    if counts.is_empty() {
        return;
    }
    canvas.panel(Rect { h: PANEL.h + ROW_HEIGHT * counts.len() as i32, ..PANEL });
    for (Count { picture, label, value }, row) in counts.iter().zip(0..) {
        let middle = PANEL.y + MARGIN + ROW_HEIGHT * row + ROW_HEIGHT / 2;
        let at = vec2((PANEL.x + 20) as f32, middle as f32);
        canvas.centred(picture.sheet, picture.frames.start, at, Style::PLAIN);
        canvas.text(label, PANEL.x + 35, middle - 6, Ink::small(STEEL[3]));
        let ink = Ink::small(STEEL[4]).right();
        canvas.text(value, PANEL.right() - 12, middle - 6, ink);
    }
}
