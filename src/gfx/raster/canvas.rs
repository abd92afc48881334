//! The pixels that the kernels draw on.

use super::paint::Paint;
use crate::math::simd::{BLOCK, Cache, Lanes, prefetch};

/// A picture's rows. Kernels take it by value, so that its fields stay in registers.
pub struct Canvas<'a> {
    pub pixels: &'a mut [u32],
    /// The pixels from one row to the next.
    pub pitch: u32,
}

/// How far it is from a pixel that is being drawn to one that soon will be.
#[derive(Clone, Copy)]
pub struct Lookahead(pub isize);

impl Canvas<'_> {
    /// The same pixels, for a shorter time.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Canvas<'_> {
        Canvas { pixels: self.pixels, pitch: self.pitch }
    }

    /// The index of a pixel. Outside the picture it wraps, so that offsets can be added to it.
    #[inline(always)]
    pub(super) fn index(&self, x: i32, y: i32) -> u32 {
        (y as u32).wrapping_mul(self.pitch).wrapping_add(x as u32)
    }

    /// The `len` pixels from index `at` on. A 32-bit start cannot overflow, which saves a check.
    #[inline(always)]
    pub(super) fn span(&mut self, at: u32, len: usize) -> &mut [u32] {
        &mut self.pixels[at as usize..at as usize + len]
    }

    /// Blends one block at index `at`, where it may hang over either end of the pixels.
    #[inline(always)]
    pub(super) fn blend_edge<L: Lanes>(&mut self, source: L, at: u32, paint: impl Paint) {
        if let Some(block) = self.pixels.get_mut(at as usize..at as usize + BLOCK) {
            paint.apply(source, L::load(block)).store(block);
        } else {
            let mut block = load_overhanging(self.pixels, at);
            paint.apply(source, L::load(&block)).store(&mut block);
            store_overhanging(self.pixels, at, block);
        }
    }
}

impl Lookahead {
    /// From one index of a canvas to another.
    #[inline(always)]
    pub fn between(from: u32, to: u32) -> Self {
        Self(to.wrapping_sub(from).cast_signed() as isize)
    }

    /// Asks for the pixel that is this far from `pixels[index]`.
    #[inline(always)]
    pub fn fetch(self, pixels: &[u32], index: usize) {
        prefetch(pixels, index.wrapping_add_signed(self.0), Cache::First);
    }

    /// Asks for those from both ends of `row`, since even a short one often lies in two cache lines.
    #[inline(always)]
    pub fn fetch_ends(self, row: &[u32]) {
        self.fetch(row, 0);
        self.fetch(row, row.len().wrapping_sub(1));
    }
}

/// The block at index `at`, with zero for what is outside `pixels`.
#[cold]
fn load_overhanging(pixels: &[u32], at: u32) -> [u32; BLOCK] {
    std::array::from_fn(|i| pixels.get(at.wrapping_add(i as u32) as usize).copied().unwrap_or(0))
}

/// Stores the part of a block at index `at` that is inside `pixels`.
#[cold]
fn store_overhanging(pixels: &mut [u32], at: u32, block: [u32; BLOCK]) {
    for (value, i) in block.into_iter().zip(0..) {
        if let Some(pixel) = pixels.get_mut(at.wrapping_add(i) as usize) {
            *pixel = value;
        }
    }
}
