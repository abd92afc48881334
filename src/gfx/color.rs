//! Colours, and the exact 8-bit arithmetic on them.

/// A colour with straight (not premultiplied) alpha, 8 bits a channel.
///
/// ```
/// use blitcade::gfx::Color;
///
/// const SMOKE: Color = Color::rgb(0x405060).with_alpha(128);
/// assert_eq!(SMOKE.channels(), [0x40, 0x50, 0x60, 128]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Color([u8; 4]);

impl Color {
    /// Opaque white.
    pub const WHITE: Self = Self::rgb(0xFF_FFFF);
    /// Opaque black.
    pub const BLACK: Self = Self::rgb(0);

    /// The opaque colour `0xRRGGBB`. The top byte is ignored.
    pub const fn rgb(hex: u32) -> Self {
        let [_, r, g, b] = hex.to_be_bytes();
        Self([r, g, b, 255])
    }

    /// The same colour with another alpha, from 0 (clear) to 255 (opaque).
    pub const fn with_alpha(mut self, alpha: u8) -> Self {
        self.0[3] = alpha;
        self
    }

    /// The colour that is the fraction `t` (clamped to 0..=1) of the way to `other`, alpha too.
    pub fn mix(self, other: Self, t: f32) -> Self {
        let t = t.clamp(0.0, 1.0);
        let channel = |i: usize| crate::math::lerp(self.0[i].into(), other.0[i].into(), t) + 0.5;
        Self(std::array::from_fn(|i| channel(i) as u8))
    }

    /// Red, green, blue and alpha.
    pub const fn channels(self) -> [u8; 4] {
        self.0
    }

    /// The colour with these red, green, blue and alpha.
    pub(super) const fn from_channels(channels: [u8; 4]) -> Self {
        Self(channels)
    }

    /// From 0 (clear) to 255 (opaque).
    pub(super) const fn alpha(self) -> u8 {
        self.0[3]
    }

    /// The pixel `0xAARRGGBB` with each colour channel scaled by alpha, as the kernels want it.
    pub(super) const fn premultiplied(self) -> u32 {
        let [r, g, b, a] = self.0;
        u32::from_be_bytes([a, scale(r, a), scale(g, a), scale(b, a)])
    }
}

/// `value × factor / 255`, rounded to the nearest. Every product in the renderer is this one.
pub(super) const fn scale(value: u8, factor: u8) -> u8 {
    let biased = value as u16 * factor as u16 + 128;
    ((biased + (biased >> 8)) >> 8) as u8
}
