//! Rendering a list one horizontal band of the frame at a time.
//!
//! Draws land all over a frame, and a large frame does not fit the CPU's second-level cache. A band
//! does, so each pixel is fetched once however often it is drawn over. Within a band the draws keep
//! their order, which is all that the picture depends on. A small frame, or one with little in it,
//! gains nothing from bands and is drawn whole.

use super::fill::fill;
use super::{Area, Canvas, Draw, Shape, Warp};
use crate::gfx::Framebuffer;
use crate::math::simd::{Kernel, LINE, Lanes, prefetch};

/// A frame of up to this many pixels (1 MiB) is drawn whole.
const SMALL_FRAME: usize = 1 << 18;
/// The most pixels in a band of a larger frame. Two bands and the sprites should fit the cache.
const BAND: u32 = 1 << 16;

/// For each band, the indices of the draws that touch it.
#[derive(Clone, Debug, Default)]
pub struct Bands(Vec<Vec<u32>>);

impl Bands {
    /// Deals `draws` to bands of 2 to the power `shift` rows, leaving out those that miss `frame`.
    fn deal(&mut self, draws: &[Draw], frame: Area, shift: u32) -> &[Vec<u32>] {
        let count = ((frame.bottom as usize - 1) >> shift) + 1;
        self.0.resize(count.max(self.0.len()), Vec::new());
        for band in &mut self.0[..count] {
            band.clear();
            // Room for all, so that draws can move between bands without any allocation.
            band.reserve(draws.len());
        }
        for (draw, index) in draws.iter().zip(0..) {
            let seen = draw.area.intersect(frame);
            if !seen.is_empty() {
                let (first, last) = (seen.top >> shift, (seen.bottom - 1) >> shift);
                self.0[first as usize..=last as usize].iter_mut().for_each(|band| band.push(index));
            }
        }
        &self.0[..count]
    }
}

/// Draws a list into a framebuffer.
pub struct Render<'a> {
    pub draws: &'a [Draw<'a>],
    pub warps: &'a [Warp<'a>],
    pub bands: &'a mut Bands,
    pub target: &'a mut Framebuffer,
}

impl Kernel for Render<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { draws, warps, bands, target } = self;
        let (frame, mut canvas) = (Area::from(target.bounds()), target.canvas());
        let is_large = frame.pixels() > SMALL_FRAME;
        let is_banded = is_large && coverage(draws, frame) >= frame.pixels() / 2;
        let shift = (BAND / canvas.pitch.max(1)).max(1).ilog2();
        let orders = if is_banded { bands.deal(draws, frame, shift) } else { &[] };
        // Without orders there is one band: the whole frame. One call site keeps the code small.
        for n in 0..orders.len().max(1) {
            let (top, rows) =
                ((n as i32) << shift, if is_banded { 1 << shift } else { frame.bottom });
            let area = Area { top, bottom: top + rows.min(frame.bottom - top), ..frame };
            let (order, is_sparse) = (orders.get(n).map(Vec::as_slice), is_large && !is_banded);
            Band { area, draws, warps, order, is_sparse }.draw::<L>(&mut canvas);
        }
    }
}

/// About how many pixels of `frame` are drawn, counting each as often as it is, from a sample.
fn coverage(draws: &[Draw], frame: Area) -> usize {
    const SAMPLES: usize = 64;
    let step = draws.len() / SAMPLES + 1;
    let seen = draws.iter().step_by(step).map(|draw| draw.area.intersect(frame));
    let sampled = seen.filter(|area| !area.is_empty()).map(Area::pixels);
    sampled.fold(0, usize::saturating_add).saturating_mul(step)
}

/// Some rows of the frame, and what is drawn in them.
struct Band<'a> {
    area: Area,
    draws: &'a [Draw<'a>],
    warps: &'a [Warp<'a>],
    /// Which draws touch it; all may, if it is the whole frame.
    order: Option<&'a [u32]>,
    /// Whether it is a large frame with little in it, so that each draw meets cold pixels.
    is_sparse: bool,
}

impl Band<'_> {
    #[inline(always)]
    fn draw<L: Lanes>(&self, canvas: &mut Canvas) {
        let (mut ahead, mut n) = (ReadAhead::new(self, canvas), 0);
        while let Some(draw) = self.nth(n) {
            n += 1;
            if self.is_sparse
                && let Some(next) = self.draws.get(n)
            {
                prefetch_area(canvas, next.area.intersect(self.area));
            }
            let area = draw.area.intersect(self.area);
            if area.is_empty() {
                continue;
            }
            ahead.advance(canvas);
            match &draw.shape {
                Shape::Blit(blit) => blit.draw::<L>(canvas, area),
                Shape::Warp(index) => self.warps[*index].draw::<L>(canvas, area),
                Shape::Fill(color) => fill::<L>(canvas, area, *color),
                Shape::Line(line) => line.draw(canvas, area),
            }
        }
    }

    #[inline(always)]
    fn nth(&self, n: usize) -> Option<&Draw<'_>> {
        match self.order {
            Some(order) => self.draws.get(*order.get(n)? as usize),
            None => self.draws.get(n),
        }
    }
}

/// Asks for the left and right edges of `area`, which for a small sprite is all of it.
#[inline(always)]
fn prefetch_area(canvas: &Canvas, area: Area) {
    const MOST_ROWS: i32 = 32;
    if !area.is_empty() {
        let mut left = canvas.index(area.left, area.top) as usize;
        for _ in 0..(area.bottom - area.top).min(MOST_ROWS) {
            prefetch(canvas.pixels, left);
            prefetch(canvas.pixels, left + (area.right - area.left - 1) as usize);
            left += canvas.pitch as usize;
        }
    }
}

/// Brings the next band into the cache, an equal share with each draw of this one.
struct ReadAhead {
    /// The index of the next pixel to fetch.
    next: usize,
    /// The pixels to fetch with each draw.
    share: usize,
}

impl ReadAhead {
    /// The most pixels that one draw fetches; a longer burst would only stall it.
    const BURST: usize = 128 * LINE;

    #[inline(always)]
    fn new(band: &Band, canvas: &Canvas) -> Self {
        let next = canvas.index(0, band.area.bottom) as usize;
        let wanted = band.area.pixels().min(canvas.pixels.len() - next);
        let share = band.order.map_or(0, |order| wanted / order.len().max(1));
        Self { next, share: share.min(Self::BURST) }
    }

    #[inline(always)]
    fn advance(&mut self, canvas: &Canvas) {
        let mut wanted = self.share;
        while wanted > 0 {
            prefetch(canvas.pixels, self.next);
            (self.next, wanted) = (self.next + LINE, wanted.saturating_sub(LINE));
        }
    }
}
