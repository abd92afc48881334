//! Where the picture goes in a window of any size.

use crate::gfx::{Framebuffer, Rect};
use crate::input::Point;
use crate::ui::SCREEN;

/// The part of a window that shows the picture: its largest whole multiple, or all that fits when
/// the window is smaller than the picture.
pub(super) fn picture_area((width, height): (usize, usize)) -> Rect {
    let (width, height) = (width as i32, height as i32);
    let w = match (width / SCREEN.w).min(height / SCREEN.h) {
        0 => width.min(height * SCREEN.w / SCREEN.h).max(2),
        multiple => SCREEN.w * multiple,
    };
    let h = w * SCREEN.h / SCREEN.w;
    Rect::new((width - w) / 2, (height - h) / 2, w, h)
}

/// The pixel of the picture under a point of the window, or the nearest one.
pub(super) fn to_picture(area: Rect, (x, y): (f32, f32)) -> Point {
    let along = |at: f32, start: i32, shown: i32, size: i32| {
        ((at as i32 - start) * size / shown).clamp(0, size - 1) as i16
    };
    Point { x: along(x, area.x, area.w, SCREEN.w), y: along(y, area.y, area.h, SCREEN.h) }
}

/// Darkens by a quarter the last line of each of the picture's rows (or, unscaled, every other row).
pub(super) fn add_scanlines(window: &mut Framebuffer, area: Rect) {
    let (pitch, width) = ((area.h / SCREEN.h).max(2) as usize, window.width());
    let rows = window.pixels_mut().chunks_exact_mut(width).skip(area.y.max(0) as usize + pitch - 1);
    for pixel in rows.step_by(pitch).flatten() {
        *pixel -= *pixel >> 2 & 0x3f_3f3f;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_a_whole_multiple_in_the_middle_or_else_fits() {
        assert_eq!(picture_area((1280, 720)), Rect::new(0, 0, 1280, 720));
        assert_eq!(picture_area((1500, 1000)), Rect::new(110, 140, 1280, 720));
        assert_eq!(picture_area((320, 400)), Rect::new(0, 110, 320, 180));
        assert!(!picture_area((1, 1)).is_empty());
    }

    #[test]
    fn the_pointer_is_taken_back_through_the_letterbox() {
        let area = picture_area((1500, 1000));
        assert_eq!(to_picture(area, (310.0, 241.0)), Point { x: 100, y: 50 });
        assert_eq!(to_picture(area, (5.0, 999.0)), Point { x: 0, y: 359 });
    }
}
