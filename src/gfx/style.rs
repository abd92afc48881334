//! How a sprite is drawn.

use super::Color;
use super::color::scale;

/// The mirroring and colouring of one draw.
///
/// Whatever order they are set in, the tint applies first, then the flash, then the opacity.
///
/// ```
/// use blitcade::gfx::{Color, Style};
///
/// const EMBER: Style = Style::PLAIN.tint(Color::rgb(0xFF8020)).opacity(160).additive();
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(super) flip_x: bool,
    pub(super) flip_y: bool,
    additive: bool,
    opacity: u8,
    tint: Color,
    flash: Color,
}

impl Style {
    /// The sprite as it is, blended over what is behind it.
    pub const PLAIN: Self = Self {
        flip_x: false,
        flip_y: false,
        additive: false,
        opacity: 255,
        tint: Color::WHITE,
        flash: Color::BLACK.with_alpha(0),
    };

    /// Swaps left and right, if `flip`.
    pub const fn flip_x(self, flip: bool) -> Self {
        Self { flip_x: flip, ..self }
    }

    /// Swaps top and bottom, if `flip`.
    pub const fn flip_y(self, flip: bool) -> Self {
        Self { flip_y: flip, ..self }
    }

    /// Multiplies each channel, alpha too, by `tint`'s: white parts take on that colour.
    pub const fn tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Fades the sprite, from 0 (unseen) to 255 (as it is).
    pub const fn opacity(self, opacity: u8) -> Self {
        Self { opacity, ..self }
    }

    /// Adds the sprite's light to what is behind it, and hides nothing.
    pub const fn additive(self) -> Self {
        Self { additive: true, ..self }
    }

    /// Mixes the sprite's colours towards `flash`, by its alpha. Opaque gives a silhouette.
    pub const fn flash(self, flash: Color) -> Self {
        Self { flash, ..self }
    }

    /// Folds all the colouring into two constants.
    #[inline(always)]
    pub(super) fn shade(self) -> Shade {
        let is_plain = !self.additive
            && self.opacity == 255
            && self.tint == Color::WHITE
            && self.flash.alpha() == 0;
        if is_plain { Shade::NONE } else { self.colouring() }
    }

    fn colouring(self) -> Shade {
        let opacity = scale(self.opacity, self.tint.alpha());
        let cover = if self.additive { 0 } else { u32::from(opacity) << 24 };
        let light = |color: Color| color.premultiplied() & 0xFF_FFFF;
        if self.flash.alpha() == 0 {
            return Shade { gain: cover | light(self.tint.with_alpha(opacity)), glow: 0 };
        }
        let kept = self.tint.with_alpha(scale(opacity, 255 - self.flash.alpha()));
        let added = self.flash.with_alpha(scale(opacity, self.flash.alpha()));
        Shade { gain: cover | light(kept), glow: light(added) }
    }
}

impl Default for Style {
    fn default() -> Self {
        Self::PLAIN
    }
}

/// A style's colouring: a premultiplied pixel becomes `pixel × gain + alpha × glow`.
///
/// Additive drawing needs no blend of its own: it is a gain whose alpha is zero, which leaves
/// light that covers nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shade {
    pub gain: u32,
    pub glow: u32,
}

impl Shade {
    /// Leaves every pixel as it is.
    pub const NONE: Self = Self { gain: u32::MAX, glow: 0 };
}
