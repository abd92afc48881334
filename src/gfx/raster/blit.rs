//! Drawing a sprite upright, at its own size.
//!
//! A blend mostly waits for the pixels behind it. So each one also asks for the pixels at the same
//! place in the next draw, which is often about as large and then finds its own in the cache.
//! A sprite that is large enough to have spans would push those out again, and asks for its own.

use std::ops::Range;

use super::paint::{Over, Paint, Replace};
use super::span::copy_span;
use super::{Area, Canvas, REACH};
use crate::gfx::chunks::{Chunk, Grouping, Place, Run, Spans};
use crate::gfx::style::Shade;
use crate::gfx::{Rect, Sprite, Style};
use crate::math::simd::{BLOCK, Cache, Lanes, prefetch};

/// How many rows ahead a large sprite reads.
const ROWS_AHEAD: u32 = 3;

/// A sprite at a position.
#[derive(Clone, Copy, Debug)]
pub struct Blit<'a> {
    sprite: &'a Sprite,
    x: i32,
    y: i32,
    shade: Shade,
    /// Whether the shade leaves every pixel as it is.
    is_plain: bool,
    flip_x: bool,
    flip_y: bool,
    is_stamp: bool,
}

impl<'a> Blit<'a> {
    /// `sprite` in `style`, with its top-left corner at (`x`, `y`), to be kept within `clip`.
    #[inline]
    pub fn new(sprite: &'a Sprite, x: i32, y: i32, style: Style, clip: Option<Area>) -> Self {
        let (x, y, shade) = (x.clamp(-REACH, REACH), y.clamp(-REACH, REACH), style.shade());
        let Style { flip_x, flip_y, .. } = style;
        let is_plain = shade == Shade::NONE;
        let blit = Self { sprite, x, y, shade, is_plain, flip_x, flip_y, is_stamp: false };
        let is_whole = clip.is_none_or(|clip| clip.contains(blit.bounds()));
        let is_small = !sprite.solid.has_spans();
        Self { is_stamp: is_plain && !flip_x && !flip_y && is_whole && is_small, ..blit }
    }

    /// Whether it is the whole of a small sprite just as it is, which most draws are.
    #[inline(always)]
    pub fn is_stamp(&self) -> bool {
        self.is_stamp
    }

    /// Draws a stamp whose bounds lie within the canvas. It spares a small sprite half of its cost.
    #[inline(always)]
    pub fn stamp<L: Lanes>(&self, canvas: &mut Canvas, to_next: isize) {
        let (Sprite { solid, blended, .. }, left) = (self.sprite, self.x);
        let first_row = canvas.index(0, self.y);
        let pen = Pen::<false> { left, first_row, pitch: canvas.pitch, to_next };
        if !solid.is_empty() {
            pen.draw::<L>(canvas.pixels, solid.all(), Replace);
        }
        pen.draw::<L>(canvas.pixels, blended.all(), Over);
    }

    /// Where its chunks land.
    #[inline]
    pub fn bounds(&self) -> Area {
        let Rect { x, y, w, h } = self.sprite.footprint;
        let x = if self.flip_x { self.sprite.width() - x - w } else { x };
        let y = if self.flip_y { self.sprite.height() - y - h } else { y };
        let (left, top) = (self.x + x, self.y + y);
        Area { left, top, right: left + w, bottom: top + h }
    }

    /// Draws the part in `area`, which lies within both its bounds and the canvas.
    #[inline(always)]
    pub fn draw<L: Lanes>(&self, canvas: &mut Canvas, area: Area, to_next: isize) {
        if self.flip_x {
            self.draw_with::<L, _>(Pen::<true>::new(self, canvas, to_next), canvas.pixels, area);
        } else {
            self.draw_with::<L, _>(Pen::<false>::new(self, canvas, to_next), canvas.pixels, area);
        }
    }

    #[inline(always)]
    fn draw_with<L: Lanes, const M: bool>(&self, pen: Pen<M>, pixels: &mut [u32], area: Area) {
        let (Sprite { solid, blended, footprint, .. }, rows) = (self.sprite, self.rows(area));
        let clip = (area.right - area.left < footprint.w).then_some(area);
        if self.is_plain {
            if solid.has_spans() && !M {
                pen.copy::<L>(pixels, solid.spans(&rows), clip);
            } else {
                pen.draw_within::<L>(pixels, solid.in_rows(&rows), clip, Replace, Over);
            }
            pen.draw_within::<L>(pixels, blended.in_rows(&rows), clip, Over, Over);
        } else {
            for kind in 0..2 {
                let run = if kind == 0 { solid } else { blended }.in_rows(&rows);
                pen.draw_within::<L>(pixels, run, clip, self.shade, self.shade);
            }
        }
    }

    /// The rows of the sprite that land in `area`.
    #[inline(always)]
    fn rows(&self, area: Area) -> Range<usize> {
        let (top, bottom) = ((area.top - self.y) as usize, (area.bottom - self.y) as usize);
        let height = self.sprite.height() as usize;
        if self.flip_y { height - bottom..height - top } else { top..bottom }
    }
}

/// Takes a sprite's chunks to their places on a canvas.
struct Pen<const MIRRORED: bool> {
    /// The column of a chunk whose place is (0, 0).
    left: i32,
    /// The index of the start of the row where the sprite's row 0 lands.
    first_row: u32,
    /// From one row of the sprite to the next: negative, wrapping, when it is upside down.
    pitch: u32,
    /// From an index that is being drawn to one that soon will be.
    to_next: isize,
}

impl<const MIRRORED: bool> Pen<MIRRORED> {
    #[inline(always)]
    fn new(blit: &Blit, canvas: &Canvas, to_next: isize) -> Self {
        let Blit { sprite, x, y, flip_y, .. } = *blit;
        let pitch = if flip_y { canvas.pitch.wrapping_neg() } else { canvas.pitch };
        let to_own = pitch.wrapping_mul(ROWS_AHEAD).cast_signed() as isize;
        Self {
            left: if MIRRORED { x + sprite.width() - BLOCK as i32 } else { x },
            first_row: canvas.index(0, if flip_y { y + sprite.height() - 1 } else { y }),
            pitch,
            to_next: if sprite.solid.has_spans() { to_own } else { to_next },
        }
    }

    /// Copies what lies between the sides of `clip`.
    #[inline(always)]
    fn copy<L: Lanes>(&self, pixels: &mut [u32], spans: Spans, clip: Option<Area>) {
        let Some(clip) = clip else {
            for (place, source) in spans {
                copy_span::<L>(source, &mut pixels[self.index(place) as usize..], self.to_next);
            }
            return;
        };
        for (place, source) in spans {
            let (left, len) = (self.column(place), source.len() as i32);
            let (start, end) = ((clip.left - left).max(0), (clip.right - left).min(len));
            if start < end {
                let target = &mut pixels[self.index(place).wrapping_add(start as u32) as usize..];
                copy_span::<L>(&source[start as usize..end as usize], target, self.to_next);
            }
        }
    }

    /// Draws chunks with `whole`, except those that a side of `clip` cuts through, which need `cut`.
    #[inline(always)]
    fn draw_within<L: Lanes>(
        &self,
        pixels: &mut [u32],
        run: Run,
        clip: Option<Area>,
        whole: impl Paint,
        cut: impl Paint,
    ) {
        let Some(clip) = clip else { return self.draw::<L>(pixels, run, whole) };
        for i in 0..run.places.len() {
            self.draw_clipped::<L::Block>(pixels, run.places[i], &run.chunks[i], clip, whole, cut);
        }
    }

    #[inline(always)]
    fn draw<L: Lanes>(&self, pixels: &mut [u32], run: Run, paint: impl Paint) {
        let (mut places, mut chunks) = (run.places, &run.chunks[..run.places.len()]);
        if run.grouping == Grouping::Pairs {
            while places.len() >= 2 && chunks.len() >= 2 {
                self.draw_pair::<L>(pixels, places[0], chunks, paint);
                (places, chunks) = (&places[2..], &chunks[2..]);
            }
            return;
        }
        while places.len() >= L::BLOCKS && chunks.len() >= L::BLOCKS {
            self.draw_vector::<L>(pixels, places, chunks, paint);
            (places, chunks) = (&places[L::BLOCKS..], &chunks[L::BLOCKS..]);
        }
        if !places.is_empty() {
            self.draw_vector::<L::Block>(pixels, places, chunks, paint);
        }
    }

    /// Asks for a pixel that will be drawn some time after the one at `index`, if `paint` waits for pixels.
    #[inline(always)]
    fn read_ahead<P: Paint>(&self, pixels: &[u32], index: usize, _paint: P) {
        if P::READS_BEHIND {
            prefetch(pixels, index.wrapping_add_signed(self.to_next), Cache::First);
        }
    }

    /// Draws as many of the first chunks as fill a vector.
    #[inline(always)]
    fn draw_vector<L: Lanes>(
        &self,
        pixels: &mut [u32],
        places: &[Place],
        chunks: &[Chunk],
        paint: impl Paint,
    ) {
        let last = L::BLOCKS - 1;
        let source = L::join([L::Block::load(&chunks[0].0), L::Block::load(&chunks[last].0)]);
        let at = [self.index(places[0]), self.index(places[last])];
        self.read_ahead(pixels, at[0] as usize, paint);
        self.read_ahead(pixels, at[1] as usize + BLOCK - 1, paint);
        paint.draw(Self::faced(source), pixels, at);
    }

    /// Draws the first two chunks, which are side by side.
    #[inline(always)]
    fn draw_pair<L: Lanes>(
        &self,
        pixels: &mut [u32],
        place: Place,
        chunks: &[Chunk],
        paint: impl Paint,
    ) {
        let start =
            self.index(place).wrapping_sub(if MIRRORED { BLOCK as u32 } else { 0 }) as usize;
        self.read_ahead(pixels, start, paint);
        self.read_ahead(pixels, start + 2 * BLOCK - 1, paint);
        let pair = &mut pixels[start..start + 2 * BLOCK];
        for part in 0..2 / L::BLOCKS {
            let (first, last) = (&chunks[part], &chunks[part + L::BLOCKS - 1]);
            let mut source = L::join([L::Block::load(&first.0), L::Block::load(&last.0)]);
            let mut at = part * BLOCK;
            if MIRRORED {
                source = source.permute(L::from_fn(|i| L::COUNT as u32 - 1 - i));
                at = 2 * BLOCK - L::COUNT - at;
            }
            paint.apply(source, L::load(&pair[at..])).store(&mut pair[at..]);
        }
    }

    #[inline(always)]
    fn draw_clipped<L: Lanes>(
        &self,
        pixels: &mut [u32],
        place: Place,
        chunk: &Chunk,
        clip: Area,
        whole: impl Paint,
        cut: impl Paint,
    ) {
        let (left, source) = (self.column(place), Self::faced(L::load(&chunk.0)));
        let (right, at) = (left + BLOCK as i32, [self.index(place); 2]);
        if clip.left <= left && right <= clip.right {
            whole.draw(source, pixels, at);
        } else if clip.left < right && left < clip.right {
            let columns = L::from_fn(|i| i).add(L::splat(left as u32));
            cut.draw(source.and(clip.holds(columns)), pixels, at);
        }
    }

    /// The leftmost column of the chunk at `place`.
    #[inline(always)]
    fn column(&self, place: Place) -> i32 {
        if MIRRORED { self.left - i32::from(place.x) } else { self.left + i32::from(place.x) }
    }

    #[inline(always)]
    fn index(&self, place: Place) -> u32 {
        let row = self.first_row.wrapping_add(u32::from(place.y).wrapping_mul(self.pitch));
        row.wrapping_add(self.column(place) as u32)
    }

    /// Reverses each chunk, if the sprite is mirrored.
    #[inline(always)]
    fn faced<L: Lanes>(chunks: L) -> L {
        if MIRRORED { chunks.permute(L::from_fn(|i| i ^ (BLOCK as u32 - 1))) } else { chunks }
    }
}
