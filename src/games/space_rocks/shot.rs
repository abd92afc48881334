//! Bullets, the players' and the enemies', and splinters of ice.

use serde::Serialize;

use super::SpaceRocks;
use super::hull::Hull;
use super::space::{Body, Hazard};
use super::star::Star;
use super::tuning::{ENEMY_SHOT_RANGE, ENEMY_SHOT_SPEED, SHOT_RADIUS, SHOT_SPEED, SHOT_WEIGHT};
use crate::math::Vec2;

/// What fired a shot.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Source {
    /// The nose of this seat's ship. Only these shots count towards its limit and its accuracy.
    Gun(usize),
    /// This seat's spread or drone.
    Extra(usize),
    Enemy,
    /// Breaking ice. A splinter harms only ships.
    Ice,
}

/// A bullet in flight.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Shot {
    pub(super) source: Source,
    pub(super) body: Body,
    /// The ticks for which it has flown, and for which it flies on.
    pub(super) age: u32,
    pub(super) life: u32,
    /// Set when it has hit something in this tick.
    pub(super) is_spent: bool,
}

impl Shot {
    /// A shot that covers `range` pixels, whatever its speed.
    pub(super) fn new(source: Source, body: Body, range: f32) -> Self {
        let life = (range / body.velocity.length().max(1.0)).round() as u32;
        Self { source, body, age: 0, life, is_spent: false }
    }

    /// An enemy's shot on a heading in radians.
    pub(super) fn hostile(at: Vec2, heading: f32) -> Self {
        let velocity = Vec2::from_angle(heading) * ENEMY_SHOT_SPEED;
        Self::new(Source::Enemy, Body { at, velocity }, ENEMY_SHOT_RANGE)
    }

    /// The seat that fired it, if a player did.
    pub(super) fn owner(&self) -> Option<usize> {
        match self.source {
            Source::Gun(seat) | Source::Extra(seat) => Some(seat),
            Source::Enemy | Source::Ice => None,
        }
    }

    /// Its name in state lines.
    pub(super) fn kind(&self) -> &'static str {
        match self.source {
            Source::Gun(_) | Source::Extra(_) => "shot",
            Source::Enemy => "enemy_shot",
            Source::Ice => "splinter",
        }
    }

    /// Moves on by a tick. Returns whether it is still there.
    pub(super) fn fly(&mut self, star: Option<Star>) -> bool {
        let is_live = self.life > 0;
        // A slow shot is pulled less, so that all shots take much the same curve.
        let slowness = if self.owner().is_some() { 1.0 } else { ENEMY_SHOT_SPEED / SHOT_SPEED };
        self.body = self.body.pulled(star, SHOT_WEIGHT * slowness * slowness).after(1);
        self.age += 1;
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

impl SpaceRocks {
    pub(super) fn move_shots(&mut self) {
        let star = self.star();
        self.world.shots.retain_mut(|shot| shot.fly(star));
    }
}
