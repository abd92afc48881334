//! The picture that is drawn into.

use image::ImageEncoder;
use image::codecs::png::PngEncoder;

use super::raster::Upscale;
use super::{Color, Rect, Surface};
use crate::math::simd::{LINE, MAX_LANES, Path};

/// Spare pixels after the picture, so that a vector may be read from anywhere in it.
const MARGIN: usize = MAX_LANES;

/// An opaque picture in memory, row by row from the top, as windowing libraries take it.
///
/// A pixel has `0xRRGGBB` in its low 24 bits. Its top byte carries no meaning.
#[derive(Debug)]
pub struct Framebuffer {
    width: usize,
    height: usize,
    /// The picture and its margin.
    storage: Vec<u32>,
    /// The index of the first pixel, chosen to start a cache line.
    origin: usize,
}

impl Framebuffer {
    /// A black picture of `width` by `height` pixels.
    ///
    /// # Panics
    /// If it would have 2³¹ pixels or more, in all or on one side.
    pub fn new(width: usize, height: usize) -> Self {
        let most = width.max(1).saturating_mul(height.max(1));
        assert!(most <= i32::MAX as usize, "a {width}x{height} framebuffer is too large");
        let storage = vec![Color::BLACK.premultiplied(); width * height + MARGIN + LINE];
        let past_line = storage.as_ptr().addr() / size_of::<u32>() % LINE;
        Self { width, height, storage, origin: LINE - past_line }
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
    #[inline]
    pub fn pixels(&self) -> &[u32] {
        &self.storage[self.origin..][..self.width * self.height]
    }

    /// All `width × height` pixels, to change directly.
    #[inline]
    pub fn pixels_mut(&mut self) -> &mut [u32] {
        &mut self.storage[self.origin..][..self.width * self.height]
    }

    /// Sets every pixel to `color`, whose alpha is ignored.
    pub fn clear(&mut self, color: Color) {
        self.pixels_mut().fill(color.with_alpha(255).premultiplied());
    }

    /// The bytes of a PNG file of the picture; none if it has no pixels, which PNG cannot express.
    pub fn to_png(&self) -> Vec<u8> {
        let rgb = self.pixels().iter().flat_map(|p| [16, 8, 0].map(|shift| (p >> shift) as u8));
        let rgb: Vec<u8> = rgb.collect();
        let mut file = Vec::new();
        let [width, height] = [self.width as u32, self.height as u32];
        let format = image::ExtendedColorType::Rgb8;
        let written = PngEncoder::new(&mut file).write_image(&rgb, width, height, format);
        written.map(|()| file).unwrap_or_default()
    }

    /// Stretches the picture over `area` of `target`, which may be of any size and hang over the
    /// edges. Each pixel takes the colour that lies under its centre.
    ///
    /// ```
    /// use blitcade::gfx::{Color, Framebuffer, Rect};
    ///
    /// let (mut frame, mut window) = (Framebuffer::new(640, 360), Framebuffer::new(1280, 800));
    /// frame.clear(Color::WHITE);
    /// frame.upscale_into(&mut window, Rect::new(0, 40, 1280, 720));
    /// assert_eq!(window.pixels()[40 * 1280] & 0xFF_FFFF, 0xFF_FFFF);
    /// ```
    pub fn upscale_into(&self, target: &mut Framebuffer, area: Rect) {
        self.upscale_into_surface(&mut target.surface(), area);
    }

    /// As [`upscale_into`](Self::upscale_into), for a borrowed buffer.
    pub fn upscale_into_surface(&self, target: &mut Surface, area: Rect) {
        let bounds = target.bounds();
        Path::chosen().run(Upscale { source: self, target: target.canvas(), bounds, area });
    }

    /// The whole picture as a rectangle.
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// The pixels from the start of row `y` to the end of the margin.
    pub(super) fn rows_from(&self, y: usize) -> &[u32] {
        &self.storage[self.origin + y * self.width..]
    }

    /// The picture, to draw into.
    pub(super) fn surface(&mut self) -> Surface<'_> {
        let Self { width, height, .. } = *self;
        Surface::new(self.pixels_mut(), width, height, width).expect("`new` has checked the size")
    }
}

impl Clone for Framebuffer {
    fn clone(&self) -> Self {
        let mut copy = Self::new(self.width, self.height);
        copy.pixels_mut().copy_from_slice(self.pixels());
        copy
    }
}

/// Framebuffers are equal when they show the same picture.
impl PartialEq for Framebuffer {
    fn eq(&self, other: &Self) -> bool {
        let mut pixels = self.pixels().iter().zip(other.pixels());
        self.bounds() == other.bounds() && pixels.all(|(a, b)| (a ^ b) & 0xFF_FFFF == 0)
    }
}

impl Eq for Framebuffer {}
