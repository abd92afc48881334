//! Copying and blending rectangles of pixels.

use super::Canvas;
use super::canvas::Lookahead;
use super::paint::{Over, Paint};
use crate::gfx::layout::Patch;
use crate::math::simd::{BLOCK, Lanes, RowPairs};

/// The widest patch whose rows are copied with no loop.
const NARROW: u32 = 4 * BLOCK as u32;

impl<'a> Patch<'a> {
    /// Copies an opaque patch to index `at`.
    #[inline(always)]
    pub(super) fn copy<L: Lanes>(self, canvas: Canvas, at: u32, ahead: Lookahead) {
        match self.width {
            ..8 => self.blend_edge::<L::Block>(canvas, at, 0, Over),
            8 => self.copy_narrow::<L::Block, 0>(canvas, at, ahead),
            9..=16 => self.copy_narrow::<L::Block, 1>(canvas, at, ahead),
            17..=24 => self.copy_narrow::<L::Block, 2>(canvas, at, ahead),
            25..=NARROW => self.copy_narrow::<L::Block, 3>(canvas, at, ahead),
            _ => {
                for (source, target) in self.rows(canvas, at) {
                    copy_row::<L>(source, target, ahead);
                }
            }
        }
    }

    /// Blends the patch with its top-left pixel at index `at`.
    #[inline(always)]
    pub(super) fn blend<L: Lanes>(
        self,
        mut canvas: Canvas,
        at: u32,
        ahead: Lookahead,
        paint: impl Paint,
    ) {
        let mut done = self.width - self.width % L::COUNT as u32;
        if done > 0 {
            for (source, target) in self.columns(0, done).rows(canvas.reborrow(), at) {
                blend_row::<L>(source, target, ahead, paint);
            }
        }
        if L::BLOCKS > 1 && self.width - done >= BLOCK as u32 {
            let block = self.columns(done, BLOCK as u32);
            block.blend_narrow::<L>(canvas.reborrow(), at + done, ahead, paint);
            done += BLOCK as u32;
        }
        if done < self.width {
            self.blend_edge::<L::Block>(canvas, at, done, paint);
        }
    }

    /// Blends a patch that is one block wide, as many rows at a time as fill a vector.
    #[inline(always)]
    pub(super) fn blend_narrow<L: Lanes>(
        self,
        canvas: Canvas,
        at: u32,
        ahead: Lookahead,
        paint: impl Paint,
    ) {
        let mut rows = self.rows(canvas, at);
        while let Some((source, target)) = rows.next() {
            let source = L::Block::load(source);
            ahead.fetch_ends(target);
            let Some((next_source, next_target)) = (if L::BLOCKS > 1 { rows.next() } else { None })
            else {
                paint.apply(source, L::Block::load(target)).store(target);
                continue;
            };
            ahead.fetch_ends(next_target);
            let behind = L::join([L::Block::load(target), L::Block::load(next_target)]);
            let painted = paint.apply(L::join([source, L::Block::load(next_source)]), behind);
            painted.block(0).store(target);
            painted.block(1).store(next_target);
        }
    }

    /// Copies each row as `WHOLE` blocks, and one that ends with the row and may overlap them.
    /// A row is loaded before any of it is stored.
    #[inline(always)]
    fn copy_narrow<L: Lanes, const WHOLE: usize>(self, canvas: Canvas, at: u32, ahead: Lookahead) {
        let last = self.width as usize - BLOCK;
        for (source, target) in self.rows(canvas, at) {
            ahead.fetch_ends(target);
            let mut blocks = [L::load(&source[last..]); 4];
            for block in 0..WHOLE {
                blocks[block] = L::load(&source[block * BLOCK..]);
            }
            for block in 0..WHOLE {
                blocks[block].store(&mut target[block * BLOCK..]);
            }
            blocks[WHOLE].store(&mut target[last..]);
        }
    }

    /// Blends the columns from `x` on, which are fewer than a block.
    #[inline(always)]
    fn blend_edge<L: Lanes>(self, mut canvas: Canvas, at: u32, x: u32, paint: impl Paint) {
        let wanted = L::first(self.width - x);
        let mut from = x;
        let mut at = at + x;
        for _ in 0..self.height {
            canvas.blend_edge(L::load(self.span(from, BLOCK)).and(wanted), at, paint);
            from = from.wrapping_add(self.pitch);
            at = at.wrapping_add(canvas.pitch);
        }
    }

    /// The `width` columns from `x` on.
    #[inline(always)]
    fn columns(self, x: u32, width: u32) -> Self {
        Self { pixels: &self.pixels[x as usize..], width, ..self }
    }

    /// Its rows, each with the pixels that it lands on when its first is at index `at`.
    #[inline(always)]
    fn rows(self, canvas: Canvas<'a>, at: u32) -> RowPairs<'a> {
        let target = (&mut canvas.pixels[at as usize..], canvas.pitch);
        RowPairs::new((self.pixels, self.pitch), target, self.width, self.height)
    }

    #[inline(always)]
    fn span(&self, from: u32, len: usize) -> &[u32] {
        &self.pixels[from as usize..from as usize + len]
    }
}

/// Blends a whole number of vectors, two at a time.
///
/// Both are loaded before either is stored: a load waits for an earlier store to the same line.
#[inline(always)]
fn blend_row<L: Lanes>(
    mut source: &[u32],
    mut target: &mut [u32],
    ahead: Lookahead,
    paint: impl Paint,
) {
    ahead.fetch(target, target.len() - 1);
    while source.len() >= 2 * L::COUNT && target.len() >= 2 * L::COUNT {
        ahead.fetch(target, 0);
        if L::BLOCKS > 1 {
            ahead.fetch(target, L::COUNT);
        }
        let first = paint.apply(L::load(source), L::load(target));
        let second = paint.apply(L::load(&source[L::COUNT..]), L::load(&target[L::COUNT..]));
        first.store(target);
        second.store(&mut target[L::COUNT..]);
        source = &source[2 * L::COUNT..];
        target = &mut target[2 * L::COUNT..];
    }
    if source.len() >= L::COUNT && target.len() >= L::COUNT {
        ahead.fetch(target, 0);
        paint.apply(L::load(source), L::load(target)).store(target);
    }
}

/// Copies a row of at least one vector.
///
/// A store that straddles two cache lines costs several that do not, so all but the first and the
/// last vector are aligned with the target.
#[inline(always)]
pub fn copy_row<L: Lanes>(source: &[u32], target: &mut [u32], ahead: Lookahead) {
    let target = &mut target[..source.len()];
    let last = source.len() - L::COUNT;
    ahead.fetch_ends(target);
    L::load(source).store(target);
    let mut at = L::COUNT - L::misalignment(target);
    while at < last {
        L::load(&source[at..at + L::COUNT]).store(&mut target[at..at + L::COUNT]);
        at += L::COUNT;
        // Keeps the compiler from making the loop a call of `memcpy`, which is slower at this length.
        std::hint::black_box(());
    }
    L::load(&source[last..]).store(&mut target[last..]);
}
