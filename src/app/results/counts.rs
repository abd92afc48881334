//! The results screen's pictured counts, for a game that has any.

use crate::assets::palette::STEEL;
use crate::engine::Count;
use crate::gfx::{Rect, Style};
use crate::math::vec2;
use crate::ui::{Canvas, Ink};

/// The top of the room between the logo and the menu, and the width of that beside the menu.
const UNDER_LOGO: i32 = 100;
const WIDTH_BESIDE: i32 = 162;
/// In pixels.
const GAP: i32 = 4;
const MARGIN: i32 = 8;
const ROW_HEIGHT: i32 = 20;

pub(super) fn draw(canvas: &mut Canvas, counts: &[Count], menu: Rect) {
    if counts.is_empty() {
        return;
    }
    let panel = place(counts.len() as i32, menu);
    canvas.panel(panel);
    for (Count { picture, label, value }, row) in counts.iter().zip(0..) {
        let middle = panel.y + MARGIN + ROW_HEIGHT * row + ROW_HEIGHT / 2;
        let at = vec2((panel.x + 20) as f32, middle as f32);
        canvas.centred(picture.sheet, picture.frames.start, at, Style::PLAIN);
        canvas.text(label, panel.x + 35, middle - 6, Ink::small(STEEL[3]));
        canvas.text(value, panel.right() - 12, middle - 6, Ink::small(STEEL[4]).right());
    }
}

/// Above the menu if there is room, and else beside it.
fn place(rows: i32, menu: Rect) -> Rect {
    let h = 2 * MARGIN + ROW_HEIGHT * rows;
    if UNDER_LOGO + h <= menu.y {
        Rect { y: UNDER_LOGO, h, ..menu }
    } else {
        Rect::new(menu.right() + GAP, menu.bottom() - h, WIDTH_BESIDE, h)
    }
}
