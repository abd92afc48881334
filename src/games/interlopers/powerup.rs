//! The capsules that heal the ship and strengthen its fire.

use serde::{Deserialize, Serialize};

use super::tuning::{FIELD, POWERUP_SIZE, POWERUP_VELOCITY};
use crate::collide::Aabb;
use crate::engine::Entity;
use crate::math::Vec2;

/// What a power-up gives.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Gift {
    Health,
    Shot,
}

/// A capsule that falls through the field.
#[derive(Clone, Serialize)]
pub(super) struct PowerUp {
    pub(super) gift: Gift,
    pub(super) at: Vec2,
}

impl PowerUp {
    pub(super) fn entity(&self) -> Entity {
        let kind = match self.gift {
            Gift::Health => "health_powerup",
            Gift::Shot => "shot_powerup",
        };
        Entity::new(kind, self.at, POWERUP_SIZE)
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, POWERUP_SIZE)
    }

    /// Moves for a tick, and returns whether it has yet to leave the field.
    pub(super) fn fly(&mut self) -> bool {
        self.at += POWERUP_VELOCITY;
        self.bounds().min.y < FIELD.max.y
    }
}
