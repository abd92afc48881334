//! The kernels that turn draws into pixels, each written once for every vector width.
//!
//! Blending a clear pixel changes nothing. So the kernels have no scalar edge loops: they clear the
//! source lanes that fall outside the clip and blend a whole block, which at worst rewrites some
//! neighbouring pixels with what was there.
//!
//! A kernel mostly waits for the pixels behind it. So each blend also asks for the pixels at the
//! same place in the next draw, which is often about as large and then finds its own in the cache.

mod area;
mod bands;
mod blit;
mod canvas;
mod chunks;
mod cull;
mod exposure;
mod fill;
mod line;
mod paint;
mod patch;
mod render;
mod stamps;
mod upscale;
mod warp;

pub use area::Area;
pub use blit::Blit;
pub use canvas::Canvas;
pub use cull::Scenery;
pub use line::Line;
pub use render::{Render, Scratch, Thresholds};
pub use upscale::Upscale;
pub use warp::Warp;

use super::layout::Layout;
use super::style::Shade;

/// Positions are kept within this many pixels of the origin, so that sums of them fit an `i32`.
pub const REACH: i32 = 1 << 29;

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
    /// The whole of a sprite that is not large. Most draws are stamps.
    Stamp(&'a Layout, Shade),
    Blit(Blit<'a>),
    /// An index into the list's warps, which would double the size of every draw if kept here.
    Warp(usize),
    /// A premultiplied colour.
    Fill(u32),
    Line(Line),
}

impl<'a> Draw<'a> {
    /// Its sprite and where that lands, if it is an upright one.
    #[inline(always)]
    fn blit(&self) -> Option<Blit<'a>> {
        match self.shape {
            Shape::Stamp(layout, shade) => Some(Blit::filling(self.area, layout, shade)),
            Shape::Blit(blit) => Some(blit),
            _ => None,
        }
    }

    /// The part of it that is in `area`, which lies within its own.
    fn cut_to(&self, area: Area) -> Self {
        Self { area, shape: self.blit().map_or(self.shape, Shape::Blit) }
    }
}

/// An empty vector in the memory of `items`: `collect` reuses it when the layouts are the same.
pub fn emptied<T, U>(items: Vec<T>) -> Vec<U> {
    items.into_iter().filter_map(|_| None).collect()
}
