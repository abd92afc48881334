//! Marbles that bounce off the walls and, through the spatial hash, off each other.

use crate::assets::arcade;
use crate::collide::{Aabb, SpatialHash};
use crate::gfx::Rect;
use crate::math::{Rng, Vec2, vec2};
use crate::ui::Canvas;

/// The side of a marble's sprite, in pixels.
const SPRITE_SIDE: f32 = 8.0;
/// The most of the field that hit boxes may cover. In a crowd they shrink to keep to it, since a
/// field packed many times over would measure its pairs and nothing else.
const MOST_COVER: f32 = 0.25;
/// In pixels a frame, on each axis.
const TOP_SPEED: f32 = 1.2;

/// All the marbles.
pub(super) struct Swarm {
    field: Vec2,
    rng: Rng,
    places: Vec<Vec2>,
    velocities: Vec<Vec2>,
    boxes: Vec<Aabb>,
    hash: SpatialHash,
    pairs: Vec<(u32, u32)>,
}

impl Swarm {
    pub(super) fn new(field: Rect, count: usize) -> Self {
        let mut swarm = Self {
            field: vec2(field.w as f32, field.h as f32),
            rng: Rng::new(0),
            places: Vec::new(),
            velocities: Vec::new(),
            boxes: Vec::new(),
            hash: SpatialHash::default(),
            pairs: Vec::new(),
        };
        swarm.resize(count);
        swarm
    }

    pub(super) fn len(&self) -> usize {
        self.places.len()
    }

    pub(super) fn pair_count(&self) -> usize {
        self.pairs.len()
    }

    /// The side of a hit box, in pixels.
    pub(super) fn side(&self) -> f32 {
        (MOST_COVER * self.field.x * self.field.y / self.len() as f32).sqrt().min(SPRITE_SIDE)
    }

    pub(super) fn resize(&mut self, count: usize) {
        let rng = &mut self.rng;
        let field = self.field;
        self.places.resize_with(count, || vec2(rng.unit() * field.x, rng.unit() * field.y));
        let mut speed = || rng.range(-TOP_SPEED, TOP_SPEED);
        self.velocities.resize_with(count, || vec2(speed(), speed()));
    }

    pub(super) fn advance(&mut self) {
        let inwards = |at: f32, speed: f32, end: f32| {
            if at < 0.0 || at > end { speed.copysign(-at) } else { speed }
        };
        for (at, velocity) in self.places.iter_mut().zip(&mut self.velocities) {
            velocity.x = inwards(at.x, velocity.x, self.field.x);
            velocity.y = inwards(at.y, velocity.y, self.field.y);
            *at += *velocity;
        }
        let size = Vec2::splat(self.side());
        self.boxes.clear();
        self.boxes.extend(self.places.iter().map(|&at| Aabb::centred(at, size)));
    }

    pub(super) fn find_pairs(&mut self) {
        self.pairs.clear();
        self.pairs.extend_from_slice(self.hash.pairs(&self.boxes));
    }

    /// Marbles of equal mass that are closing swap their speeds along the line between them.
    pub(super) fn bounce(&mut self) {
        for (a, b) in self.pairs.iter().map(|&(a, b)| (a as usize, b as usize)) {
            let apart = self.places[b] - self.places[a];
            let closing = (self.velocities[a] - self.velocities[b]).dot(apart).max(0.0);
            let push = apart * (closing / apart.length_squared().max(f32::MIN_POSITIVE));
            self.velocities[a] -= push;
            self.velocities[b] += push;
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        for (index, &at) in self.places.iter().enumerate() {
            let corner = at - Vec2::splat(SPRITE_SIDE / 2.0);
            canvas.sprite(arcade::MARBLE, index, corner.x as i32, corner.y as i32);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_marbles_that_meet_head_on_bounce_back() {
        let mut swarm = Swarm::new(Rect::new(0, 0, 200, 200), 2);
        swarm.places = vec![vec2(90.0, 50.0), vec2(110.0, 50.0)];
        swarm.velocities = vec![vec2(1.0, 0.0), vec2(-1.0, 0.0)];
        for _ in 0..20 {
            swarm.advance();
            swarm.find_pairs();
            swarm.bounce();
        }
        assert!(swarm.velocities[0].x < -0.99 && swarm.velocities[1].x > 0.99);
    }
}
