//! Pixels that belong to someone else, such as a window.

use std::{error, fmt};

use super::Rect;
use super::raster::Canvas;

/// A borrowed buffer to draw into, with no copy. Its pixels are as in a [`Framebuffer`](super::Framebuffer).
///
/// Whatever lies between the end of one row and the start of the next keeps its value, so a surface
/// may be a part of a larger picture.
///
/// ```
/// use blitcade::gfx::{Color, DrawList, Rect, Surface};
///
/// // Two rows of three pixels, four apart.
/// let mut window = [7_u32; 8];
/// let mut list = DrawList::new();
/// list.fill(Rect::new(1, 0, 100, 100), Color::WHITE);
/// list.render_into(&mut Surface::new(&mut window, 3, 2, 4)?);
///
/// const W: u32 = 0xFF_FFFF;
/// assert_eq!(window.map(|pixel| pixel & W), [7, W, W, 7, 7, W, W, 7]);
/// # Ok::<(), blitcade::gfx::SurfaceError>(())
/// ```
#[derive(Debug)]
pub struct Surface<'a> {
    pixels: &'a mut [u32],
    width: usize,
    height: usize,
    stride: usize,
}

/// Why a buffer cannot be a [`Surface`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SurfaceError {
    /// The stride is less than the width, so the rows would overlap.
    StrideTooSmall,
    /// The buffer ends before the last row does.
    BufferTooShort {
        /// The length that it needs, in pixels.
        needed: usize,
    },
    /// The stride times the height, or either alone, is 2³¹ or more.
    TooLarge,
}

impl<'a> Surface<'a> {
    /// `height` rows of `width` pixels that start `stride` pixels (not bytes) apart in `pixels`.
    ///
    /// # Errors
    /// If the rows overlap or do not fit the buffer. The last row needs no padding after it.
    pub fn new(
        pixels: &'a mut [u32],
        width: usize,
        height: usize,
        stride: usize,
    ) -> Result<Self, SurfaceError> {
        if stride < width {
            return Err(SurfaceError::StrideTooSmall);
        }
        if stride.max(1).saturating_mul(height.max(1)) > i32::MAX as usize {
            return Err(SurfaceError::TooLarge);
        }
        let needed = if height == 0 { 0 } else { (height - 1) * stride + width };
        let pixels = pixels.get_mut(..needed).ok_or(SurfaceError::BufferTooShort { needed })?;
        Ok(Self { pixels, width, height, stride })
    }

    /// The whole picture as a rectangle.
    pub(super) fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.width as i32, self.height as i32)
    }

    /// The pixels, for the kernels.
    pub(super) fn canvas(&mut self) -> Canvas<'_> {
        Canvas { pixels: self.pixels, pitch: self.stride as u32 }
    }
}

impl fmt::Display for SurfaceError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::StrideTooSmall => f.write_str("the stride is less than the width"),
            Self::BufferTooShort { needed } => write!(f, "the buffer needs {needed} pixels"),
            Self::TooLarge => f.write_str("a surface must have fewer than 2³¹ pixels"),
        }
    }
}

impl error::Error for SurfaceError {}
