//! What a game tells of itself in state lines.

use std::fmt;

use serde::Serialize;

use crate::collide::Aabb;
use crate::math::Vec2;

/// A named figure.
pub(crate) type Stat = (&'static str, Value);

/// The value of a stat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub(crate) enum Value {
    Number(i64),
    Word(&'static str),
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Number(number.into())
    }
}

impl From<&'static str> for Value {
    fn from(word: &'static str) -> Self {
        Self::Word(word)
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// Something that can hit or be hit: its centre and its hit box, in world pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(crate) struct Entity {
    pub(crate) kind: &'static str,
    pub(crate) x: f32,
    pub(crate) y: f32,
    pub(crate) w: f32,
    pub(crate) h: f32,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) hp: Option<u32>,
    /// In radians, 0 to the right and growing clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) angle: Option<f32>,
}

impl Entity {
    pub(crate) fn new(kind: &'static str, centre: Vec2, size: Vec2) -> Self {
        Self { kind, x: centre.x, y: centre.y, w: size.x, h: size.y, hp: None, angle: None }
    }

    pub(crate) fn bounds(&self) -> Aabb {
        Aabb::centred(Vec2::new(self.x, self.y), Vec2::new(self.w, self.h))
    }
}
