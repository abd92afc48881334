//! What each draw must produce, said plainly, one pixel at a time.
//!
//! It shares no arithmetic with the renderer. The tests and the render benchmark both check by it.

use super::{Framebuffer, Rect, Vec2};

/// A premultiplied pixel: red, green, blue, alpha.
pub type Pixel = [u32; 4];

/// A picture as rows of straight RGBA.
#[derive(Clone)]
pub struct Picture {
    pub width: i32,
    pub height: i32,
    pub rgba: Vec<[u8; 4]>,
}

impl Picture {
    /// The picture that has `color(x, y)` at each pixel.
    pub fn from_fn(width: i32, height: i32, mut color: impl FnMut(i32, i32) -> [u8; 4]) -> Self {
        Self {
            width,
            height,
            rgba: (0..width * height).map(|i| color(i % width, i / width)).collect(),
        }
    }

    /// The pixel at (`x`, `y`); clear outside.
    pub fn pixel(&self, x: i64, y: i64) -> Pixel {
        let [width, height] = [self.width, self.height].map(i64::from);
        let inside = (0..width).contains(&x) && (0..height).contains(&y);
        if inside { premultiply(self.rgba[(y * width + x) as usize]) } else { [0; 4] }
    }

    /// The pixel that shows at (`x`, `y`) of the frame when the picture is scaled, turned and
    /// centred on `centre`. Texel coordinates have 16 fractional bits.
    pub fn turned(&self, centre: Vec2, radians: f32, scale: Vec2, x: i32, y: i32) -> Pixel {
        let texel = |slope: Vec2, size: i32| {
            let [per_x, per_y] = [slope.x, slope.y].map(|s| (f64::from(s) * 65536.0).round());
            let corner = (0.5 - f64::from(centre.x)) * per_x + (0.5 - f64::from(centre.y)) * per_y;
            let origin = (f64::from(size) * 32768.0 + corner) as i64;
            (origin + i64::from(x) * per_x as i64 + i64::from(y) * per_y as i64) >> 16
        };
        let across = Vec2::from_angle(radians);
        let down = Vec2::new(-across.y, across.x);
        self.pixel(texel(across / scale.x, self.width), texel(down / scale.y, self.height))
    }
}

/// `a × b / 255`, to the nearest.
pub fn times(a: u32, b: u32) -> u32 {
    (2 * a * b + 255) / 510
}

pub fn premultiply(rgba: [u8; 4]) -> Pixel {
    let [r, g, b, a] = rgba.map(u32::from);
    [times(r, a), times(g, a), times(b, a), a]
}

/// Blends `source(x, y)` over each pixel of `area` that is in the frame.
pub fn blend(frame: &mut Framebuffer, area: Rect, source: impl Fn(i32, i32) -> Pixel) {
    let width = frame.width() as i32;
    let area = area.intersect(Rect::new(0, 0, width, frame.height() as i32));
    for y in area.y..area.bottom() {
        for x in area.x..area.right() {
            let pixel = &mut frame.pixels_mut()[(y * width + x) as usize];
            let [r, g, b, a] = source(x, y);
            let over = |top: u32, shift: u32| {
                (top + times(*pixel >> shift & 255, 255 - a)).min(255) << shift
            };
            *pixel = over(r, 16) | over(g, 8) | over(b, 0);
        }
    }
}

/// Stretches `source` over `area` of `frame`.
pub fn upscale(frame: &mut Framebuffer, area: Rect, source: &Framebuffer) {
    let under = |at: i32, len: i32, of: usize| {
        ((f64::from(at) + 0.5) * of as f64 / f64::from(len)) as usize
    };
    blend(frame, area, |x, y| {
        let x = under(x - area.x, area.w, source.width());
        let y = under(y - area.y, area.h, source.height());
        let [_, r, g, b] = source.pixels()[y * source.width() + x].to_be_bytes();
        premultiply([r, g, b, 255])
    });
}
