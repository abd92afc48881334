//! The moving boxes of each workload.

use std::f32::consts::TAU;

use blitcade::collide::Aabb;
use blitcade::math::{self, Rng, Vec2, vec2};

/// The world has a square of this side for each box, in pixels.
const ROOM: f32 = 32.0;
/// The side of a box, unless its workload says otherwise, in pixels.
const SIDE: f32 = 16.0;
/// The fastest that a box moves along an axis, in pixels a frame.
const SPEED: f32 = 4.0;
/// The boxes in one blob of `clustered`, and the blob's standard deviation in pixels.
const BLOB: usize = 500;
const BLOB_DEVIATION: f32 = 64.0;
/// How far apart the two halves of `islands` are along each axis, in pixels.
const STRAIT: f32 = 200_000.0;
/// The boxes on each spot of `piles`.
const PILE: usize = 20;

/// A workload. Unless it says otherwise, its boxes are 16 px squares and may be anywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Uniform,
    /// In Gaussian blobs.
    Clustered,
    /// One in a hundred is 256 px.
    Mixed,
    /// Nine 4 px bullets for each 32 px enemy; only pairs of a bullet and an enemy count.
    Bipartite,
    /// Sides follow a power law, from 4 to 512 px.
    Sizes,
    /// Every other box is far from the rest.
    Islands,
    /// Along one horizontal line.
    Row,
    /// Along one vertical line.
    Column,
    /// Along one diagonal line.
    Diagonal,
    /// Around one circle.
    Ring,
    /// Four boxes are each half as wide as the world.
    Giants,
    /// In piles of identical boxes.
    Piles,
    /// One in a hundred is up to 10⁹ px away.
    Outliers,
    /// 128 px by 2, lying or standing.
    Sticks,
    /// Every other box is shrunk with its world to a thousandth, into one corner.
    Nested,
    /// A hundred groups, scattered over 10⁶ px.
    Archipelago,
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

/// A box that drifts through a square world, and wraps at its edges.
#[derive(Clone, Copy)]
struct Mover {
    centre: Vec2,
    velocity: Vec2,
    size: Vec2,
}

/// One workload at one size.
struct Scene {
    kind: Kind,
    count: usize,
    /// The side of the square that the movers are in, in pixels.
    world: f32,
}

impl Kind {
    /// The workloads that run at every size.
    pub const MAIN: [Self; 6] =
        [Self::Uniform, Self::Clustered, Self::Mixed, Self::Bipartite, Self::Sizes, Self::Islands];
    /// Awkward scenes, which show whether the lead holds on shapes of other kinds.
    pub const AWKWARD: [Self; 10] = [
        Self::Row,
        Self::Column,
        Self::Diagonal,
        Self::Ring,
        Self::Giants,
        Self::Piles,
        Self::Outliers,
        Self::Sticks,
        Self::Nested,
        Self::Archipelago,
    ];

    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Consecutive frames of `count` boxes.
    pub fn frames(self, count: usize, frames: usize) -> Vec<Frame> {
        let scene = Scene { kind: self, count, world: ROOM * (count as f32).sqrt() };
        let mut movers = scene.movers(&mut Rng::new(count as u64));
        let mut all = Vec::new();
        for _ in 0..frames {
            for mover in &mut movers {
                let Vec2 { x, y } = mover.centre + mover.velocity;
                mover.centre = vec2(x.rem_euclid(scene.world), y.rem_euclid(scene.world));
            }
            let mut boxes: Vec<_> = (0..count).map(|index| scene.bounds(&movers, index)).collect();
            let targets = (self == Self::Bipartite).then(|| boxes.split_off(count / 10 * 9));
            all.push(Frame { boxes, targets });
        }
        all
    }
}

impl Scene {
    fn movers(&self, rng: &mut Rng) -> Vec<Mover> {
        let centres = self.scatter(rng);
        let velocities: Vec<_> = (0..self.count).map(|_| anywhere(rng, -SPEED, SPEED)).collect();
        let mover =
            |i| Mover { centre: centres[i], velocity: velocities[i], size: self.size(i, rng) };
        (0..self.count).map(mover).collect()
    }

    fn scatter(&self, rng: &mut Rng) -> Vec<Vec2> {
        let blobs = 0..self.count.div_ceil(BLOB);
        let blobs: Vec<_> = blobs.map(|_| anywhere(rng, 0.0, self.world)).collect();
        let place = |index: usize| match self.kind {
            Kind::Clustered => blobs[index % blobs.len()] + gaussian(rng) * BLOB_DEVIATION,
            _ => anywhere(rng, 0.0, self.world),
        };
        (0..self.count).map(place).collect()
    }

    fn size(&self, index: usize, rng: &mut Rng) -> Vec2 {
        match self.kind {
            Kind::Mixed if index % 100 == 50 => Vec2::splat(256.0),
            Kind::Bipartite if index < self.count / 10 * 9 => Vec2::splat(4.0),
            Kind::Bipartite => Vec2::splat(32.0),
            Kind::Sizes => Vec2::splat((4.0 / math::powf(1.0 - rng.unit(), 0.6)).min(512.0)),
            Kind::Giants if index < 4 => Vec2::splat(self.world / 2.0),
            Kind::Sticks if rng.chance(0.5) => vec2(128.0, 2.0),
            Kind::Sticks => vec2(2.0, 128.0),
            _ => Vec2::splat(SIDE),
        }
    }

    /// A mover's box, with the square world bent into the workload's shape.
    fn bounds(&self, movers: &[Mover], index: usize) -> Aabb {
        let Mover { centre, size, .. } = movers[index];
        let length = self.count as f32 * SIDE;
        let along = centre.x / self.world * length;
        let across = centre.y / self.world * SIDE;
        let far = |seed: usize, reach: f32| anywhere(&mut Rng::new(seed as u64), -reach, reach);
        let centre = match self.kind {
            Kind::Islands if index % 2 == 1 => centre + Vec2::splat(STRAIT),
            Kind::Row => vec2(along, across),
            Kind::Column => vec2(across, along),
            Kind::Diagonal => vec2(along + across, along - across),
            Kind::Ring => Vec2::from_angle(along / length * TAU) * (length / TAU + across),
            Kind::Piles => movers[index % (self.count / PILE)].centre,
            Kind::Outliers if index % 100 == 50 => far(index, 1e9),
            Kind::Nested if index % 2 == 1 => return Aabb::centred(centre / 1e3, size / 1e3),
            Kind::Archipelago => far(index % 100, 5e5) + centre / 10.0,
            _ => centre,
        };
        Aabb::centred(centre, size)
    }
}

fn anywhere(rng: &mut Rng, lo: f32, hi: f32) -> Vec2 {
    vec2(rng.range(lo, hi), rng.range(lo, hi))
}

/// A point from the standard normal distribution, by the Box–Muller transform.
fn gaussian(rng: &mut Rng) -> Vec2 {
    Vec2::from_angle(rng.range(0.0, TAU)) * (-2.0 * math::ln(1.0 - rng.unit())).sqrt()
}
