//! The star in the middle of the last sector, and its gravity.

use super::SpaceRocks;
use super::boss::Boss;
use super::sector::Sector;
use super::space::{Body, Hazard, MIDDLE};
use super::tuning::{GRAVITY_RISE, STAR_RADIUS};
use crate::math::Vec2;

/// The star as it is in one tick.
#[derive(Clone, Copy)]
pub(super) struct Star {
    /// Its pull, as a share of the usual one.
    pub(super) strength: f32,
}

impl Star {
    /// The pull on a weight of 1 at a place, in pixels a tick, each tick. It falls with the
    /// distance and not with its square, so that it is felt all over the screen.
    pub(super) fn pull(self, at: Vec2) -> Vec2 {
        let way = MIDDLE - at;
        way * (self.strength / way.length_squared().max(STAR_RADIUS * STAR_RADIUS))
    }

    pub(super) fn hazard(self) -> Hazard {
        Hazard { body: Body::still(MIDDLE), radius: STAR_RADIUS }
    }
}

impl Body {
    /// The same body after a tick of the star's pull, if there is a star.
    pub(super) fn pulled(self, star: Option<Star>, weight: f32) -> Self {
        let Some(star) = star else { return self };
        Self { velocity: self.velocity + star.pull(self.at) * weight, ..self }
    }
}

impl SpaceRocks {
    /// The sector's star. It does not pull between levels, and builds up as each one starts.
    pub(super) fn star(&self) -> Option<Star> {
        if self.sector != Some(Sector::Maw) {
            return None;
        }
        let risen = (self.level.age as f32 / GRAVITY_RISE as f32).min(1.0);
        Some(Star { strength: risen * self.world.boss.as_ref().map_or(1.0, Boss::gravity) })
    }
}
