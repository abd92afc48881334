//! Rectangles in the form that clipping wants.

use crate::gfx::Rect;
use crate::math::simd::Lanes;

/// The pixels from (`left`, `top`) up to, but not including, (`right`, `bottom`).
///
/// Unlike a [`Rect`] it can be cut with no arithmetic, and so with no thought of overflow.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Area {
    /// The pixels that are in both.
    #[inline(always)]
    pub fn intersect(self, other: Self) -> Self {
        Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        }
    }

    /// Whether no edge of `other` is outside it.
    #[inline(always)]
    pub fn contains(self, other: Self) -> bool {
        (self.left <= other.left && other.right <= self.right)
            && (self.top <= other.top && other.bottom <= self.bottom)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        (self.left >= self.right) | (self.top >= self.bottom)
    }

    /// How many pixels it has, if it is not empty.
    #[inline(always)]
    pub fn pixels(self) -> usize {
        let (width, height) = (self.right.abs_diff(self.left), self.bottom.abs_diff(self.top));
        (width as usize).wrapping_mul(height as usize)
    }

    /// All ones in the lanes whose `columns` are among its own.
    #[inline(always)]
    pub fn holds<L: Lanes>(self, columns: L) -> L {
        let (before, after) = (L::splat((self.left - 1) as u32), L::splat(self.right as u32));
        before.less(columns).and(columns.less(after))
    }
}

impl From<Rect> for Area {
    #[inline(always)]
    fn from(rect: Rect) -> Self {
        Self { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom() }
    }
}
