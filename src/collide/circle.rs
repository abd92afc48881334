//! The disc.

use serde::{Deserialize, Serialize};

use super::Aabb;
use crate::math::Vec2;

/// A filled circle. Shapes that only touch it do not overlap it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circle {
    /// The middle.
    pub centre: Vec2,
    /// The distance to the rim, not negative.
    pub radius: f32,
}

impl Circle {
    /// The circle of `radius` around `centre`.
    pub const fn new(centre: Vec2, radius: f32) -> Self {
        Self { centre, radius }
    }

    /// The smallest box that holds it.
    pub fn bounds(self) -> Aabb {
        Aabb::at(self.centre).grown(self.radius)
    }

    /// Whether it overlaps another circle.
    pub fn overlaps(self, other: Self) -> bool {
        let reach = self.radius + other.radius;
        (other.centre - self.centre).length_squared() < reach * reach
    }

    /// Whether it overlaps a box.
    pub fn overlaps_box(self, other: Aabb) -> bool {
        other.is_valid() && other.distance_squared(self.centre) < self.radius * self.radius
    }

    /// The fraction of `motion`, from 0 to 1, after which it runs into `target`; 0 if they overlap.
    ///
    /// ```
    /// use blitcade::collide::Circle;
    /// use blitcade::math::vec2;
    ///
    /// let (ball, rock) = (Circle::new(vec2(0.0, 0.0), 1.0), Circle::new(vec2(8.0, 0.0), 3.0));
    /// assert_eq!(ball.sweep(vec2(16.0, 0.0), rock), Some(0.25));
    /// assert_eq!(ball.sweep(vec2(0.0, 16.0), rock), None);
    /// ```
    pub fn sweep(self, motion: Vec2, target: Self) -> Option<f32> {
        if self.overlaps(target) {
            return Some(0.0);
        }
        // The earlier root of |gap − motion·t| = reach.
        let gap = target.centre - self.centre;
        let reach = self.radius + target.radius;
        let closing = gap.dot(motion);
        let speed_squared = motion.length_squared();
        let miss = gap.cross(motion);
        let discriminant = speed_squared * reach * reach - miss * miss;
        let time = (closing - discriminant.sqrt()) / speed_squared;
        (closing > 0.0 && discriminant > 0.0 && time <= 1.0).then_some(time.max(0.0))
    }
}
