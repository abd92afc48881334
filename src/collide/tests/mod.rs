//! Tests of the broadphase and the shapes.

mod broadphase;
mod shapes;

use super::*;
use crate::math::{Rng, Vec2, vec2};

fn point(rng: &mut Rng, reach: f32) -> Vec2 {
    vec2(rng.range(-reach, reach), rng.range(-reach, reach))
}

fn square(x: f32, y: f32, side: f32) -> Aabb {
    Aabb::new(vec2(x, y), vec2(x + side, y + side))
}
