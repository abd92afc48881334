//! The picture that is drawn into.

use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use super::{Color, Rect};

/// An opaque picture in memory, row by row from the top, as windowing libraries take it.
///
/// A pixel has `0xRRGGBB` in its low 24 bits. Its top byte carries no meaning.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Framebuffer {
    width: usize,
    height: usize,
    pixels: Vec<u32>,
}

impl Framebuffer {
    /// A black picture of `width` by `height` pixels.
    pub fn new(width: usize, height: usize) -> Self {
        Self { width, height, pixels: vec![Color::BLACK.premultiplied(); width * height] }
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.height
    }

    /// All `width × height` pixels.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// All `width × height` pixels, to change directly.
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// Sets every pixel to `color`, whose alpha is ignored.
    pub fn clear(&mut self, color: Color) {
        self.pixels_mut().fill(color.with_alpha(255).premultiplied());
    }

    /// The bytes of a PNG file of the picture; none if it has no pixels, which PNG cannot express.
    pub fn to_png(&self) -> Vec<u8> {
        let rgb = self.pixels().iter().flat_map(|p| [16, 8, 0].map(|shift| (p >> shift) as u8));
        let (rgb, mut file) = (rgb.collect::<Vec<_>>(), Vec::new());
        let (width, height) = (self.width as u32, self.height as u32);
        let format = image::ExtendedColorType::Rgb8;
        let written = PngEncoder::new(&mut file).write_image(&rgb, width, height, format);
        written.map(|()| file).unwrap_or_default()
    }

    /// Stretches the picture over `area` of `target`, taking the nearest pixel.
    pub fn upscale_into(&self, target: &mut Framebuffer, area: Rect) {
        let seen = area.intersect(target.bounds());
        let source = |at: i32, len: i32, of: usize| (2 * at as usize + 1) * of / (2 * len as usize);
        for y in seen.y..seen.bottom() {
            let row = &self.pixels[source(y - area.y, area.h, self.height) * self.width..];
            for x in seen.x..seen.right() {
                target.pixels[y as usize * target.width + x as usize] =
                    row[source(x - area.x, area.w, self.width)];
            }
        }
    }

    /// The whole picture as a rectangle.
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }
}
