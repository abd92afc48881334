//! Drawing the chunks of a sparse sprite.

use super::canvas::Lookahead;
use super::paint::Paint;
use super::{Area, Canvas};
use crate::gfx::layout::{Chunk, ChunkList, Place};
use crate::math::simd::{BLOCK, Lanes};

/// Takes a sprite's chunks to their places on a canvas.
pub struct Pen<'a> {
    pub canvas: Canvas<'a>,
    /// The index where place (0, 0) lands.
    pub origin: u32,
    pub ahead: Lookahead,
}

impl Pen<'_> {
    /// Copies opaque chunks that are not clipped.
    #[inline(always)]
    pub fn copy<L: Lanes>(&mut self, list: ChunkList) {
        let (place_pairs, last_place) = list.places.as_chunks::<2>();
        let (chunk_pairs, last_chunk) = list.chunks.as_chunks::<2>();
        for i in 0..place_pairs.len().min(chunk_pairs.len()) {
            let at = [self.index(place_pairs[i][0]), self.index(place_pairs[i][1])];
            L::Block::load(&chunk_pairs[i][0].0).store(self.canvas.span(at[0], BLOCK));
            L::Block::load(&chunk_pairs[i][1].0).store(self.canvas.span(at[1], BLOCK));
        }
        if let ([place], [chunk]) = (last_place, last_chunk) {
            L::Block::load(&chunk.0).store(self.canvas.span(self.index(*place), BLOCK));
        }
    }

    /// Blends chunks that are not clipped, two vectors at a time.
    #[inline(always)]
    pub fn blend<L: Lanes>(&mut self, list: ChunkList, paint: impl Paint) {
        let batch = 2 * L::BLOCKS;
        let mut places = list.places;
        let mut chunks = &list.chunks[..places.len()];
        while places.len() >= batch && chunks.len() >= batch {
            let picks = [[0, L::BLOCKS - 1], [L::BLOCKS, batch - 1]];
            self.blend_batch::<L>(ChunkList { places, chunks }, picks, paint);
            places = &places[batch..];
            chunks = &chunks[batch..];
        }
        // A short batch repeats chunks, which is harmless because all are loaded before any is stored.
        if let Some(last) = places.len().checked_sub(1) {
            let picks = [[0, last / 2], [last, last]];
            self.blend_batch::<L>(ChunkList { places, chunks }, picks, paint);
        }
    }

    /// Blends what lies between the sides of `clip`, whose columns are the sprite's.
    #[inline(always)]
    pub fn blend_clipped<L: Lanes>(&mut self, list: ChunkList, clip: Area, paint: impl Paint) {
        for i in 0..list.places.len() {
            let place = list.places[i];
            let left = i32::from(place.x);
            if clip.left < left + BLOCK as i32 && left < clip.right {
                let columns = L::Block::from_fn(|i| i).add(L::Block::splat(left as u32));
                let source = L::Block::load(&list.chunks[i].0).and(clip.holds(columns));
                self.canvas.blend_edge(source, self.index(place), paint);
            }
        }
    }

    /// Blends two vectors, each made of the chunks that `picks` names.
    #[inline(always)]
    fn blend_batch<L: Lanes>(
        &mut self,
        list: ChunkList,
        picks: [[usize; 2]; 2],
        paint: impl Paint,
    ) {
        let (first, first_at) = self.blended::<L>(list, picks[0], paint);
        let (second, second_at) = self.blended::<L>(list, picks[1], paint);
        first.store_blocks(self.canvas.pixels, first_at);
        second.store_blocks(self.canvas.pixels, second_at);
    }

    /// A vector of chunks blended with what is behind them, and the index of each.
    #[inline(always)]
    fn blended<L: Lanes>(
        &self,
        list: ChunkList,
        picks: [usize; 2],
        paint: impl Paint,
    ) -> (L, [u32; 2]) {
        let [first, second] = [picks[0], picks[L::BLOCKS - 1]];
        let at = [self.index(list.places[first]), self.index(list.places[second])];
        self.ahead.fetch(self.canvas.pixels, at[0] as usize);
        self.ahead.fetch(self.canvas.pixels, at[1] as usize + BLOCK - 1);
        let source = L::join([load::<L>(&list.chunks[first]), load::<L>(&list.chunks[second])]);
        (paint.apply(source, L::load_blocks(self.canvas.pixels, at)), at)
    }

    #[inline(always)]
    pub fn index(&self, place: Place) -> u32 {
        self.origin.wrapping_add(self.canvas.index(place.x.into(), place.y.into()))
    }
}

#[inline(always)]
fn load<L: Lanes>(chunk: &Chunk) -> L::Block {
    L::Block::load(&chunk.0)
}
