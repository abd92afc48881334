//! A sprite kept as chunks of eight pixels, each with its place.
//!
//! Clear stretches have no chunks, so they cost neither time nor memory. The opaque chunks, which
//! can be copied, are kept apart from those that must be blended. A whole sprite is thus two flat
//! loops, with no branch that depends on the picture. Only a large sprite gains by a loop for each
//! long span of opaque pixels.

use std::ops::Range;

use super::{Rows, is_opaque};
use crate::math::simd::BLOCK;

/// Chunks are grouped in upright slices of this many columns, so that a clip at the side of a wide
/// sprite cuts through one slice and leaves the others whole.
pub const SLICE: i32 = 64;
/// The fewest pixels in a span, and in a sprite that has spans.
const SHORTEST_SPAN: usize = 32;
const SMALLEST_WITH_SPANS: usize = 8192;

/// Eight neighbouring premultiplied pixels, aligned so that they never straddle a cache line.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(32))]
pub struct Chunk(pub [u32; BLOCK]);

/// Where the first pixel of a chunk or a span is in its sprite.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    pub x: u16,
    pub y: u16,
}

/// A sprite's pixels that are not clear. No two chunks or spans overlap.
#[derive(Clone, Debug)]
pub struct Sparse {
    pub opaque: Chunks,
    pub blended: Chunks,
    pub spans: Option<Box<Spans>>,
}

/// A sprite's chunks of one kind, slice by slice, and in each slice row by row.
#[derive(Clone, Debug)]
pub struct Chunks {
    places: Box<[Place]>,
    chunks: Box<[Chunk]>,
    /// For each row of each slice, how many chunks come before it, and then the total.
    starts: Box<[u32]>,
    height: usize,
}

/// Consecutive chunks of one kind, and their places.
#[derive(Clone, Copy)]
pub struct ChunkList<'a> {
    pub places: &'a [Place],
    pub chunks: &'a [Chunk],
}

/// Long runs of opaque pixels, row by row.
#[derive(Clone, Debug, Default)]
pub struct Spans {
    spans: Vec<Span>,
    /// The spans' pixels, and then a clear block.
    pub pixels: Vec<u32>,
    /// For each row, how many spans come before it, and then the total.
    starts: Vec<u32>,
}

/// A run of opaque pixels.
#[derive(Clone, Copy, Debug)]
pub struct Span {
    pub place: Place,
    pub len: u32,
    /// The index of its first pixel in [`Spans::pixels`].
    pub start: u32,
}

/// Cuts rows into chunks and spans.
#[derive(Default)]
struct Cutter {
    opaque: Vec<(Place, Chunk)>,
    blended: Vec<(Place, Chunk)>,
    spans: Spans,
    allows_spans: bool,
}

impl Sparse {
    pub(super) fn new(rows: Rows) -> Self {
        let allows_spans = rows.width * rows.height >= SMALLEST_WITH_SPANS;
        let mut cutter = Cutter { allows_spans, ..Cutter::default() };
        for (row, y) in rows.iter().zip(0..) {
            cutter.cut(row, y);
        }
        Self {
            opaque: Chunks::new(cutter.opaque, rows),
            blended: Chunks::new(cutter.blended, rows),
            spans: cutter.spans.finish(rows.height),
        }
    }

    /// About what it costs to draw, in tenths of a nanosecond.
    pub(super) fn cost(&self) -> usize {
        let spans = self.spans.as_ref().map_or(0, |s| 40 * s.spans.len() + s.pixels.len() / 2);
        spans + 7 * self.opaque.places.len() + 12 * self.blended.places.len()
    }

    /// The columns up to the end of the rightmost chunk or span.
    pub(super) fn width(&self) -> i32 {
        let mut width = 0;
        self.visit(&mut |x, _, pixels| width = width.max(x + pixels.len()));
        width as i32
    }

    /// Calls `visit` with the position and the pixels of each chunk and span.
    pub(super) fn visit(&self, visit: &mut dyn FnMut(usize, usize, &[u32])) {
        for kind in [&self.opaque, &self.blended] {
            for (place, chunk) in kind.places.iter().zip(&kind.chunks) {
                visit(place.x.into(), place.y.into(), &chunk.0);
            }
        }
        if let Some(Spans { spans, pixels, .. }) = self.spans.as_deref() {
            for &Span { place, len, start } in spans {
                visit(place.x.into(), place.y.into(), &pixels[start as usize..][..len as usize]);
            }
        }
    }
}

impl Chunks {
    /// Groups chunks, which come in row order, by slice.
    fn new(mut all: Vec<(Place, Chunk)>, rows: Rows) -> Self {
        let slot = |place: &Place| {
            usize::from(place.x) / SLICE as usize * rows.height + usize::from(place.y)
        };
        all.sort_by_key(|(place, _)| place.x / SLICE as u16);
        // A chunk may reach into one more slice than the picture does.
        let slices = (rows.width + BLOCK).div_ceil(SLICE as usize);
        Self {
            places: all.iter().map(|&(place, _)| place).collect(),
            chunks: all.iter().map(|&(_, chunk)| chunk).collect(),
            starts: starts(all.iter().map(|(place, _)| slot(place)), slices * rows.height).into(),
            height: rows.height,
        }
    }

    #[inline(always)]
    pub fn all(&self) -> ChunkList<'_> {
        ChunkList { places: &self.places, chunks: &self.chunks }
    }

    /// The chunks that start in a slice, in these rows.
    #[inline(always)]
    pub fn within(&self, slice: usize, rows: &Range<usize>) -> ChunkList<'_> {
        let starts = &self.starts[slice * self.height..];
        let range = starts[rows.start] as usize..starts[rows.end] as usize;
        ChunkList { places: &self.places[range.clone()], chunks: &self.chunks[range] }
    }
}

impl Spans {
    /// The spans in these rows.
    #[inline(always)]
    pub fn within(&self, rows: &Range<usize>) -> &[Span] {
        &self.spans[self.starts[rows.start] as usize..self.starts[rows.end] as usize]
    }

    fn push(&mut self, place: Place, pixels: &[u32]) {
        self.spans.push(Span { place, len: pixels.len() as u32, start: self.pixels.len() as u32 });
        self.pixels.extend_from_slice(pixels);
    }

    /// The finished spans of a sprite with `height` rows, if there are any.
    fn finish(mut self, height: usize) -> Option<Box<Self>> {
        if self.spans.is_empty() {
            return None;
        }
        self.starts = starts(self.spans.iter().map(|span| span.place.y.into()), height);
        self.pixels.extend([0; BLOCK]);
        self.pixels.shrink_to_fit();
        self.spans.shrink_to_fit();
        Some(Box::new(self))
    }
}

impl Cutter {
    fn cut(&mut self, row: &[u32], y: u16) {
        let mut x = 0;
        while let Some(clear) = row[x..].iter().position(|&pixel| pixel != 0) {
            x += clear;
            x += self.take(&row[x..], Place { x: x as u16, y });
        }
    }

    /// Takes a span or a chunk from the start of `rest`, and says how many pixels that was.
    fn take(&mut self, rest: &[u32], place: Place) -> usize {
        let opaque = rest.iter().take_while(|&&pixel| is_opaque(pixel)).count();
        if self.allows_spans && opaque >= SHORTEST_SPAN {
            self.spans.push(place, &rest[..opaque]);
            return opaque;
        }
        let len = rest.len().min(BLOCK);
        let mut chunk = Chunk([0; BLOCK]);
        chunk.0[..len].copy_from_slice(&rest[..len]);
        let kind = if opaque >= BLOCK { &mut self.opaque } else { &mut self.blended };
        kind.push((place, chunk));
        len
    }
}

/// For each number from 0 to `count`, how many of the `sorted` numbers are below it.
fn starts(sorted: impl ExactSizeIterator<Item = usize>, count: usize) -> Vec<u32> {
    let total = sorted.len() as u32;
    let mut starts = Vec::with_capacity(count + 1);
    for (number, before) in sorted.zip(0..) {
        starts.resize(number + 1, before);
    }
    starts.resize(count + 1, total);
    starts
}
