//! Collision detection: a broadphase that finds which boxes overlap, and exact tests of shapes.

mod aabb;
mod circle;
mod convex;
mod hash;
mod segment;
mod triangle;

pub use aabb::Aabb;
pub use circle::Circle;
pub use hash::SpatialHash;
pub use segment::Segment;
pub use triangle::Triangle;
