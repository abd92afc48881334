//! Where the picture goes in a window of any size, and painting it there.

use super::native::PixelSize;
use crate::driver::Presentation;
use crate::gfx::{Framebuffer, Rect, Scaler};
use crate::input::Point;
use crate::ui::SCREEN;

/// A whole multiple is taken in place of a picture that is less than this many pixels wider, since
/// it needs no blending.
const SNAP: i32 = 8;
const BAR_COLOR: u32 = 0;

/// The picture in the middle of a window, with black bars round it.
pub(super) struct Letterbox {
    window: PixelSize,
    picture: Rect,
    has_scanlines: bool,
    scaler: Scaler,
}

impl Letterbox {
    /// Neither side of `window` may be zero.
    pub(super) fn new(window: PixelSize, presentation: Presentation) -> Self {
        let picture = picture_area(window, presentation.whole_multiples);
        let size = |area: Rect| (area.w as usize, area.h as usize);
        let scaler = Scaler::new(size(SCREEN), size(picture), presentation.scanlines);
        Self { window, picture, has_scanlines: presentation.scanlines, scaler }
    }

    /// Whether [`Self::new`] would make the same of these.
    pub(super) fn is_for(&self, window: PixelSize, presentation: Presentation) -> bool {
        self.window == window
            && self.picture == picture_area(window, presentation.whole_multiples)
            && self.has_scanlines == presentation.scanlines
    }

    pub(super) fn window(&self) -> PixelSize {
        self.window
    }

    /// The part of the window that shows the picture.
    pub(super) fn picture(&self) -> Rect {
        self.picture
    }

    /// Writes every one of the window's `pixels`.
    pub(super) fn paint(&mut self, frame: &Framebuffer, pixels: &mut [u32]) {
        let pitch = self.window.0;
        let left = self.picture.x as usize;
        let right = self.picture.right() as usize;
        let (above, rest) = pixels.split_at_mut(self.picture.y as usize * pitch);
        let (rows, below) = rest.split_at_mut(self.picture.h as usize * pitch);
        above.fill(BAR_COLOR);
        below.fill(BAR_COLOR);
        for row in rows.chunks_exact_mut(pitch) {
            row[..left].fill(BAR_COLOR);
            row[right..].fill(BAR_COLOR);
        }
        self.scaler.scale(frame, &mut rows[left..], pitch);
    }
}

/// The largest area of the picture's shape in the middle of a window. With `whole_multiples` it is
/// a whole multiple of the picture, unless the window is too small even for one.
fn picture_area((width, height): PixelSize, whole_multiples: bool) -> Rect {
    let width = width as i32;
    let height = height as i32;
    let widest = width.min((height * SCREEN.w + SCREEN.h / 2) / SCREEN.h);
    let multiple = (width / SCREEN.w).min(height / SCREEN.h) * SCREEN.w;
    let takes_multiple = multiple > 0 && (whole_multiples || widest - multiple < SNAP);
    let w = if takes_multiple { multiple } else { widest };
    let h = ((w * SCREEN.h + SCREEN.w / 2) / SCREEN.w).clamp(1, height);
    Rect::new((width - w) / 2, (height - h) / 2, w, h)
}

/// The pixel of the picture under a point of the window, or the nearest one.
pub(super) fn to_picture(area: Rect, (x, y): (f32, f32)) -> Point {
    let along = |at: f32, start: i32, shown: i32, size: i32| {
        let centre = 2 * (at as i32 - start) + 1;
        (centre * size / (2 * shown)).clamp(0, size - 1) as i16
    };
    Point { x: along(x, area.x, area.w, SCREEN.w), y: along(y, area.y, area.h, SCREEN.h) }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Color;
    use crate::math::Rng;
    use crate::ui::blank_screen;

    #[test]
    fn the_picture_fills_the_window_one_way_and_is_centred_the_other() {
        assert_eq!(picture_area((1280, 720), false), Rect::new(0, 0, 1280, 720));
        assert_eq!(picture_area((1920, 1053), false), Rect::new(24, 0, 1872, 1053));
        assert_eq!(picture_area((1500, 1000), false), Rect::new(0, 78, 1500, 844));
        assert_eq!(picture_area((1284, 730), false), Rect::new(2, 5, 1280, 720));
    }

    #[test]
    fn whole_multiples_leave_a_border_unless_none_fits() {
        assert_eq!(picture_area((1500, 1000), true), Rect::new(110, 140, 1280, 720));
        assert_eq!(picture_area((320, 400), true), Rect::new(0, 110, 320, 180));
    }

    #[test]
    fn every_pixel_of_any_window_is_painted() {
        let mut rng = Rng::new(10);
        let mut frame = blank_screen();
        frame.clear(Color::WHITE);
        let mut side = || 1 + rng.below(900) as usize;
        let random: Vec<_> = (0..40).map(|_| (side(), side())).collect();
        for window in [(1, 1), (1, 900), (900, 1), (2, 2)].into_iter().chain(random) {
            let mut letterbox = Letterbox::new(window, Presentation::default());
            let mut pixels = vec![1; window.0 * window.1];
            letterbox.paint(&frame, &mut pixels);
            let count = |color| pixels.iter().filter(|&pixel| pixel & 0xFF_FFFF == color).count();
            let shown = (letterbox.picture.w * letterbox.picture.h) as usize;
            assert_eq!((count(0xFF_FFFF), count(0)), (shown, pixels.len() - shown), "{window:?}");
        }
    }

    #[test]
    fn the_pointer_is_taken_back_through_the_letterbox() {
        let area = picture_area((1500, 1000), true);
        assert_eq!(to_picture(area, (310.0, 241.0)), Point { x: 100, y: 50 });
        assert_eq!(to_picture(area, (5.0, 999.0)), Point { x: 0, y: 359 });
        let area = picture_area((1600, 1000), false);
        assert_eq!(to_picture(area, (251.0, 176.0)), Point { x: 100, y: 50 });
    }
}
