//! Rendering a list: cull what is hidden, sort the rest into bands, and draw each band.
//!
//! The first two steps are taken only for a frame that gains by them.

use super::bands::{Band, Bands};
use super::canvas::Lookahead;
use super::cull::{Cull, Scenery, Visibility};
use super::fill::Fill;
use super::stamps::draw_stamps;
use super::{Area, Blit, Canvas, Draw, Shape, Warp, emptied};
use crate::math::simd::{Kernel, Lanes, near_bytes};

/// The memory that rendering keeps from frame to frame.
#[derive(Clone, Debug, Default)]
pub struct Scratch<'a> {
    pub visibility: Visibility,
    /// The draws that culling leaves, if it changes any.
    visible: Vec<Draw<'a>>,
    bands: Bands<'a>,
}

impl Scratch<'_> {
    /// The same memory, with no draws and so with any lifetime.
    pub fn recycle<'b>(self) -> Scratch<'b> {
        let Self { visibility, visible, bands } = self;
        Scratch { visibility, visible: emptied(visible), bands: bands.recycle() }
    }
}

/// When a frame is drawn in bands, and when it counts as crowded. Neither changes the picture.
#[derive(Clone, Copy, Debug)]
pub struct Thresholds {
    /// A frame of up to this many pixels stays near the CPU, and needs no bands.
    pub small_frame: usize,
    /// In a crowded frame, sprites that have opaque parts lie at least this deep on average.
    pub crowd_depth: usize,
}

impl Thresholds {
    /// Those that suit this CPU.
    pub fn tuned() -> Self {
        Self { small_frame: near_bytes() / size_of::<u32>(), crowd_depth: 10 }
    }
}

/// Draws a list on a canvas.
pub struct Render<'a, 'list> {
    pub draws: &'a [Draw<'list>],
    pub warps: &'a [Warp<'list>],
    pub scenery: &'a Scenery,
    pub scratch: &'a mut Scratch<'list>,
    pub canvas: Canvas<'a>,
    /// The whole canvas, which is not empty.
    pub frame: Area,
    pub thresholds: Thresholds,
}

impl Kernel for Render<'_, '_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self { draws, warps, scenery, scratch, mut canvas, frame, thresholds } = self;
        let Scratch { visibility, visible, bands } = scratch;
        let load = Load::estimate(draws, frame);
        let is_crowded = load.covering / frame.pixels() >= thresholds.crowd_depth;
        L::outlined(Cull { draws, only: (!is_crowded).then_some(scenery), frame, visibility });
        let draws = visibility.apply(draws, visible);
        if frame.pixels() <= thresholds.small_frame || load.all < frame.pixels() / 2 {
            return L::outlined(DrawBand { band: &Band::whole(frame, draws), warps, canvas });
        }
        bands.sort(draws, frame);
        for band in bands.iter(frame) {
            L::outlined(DrawBand { band: &band, warps, canvas: canvas.reborrow() });
        }
    }
}

/// About how many pixels of a frame are drawn, counting each as often as it is.
#[derive(Default)]
struct Load {
    all: usize,
    /// By stamps that have opaque parts.
    covering: usize,
}

impl Load {
    /// From a sample of the draws.
    fn estimate(draws: &[Draw], frame: Area) -> Self {
        const SAMPLES: usize = 64;
        let step = draws.len() / SAMPLES + 1;
        let mut load = Self::default();
        for draw in draws.iter().step_by(step) {
            let seen = draw.area.intersect(frame);
            let pixels = if seen.is_empty() { 0 } else { seen.pixels().saturating_mul(step) };
            load.all = load.all.saturating_add(pixels);
            if matches!(draw.shape, Shape::Stamp(layout, _) if layout.covers()) {
                load.covering = load.covering.saturating_add(pixels);
            }
        }
        load
    }
}

/// Draws one band.
struct DrawBand<'a> {
    band: &'a Band<'a>,
    warps: &'a [Warp<'a>],
    canvas: Canvas<'a>,
}

impl Kernel for DrawBand<'_> {
    type Output = ();

    #[inline(always)]
    fn run<L: Lanes>(mut self) {
        let mut n = 0;
        while let Some(draw) = self.band.draws.get(n) {
            if let Shape::Stamp(layout, shade) = draw.shape
                && self.band.area.contains(draw.area)
            {
                n = draw_stamps::<L>(self.canvas.reborrow(), self.band, n, layout, shade);
            } else {
                self.draw_clipped::<L>(n, draw);
                self.band.read_ahead(&self.canvas, n);
                n += 1;
            }
        }
    }
}

impl DrawBand<'_> {
    /// Draws the part of draw number `n` that is in the band.
    #[inline(always)]
    fn draw_clipped<L: Lanes>(&mut self, n: usize, draw: &Draw) {
        let area = draw.area.intersect(self.band.area);
        if area.is_empty() {
            return;
        }
        let canvas = self.canvas.reborrow();
        let ahead = Lookahead::between(
            canvas.index(area.left, area.top),
            self.band.start_of(&canvas, n + 1),
        );
        match draw.shape {
            Shape::Stamp(layout, shade) => {
                Blit::filling(draw.area, layout, shade).draw::<L>(canvas, area, ahead);
            }
            Shape::Blit(blit) => blit.draw::<L>(canvas, area, ahead),
            Shape::Warp(warp) => self.warps[warp].draw::<L>(canvas, area),
            Shape::Fill(color) => Fill { canvas, area, color }.draw::<L>(),
            Shape::Line(line) => line.draw(canvas, area),
        }
    }
}
