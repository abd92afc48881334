//! The moving boxes of each workload.

use std::f32::consts::TAU;

use blitcade::collide::Aabb;
use blitcade::math::{self, Rng, Vec2, vec2};

/// The world has a square of this side for each box, in pixels.
const ROOM: f32 = 32.0;
/// The fastest that a box moves along an axis, in pixels a frame.
const SPEED: f32 = 4.0;
/// The boxes in one blob of `clustered`, and the blob's standard deviation in pixels.
const BLOB: usize = 500;
const BLOB_DEVIATION: f32 = 64.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// 16 px boxes, anywhere.
    Uniform,
    /// 16 px boxes in Gaussian blobs.
    Clustered,
    /// As `Uniform`, but one in a hundred is 256 px.
    Mixed,
    /// Nine 4 px bullets for each 32 px enemy; only pairs of a bullet and an enemy count.
    Bipartite,
}

/// The boxes at one moment.
pub struct Frame {
    pub boxes: Vec<Aabb>,
    /// If present, the pairs wanted are those of one of `boxes` with one of these.
    pub targets: Option<Vec<Aabb>>,
}

impl Frame {
    pub fn overlap(&self, (a, b): (u32, u32)) -> bool {
        self.boxes[a as usize].overlaps(self.targets.as_ref().unwrap_or(&self.boxes)[b as usize])
    }
}

impl Kind {
    pub const ALL: [Self; 4] = [Self::Uniform, Self::Clustered, Self::Mixed, Self::Bipartite];

    pub fn name(self) -> &'static str {
        ["uniform", "clustered", "mixed", "bipartite"][self as usize]
    }

    /// Consecutive frames of `count` boxes that drift, and wrap at the edges of the world.
    pub fn frames(self, count: usize, frames: usize) -> Vec<Frame> {
        let (mut rng, world) = (Rng::new(count as u64), ROOM * (count as f32).sqrt());
        let mut centres = self.scatter(&mut rng, count, world);
        let velocities: Vec<_> = (0..count).map(|_| anywhere(&mut rng, -SPEED, SPEED)).collect();
        let step = |_| {
            for (centre, &velocity) in centres.iter_mut().zip(&velocities) {
                let Vec2 { x, y } = *centre + velocity;
                *centre = vec2(x.rem_euclid(world), y.rem_euclid(world));
            }
            let sized = |(i, &centre)| Aabb::centred(centre, Vec2::splat(self.side(i, count)));
            let mut boxes: Vec<_> = centres.iter().enumerate().map(sized).collect();
            let targets = (self == Self::Bipartite).then(|| boxes.split_off(count / 10 * 9));
            Frame { boxes, targets }
        };
        (0..frames).map(step).collect()
    }

    fn scatter(self, rng: &mut Rng, count: usize, world: f32) -> Vec<Vec2> {
        let blobs: Vec<_> = (0..count.div_ceil(BLOB)).map(|_| anywhere(rng, 0.0, world)).collect();
        let place = |i: usize| match self {
            Self::Clustered => blobs[i % blobs.len()] + gaussian(rng) * BLOB_DEVIATION,
            _ => anywhere(rng, 0.0, world),
        };
        (0..count).map(place).collect()
    }

    fn side(self, index: usize, count: usize) -> f32 {
        match self {
            Self::Mixed if index % 100 == 50 => 256.0,
            Self::Bipartite if index < count / 10 * 9 => 4.0,
            Self::Bipartite => 32.0,
            _ => 16.0,
        }
    }
}

fn anywhere(rng: &mut Rng, lo: f32, hi: f32) -> Vec2 {
    vec2(rng.range(lo, hi), rng.range(lo, hi))
}

/// A point from the standard normal distribution, by the Box–Muller transform.
fn gaussian(rng: &mut Rng) -> Vec2 {
    Vec2::from_angle(rng.range(0.0, TAU)) * (-2.0 * math::ln(1.0 - rng.unit())).sqrt()
}
