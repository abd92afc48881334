//! Drawing a line one pixel thick.

use super::{Area, Canvas, REACH};
use crate::gfx::Rect;
use crate::gfx::color::scale;
use crate::math::Vec2;

/// A line between two pixels, each as `[x, y]`, in a premultiplied colour.
#[derive(Clone, Copy, Debug)]
pub struct Line {
    from: [i32; 2],
    to: [i32; 2],
    color: u32,
}

impl Line {
    /// The line between the pixels that hold these points; none if one has a NaN.
    pub fn new(from: Vec2, to: Vec2, color: u32) -> Option<Self> {
        let whole = |at: f32| (!at.is_nan()).then(|| (at.floor() as i32).clamp(-REACH, REACH));
        Some(Self {
            from: [whole(from.x)?, whole(from.y)?],
            to: [whole(to.x)?, whole(to.y)?],
            color,
        })
    }

    /// The smallest rectangle that holds it.
    pub fn bounds(&self) -> Rect {
        let Self { from: [x0, y0], to: [x1, y1], .. } = *self;
        Rect::new(x0.min(x1), y0.min(y1), (x1 - x0).abs() + 1, (y1 - y0).abs() + 1)
    }

    /// Draws the part in `area`, which lies within both its bounds and the canvas.
    ///
    /// Each step along the longer axis sets the pixel that is nearest the true line.
    pub fn draw(&self, canvas: Canvas, area: Area) {
        let steep = self.bounds().h > self.bounds().w;
        let long_first = |[x, y]: [i32; 2]| if steep { [y, x] } else { [x, y] };
        let start = long_first(self.from).min(long_first(self.to));
        let end = long_first(self.from).max(long_first(self.to));
        let run = i64::from(end[0] - start[0]).max(1);
        let rise = i64::from(end[1] - start[1]);
        for along in if steep { area.top..area.bottom } else { area.left..area.right } {
            let risen = (2 * i64::from(along - start[0]) * rise + run).div_euclid(2 * run);
            let [x, y] = long_first([along, start[1] + risen as i32]);
            if (area.left..area.right).contains(&x) && (area.top..area.bottom).contains(&y) {
                let at = canvas.index(x, y) as usize;
                canvas.pixels[at] = over(self.color, canvas.pixels[at]);
            }
        }
    }
}

/// Source-over for a single pixel.
fn over(source: u32, behind: u32) -> u32 {
    let showing = !(source >> 24) as u8;
    source + u32::from_le_bytes(behind.to_le_bytes().map(|channel| scale(channel, showing)))
}
