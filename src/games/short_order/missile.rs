//! What enemies throw.

use std::f32::consts::FRAC_PI_2;

use serde::Serialize;

use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Rng, Vec2, vec2};

/// The moon's pull on popcorn, in pixels a tick, each tick.
const POPCORN_GRAVITY: f32 = 0.03;

/// A kind of enemy shot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum MissileKind {
    Sauce,
    Mustard,
    Pickle,
    Popcorn,
    Cleaver,
    Fat,
    /// A player's shot that a pan has sent back.
    Returned,
}

/// An enemy shot.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Missile {
    pub(super) kind: MissileKind,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
}

impl Missile {
    /// One that drops straight down.
    pub(super) fn falling(kind: MissileKind, at: Vec2, speed: f32) -> Self {
        Self { kind, at, velocity: vec2(0.0, speed) }
    }

    /// One that flies towards `x` on the ship's row, turned clockwise by `turn` radians. It never
    /// flies so flat that it would come at the ship from the side.
    pub(super) fn aimed(kind: MissileKind, at: Vec2, x: f32, speed: f32, turn: f32) -> Self {
        let line = vec2(x - at.x, (SHIP_Y - at.y).max(1.0));
        let angle = line.angle().clamp(FRAC_PI_2 - WIDEST_AIM, FRAC_PI_2 + WIDEST_AIM);
        Self { kind, at, velocity: Vec2::from_angle(angle + turn) * speed }
    }

    /// A spray of popcorn, thrown up at about `speed`. It is evenly spread, so it leaves gaps.
    pub(super) fn popcorn(at: Vec2, count: u32, speed: f32, rng: &mut Rng) -> Vec<Self> {
        let piece = |index: u32| {
            let side = index as f32 - (count - 1) as f32 / 2.0 + rng.range(-0.2, 0.2);
            let velocity = vec2(0.36 * side, -speed * rng.range(0.8, 1.1));
            Self { kind: MissileKind::Popcorn, at, velocity }
        };
        (0..count).map(piece).collect()
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, ENEMY_SHOT_SIZE)
    }

    /// Where it will be in `ticks` ticks.
    pub(super) fn forecast(&self, ticks: u32) -> Vec2 {
        let ticks = ticks as f32;
        let fall = self.gravity() * ticks * (ticks - 1.0) / 2.0;
        self.at + self.velocity * ticks + vec2(0.0, fall)
    }

    /// Moves on by a tick. Returns whether it is still over the field.
    pub(super) fn advance(&mut self) -> bool {
        self.at += self.velocity;
        self.velocity.y += self.gravity();
        self.at.y < FIELD.y && (-20.0..FIELD.x + 20.0).contains(&self.at.x)
    }

    fn gravity(&self) -> f32 {
        if self.kind == MissileKind::Popcorn { POPCORN_GRAVITY } else { 0.0 }
    }
}
