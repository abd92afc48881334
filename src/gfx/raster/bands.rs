//! Rendering a list one horizontal band of the frame at a time.
//!
//! Draws land all over a frame, and a large frame does not fit the CPU's second-level cache. A band
//! does, so each pixel is fetched once however often it is drawn over. Within a band the draws keep
//! their order, which is all that the picture depends on. A frame that stays near the CPU anyway, or
//! one with little in it, gains nothing from bands and is drawn whole.

use super::fill::fill;
use super::{Area, Canvas, Draw, Shape, Warp};
use crate::gfx::Framebuffer;
use crate::math::simd::{Cache, Kernel, LINE, Lanes, prefetch};

/// The most pixels in a band. Two bands and the sprites should fit the cache.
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
    /// A frame of up to this many pixels is drawn whole.
    pub small_frame: usize,
}

impl Kernel for Render<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { draws, warps, bands, target, small_frame } = self;
        let (frame, mut canvas) = (Area::from(target.bounds()), target.canvas());
        let is_banded =
            frame.pixels() > small_frame && coverage(draws, frame) >= frame.pixels() / 2;
        let shift = (BAND / canvas.pitch.max(1)).max(1).ilog2();
        let orders = if is_banded { bands.deal(draws, frame, shift) } else { &[] };
        // Without orders there is one band: the whole frame. One call site keeps the code small.
        for n in 0..orders.len().max(1) {
            let (top, rows) =
                ((n as i32) << shift, if is_banded { 1 << shift } else { frame.bottom });
            let area = Area { top, bottom: top + rows.min(frame.bottom - top), ..frame };
            let order = orders.get(n).map(Vec::as_slice);
            Band { area, draws, warps, order }.draw::<L>(&mut canvas);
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
}

impl Band<'_> {
    #[inline(always)]
    fn draw<L: Lanes>(&self, canvas: &mut Canvas) {
        let (mut ahead, mut n, mut next) = (ReadAhead::new(self, canvas), 0, self.nth(0));
        while let Some(draw) = next {
            n += 1;
            next = self.nth(n);
            let to_next = self.distance(canvas, draw, next.unwrap_or(draw));
            ahead.advance(canvas);
            match &draw.shape {
                Shape::Blit(blit) if blit.is_stamp() && self.area.contains(draw.area) => {
                    blit.stamp::<L>(canvas, to_next);
                }
                _ => self.draw_clipped::<L>(canvas, draw, to_next),
            }
        }
    }

    #[inline(always)]
    fn draw_clipped<L: Lanes>(&self, canvas: &mut Canvas, draw: &Draw, to_next: isize) {
        let area = draw.area.intersect(self.area);
        if !area.is_empty() {
            match &draw.shape {
                Shape::Blit(blit) => blit.draw::<L>(canvas, area, to_next),
                Shape::Warp(index) => self.warps[*index].draw::<L>(canvas, area),
                Shape::Fill(color) => fill::<L>(canvas, area, *color),
                Shape::Line(line) => line.draw(canvas, area),
            }
        }
    }

    /// From the index where one draw starts in this band to where another does.
    #[inline(always)]
    fn distance(&self, canvas: &Canvas, from: &Draw, to: &Draw) -> isize {
        let start = |draw: &Draw| canvas.index(draw.area.left, draw.area.top.max(self.area.top));
        start(to).wrapping_sub(start(from)).cast_signed() as isize
    }

    #[inline(always)]
    fn nth(&self, n: usize) -> Option<&Draw<'_>> {
        match self.order {
            Some(order) => self.draws.get(*order.get(n)? as usize),
            None => self.draws.get(n),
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
            prefetch(canvas.pixels, self.next, Cache::Second);
            (self.next, wanted) = (self.next + LINE, wanted.saturating_sub(LINE));
        }
    }
}
