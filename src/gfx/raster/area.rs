//! Rectangles in the form that clipping wants.

use std::ops::Range;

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

    /// Whether any pixel is in both.
    #[inline(always)]
    pub fn overlaps(self, other: Self) -> bool {
        !self.intersect(other).is_empty()
    }

    /// The smallest area that holds both.
    #[inline(always)]
    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// Moved right by `dx` and down by `dy`.
    #[inline(always)]
    pub fn offset(self, dx: i32, dy: i32) -> Self {
        Self {
            left: self.left + dx,
            top: self.top + dy,
            right: self.right + dx,
            bottom: self.bottom + dy,
        }
    }

    /// Up to `count` of its rows, from `top` down.
    #[inline(always)]
    pub fn rows_from(self, top: i32, count: i32) -> Self {
        Self { top, bottom: top + count.min(self.bottom - top), ..self }
    }

    /// The numbers of its rows, if none is negative.
    #[inline(always)]
    pub fn rows(self) -> Range<usize> {
        self.top as usize..self.bottom as usize
    }

    /// How many columns it has, if it is not empty.
    #[inline(always)]
    pub fn width(self) -> u32 {
        self.right.wrapping_sub(self.left) as u32
    }

    /// How many rows it has, if it is not empty.
    #[inline(always)]
    pub fn height(self) -> u32 {
        self.bottom.wrapping_sub(self.top) as u32
    }

    /// How many pixels it has, if it is not empty.
    #[inline(always)]
    pub fn pixels(self) -> usize {
        (self.width() as usize).wrapping_mul(self.height() as usize)
    }

    /// All ones in the lanes whose `columns` are among its own.
    #[inline(always)]
    pub fn holds<L: Lanes>(self, columns: L) -> L {
        let before = L::splat((self.left - 1) as u32);
        let after = L::splat(self.right as u32);
        before.less(columns).and(columns.less(after))
    }
}

impl From<Rect> for Area {
    #[inline(always)]
    fn from(rect: Rect) -> Self {
        Self { left: rect.x, top: rect.y, right: rect.right(), bottom: rect.bottom() }
    }
}

impl From<Area> for Rect {
    /// For an area that lies within a frame.
    #[inline(always)]
    fn from(area: Area) -> Self {
        Self::new(area.left, area.top, area.width() as i32, area.height() as i32)
    }
}
