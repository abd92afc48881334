//! The part of a large world that is on screen.

use serde::{Deserialize, Serialize};

use crate::collide::Aabb;
use crate::math::{Vec2, vec2};
use crate::ui::SCREEN;

const SCREEN_SIZE: Vec2 = vec2(SCREEN.w as f32, SCREEN.h as f32);

/// A window on the world. It is part of a game's state, because the pointer is read through it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Camera {
    /// The point of the world at the screen's top left corner.
    pub(crate) corner: Vec2,
}

impl Camera {
    /// Moves by the share `ease` of the way to having `target` in the middle, inside `world`.
    pub(crate) fn follow(&mut self, target: Vec2, ease: f32, world: Aabb) {
        let last = world.max - SCREEN_SIZE;
        let last = vec2(last.x.max(world.min.x), last.y.max(world.min.y));
        self.corner = self.corner.lerp((target - SCREEN_SIZE / 2.0).clamp(world.min, last), ease);
    }

    /// What is on screen, in world pixels.
    pub(crate) fn view(self) -> Aabb {
        Aabb::new(self.corner, self.corner + SCREEN_SIZE)
    }
}
