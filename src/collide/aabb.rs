//! The axis-aligned box.

use serde::{Deserialize, Serialize};

use crate::math::{Vec2, vec2};

/// An axis-aligned box.
///
/// A box with no width or height is a line or a point, and overlaps the boxes that it is strictly
/// inside. One with a NaN, or with `min` beyond `max`, is invalid and overlaps nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Aabb {
    /// The top-left corner.
    pub min: Vec2,
    /// The bottom-right corner.
    pub max: Vec2,
}

impl Aabb {
    /// The box between these corners.
    pub const fn new(min: Vec2, max: Vec2) -> Self {
        Self { min, max }
    }

    /// The box of this whole width and height around `centre`.
    pub const fn centred(centre: Vec2, size: Vec2) -> Self {
        let x = size.x / 2.0;
        let y = size.y / 2.0;
        Self::new(vec2(centre.x - x, centre.y - y), vec2(centre.x + x, centre.y + y))
    }

    /// The middle.
    pub fn centre(self) -> Vec2 {
        (self.min + self.max) / 2.0
    }

    /// The width and height.
    pub fn size(self) -> Vec2 {
        self.max - self.min
    }

    /// Whether they overlap. Boxes that only touch do not.
    #[inline]
    pub fn overlaps(self, other: Self) -> bool {
        let across = (self.min.x < other.max.x) & (other.min.x < self.max.x);
        let down = (self.min.y < other.max.y) & (other.min.y < self.max.y);
        across & down && self.is_valid() && other.is_valid()
    }

    /// Whether `point` is inside. The top and left edges count, so that tiles share no point.
    pub fn contains(self, point: Vec2) -> bool {
        (self.min.x..self.max.x).contains(&point.x) && (self.min.y..self.max.y).contains(&point.y)
    }

    /// The smallest box that holds both.
    pub fn union(self, other: Self) -> Self {
        let min = vec2(self.min.x.min(other.min.x), self.min.y.min(other.min.y));
        Self::new(min, vec2(self.max.x.max(other.max.x), self.max.y.max(other.max.y)))
    }

    /// With each edge moved outwards by `margin`, or inwards if that is negative.
    pub fn grown(self, margin: f32) -> Self {
        Self::new(self.min - Vec2::splat(margin), self.max + Vec2::splat(margin))
    }

    /// The same box somewhere else.
    pub fn moved(self, by: Vec2) -> Self {
        Self::new(self.min + by, self.max + by)
    }

    /// The fraction of `motion`, from 0 to 1, after which this box runs into `target`.
    ///
    /// It is 0 if they already overlap. Sliding along an edge or moving away from one is no hit.
    ///
    /// ```
    /// use blitcade::collide::Aabb;
    /// use blitcade::math::vec2;
    ///
    /// let bullet = Aabb::new(vec2(0.0, 0.0), vec2(2.0, 2.0));
    /// let wall = Aabb::new(vec2(52.0, -9.0), vec2(53.0, 9.0));
    /// assert_eq!(bullet.sweep(vec2(100.0, 0.0), wall), Some(0.5));
    /// ```
    pub fn sweep(self, motion: Vec2, target: Self) -> Option<f32> {
        let near = target.min - self.max;
        let far = target.max - self.min;
        let (enter_x, leave_x) = crossing(near.x, far.x, motion.x)?;
        let (enter_y, leave_y) = crossing(near.y, far.y, motion.y)?;
        let enter = enter_x.max(enter_y);
        let leave = leave_x.min(leave_y);
        let hit = enter <= leave && enter <= 1.0 && leave > 0.0;
        (hit && self.is_valid() && target.is_valid()).then_some(enter.max(0.0))
    }

    /// False if a corner has a NaN or `min` is beyond `max`.
    #[inline]
    pub(super) fn is_valid(self) -> bool {
        (self.min.x <= self.max.x) & (self.min.y <= self.max.y)
    }

    /// The square of the distance to `point`; 0 inside.
    pub(super) fn distance_squared(self, point: Vec2) -> f32 {
        (point - point.clamp(self.min, self.max)).length_squared()
    }

    /// The four corners, clockwise.
    pub(super) fn corners(self) -> [Vec2; 4] {
        [self.min, vec2(self.max.x, self.min.y), self.max, vec2(self.min.x, self.max.y)]
    }

    /// The box that is just `point`.
    pub(super) fn at(point: Vec2) -> Self {
        Self::new(point, point)
    }
}

/// When a point that leaves 0 at `speed` enters and leaves the interval from `near` to `far`.
fn crossing(near: f32, far: f32, speed: f32) -> Option<(f32, f32)> {
    if speed > 0.0 {
        Some((near / speed, far / speed))
    } else if speed < 0.0 {
        Some((far / speed, near / speed))
    } else {
        (speed == 0.0 && near < 0.0 && 0.0 < far).then_some((f32::NEG_INFINITY, f32::INFINITY))
    }
}
