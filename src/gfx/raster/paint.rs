//! The ways in which source pixels combine with those behind them.

use crate::gfx::style::Shade;
use crate::math::simd::Lanes;

/// A rule for combining premultiplied pixels.
pub trait Paint: Copy {
    /// Whether it has to wait for what is behind.
    const READS_BEHIND: bool = true;

    /// What `behind` becomes when `source` is drawn on it.
    fn apply<L: Lanes>(self, source: L, behind: L) -> L;

    /// Draws block `i` of `source` at index `at[i]` of `pixels`.
    #[inline(always)]
    fn draw<L: Lanes>(self, source: L, pixels: &mut [u32], at: [u32; 2]) {
        self.apply(source, L::load_blocks(pixels, at)).store_blocks(pixels, at);
    }
}

/// For opaque pixels. What is behind is never read.
#[derive(Clone, Copy)]
pub struct Replace;

impl Paint for Replace {
    const READS_BEHIND: bool = false;

    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, _behind: L) -> L {
        source
    }
}

/// Source-over: `source + behind × (1 − source alpha)`.
#[derive(Clone, Copy)]
pub struct Over;

impl Paint for Over {
    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        let showing = source.xor(L::splat(u32::MAX)).alphas();
        source.add_bytes(behind.scale_bytes(showing, showing))
    }
}

/// Source-over after colouring. The branches go the same way for a whole draw.
impl Paint for Shade {
    #[inline(always)]
    fn apply<L: Lanes>(self, source: L, behind: L) -> L {
        let (even, odd) = (self.gain & 0x00FF_00FF, self.gain >> 8 & 0x00FF_00FF);
        let mut shaded = source.scale_bytes(L::splat(even), L::splat(odd));
        if self.glow != 0 {
            let alphas = source.alphas();
            shaded = shaded.add_bytes(L::splat(self.glow).scale_bytes(alphas, alphas));
        }
        if self.gain >> 24 == 0 { shaded.add_bytes(behind) } else { Over.apply(shaded, behind) }
    }
}
