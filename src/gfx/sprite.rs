//! Pictures that are ready to draw.

use std::sync::OnceLock;

use super::layout::Layout;
use super::raster::Area;
use super::sheet::{Picture, check_size};
use super::{Color, ImageError, Rect};
use crate::math::simd::MAX_LANES;

/// A picture with alpha, prepared once so that it draws quickly.
///
/// It takes about 5 bytes for each pixel that is not clear, and as much again for each way in which
/// it has been drawn flipped. The first time that it is drawn
/// [transformed](super::DrawList::transformed) it gains a plain copy, of 4 bytes a pixel.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: i32,
    height: i32,
    /// The smallest rectangle that holds every pixel that is not clear.
    pub(super) ink: Rect,
    upright: Layout,
    /// Flipped left to right, upside down, and both.
    flipped: [OnceLock<Box<Layout>>; 3],
    texture: OnceLock<Vec<u32>>,
    /// Itself, repeated sideways.
    widened: OnceLock<Box<Sprite>>,
}

impl Sprite {
    /// Makes a sprite from rows of straight red, green, blue and alpha bytes.
    ///
    /// # Errors
    /// If `rgba` has the wrong length, or the size is zero or over 8192 a side or 2²⁴ in all.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ImageError> {
        check_size(width, height)?;
        let wanted = (width * height * 4) as usize;
        let given = rgba.len();
        if given != wanted {
            let cause = format!("{width}x{height} pixels need {wanted} bytes, not {given}");
            return Err(ImageError(cause));
        }
        Ok(Self::from_rows(width, height, rgba.as_chunks().0, width))
    }

    /// Decodes a PNG of any colour type.
    ///
    /// # Errors
    /// If the file is damaged, or has a side over 8192 pixels or more than 2²⁴ pixels in all.
    pub fn from_png(bytes: &[u8]) -> Result<Self, ImageError> {
        Picture::decode(bytes).map(|picture| picture.cut(0, 0, picture.width, picture.height))
    }

    /// The width in pixels.
    pub fn width(&self) -> i32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> i32 {
        self.height
    }

    /// Makes a sprite from straight RGBA rows that start `pitch` pixels apart.
    pub(super) fn from_rows(width: u32, height: u32, rgba: &[[u8; 4]], pitch: u32) -> Self {
        let mut pixels = Vec::with_capacity((width * height) as usize);
        for row in rgba.chunks(pitch as usize).take(height as usize) {
            let colors = row[..width as usize].iter().map(|&pixel| Color::from_channels(pixel));
            pixels.extend(colors.map(Color::premultiplied));
        }
        Self::from_premultiplied(&pixels, width as usize)
    }

    /// The sprite repeated sideways, if it is so narrow that a row of it would be slow to draw.
    pub(crate) fn widened(&self) -> &Self {
        const WIDE_ENOUGH: usize = 64;
        let width = self.width as usize;
        if width >= WIDE_ENOUGH {
            return self;
        }
        self.widened.get_or_init(|| {
            let times = WIDE_ENOUGH.div_ceil(width);
            let pixels: Vec<u32> =
                self.pixels().chunks(width).flat_map(|row| row.repeat(times)).collect();
            Box::new(Self::from_premultiplied(&pixels, width * times))
        })
    }

    fn from_premultiplied(pixels: &[u32], width: usize) -> Self {
        let ink = ink(pixels, width);
        Self {
            width: width as i32,
            height: (pixels.len() / width) as i32,
            ink,
            upright: Layout::new(pixels, width, ink),
            flipped: Default::default(),
            texture: OnceLock::new(),
            widened: OnceLock::new(),
        }
    }

    /// The pixels, flipped as asked. With a copy for each way, the kernels need not know of flips.
    #[inline(always)]
    pub(super) fn layout(&self, flip_x: bool, flip_y: bool) -> &Layout {
        match usize::from(flip_x) + 2 * usize::from(flip_y) {
            0 => &self.upright,
            way => self.flipped[way - 1].get_or_init(|| Box::new(self.flip(flip_x, flip_y))),
        }
    }

    /// The premultiplied pixels row by row, with one more column and one more row that are clear,
    /// and room for a vector to overhang.
    pub(super) fn texture(&self) -> &[u32] {
        self.texture.get_or_init(|| {
            let pitch = self.width as usize + 1;
            let mut texture = vec![0; pitch * (self.height as usize + 1) + MAX_LANES];
            self.upright.unpack(&mut texture, pitch);
            texture
        })
    }

    /// The premultiplied pixels row by row.
    fn pixels(&self) -> Vec<u32> {
        let mut pixels = vec![0; (self.width * self.height) as usize];
        self.upright.unpack(&mut pixels, self.width as usize);
        pixels
    }

    fn flip(&self, flip_x: bool, flip_y: bool) -> Layout {
        let width = self.width as usize;
        let mut pixels = self.pixels();
        // Reversing all the pixels flips both ways.
        if flip_y {
            pixels.reverse();
        }
        if flip_x != flip_y {
            for row in pixels.chunks_mut(width) {
                row.reverse();
            }
        }
        Layout::new(&pixels, width, ink(&pixels, width))
    }
}

/// The smallest rectangle that holds every pixel that is not clear.
fn ink(pixels: &[u32], width: usize) -> Rect {
    let rows = pixels.chunks(width).zip(0..).filter_map(|(row, top)| {
        let left = row.iter().position(|&pixel| pixel != 0)? as i32;
        let last = row.iter().rposition(|&pixel| pixel != 0)? as i32;
        Some(Area { left, top, right: last + 1, bottom: top + 1 })
    });
    rows.reduce(Area::union).map(Rect::from).unwrap_or_default()
}
