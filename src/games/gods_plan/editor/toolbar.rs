//! Where God's tray and buttons are on the screen.

use crate::games::gods_plan::controls::{DONE, LOAD, SAVE, TRY, UNDO};
use crate::games::gods_plan::level::Trap;
use crate::gfx::Rect;
use crate::input::{Action, Point};

/// The strip that holds them all.
pub(in super::super) const TOOLBAR: Rect = Rect::new(0, 0, 640, 40);

/// The buttons, from left to right. Each does what its action does.
pub(in super::super) const BUTTONS: [(Action, &str); 5] =
    [(UNDO, "Undo"), (LOAD, "Open"), (SAVE, "Save"), (TRY, "Try"), (DONE, "Done")];

/// The whole level in small, under the toolbar. A click on it scrolls there.
pub(in super::super) const OVERVIEW: Rect = Rect::new(0, TOOLBAR.h, 640, 9);

/// The first traps of the tray have wide slots, and the rest narrow ones.
const WIDE_SLOTS: i32 = 6;

pub(in super::super) fn slot(trap: Trap) -> Rect {
    match trap as i32 {
        index @ ..WIDE_SLOTS => Rect::new(4 + 34 * index, 4, 32, 32),
        index => Rect::new(208 + 23 * (index - WIDE_SLOTS), 4, 23, 32),
    }
}

pub(in super::super) fn button(index: usize) -> Rect {
    Rect::new(374 + 49 * index as i32, 3, 47, 34)
}

pub(in super::super) fn is_over(area: Rect, pointer: Point) -> bool {
    area.contains(pointer.x.into(), pointer.y.into())
}
