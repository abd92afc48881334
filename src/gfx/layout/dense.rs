//! A sprite kept as a plain rectangle.
//!
//! Drawing it loads no positions, so the CPU can fetch the pixels behind it far ahead.

use bytemuck::{Pod, Zeroable};

use super::Rows;
use crate::math::simd::{BLOCK, LINE};

/// What blending a block of a rectangle costs, in the units of [`super::Sparse::cost`].
const BLOCK_COST: usize = 8;

/// A cache line of pixels.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(64))]
struct CacheLine([u32; LINE]);

/// Rows of premultiplied pixels. Each is padded with clear ones, and so is the end.
#[derive(Clone, Debug)]
pub struct Dense {
    lines: Box<[CacheLine]>,
    pitch: u32,
    width: u32,
    height: u32,
}

/// A rectangle of premultiplied pixels, after which a whole block can still be read.
#[derive(Clone, Copy)]
pub struct Patch<'a> {
    /// From its top-left pixel on.
    pub pixels: &'a [u32],
    /// The pixels from one row to the next.
    pub pitch: u32,
    pub width: u32,
    pub height: u32,
}

impl Dense {
    pub(super) fn new(rows: Rows) -> Self {
        let pitch = rows.width.next_multiple_of(if rows.width < 3 * BLOCK { BLOCK } else { LINE });
        let len = (pitch * rows.height + BLOCK).div_ceil(LINE);
        let mut lines = vec![CacheLine::zeroed(); len].into_boxed_slice();
        let pixels: &mut [u32] = bytemuck::cast_slice_mut(&mut lines);
        for (y, row) in rows.iter().enumerate() {
            pixels[y * pitch..][..row.len()].copy_from_slice(row);
        }
        Self { lines, pitch: pitch as u32, width: rows.width as u32, height: rows.height as u32 }
    }

    /// About what it would cost to blend all of `rows` in this form.
    pub(super) fn blend_cost(rows: Rows) -> usize {
        rows.width.div_ceil(BLOCK) * rows.height * BLOCK_COST
    }

    pub(super) fn width(&self) -> u32 {
        self.width
    }

    /// The part of `width` by `height` pixels whose top-left pixel is (`x`, `y`).
    #[inline(always)]
    pub fn patch(&self, x: u32, y: u32, width: u32, height: u32) -> Patch<'_> {
        let pixels: &[u32] = bytemuck::cast_slice(&self.lines);
        Patch { pixels: &pixels[(y * self.pitch + x) as usize..], pitch: self.pitch, width, height }
    }

    /// Calls `visit` with the position and the pixels of each row.
    pub(super) fn visit(&self, visit: &mut dyn FnMut(usize, usize, &[u32])) {
        for y in 0..self.height {
            visit(0, y as usize, &self.patch(0, y, self.width, 1).pixels[..self.width as usize]);
        }
    }
}
