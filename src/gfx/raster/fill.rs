//! Covering a rectangle with one colour.

use super::paint::{Over, Paint, Replace};
use super::{Area, Canvas};
use crate::math::simd::{BLOCK, Lanes};

/// Blends a premultiplied `color` over `area`, which lies within the canvas.
#[inline(always)]
pub fn fill<L: Lanes>(canvas: &mut Canvas, area: Area, color: u32) {
    let (width, height) = (area.right - area.left, area.bottom - area.top);
    // Rows that span the canvas join into one.
    let (len, rows) =
        if width as u32 == canvas.pitch { (width * height, 1) } else { (width, height) };
    for y in area.top..area.top + rows {
        let start = canvas.index(area.left, y) as usize;
        if color >> 24 == 255 {
            span::<L>(&mut canvas.pixels[start..], len as usize, color, Replace);
        } else {
            span::<L>(&mut canvas.pixels[start..], len as usize, color, Over);
        }
    }
}

/// Paints the first `len` of `pixels`: whole vectors, and then blocks cut to what is left.
#[inline(always)]
fn span<L: Lanes>(pixels: &mut [u32], len: usize, color: u32, paint: impl Paint) {
    let (row, mut done) = (&mut pixels[..len], 0);
    while done + L::COUNT <= len {
        let vector = &mut row[done..done + L::COUNT];
        paint.apply(L::splat(color), L::load(vector)).store(vector);
        done += L::COUNT;
    }
    while done < len {
        let wanted = L::Block::from_fn(|i| i).less(L::Block::splat((len - done) as u32));
        Over.draw(L::Block::splat(color).and(wanted), pixels, [done as u32; 2]);
        done += BLOCK;
    }
}
