//! Rendering a list one horizontal band of the frame at a time.
//!
//! Draws land all over a frame, and a large frame does not fit the CPU's second-level cache. A band
//! does, so each pixel is fetched once however often it is drawn over. Within a band the draws keep
//! their order, which is all that the picture depends on.

use super::fill::fill;
use super::{Area, Canvas, Draw, Shape, Warp};
use crate::gfx::Framebuffer;
use crate::math::simd::{Cache, Kernel, LINE, Lanes, prefetch};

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
        let (frame, is_small) = (Area::from(target.bounds()), target.pixels().len() <= SMALL_FRAME);
        let mut canvas = target.canvas();
        let shift = (BAND / canvas.pitch.max(1)).max(1).ilog2();
        let orders = if is_small { &[] } else { bands.deal(draws, frame, shift) };
        for n in 0..orders.len().max(1) {
            let order = orders.get(n).map(Vec::as_slice);
            let (top, rows) =
                ((n as i32) << shift, if is_small { frame.bottom } else { 1 << shift });
            let area = Area { top, bottom: top + rows.min(frame.bottom - top), ..frame };
            Band { area, draws, warps, order }.draw::<L>(&mut canvas);
        }
    }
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
        let mut ahead = ReadAhead::new(self, canvas);
        let (mut upcoming, mut n) = (self.nth(0), 0);
        while let Some(draw) = upcoming {
            n += 1;
            upcoming = self.nth(n);
            let area = draw.area.intersect(self.area);
            if area.is_empty() {
                continue;
            }
            ahead.advance(canvas, draw.area);
            if let Shape::Blit(blit) = &draw.shape {
                let next = upcoming.unwrap_or(draw).area;
                let lead = canvas.index(next.left, next.top);
                blit.draw::<L>(canvas, area, lead.wrapping_sub(canvas.index(area.left, area.top)));
            } else if let Shape::Warp(index) = draw.shape {
                self.warps[index].draw::<L>(canvas, area);
            } else if let Shape::Fill(color) = draw.shape {
                fill::<L>(canvas, area, color);
            } else if let Shape::Line(line) = &draw.shape {
                line.draw(canvas, area);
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

    /// Fetches a share, unless draws like this one leave most of a band untouched.
    #[inline(always)]
    fn advance(&mut self, canvas: &Canvas, draw: Area) {
        if self.share > 0 && self.share / 2 <= draw.pixels() {
            let end = self.next + self.share;
            while self.next < end {
                prefetch(canvas.pixels, self.next, Cache::Second);
                self.next += LINE;
            }
        }
    }
}
