//! The form in which a sprite is kept: chunks of eight pixels, each with its place.
//!
//! Clear stretches have no chunks, so they cost neither time nor memory. The solid chunks, which
//! can be copied, are kept apart from those that must be blended, and each kind is in row order.
//! Any range of rows is thus two flat loops, with no branch that depends on the picture. Only a
//! large sprite gains by a loop for each span of solid chunks.

use std::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::math::simd::BLOCK;

/// Eight neighbouring premultiplied pixels, aligned so that they never straddle a cache line.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C, align(32))]
pub struct Chunk(pub [u32; BLOCK]);

/// Where a chunk's first pixel is in its sprite.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: u16,
    pub y: u16,
}

/// How chunks that are side by side may be drawn together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Grouping {
    #[default]
    Single,
    /// They come in twos, the second just right of the first.
    Pairs,
    /// They are solid, and come in long stretches, each of which is copied as one.
    Spans,
}

/// A sprite's chunks of one kind. No two overlap.
#[derive(Clone, Debug, Default)]
pub struct Chunks {
    places: Vec<Place>,
    pixels: Vec<Chunk>,
    /// How many chunks lie above each row, and then the total.
    above: Vec<u32>,
    grouping: Grouping,
    /// With [`Grouping::Spans`], the place and the length in pixels of each.
    spans: Vec<(Place, u32)>,
}

/// Consecutive chunks of one kind, and their places.
#[derive(Clone, Copy)]
pub struct Run<'a> {
    pub places: &'a [Place],
    pub chunks: &'a [Chunk],
    pub grouping: Grouping,
}

/// The spans of some rows, each as its place and its pixels.
pub struct Spans<'a> {
    spans: std::slice::Iter<'a, (Place, u32)>,
    pixels: &'a [u32],
}

/// A way to cut a picture: the grouping of each kind of chunk, the solid one first.
#[derive(Clone, Copy)]
struct Cut([Grouping; 2]);

impl Chunks {
    /// Cuts rows of premultiplied pixels into the solid chunks and the others.
    pub fn cut(pixels: &[u32], width: usize) -> [Self; 2] {
        let cut = Cut::cheapest(pixels, width);
        let mut kinds = cut.0.map(|grouping| Self { grouping, ..Self::default() });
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
        Run { places: &self.places, chunks: &self.pixels, grouping: self.grouping }
    }

    /// The spans of these rows: none, unless that is how the chunks are grouped.
    pub fn spans(&self, rows: &Range<usize>) -> Spans<'_> {
        let above = |row| self.spans.partition_point(|(place, _)| usize::from(place.y) < row);
        let pixels = bytemuck::cast_slice(self.in_rows(rows).chunks);
        Spans { spans: self.spans[above(rows.start)..above(rows.end)].iter(), pixels }
    }

    #[inline(always)]
    pub fn has_spans(&self) -> bool {
        self.grouping == Grouping::Spans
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
        if self.has_spans() {
            self.spans.push((Place { x, y }, pixels.len() as u32));
        }
    }

    fn finished(mut self, height: usize) -> Self {
        self.above.resize(height + 1, self.places.len() as u32);
        self.places.shrink_to_fit();
        self.pixels.shrink_to_fit();
        self.above.shrink_to_fit();
        self.spans.shrink_to_fit();
        self
    }
}

impl<'a> Iterator for Spans<'a> {
    type Item = (Place, &'a [u32]);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let &(place, len) = self.spans.next()?;
        Some((place, self.pixels.split_off(..len as usize)?))
    }
}

impl Chunk {
    /// How many pixels there are up to the last that is not clear.
    pub fn inked_len(&self) -> usize {
        self.0.iter().rposition(|&pixel| pixel != 0).map_or(0, |last| last + 1)
    }
}

impl Grouping {
    /// About what it costs to draw a group of `len` pixels of a kind, in instructions.
    fn cost(self, kind: usize, len: usize) -> usize {
        match self {
            Self::Single => [10, 19][kind],
            Self::Pairs => [14, 27][kind],
            Self::Spans => 24 + 3 * len / BLOCK,
        }
    }

    /// The pixels in its smallest group.
    fn least(self) -> usize {
        if self == Self::Pairs { 2 * BLOCK } else { BLOCK }
    }
}

impl Cut {
    const ALL: [Self; 4] = {
        use Grouping::{Pairs, Single, Spans};
        [Self([Single, Single]), Self([Pairs, Single]), Self([Pairs, Pairs]), Self([Spans, Single])]
    };

    /// A pair draws faster than two chunks, but follows a picture's outline less closely. A span is
    /// faster still once it is under way.
    fn cheapest(pixels: &[u32], width: usize) -> Self {
        let cost = |cut: &Self| {
            let mut cost = 0;
            cut.walk(pixels, width, &mut |kind, _, group| {
                cost += cut.0[kind].cost(kind, group.len())
            });
            cost
        };
        let cuts = Self::ALL.into_iter().filter(|_| width >= 2 * BLOCK);
        cuts.min_by_key(cost).unwrap_or(Self::ALL[0])
    }

    /// Visits groups of chunks, each with its kind, that cover all the pixels that are not clear.
    fn walk(self, pixels: &[u32], width: usize, visit: &mut dyn FnMut(usize, Place, &[u32])) {
        let mut padded = vec![0; width + 2 * BLOCK];
        for (row, y) in pixels.chunks_exact(width).zip(0..) {
            padded[..width].copy_from_slice(row);
            let mut x = 0;
            while let Some(clear) = padded[x..].iter().position(|&pixel| pixel != 0) {
                x += clear;
                let (kind, len) = self.first_group(&padded[x..]);
                visit(kind, Place { x: x as u16, y }, &padded[x..x + len]);
                x += len;
            }
        }
    }

    /// The kind and the length of the group with which `row` starts.
    fn first_group(self, row: &[u32]) -> (usize, usize) {
        let kind = usize::from(!is_solid(&row[..self.0[0].least()]));
        match self.0[kind] {
            Grouping::Spans => {
                (kind, BLOCK * row.chunks(BLOCK).take_while(|c| is_solid(c)).count())
            }
            grouping => (kind, grouping.least()),
        }
    }
}

fn is_solid(pixels: &[u32]) -> bool {
    pixels.iter().fold(u32::MAX, |all, pixel| all & pixel) >> 24 == 255
}
