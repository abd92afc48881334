//! One bit for each pixel of a sprite: whether it is opaque.

use super::{Rows, is_opaque};
use crate::math::simd::{BLOCK, MAX_LANES};

/// The columns in a strip, whose bits for one row make a word.
pub const STRIP: i32 = u32::BITS as i32;

/// The bits, in upright strips, so that a vector holds many rows. The lowest bit is the leftmost.
#[derive(Clone, Debug)]
pub struct Mask {
    /// An empty strip, the sprite's strips, another empty one, and room for a vector to overhang.
    words: Box<[u32]>,
    height: usize,
}

impl Mask {
    pub(super) fn new(rows: Rows) -> Self {
        // The footprint may be up to a block wider than the picture.
        let strips = (rows.width + BLOCK).div_ceil(STRIP as usize) + 2;
        let mut words = vec![0; strips * rows.height + MAX_LANES].into_boxed_slice();
        for (y, row) in rows.iter().enumerate() {
            for (strip, pixels) in row.chunks(STRIP as usize).enumerate() {
                let bits = pixels.iter().rev().map(|&pixel| u32::from(is_opaque(pixel)));
                words[(strip + 1) * rows.height + y] = bits.fold(0, |word, bit| word << 1 | bit);
            }
        }
        Self { words, height: rows.height }
    }

    /// The words of a strip from row `y` down. The strips just outside the sprite are empty.
    #[inline(always)]
    pub fn strip(&self, strip: i32, y: i32) -> &[u32] {
        &self.words[(strip + 1) as usize * self.height + y as usize..]
    }
}
