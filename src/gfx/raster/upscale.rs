//! Stretching one framebuffer over part of another.

use super::Canvas;
use crate::gfx::{Framebuffer, Rect};
use crate::math::simd::{Kernel, Lanes};

/// The columns done at a time: as many as a table on the stack has room for.
const STRIP: usize = 4096;

/// Copies `source` to `area` of `target`, taking the nearest pixel.
pub struct Upscale<'a> {
    pub source: &'a Framebuffer,
    pub target: Canvas<'a>,
    /// The whole target.
    pub bounds: Rect,
    pub area: Rect,
}

impl Kernel for Upscale<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let seen = self.area.intersect(self.bounds);
        if seen.is_empty() || self.source.pixels().is_empty() {
            return;
        }
        let mut columns = [0; STRIP];
        for left in (seen.x..seen.right()).step_by(STRIP) {
            let strip = seen.intersect(Rect { x: left, w: STRIP as i32, ..seen });
            let columns = &mut columns[..strip.w as usize];
            for (column, x) in columns.iter_mut().zip(left..) {
                *column = nearest(x - self.area.x, self.area.w, self.source.width()) as u32;
            }
            self.draw_strip::<L>(strip, columns);
        }
    }
}

impl Upscale<'_> {
    /// Fills `strip`, whose pixels come from these `columns` of the source.
    #[inline(always)]
    fn draw_strip<L: Lanes>(&mut self, strip: Rect, columns: &[u32]) {
        let mut last_row = None;
        for y in strip.y..strip.bottom() {
            let row = nearest(y - self.area.y, self.area.h, self.source.height());
            let start = self.target.index(strip.x, y);
            if last_row == Some(row) {
                let above = (start - self.target.pitch) as usize;
                self.target.pixels.copy_within(above..above + columns.len(), start as usize);
            } else {
                self.draw_row::<L>(row, columns, start);
            }
            last_row = Some(row);
        }
    }

    /// Stretches a `row` of the source, starting at index `start` of the target.
    #[inline(always)]
    fn draw_row<L: Lanes>(&mut self, row: usize, columns: &[u32], start: u32) {
        let source = self.source.rows_from(row);
        let target = self.target.span(start, columns.len());
        let is_widening = self.area.w as usize >= self.source.width();
        let done = if is_widening { widen::<L>(source, columns, target) } else { 0 };
        for (pixel, &column) in target[done..].iter_mut().zip(&columns[done..]) {
            *pixel = source[column as usize];
        }
    }
}

/// Fills whole vectors of `target`, and says how many pixels that was.
///
/// When a row is widened, each vector's pixels all come from one vector of the source.
#[inline(always)]
fn widen<L: Lanes>(source: &[u32], columns: &[u32], target: &mut [u32]) -> usize {
    let columns = &columns[..target.len()];
    let mut done = 0;
    while done + L::COUNT <= target.len() {
        let vector = done..done + L::COUNT;
        let first = columns[done];
        let lanes = L::load(&columns[vector.clone()]).add(L::splat(first.wrapping_neg()));
        let first = first as usize;
        L::load(&source[first..first + L::COUNT]).permute(lanes).store(&mut target[vector]);
        done += L::COUNT;
    }
    done
}

/// Which of `source_len` pixels lies under the centre of pixel `at` of `len`.
fn nearest(at: i32, len: i32, source_len: usize) -> usize {
    ((2 * at as u64 + 1) * source_len as u64 / (2 * len as u64)) as usize
}
