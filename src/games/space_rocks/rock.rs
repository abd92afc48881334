//! Rocks: their three sizes, and how they split.

use std::f32::consts::TAU;

use serde::Serialize;

use super::hull::{self, Hull, Radii};
use super::space::{Body, Hazard, wrapped};
use super::tuning::{BIG_ROCK, MEDIUM_ROCK, RockTuning, SMALL_ROCK, SPLIT_ANGLE};
use crate::math::{Rng, Vec2};

/// How big a rock is.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub(crate) enum RockSize {
    Big,
    Medium,
    Small,
}

impl RockSize {
    /// Its name in state lines.
    pub(super) fn kind(self) -> &'static str {
        ["rock_big", "rock_medium", "rock_small"][self as usize]
    }

    pub(super) fn tuning(self) -> &'static RockTuning {
        [&BIG_ROCK, &MEDIUM_ROCK, &SMALL_ROCK][self as usize]
    }

    /// The hits that it takes to be rid of a rock and all of its parts.
    pub(super) fn hits(self) -> u32 {
        1 + self.half().map_or(0, |half| 2 * half.hits())
    }

    fn half(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Small), None][self as usize]
    }

    fn shapes(self) -> &'static [Radii; 4] {
        [&hull::BIG_ROCKS, &hull::MEDIUM_ROCKS, &hull::SMALL_ROCKS][self as usize]
    }
}

/// A tumbling rock.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rock {
    pub(super) size: RockSize,
    /// Its frame in its sheet.
    pub(super) shape: u8,
    pub(super) body: Body,
    /// In radians, and radians a tick.
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// In ticks.
    pub(super) age: u32,
}

impl Rock {
    /// A rock on this heading, whose speed is its size's times `pace`.
    pub(super) fn new(size: RockSize, at: Vec2, heading: f32, pace: f32, rng: &mut Rng) -> Self {
        let RockTuning { speed, spin, .. } = size.tuning();
        let velocity = Vec2::from_angle(heading) * rng.range(speed.start, speed.end) * pace;
        Self {
            size,
            shape: rng.below(size.shapes().len() as u32) as u8,
            body: Body { at: wrapped(at), velocity },
            angle: rng.range(0.0, TAU),
            spin: rng.range(spin / 3.0, *spin) * if rng.chance(0.5) { 1.0 } else { -1.0 },
            age: 0,
        }
    }

    pub(super) fn drift(&mut self) {
        self.body = self.body.after(1);
        self.angle = (self.angle + self.spin) % TAU;
        self.age += 1;
    }

    /// The two rocks that it breaks into, which start inside it and veer to either side.
    pub(super) fn halves(&self, pace: f32, rng: &mut Rng) -> Option<[Self; 2]> {
        let size = self.size.half()?;
        Some([-1.0, 1.0].map(|side| {
            let veer = side * rng.range(SPLIT_ANGLE.start, SPLIT_ANGLE.end);
            let course = self.body.velocity.angle();
            let aside = Vec2::from_angle(course + side * TAU / 4.0) * size.tuning().radius / 2.0;
            Self::new(size, self.body.at + aside, course + veer, pace, rng)
        }))
    }

    pub(super) fn hull(&self) -> Hull {
        Hull::rock(&self.size.shapes()[usize::from(self.shape)], self.angle)
    }

    pub(super) fn hazard(&self) -> Hazard {
        Hazard { body: self.body, radius: self.size.tuning().radius }
    }
}
