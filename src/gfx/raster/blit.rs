//! Drawing a sprite upright, at its own size.

use std::ops::Range;

use super::paint::{Over, Paint, Replace};
use super::{Area, Canvas, REACH};
use crate::gfx::chunks::{Chunk, Place};
use crate::gfx::style::Shade;
use crate::gfx::{Rect, Sprite, Style};
use crate::math::simd::{BLOCK, Cache, Lanes, prefetch};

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
}

impl<'a> Blit<'a> {
    /// `sprite` in `style`, with its top-left corner at (`x`, `y`).
    #[inline]
    pub fn new(sprite: &'a Sprite, x: i32, y: i32, style: Style) -> Self {
        let (x, y, shade) = (x.clamp(-REACH, REACH), y.clamp(-REACH, REACH), style.shade());
        let Style { flip_x, flip_y, .. } = style;
        Self { sprite, x, y, shade, is_plain: shade == Shade::NONE, flip_x, flip_y }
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
    ///
    /// `lead` is the distance in the canvas to the next draw. The pixels that lie so far from each
    /// chunk are prefetched: sprites in a row tend to be alike, so those are what it will need.
    #[inline(always)]
    pub fn draw<L: Lanes>(&self, canvas: &mut Canvas, area: Area, lead: u32) {
        if self.flip_x {
            self.draw_facing::<L, true>(canvas, area, lead);
        } else {
            self.draw_facing::<L, false>(canvas, area, lead);
        }
    }

    #[inline(always)]
    fn draw_facing<L: Lanes, const MIRRORED: bool>(
        &self,
        canvas: &mut Canvas,
        area: Area,
        lead: u32,
    ) {
        let (pen, rows) = (Pen::<MIRRORED>::new(self, canvas, area, lead), self.rows(area));
        let Sprite { solid, blended, .. } = self.sprite;
        if self.is_plain {
            if !solid.is_empty() {
                pen.draw::<L::Block>(canvas.pixels, solid.in_rows(&rows), Replace, Over);
            }
            pen.draw::<L>(canvas.pixels, blended.in_rows(&rows), Over, Over);
        } else {
            for kind in 0..2 {
                let chunks = if kind == 0 { solid } else { blended };
                pen.draw::<L>(canvas.pixels, chunks.in_rows(&rows), self.shade, self.shade);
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
    /// The area to keep to, if it cuts off a side of the sprite.
    clip: Option<Area>,
    /// From a chunk to the pixels to prefetch; it wraps.
    lead: usize,
}

impl<const MIRRORED: bool> Pen<MIRRORED> {
    #[inline(always)]
    fn new(blit: &Blit, canvas: &Canvas, area: Area, lead: u32) -> Self {
        let Blit { sprite, x, y, flip_y, .. } = *blit;
        Self {
            left: if MIRRORED { x + sprite.width() - BLOCK as i32 } else { x },
            first_row: canvas.index(0, if flip_y { y + sprite.height() - 1 } else { y }),
            pitch: if flip_y { canvas.pitch.wrapping_neg() } else { canvas.pitch },
            clip: (area.right - area.left < sprite.footprint.w).then_some(area),
            lead: lead.cast_signed() as usize,
        }
    }

    /// Draws chunks with `whole`, except those that the clip cuts through, which need `cut`.
    #[inline(always)]
    fn draw<L: Lanes>(
        &self,
        pixels: &mut [u32],
        (mut places, mut chunks): (&[Place], &[Chunk]),
        whole: impl Paint,
        cut: impl Paint,
    ) {
        if let Some(clip) = self.clip {
            for i in 0..places.len() {
                self.draw_clipped::<L::Block>(pixels, places[i], &chunks[i], clip, whole, cut);
            }
            return;
        }
        while places.len() >= L::BLOCKS {
            self.draw_vector::<L>(pixels, places, chunks, whole);
            (places, chunks) = (&places[L::BLOCKS..], &chunks[L::BLOCKS..]);
        }
        if !places.is_empty() {
            self.draw_vector::<L::Block>(pixels, places, chunks, whole);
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
        self.prefetch(pixels, at[0]);
        if last > 0 {
            self.prefetch(pixels, at[1]);
        }
        paint.draw(Self::faced(source), pixels, at);
    }

    #[inline(always)]
    fn prefetch(&self, pixels: &[u32], chunk: u32) {
        let first = (chunk as usize).wrapping_add(self.lead);
        prefetch(pixels, first, Cache::First);
        prefetch(pixels, first.wrapping_add(BLOCK - 1), Cache::First);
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
