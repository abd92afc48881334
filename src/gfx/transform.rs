//! Placing a sprite with rotation and scale.

use crate::math::{Vec2, vec2};

/// Where a sprite's centre goes, and how it is scaled along its own axes and then turned.
///
/// ```
/// use blitcade::gfx::Transform;
/// use blitcade::math::vec2;
///
/// let tumbling = Transform::at(vec2(320.0, 180.0)).rotated(0.5).scaled(2.0);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Transform {
    pub(super) centre: Vec2,
    pub(super) radians: f32,
    pub(super) scale: Vec2,
}

impl Transform {
    /// Upright and at its own size, with its centre at `centre`.
    pub const fn at(centre: Vec2) -> Self {
        Self { centre, radians: 0.0, scale: Vec2::splat(1.0) }
    }

    /// Turned clockwise by a further `radians`.
    pub const fn rotated(self, radians: f32) -> Self {
        Self { radians: self.radians + radians, ..self }
    }

    /// Enlarged by `factor` on both axes.
    pub const fn scaled(self, factor: f32) -> Self {
        self.stretched(Vec2::splat(factor))
    }

    /// Enlarged by a factor for each of the sprite's own axes. A negative one mirrors it.
    pub const fn stretched(self, factors: Vec2) -> Self {
        Self { scale: vec2(self.scale.x * factors.x, self.scale.y * factors.y), ..self }
    }
}
