//! The 2D vector.

use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

use serde::{Deserialize, Serialize};

/// A point or a displacement. On screen x runs right and y down, so angles turn clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[repr(C)]
pub struct Vec2 {
    /// The part to the right.
    pub x: f32,
    /// The part downwards.
    pub y: f32,
}

/// Short for [`Vec2::new`].
pub const fn vec2(x: f32, y: f32) -> Vec2 {
    Vec2 { x, y }
}

impl Vec2 {
    /// The origin, or no displacement.
    pub const ZERO: Self = Self::splat(0.0);

    /// The vector with these parts.
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// The vector with both parts equal to `value`.
    pub const fn splat(value: f32) -> Self {
        Self::new(value, value)
    }

    /// The unit vector that points `radians` clockwise from the x axis.
    pub fn from_angle(radians: f32) -> Self {
        Self::new(super::cos(radians), super::sin(radians))
    }

    /// The dot product.
    pub const fn dot(self, other: Self) -> f32 {
        self.x * other.x + self.y * other.y
    }

    /// The 2D cross product: positive when `other` points clockwise of `self`.
    pub const fn cross(self, other: Self) -> f32 {
        self.x * other.y - self.y * other.x
    }

    /// The length.
    pub fn length(self) -> f32 {
        self.length_squared().sqrt()
    }

    /// The square of the length, which is cheaper and sorts the same.
    pub const fn length_squared(self) -> f32 {
        self.dot(self)
    }

    /// How far it is to `other`.
    pub fn distance(self, other: Self) -> f32 {
        (other - self).length()
    }

    /// The unit vector in the same direction. Zero stays zero.
    #[inline]
    pub fn normalized(self) -> Self {
        let length = self.length();
        if length > 0.0 { self / length } else { Self::ZERO }
    }

    /// The direction, in radians clockwise from the x axis, from −π to π.
    pub fn angle(self) -> f32 {
        super::atan2(self.y, self.x)
    }

    /// This vector turned clockwise by `radians`.
    pub fn rotated(self, radians: f32) -> Self {
        let turn = Self::from_angle(radians);
        Self::new(self.x * turn.x - self.y * turn.y, self.x * turn.y + self.y * turn.x)
    }

    /// The point that is the fraction `t` of the way to `other`. `t` is not clamped.
    pub fn lerp(self, other: Self, t: f32) -> Self {
        self + (other - self) * t
    }

    /// The nearest point of the box from `min` to `max`. Where they cross, `max` wins.
    pub fn clamp(self, min: Self, max: Self) -> Self {
        Self::new(self.x.max(min.x).min(max.x), self.y.max(min.y).min(max.y))
    }

    /// This vector, shortened to `max` if it is longer.
    #[inline]
    pub fn clamp_length(self, max: f32) -> Self {
        if self.length() > max { self.normalized() * max } else { self }
    }
}

impl Neg for Vec2 {
    type Output = Self;

    fn neg(self) -> Self {
        Self::new(-self.x, -self.y)
    }
}

/// Implements an operator and its assigning form from one expression.
macro_rules! operator {
    ($op:ident::$name:ident, $assign:ident::$assign_name:ident,
     |$a:ident, $b:ident: $rhs:ty| $value:expr) => {
        impl $op<$rhs> for Vec2 {
            type Output = Self;

            fn $name(self, $b: $rhs) -> Self {
                let $a = self;
                $value
            }
        }

        impl $assign<$rhs> for Vec2 {
            fn $assign_name(&mut self, $b: $rhs) {
                *self = self.$name($b);
            }
        }
    };
}

operator!(Add::add, AddAssign::add_assign, |a, b: Vec2| vec2(a.x + b.x, a.y + b.y));
operator!(Sub::sub, SubAssign::sub_assign, |a, b: Vec2| vec2(a.x - b.x, a.y - b.y));
operator!(Mul::mul, MulAssign::mul_assign, |a, k: f32| vec2(a.x * k, a.y * k));
operator!(Div::div, DivAssign::div_assign, |a, k: f32| vec2(a.x / k, a.y / k));

#[cfg(test)]
mod tests {
    use std::f32::consts::FRAC_PI_2;

    use super::*;

    #[test]
    fn a_quarter_turn_takes_right_to_down() {
        let turned = vec2(2.0, 0.0).rotated(FRAC_PI_2);
        assert!(turned.distance(vec2(0.0, 2.0)) < 1e-6);
        assert!((turned.angle() - FRAC_PI_2).abs() < 1e-6);
        assert!(vec2(1.0, 0.0).cross(turned) > 0.0);
    }

    #[test]
    fn lengths_are_limited_and_zero_has_no_direction() {
        assert_eq!(vec2(6.0, 8.0).clamp_length(5.0), vec2(3.0, 4.0));
        assert_eq!(vec2(3.0, 4.0).clamp_length(9.0), vec2(3.0, 4.0));
        assert_eq!(Vec2::ZERO.normalized(), Vec2::ZERO);
    }
}
