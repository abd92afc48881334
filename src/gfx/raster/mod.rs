//! The kernels that turn draws into pixels, each written once for every vector width.
//!
//! Blending a clear pixel changes nothing. So the kernels have no scalar edge loops: they clear the
//! source lanes that fall outside the clip and blend a whole vector, which at worst rewrites some
//! neighbouring pixels, or the framebuffer's margin, with what was there.

mod area;
mod bands;
mod blit;
mod fill;
mod line;
mod paint;
mod span;
mod upscale;
mod warp;

pub use area::Area;
pub use bands::{Bands, Render};
pub use blit::Blit;
pub use line::Line;
pub use upscale::Upscale;
pub use warp::Warp;

use super::framebuffer::MARGIN;

/// Positions are kept within this many pixels of the origin, so that sums of them fit an `i32`.
const REACH: i32 = 1 << 29;

/// One entry of a draw list.
#[derive(Clone, Copy, Debug)]
pub struct Draw<'a> {
    /// The pixels that it may touch: its bounds within its clip.
    pub area: Area,
    pub shape: Shape<'a>,
}

/// What a draw puts in its area.
#[derive(Clone, Copy, Debug)]
pub enum Shape<'a> {
    Blit(Blit<'a>),
    /// An index into the list's warps, which would double the size of every draw if kept here.
    Warp(usize),
    /// A premultiplied colour.
    Fill(u32),
    Line(Line),
}

/// A framebuffer's pixels with its margins.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    /// The pixels from one row to the next.
    pub pitch: u32,
}

impl Canvas<'_> {
    /// The index of a pixel. Outside the picture it wraps, so that offsets can be added to it.
    #[inline(always)]
    fn index(&self, x: i32, y: i32) -> u32 {
        (y as u32).wrapping_mul(self.pitch).wrapping_add(x as u32).wrapping_add(MARGIN as u32)
    }
}
