//! Drawing a sprite upright, at its own size.

use std::ops::Range;

use super::paint::{Over, Paint, Replace};
use super::{Area, Canvas, REACH};
use crate::gfx::chunks::{Chunk, Chunks, Place};
use crate::gfx::style::Shade;
use crate::gfx::{Rect, Sprite, Style};
use crate::math::simd::{BLOCK, Lanes};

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
    #[inline(always)]
    pub fn draw<L: Lanes>(&self, canvas: &mut Canvas, area: Area) {
        if self.flip_x {
            self.draw_facing::<L, true>(canvas, area);
        } else {
            self.draw_facing::<L, false>(canvas, area);
        }
    }

    #[inline(always)]
    fn draw_facing<L: Lanes, const MIRRORED: bool>(&self, canvas: &mut Canvas, area: Area) {
        let pen = Pen::<MIRRORED>::new(self, canvas, area);
        let Sprite { solid, blended, .. } = self.sprite;
        if self.is_plain {
            if !solid.is_empty() {
                pen.draw::<L>(canvas.pixels, solid, Replace, Over);
            }
            pen.draw::<L>(canvas.pixels, blended, Over, Over);
        } else {
            for kind in 0..2 {
                let chunks = if kind == 0 { solid } else { blended };
                pen.draw::<L>(canvas.pixels, chunks, self.shade, self.shade);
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
    /// The rows of the sprite to draw.
    rows: Range<usize>,
}

impl<const MIRRORED: bool> Pen<MIRRORED> {
    #[inline(always)]
    fn new(blit: &Blit, canvas: &Canvas, area: Area) -> Self {
        let Blit { sprite, x, y, flip_y, .. } = *blit;
        Self {
            left: if MIRRORED { x + sprite.width() - BLOCK as i32 } else { x },
            first_row: canvas.index(0, if flip_y { y + sprite.height() - 1 } else { y }),
            pitch: if flip_y { canvas.pitch.wrapping_neg() } else { canvas.pitch },
            clip: (area.right - area.left < sprite.footprint.w).then_some(area),
            rows: blit.rows(area),
        }
    }

    /// Draws chunks with `whole`, except those that the clip cuts through, which need `cut`.
    #[inline(always)]
    fn draw<L: Lanes>(
        &self,
        pixels: &mut [u32],
        kind: &Chunks,
        whole: impl Paint,
        cut: impl Paint,
    ) {
        let (mut places, mut chunks) = kind.in_rows(&self.rows);
        if let Some(clip) = self.clip {
            for i in 0..places.len() {
                self.draw_clipped::<L::Block>(pixels, places[i], &chunks[i], clip, whole, cut);
            }
            return;
        }
        while kind.is_paired && places.len() >= 2 {
            self.draw_pair::<L>(pixels, places[0], chunks, whole);
            (places, chunks) = (&places[2..], &chunks[2..]);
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
