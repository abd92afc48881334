//! A 2D renderer that runs on the CPU.
//!
//! Load [`Sprite`]s once. Each frame, record draws in a [`DrawList`] and render it into a
//! [`Framebuffer`], whose pixels any windowing library can show, or straight into that library's
//! own buffer as a [`Surface`].
//!
//! ```
//! use blitcade::gfx::{Color, DrawList, Framebuffer, Rect, Sprite, Style};
//!
//! let spark = Sprite::from_rgba(2, 1, &[255, 0, 0, 255, 0, 255, 0, 128])?;
//! let mut frame = Framebuffer::new(320, 180);
//!
//! let mut list = DrawList::new();
//! list.fill(Rect::new(0, 0, 320, 180), Color::rgb(0x000040));
//! list.sprite(&spark, 0, 0);
//! list.styled(&spark, 2, 0, Style::PLAIN.flip_x(true).additive());
//! list.render(&mut frame);
//!
//! let row: Vec<u32> = frame.pixels()[..4].iter().map(|pixel| pixel & 0xFF_FFFF).collect();
//! assert_eq!(row, [0xFF0000, 0x008020, 0x008040, 0xFF0040]);
//! # Ok::<(), blitcade::gfx::ImageError>(())
//! ```
//!
//! Blending is premultiplied source-over on the 8-bit values as they are stored, and every
//! division by 255 is rounded to the nearest. The pixels are the same on every machine, whichever
//! [`simd_path`] draws them.

mod color;
mod font;
mod framebuffer;
mod layout;
mod list;
mod raster;
mod rect;
#[cfg(feature = "arcade")]
mod scaler;
mod sheet;
mod sprite;
mod style;
mod surface;
#[cfg(test)]
mod tests;
mod transform;

pub use color::Color;
pub use font::Font;
pub use framebuffer::Framebuffer;
pub use list::DrawList;
pub use rect::Rect;
#[cfg(feature = "arcade")]
pub(crate) use scaler::Scaler;
pub use sheet::{ImageError, Sheet};
pub use sprite::Sprite;
pub use style::Style;
pub use surface::{Surface, SurfaceError};
pub use transform::Transform;

/// The instruction set that drawing uses: `avx512`, `avx2`, `neon` or `portable`.
///
/// It is the widest that the CPU has. The environment variable `BLITCADE_SIMD`, read once, narrows
/// it: `avx2` rules out AVX-512, and `off` leaves the portable path. The broadphase takes the
/// same path, except that it keeps to AVX2 on the CPUs before Ice Lake.
pub fn simd_path() -> &'static str {
    crate::math::simd::Path::widest().name()
}
