//! Drawing a sprite upright, at its own size.

use super::canvas::Lookahead;
use super::chunks::Pen;
use super::paint::{Paint, Painting};
use super::patch::copy_row;
use super::{Area, Canvas};
use crate::gfx::layout::{ChunkList, Dense, Form, Layout, Patch, Role, SLICE, Sparse};
use crate::gfx::style::Shade;
use crate::math::simd::{BLOCK, Lanes};

/// How many rows ahead a large sprite reads. It would push the next draw's pixels out again.
const ROWS_AHEAD: isize = 3;

/// A sprite at a position, in any shade.
#[derive(Clone, Copy, Debug)]
pub struct Blit<'a> {
    pub layout: &'a Layout,
    /// Where the top-left corner of its footprint lands.
    pub left: i32,
    pub top: i32,
    pub shade: Shade,
}

/// The part of a sprite that one call draws.
struct Part<'a> {
    layout: &'a Layout,
    /// In the layout's own coordinates, and within its footprint.
    area: Area,
    pen: Pen<'a>,
}

impl<'a> Blit<'a> {
    /// The blit whose footprint is `area`.
    #[inline(always)]
    pub(super) fn filling(area: Area, layout: &'a Layout, shade: Shade) -> Self {
        Self { layout, left: area.left, top: area.top, shade }
    }

    /// Draws the part in `area`, which lies within both its footprint and the canvas.
    #[inline(always)]
    pub(super) fn draw<L: Lanes>(self, canvas: Canvas, area: Area, to_next: Lookahead) {
        let Self { layout, left, top, shade } = self;
        let to_own = Lookahead(ROWS_AHEAD.wrapping_mul(canvas.pitch as isize));
        let ahead = if layout.role == Role::Large { to_own } else { to_next };
        let pen = Pen { origin: canvas.index(left, top), canvas, ahead };
        Part { layout, area: area.offset(-left, -top), pen }.draw_shaded::<L>(shade);
    }
}

impl Painting for Part<'_> {
    type Output = ();

    #[inline(always)]
    fn draw<L: Lanes, P: Paint>(mut self, paint: P) {
        match &self.layout.form {
            Form::Opaque(dense) if P::COPIES_OPAQUE => {
                let (patch, at) = self.patch_of(dense);
                patch.copy::<L>(self.pen.canvas, at, self.pen.ahead);
            }
            Form::Opaque(dense) | Form::Translucent(dense) => {
                let (patch, at) = self.patch_of(dense);
                patch.blend::<L>(self.pen.canvas, at, self.pen.ahead, paint);
            }
            Form::Sparse(sparse) => {
                self.draw_spans::<L, P>(sparse, paint);
                self.draw_slices::<L, P>(sparse, paint);
            }
        }
    }
}

impl Part<'_> {
    /// Its pixels in a dense sprite, and the index where the first lands.
    #[inline(always)]
    fn patch_of<'d>(&self, dense: &'d Dense) -> (Patch<'d>, u32) {
        let Area { left, top, .. } = self.area;
        let patch = dense.patch(left as u32, top as u32, self.area.width(), self.area.height());
        (patch, self.pen.origin.wrapping_add(self.pen.canvas.index(left, top)))
    }

    #[inline(always)]
    fn draw_spans<L: Lanes, P: Paint>(&mut self, sparse: &Sparse, paint: P) {
        let Some(spans) = &sparse.spans else { return };
        let all_pixels = spans.pixels.as_slice();
        for span in spans.within(&self.area.rows()) {
            let left = i32::from(span.place.x);
            let start = (self.area.left - left).max(0);
            let end = (self.area.right - left).min(span.len as i32);
            if start < end {
                let pixels = &all_pixels[(span.start + start as u32) as usize..];
                let patch = Patch { pixels, pitch: 0, width: (end - start) as u32, height: 1 };
                self.draw_span::<L, P>(
                    patch,
                    self.pen.index(span.place).wrapping_add(start as u32),
                    paint,
                );
            }
        }
    }

    #[inline(always)]
    fn draw_span<L: Lanes, P: Paint>(&mut self, span: Patch, at: u32, paint: P) {
        let Pen { canvas, ahead, .. } = &mut self.pen;
        let len = span.width as usize;
        if P::COPIES_OPAQUE && len >= L::COUNT {
            copy_row::<L>(&span.pixels[..len], canvas.span(at, len), *ahead);
        } else {
            span.blend::<L>(canvas.reborrow(), at, *ahead, paint);
        }
    }

    #[inline(always)]
    fn draw_slices<L: Lanes, P: Paint>(&mut self, sparse: &Sparse, paint: P) {
        /// How far a chunk can reach past the slice that it starts in.
        const OVERHANG: i32 = BLOCK as i32 - 1;
        let rows = self.area.rows();
        let first = (self.area.left - OVERHANG).max(0) / SLICE;
        for slice in first..(self.area.right - 1) / SLICE + 1 {
            let right = ((slice + 1) * SLICE + OVERHANG).min(self.layout.footprint.w);
            let is_whole = self.area.left <= slice * SLICE && right <= self.area.right;
            let mut opaque = sparse.opaque.within(slice as usize, &rows);
            if P::COPIES_OPAQUE && is_whole {
                self.pen.copy::<L>(opaque);
                opaque.places = &[];
            }
            for list in [opaque, sparse.blended.within(slice as usize, &rows)] {
                self.blend_chunks::<L>(list, is_whole, paint);
            }
        }
    }

    #[inline(always)]
    fn blend_chunks<L: Lanes>(&mut self, list: ChunkList, is_whole: bool, paint: impl Paint) {
        if is_whole {
            self.pen.blend::<L>(list, paint);
        } else {
            self.pen.blend_clipped::<L>(list, self.area, paint);
        }
    }
}
