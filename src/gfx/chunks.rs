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
    is_paired: bool,
}

/// Consecutive chunks of one kind, and their places.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub places: &'a [Place],
    pub chunks: &'a [Chunk],
    pub is_paired: bool,
}

/// A way to cut a picture: whether each kind of chunk, the solid one first, comes in pairs.
#[derive(Clone, Copy)]
struct Cut([bool; 2]);

impl Chunks {
    /// Cuts rows of premultiplied pixels into the solid chunks and the others.
    pub fn cut(pixels: &[u32], width: usize) -> [Self; 2] {
        let cut = Cut::cheapest(pixels, width);
        let mut kinds = cut.0.map(|is_paired| Self { is_paired, ..Self::default() });
        cut.walk(pixels, width, &mut |kind, place, pixels| kinds[kind].push(place, pixels));
        kinds.map(|kind| kind.finished(pixels.len() / width))
    }

    /// The chunks of these rows.
    #[inline(always)]
    pub fn in_rows(&self, rows: &Range<usize>) -> Run<'_> {
        let range = self.above[rows.start] as usize..self.above[rows.end] as usize;
        Run { places: &self.places[range.clone()], chunks: &self.pixels[range], ..self.all() }
    }

    #[inline(always)]
    pub fn all(&self) -> Run<'_> {
        Run { places: &self.places, chunks: &self.pixels, is_paired: self.is_paired }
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

impl Cut {
    const ALL: [Self; 3] = [Self([false, false]), Self([true, false]), Self([true, true])];
    /// About what it costs to draw a chunk of each kind, and a pair, in instructions.
    const COSTS: [[usize; 2]; 2] = [[10, 14], [19, 27]];

    /// A pair draws faster than two chunks, but follows a picture's outline less closely.
    fn cheapest(pixels: &[u32], width: usize) -> Self {
        let cost = |cut: &Self| {
            let mut cost = 0;
            cut.walk(pixels, width, &mut |kind, _, _| {
                cost += Self::COSTS[kind][usize::from(cut.0[kind])];
            });
            cost
        };
        let cuts = Self::ALL.into_iter().filter(|_| width >= 2 * BLOCK);
        cuts.min_by_key(cost).unwrap_or(Self::ALL[0])
    }

    /// Visits chunks or pairs, each with its kind, that cover all the pixels that are not clear.
    fn walk(self, pixels: &[u32], width: usize, visit: &mut dyn FnMut(usize, Place, &[u32])) {
        let lens = self.0.map(|is_paired| if is_paired { 2 * BLOCK } else { BLOCK });
        let mut padded = vec![0; width + 2 * BLOCK];
        for (row, y) in pixels.chunks_exact(width).zip(0..) {
            padded[..width].copy_from_slice(row);
            let mut x = 0;
            while let Some(clear) = padded[x..].iter().position(|&pixel| pixel != 0) {
                x += clear;
                let kind = usize::from(!is_solid(&padded[x..x + lens[0]]));
                visit(kind, Place { x: x as u16, y }, &padded[x..x + lens[kind]]);
                x += lens[kind];
            }
        }
    }
}

fn is_solid(pixels: &[u32]) -> bool {
    pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255
}
