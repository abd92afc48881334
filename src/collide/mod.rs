//! Collision detection: a broadphase that finds which boxes overlap, and exact tests of shapes.
//!
//! Each step, give the [`SpatialHash`] everything's bounds, and try the true shapes of only the
//! pairs that it returns.
//!
//! ```
//! use blitcade::collide::{Circle, SpatialHash};
//! use blitcade::math::vec2;
//!
//! let balls = [(0.0, 0.0), (9.0, 9.0), (-8.0, 0.0)].map(|(x, y)| Circle::new(vec2(x, y), 5.0));
//! let mut hash = SpatialHash::default();
//!
//! let near = hash.pairs(&balls.map(Circle::bounds));
//! assert_eq!(near.len(), 2);
//! let hits = near.iter().filter(|&&(a, b)| balls[a as usize].overlaps(balls[b as usize]));
//! assert!(hits.eq(&[(0, 2)]));
//! ```
//!
//! What moves far in one step can jump over a thin target. Insert the [union](Aabb::union) of its
//! bounds before and after, and test with [`Aabb::sweep`], [`Circle::sweep`] or a [`Segment`].

mod aabb;
mod circle;
mod convex;
mod hash;
mod index;
mod segment;
#[cfg(test)]
pub(crate) mod shuffle;
#[cfg(test)]
mod tests;
mod triangle;

pub use aabb::Aabb;
pub use circle::Circle;
pub use hash::SpatialHash;
pub use segment::Segment;
pub use triangle::Triangle;
