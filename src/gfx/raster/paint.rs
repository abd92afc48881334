//! The ways in which source pixels combine with those behind them.

use crate::gfx::style::Shade;
use crate::math::simd::{Factors, Kernel, Lanes};

/// A rule for combining premultiplied pixels. A clear source leaves what is behind it as it was.
pub trait Paint: Copy {
    /// Whether opaque pixels come out as they went in, and so may be copied.
    const COPIES_OPAQUE: bool = false;

    /// What `behind` becomes when `source` is drawn on it.
    fn apply<L: Lanes>(self, source: L, behind: L) -> L;
}

/// Drawing that can be done with any paint.
pub trait Painting: Sized {
    /// What the drawing gives.
    type Output;

    /// Does the drawing. Implementations are `#[inline(always)]`.
    fn draw<L: Lanes, P: Paint>(self, paint: P) -> Self::Output;

    /// Does the drawing with no shade.
    #[inline(always)]
    fn draw_plain<L: Lanes>(self) -> Self::Output {
        L::outlined(Painted(self, Over))
    }

    /// Does the drawing with the cheapest paint that applies `shade`.
    #[inline(always)]
    fn draw_shaded<L: Lanes>(self, shade: Shade) -> Self::Output {
        if shade == Shade::NONE {
            self.draw_plain::<L>()
        } else if shade.glow != 0 {
            L::outlined(Painted(self, Flash(Gain::new(shade.gain), Gain::new(shade.glow))))
        } else if shade.gain >> 24 == 0 {
            L::outlined(Painted(self, Light(Gain::new(shade.gain))))
        } else {
            L::outlined(Painted(self, Tint(Gain::new(shade.gain))))
        }
    }
}

/// Some drawing, and its paint.
struct Painted<D, P>(D, P);

impl<D: Painting, P: Paint> Kernel for Painted<D, P> {
    type Output = D::Output;

    #[inline(always)]
    fn run<L: Lanes>(self) -> D::Output {
        self.0.draw::<L, P>(self.1)
    }
}

/// A constant factor for each channel.
#[derive(Clone, Copy)]
pub struct Gain {
    even: Factors,
    odd: Factors,
}

impl Gain {
    /// The gain whose factors, out of 255, are the bytes of `pixel`.
    #[inline(always)]
    pub fn new(pixel: u32) -> Self {
        let [b, g, r, a] = pixel.to_le_bytes();
        Self { even: Factors::new(b, r), odd: Factors::new(g, a) }
    }

    /// Each channel times its factor.
    #[inline(always)]
    pub fn scale<L: Lanes>(self, pixels: L) -> L {
        pixels.even_bytes().times(self.even).interleave(pixels.odd_bytes().times(self.odd))
    }
}

/// Source-over: `source + behind × (1 − source alpha)`.
#[derive(Clone, Copy)]
pub struct Over;

impl Paint for Over {
    const COPIES_OPAQUE: bool = true;

    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        let showing = source.not().alphas();
        source.add_bytes(behind.scale_bytes(showing, showing))
    }
}

/// Scales the source, and adds it.
#[derive(Clone, Copy)]
struct Light(Gain);

impl Paint for Light {
    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        self.0.scale(source).add_bytes(behind)
    }
}

/// Source-over after scaling the source.
#[derive(Clone, Copy)]
struct Tint(Gain);

impl Paint for Tint {
    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        Over.apply(self.0.scale(source), behind)
    }
}

/// Source-over after scaling the source by the first gain, and adding its alpha scaled by the second.
#[derive(Clone, Copy)]
struct Flash(Gain, Gain);

impl Paint for Flash {
    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        let Self(gain, glow) = self;
        let alphas = source.alphas();
        // A shade's gain and glow add up to at most 255 in each channel, so these fit a byte.
        let even = source.even_bytes().times(gain.even).add(alphas.times(glow.even));
        let odd = source.odd_bytes().times(gain.odd).add(alphas.times(glow.odd));
        Over.apply(even.interleave(odd), behind)
    }
}
