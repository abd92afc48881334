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
}

impl Chunks {
    /// Cuts rows of premultiplied pixels into the solid chunks and the others.
    pub fn cut(
        width: usize,
        height: usize,
        mut read_row: impl FnMut(usize, &mut [u32]),
    ) -> [Self; 2] {
        let mut kinds = [Self::default(), Self::default()];
        let mut row = vec![0; width + BLOCK];
        for y in 0..height {
            kinds.iter_mut().for_each(Self::mark_row);
            read_row(y, &mut row[..width]);
            let mut x = 0;
            while let Some(clear) = row[x..].iter().position(|&pixel| pixel != 0) {
                x += clear;
                let chunk = Chunk(std::array::from_fn(|i| row[x + i]));
                let kind = &mut kinds[usize::from(!chunk.is_solid())];
                kind.places.push(Place { x: x as u16, y: y as u16 });
                kind.pixels.push(chunk);
                x += BLOCK;
            }
        }
        kinds.map(Self::finished)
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

    fn mark_row(&mut self) {
        self.above.push(self.places.len() as u32);
    }

    fn finished(mut self) -> Self {
        self.mark_row();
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

    fn is_solid(&self) -> bool {
        self.0.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255
    }
}
