//! The form in which a sprite is kept: chunks of eight pixels, each with its place.
//!
//! Clear stretches have no chunks, so they cost neither time nor memory. The solid chunks, which
//! can be copied, are kept apart from those that must be blended, and each kind is in row order.
//! Any range of rows is thus two flat loops, with no branch that depends on the picture.

use std::ops::Range;

use crate::math::simd::BLOCK;

/// Eight neighbouring premultiplied pixels, aligned so that they never straddle a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(align(32))]
pub struct Chunk(pub [u32; BLOCK]);

/// Where a chunk's first pixel is in its sprite.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: u16,
    pub y: u16,
}

/// A sprite's chunks of one kind. No two overlap.
#[derive(Clone, Debug, Default)]
pub struct Chunks {
    places: Vec<Place>,
    pixels: Vec<Chunk>,
    /// How many chunks lie above each row, and then the total.
    above: Vec<u32>,
    /// Whether they come in twos, the second just right of the first.
    pub is_paired: bool,
}

impl Chunks {
    /// Cuts rows of premultiplied pixels into the solid chunks and the others.
    ///
    /// Chunks that come in pairs draw faster, so a picture is cut that way unless it adds too many.
    pub fn cut(pixels: &[u32], width: usize) -> [Self; 2] {
        // Blending a chunk takes about three times as long as copying one.
        let cost = |is_paired| {
            let mut cost = 0;
            walk(pixels, width, is_paired, |_, pixels| {
                cost += pixels.len() * (3 - 2 * usize::from(is_solid(pixels)))
            });
            cost
        };
        let is_paired = width >= 2 * BLOCK && cost(true) * 5 <= cost(false) * 6;
        let mut kinds = [(); 2].map(|()| Self { is_paired, ..Self::default() });
        walk(pixels, width, is_paired, |place, pixels| {
            kinds[usize::from(!is_solid(pixels))].push(place, pixels);
        });
        kinds.map(|kind| kind.finished(pixels.len() / width))
    }

    /// The chunks of these rows.
    #[inline(always)]
    pub fn in_rows(&self, rows: &Range<usize>) -> (&[Place], &[Chunk]) {
        let range = self.above[rows.start] as usize..self.above[rows.end] as usize;
        (&self.places[range.clone()], &self.pixels[range])
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.places.is_empty()
    }

    /// Every chunk.
    pub fn iter(&self) -> impl Iterator<Item = (Place, &Chunk)> {
        self.places.iter().copied().zip(&self.pixels)
    }

    fn push(&mut self, Place { x, y }: Place, pixels: &[u32]) {
        self.above.resize(usize::from(y) + 1, self.places.len() as u32);
        for (&chunk, x) in pixels.as_chunks().0.iter().zip((x..).step_by(BLOCK)) {
            self.places.push(Place { x, y });
            self.pixels.push(Chunk(chunk));
        }
    }

    fn finished(mut self, height: usize) -> Self {
        self.above.resize(height + 1, self.places.len() as u32);
        self.places.shrink_to_fit();
        self.pixels.shrink_to_fit();
        self.above.shrink_to_fit();
        self
    }
}

impl Chunk {
    /// How many pixels there are up to the last that is not clear.
    pub fn inked_len(&self) -> usize {
        self.0.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1)
    }
}

/// Visits stretches of one chunk, or of two, that cover all the pixels that are not clear.
fn walk(pixels: &[u32], width: usize, is_paired: bool, mut visit: impl FnMut(Place, &[u32])) {
    let len = if is_paired { 2 * BLOCK } else { BLOCK };
    let mut padded = vec![0; width + len];
    for (row, y) in pixels.chunks_exact(width).zip(0..) {
        padded[..width].copy_from_slice(row);
        let mut x = 0;
        while let Some(clear) = padded[x..].iter().position(|&pixel| pixel != 0) {
            x += clear;
            visit(Place { x: x as u16, y }, &padded[x..x + len]);
            x += len;
        }
    }
}

fn is_solid(pixels: &[u32]) -> bool {
    pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255
}
