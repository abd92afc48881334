//! Pictures that are ready to draw.

use super::sheet::{Picture, check_size};
use super::{Color, ImageError};

/// A picture with alpha, prepared once so that it draws quickly.
#[derive(Clone, Debug)]
pub struct Sprite {
    width: i32,
    height: i32,
    pixels: Vec<u32>,
}

impl Sprite {
    /// Makes a sprite from rows of straight red, green, blue and alpha bytes.
    ///
    /// # Errors
    /// If `rgba` has the wrong length, or the size is zero or over 8192 a side or 2²⁴ in all.
    pub fn from_rgba(width: u32, height: u32, rgba: &[u8]) -> Result<Self, ImageError> {
        check_size(width, height)?;
        let (wanted, given) = ((width * height * 4) as usize, rgba.len());
        if given != wanted {
            let fault = format!("{width}x{height} pixels need {wanted} bytes, not {given}");
            return Err(ImageError(fault));
        }
        let colors = rgba.as_chunks().0.iter().map(|&pixel| Color::from_channels(pixel));
        Ok(Self::from_colors(width, height, colors))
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

    pub(super) fn from_colors(w: u32, h: u32, colors: impl Iterator<Item = Color>) -> Self {
        Self {
            width: w as i32,
            height: h as i32,
            pixels: colors.map(Color::premultiplied).collect(),
        }
    }

    pub(super) fn pixel(&self, x: i32, y: i32) -> u32 {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The smallest rectangle that holds every pixel that is not clear.
    pub(super) fn ink(&self) -> super::Rect {
        let inked = |&x: &i32| (0..self.height).any(|y| self.pixel(x, y) != 0);
        let left = (0..self.width).find(inked).unwrap_or(0);
        let right = (0..self.width).rfind(inked).map_or(0, |x| x + 1);
        super::Rect::new(left, 0, right - left, self.height)
    }
}
