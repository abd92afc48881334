//! Bullets, the player's and the saucers'.

use serde::Serialize;

use super::hull::Hull;
use super::space::{Body, Hazard};
use super::tuning::{ENEMY_SHOT_RANGE, SHOT_RADIUS, SHOT_RANGE};

/// Who fired a shot.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(super) enum Side {
    Player,
    Enemy,
}

/// A bullet in flight.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Shot {
    pub(super) side: Side,
    pub(super) body: Body,
    /// The ticks for which it flies on.
    pub(super) life: u32,
}

impl Shot {
    /// A shot that covers its side's range, whatever its speed.
    pub(super) fn new(side: Side, body: Body) -> Self {
        let range = if side == Side::Player { SHOT_RANGE } else { ENEMY_SHOT_RANGE };
        Self { side, body, life: (range / body.velocity.length()).round() as u32 }
    }

    /// Its name in state lines.
    pub(super) fn kind(&self) -> &'static str {
        if self.side == Side::Player { "shot" } else { "enemy_shot" }
    }

    /// Moves on by a tick. Returns whether it is still there.
    pub(super) fn fly(&mut self) -> bool {
        let is_live = self.life > 0;
        self.body = self.body.after(1);
        self.life = self.life.saturating_sub(1);
        is_live
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::trail(self.body.velocity, SHOT_RADIUS)
    }

    pub(super) fn hazard(&self) -> Hazard {
        Hazard { body: self.body, radius: SHOT_RADIUS }
    }
}
