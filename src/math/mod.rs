//! Vectors, a seeded random generator, and functions that give the same bits on every machine.
//!
//! `f32` arithmetic and `sqrt` are exact everywhere, but std's trigonometry and powers come from
//! the platform and differ in their last bits. The ones here are computed in Rust, so a
//! simulation that keeps to them can be replayed or run in lockstep.
//!
//! ```
//! use blitcade::math::{Rng, Vec2};
//!
//! let mut rng = Rng::new(7);
//! let velocity = Vec2::from_angle(rng.range(0.0, std::f32::consts::TAU)) * 3.0;
//! assert!((velocity.length() - 3.0).abs() < 1e-5);
//! ```

mod rng;
pub(crate) mod simd;
mod vec2;

pub use rng::Rng;
pub use vec2::{Vec2, vec2};

/// The sine of an angle in radians.
pub fn sin(radians: f32) -> f32 {
    libm::sinf(radians)
}

/// The cosine of an angle in radians.
pub fn cos(radians: f32) -> f32 {
    libm::cosf(radians)
}

/// The angle from the x axis to the point (`x`, `y`), in radians from −π to π.
pub fn atan2(y: f32, x: f32) -> f32 {
    libm::atan2f(y, x)
}

/// e to the power `x`.
pub fn exp(x: f32) -> f32 {
    libm::expf(x)
}

/// The natural logarithm.
pub fn ln(x: f32) -> f32 {
    libm::logf(x)
}

/// `base` to the power `exponent`.
pub fn powf(base: f32, exponent: f32) -> f32 {
    libm::powf(base, exponent)
}

/// The value that is the fraction `t` of the way from `a` to `b`. `t` is not clamped.
pub fn lerp(a: f32, b: f32, t: f32) -> f32 {
    a + (b - a) * t
}

/// Moves `value` towards `target` by at most `step`, never past it.
///
/// ```
/// use blitcade::math::approach;
///
/// assert_eq!(approach(5.0, 0.0, 2.0), 3.0);
/// assert_eq!(approach(-1.0, 0.0, 2.0), 0.0);
/// ```
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if value < target { (value + step).min(target) } else { (value - step).max(target) }
}
