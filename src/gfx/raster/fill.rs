//! Covering a rectangle with one colour.

use super::paint::Over;
use super::{Area, Canvas};
use crate::gfx::layout::is_opaque;
use crate::math::simd::{BLOCK, Kernel, Lanes, fill_by_string_store};

/// The vectors in one turn of the inner loop.
const UNROLL: usize = 4;

/// Blends a premultiplied `color` over `area`, which lies within the canvas.
pub struct Fill<'a> {
    pub canvas: Canvas<'a>,
    pub area: Area,
    pub color: u32,
}

/// What a fill makes of the pixels behind it.
trait Cover: Copy {
    fn cover<L: Lanes>(self, behind: L) -> L;
}

/// An opaque colour.
#[derive(Clone, Copy)]
struct Solid(u32);

impl Cover for Solid {
    #[inline(always)]
    fn cover<L: Lanes>(self, _behind: L) -> L {
        L::splat(self.0)
    }
}

/// A translucent colour.
#[derive(Clone, Copy)]
struct Wash(u32);

impl Cover for Wash {
    #[inline(always)]
    fn cover<L: Lanes>(self, behind: L) -> L {
        behind.under(self.0)
    }
}

impl Kernel for Fill<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let Self { area, color, .. } = self;
        // Rows that span the canvas join into one.
        let is_joined = area.width() == self.canvas.pitch;
        let rows = if is_joined { 1 } else { area.height() };
        let len = if is_joined { area.pixels() } else { area.width() as usize };
        let mut at = self.canvas.index(area.left, area.top);
        for _ in 0..rows {
            if !is_opaque(color) {
                self.row::<L>(at, len, Wash(color));
            } else if !fill_by_string_store(self.canvas.span(at, len), color) {
                self.row::<L>(at, len, Solid(color));
            }
            at = at.wrapping_add(self.canvas.pitch);
        }
    }
}

impl Fill<'_> {
    /// Draws it. A particle or a thin line costs less than the call that a larger fill gains by.
    #[inline(always)]
    pub fn draw<L: Lanes>(mut self) {
        if self.area.width() > BLOCK as u32 {
            return L::outlined(self);
        }
        for y in self.area.top..self.area.bottom {
            self.edge::<L::Block>(self.canvas.index(self.area.left, y), self.area.width() as usize);
        }
    }

    /// Covers `len` pixels: whole vectors, and blocks cut to what is left at each end.
    #[inline(always)]
    fn row<L: Lanes>(&mut self, at: u32, len: usize, cover: impl Cover) {
        let mut done = 0;
        if len >= 4 * UNROLL * L::COUNT {
            // A long row gains by aligning its vectors.
            done = (L::COUNT - L::misalignment(self.canvas.span(at, len))) % L::COUNT;
            self.edge::<L::Block>(at, done);
        }
        done += vectors::<L>(&mut self.canvas.span(at, len)[done..], cover);
        self.edge::<L::Block>(at + done as u32, len - done);
    }

    #[inline(always)]
    fn edge<L: Lanes>(&mut self, at: u32, len: usize) {
        let mut done = 0;
        while done < len as u32 {
            let source = L::splat(self.color).and(L::first(len as u32 - done));
            self.canvas.blend_edge(source, at + done, Over);
            done += BLOCK as u32;
        }
    }
}

/// Covers as many whole vectors as `pixels` holds, and says how many pixels that was.
#[inline(always)]
fn vectors<L: Lanes>(mut pixels: &mut [u32], cover: impl Cover) -> usize {
    let len = pixels.len();
    while pixels.len() >= UNROLL * L::COUNT {
        for i in 0..UNROLL {
            let vector = &mut pixels[i * L::COUNT..];
            cover.cover(L::load(vector)).store(vector);
        }
        pixels = &mut pixels[UNROLL * L::COUNT..];
    }
    while pixels.len() >= L::COUNT {
        cover.cover(L::load(pixels)).store(pixels);
        pixels = &mut pixels[L::COUNT..];
    }
    len - pixels.len()
}
