//! Rocks: their sizes and materials, how they move, and how they split.

use std::f32::consts::TAU;

use serde::Serialize;

use super::hull::{self, Hull, Radii};
use super::space::{Body, Hazard, wrapped};
use super::tuning::*;
use super::{Out, SpaceRocks};
use crate::math::{Rng, Vec2, approach};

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

    fn half(self) -> Option<Self> {
        [Some(Self::Medium), Some(Self::Small), None][self as usize]
    }

    fn stone_shapes(self) -> &'static [Radii; 4] {
        [&hull::BIG_ROCKS, &hull::MEDIUM_ROCKS, &hull::SMALL_ROCKS][self as usize]
    }
}

/// What a rock is made of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Material {
    /// Splits in two.
    Stone,
    /// A big one splits in two, and any other shatters into splinters.
    Ice,
    /// A hit lights its fuse.
    Explosive,
    /// Never breaks. A hit pushes it, and it crushes what it meets.
    Steel,
}

impl Material {
    /// Its name in state lines.
    pub(super) fn name(self) -> &'static str {
        ["stone", "ice", "explosive", "steel"][self as usize]
    }
}

/// A tumbling rock.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rock {
    pub(super) size: RockSize,
    pub(super) material: Material,
    /// Which of its material's outlines it has, from 0 to 3. Only stone has more than two.
    pub(super) shape: u8,
    pub(super) body: Body,
    /// In radians, and radians a tick.
    pub(super) angle: f32,
    pub(super) spin: f32,
    /// In ticks.
    pub(super) age: u32,
    /// The ticks until it explodes, once it is lit.
    pub(super) fuse: Option<u32>,
    /// The seat that lit it or pushed it, and that scores for what it destroys.
    pub(super) owner: Option<usize>,
    /// Set when it has been destroyed in this tick.
    pub(super) is_gone: bool,
}

impl Rock {
    /// A stone on this heading, whose speed is its size's times `pace`.
    pub(super) fn new(size: RockSize, at: Vec2, heading: f32, pace: f32, rng: &mut Rng) -> Self {
        let RockTuning { speed, spin, .. } = size.tuning();
        let velocity = Vec2::from_angle(heading) * rng.range(speed.start, speed.end) * pace;
        Self {
            size,
            material: Material::Stone,
            shape: rng.below(size.stone_shapes().len() as u32) as u8,
            body: Body { at: wrapped(at), velocity },
            angle: rng.range(0.0, TAU),
            spin: rng.range(spin / 3.0, *spin) * if rng.chance(0.5) { 1.0 } else { -1.0 },
            age: 0,
            fuse: None,
            owner: None,
            is_gone: false,
        }
    }

    /// The hits that it takes to be rid of it and all of its parts. Steel need not be cleared.
    pub(super) fn hits(&self) -> u32 {
        match (self.material, self.size) {
            (Material::Steel, _) => 0,
            (Material::Stone, RockSize::Big) => 7,
            (Material::Stone, RockSize::Medium) | (Material::Ice, RockSize::Big) => 3,
            _ => 1,
        }
    }

    pub(super) fn shatters(&self) -> bool {
        self.material == Material::Ice && self.size != RockSize::Big
    }

    pub(super) fn drift(&mut self) {
        self.body = self.body.after(1);
        self.angle = (self.angle + self.spin) % TAU;
        self.age += 1;
        self.fuse = self.fuse.map(|ticks| ticks.saturating_sub(1));
    }

    /// Eases its speed back into its size's range after a bounce or a push, which then ends.
    fn settle(&mut self, pace: f32) {
        let usual = &self.size.tuning().speed;
        let pace = if self.material == Material::Steel { STEEL_PACE } else { pace };
        let speed = self.body.velocity.length();
        let settled = speed.clamp(usual.start * pace, usual.end * pace);
        let eased = approach(speed, settled, ROCK_SETTLING).min(FASTEST_ROCK);
        self.body.velocity = self.body.velocity.normalized() * eased;
        if speed <= settled {
            self.owner = None;
        }
    }

    /// The two rocks that it breaks into, which start inside it and veer to either side.
    pub(super) fn halves(&self, pace: f32, rng: &mut Rng) -> Option<[Self; 2]> {
        let size = self.size.half().filter(|_| self.hits() > 1)?;
        Some([-1.0, 1.0].map(|side| {
            let veer = side * rng.range(SPLIT_ANGLE.start, SPLIT_ANGLE.end);
            let course = self.body.velocity.angle();
            let aside = Vec2::from_angle(course + side * TAU / 4.0) * size.tuning().radius / 2.0;
            let half = Self::new(size, self.body.at + aside, course + veer, pace, rng);
            Self { material: self.material, ..half }
        }))
    }

    pub(super) fn hull(&self) -> Hull {
        let shape = usize::from(self.shape);
        let shares = match self.material {
            Material::Stone => return Hull::rock(&self.size.stone_shapes()[shape], self.angle),
            Material::Ice => &hull::ICE,
            Material::Explosive => &hull::EXPLOSIVE,
            Material::Steel => &hull::STEEL,
        };
        let radii = shares[shape % shares.len()].map(|share| share * self.size.tuning().radius);
        Hull::rock(&radii, self.angle)
    }

    pub(super) fn hazard(&self) -> Hazard {
        Hazard { body: self.body, radius: self.size.tuning().radius }
    }
}

impl SpaceRocks {
    /// Moves the rocks, and sets off those whose fuses have burnt down.
    pub(super) fn move_rocks(&mut self, out: &mut Out) {
        let star = self.star();
        for rock in &mut self.world.rocks {
            if self.rules.rocks_bounce && rock.fuse.is_none() {
                rock.settle(self.level.pace());
            }
            rock.body = rock.body.pulled(star, ROCK_WEIGHT);
            rock.drift();
        }
        for index in 0..self.world.rocks.len() {
            if self.world.rocks[index].fuse == Some(0) {
                self.explode(index, out);
            }
        }
    }
}
