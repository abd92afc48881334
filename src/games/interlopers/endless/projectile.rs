//! What flies in a straight line: the ship's shots and the enemies' bullets.

use serde::Serialize;

use super::enemy::Aim;
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::Vec2;

/// One of the ship's shots.
#[derive(Clone, Serialize)]
pub(super) struct Shot {
    pub(super) at: Vec2,
}

impl Shot {
    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, SHOT_SIZE)
    }

    /// All that it has passed through in this tick.
    pub(super) fn path(&self) -> Aabb {
        self.bounds().union(self.bounds().moved(-SHOT_VELOCITY))
    }

    /// Moves for a tick, and returns whether it is still in the field.
    pub(super) fn fly(&mut self) -> bool {
        self.at += SHOT_VELOCITY;
        self.at.y > FIELD.min.y
    }
}

/// An enemy's bullet. It is too slow to pass through the ship between two ticks.
#[derive(Clone, Serialize)]
pub(super) struct Bullet {
    /// How it was fired, which its look tells.
    pub(super) aim: Aim,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    /// Its hit box, in pixels.
    pub(super) size: Vec2,
}

impl Bullet {
    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, self.size)
    }

    /// Moves for a tick, and returns whether it can still be seen.
    pub(super) fn fly(&mut self) -> bool {
        self.at += self.velocity;
        FIELD.grown(BULLET_MARGIN).contains(self.at)
    }
}
