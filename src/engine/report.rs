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
#[non_exhaustive]
pub enum Value {
    /// A count or an amount.
    Number(i64),
    /// One of a few names, such as a phase.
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
#[non_exhaustive]
pub struct Entity {
    /// What it is, such as `player` or `enemy_shot`.
    pub kind: &'static str,
    /// Its centre, from the left.
    pub x: f32,
    /// Its centre, from the top.
    pub y: f32,
    /// The width of its hit box.
    pub w: f32,
    /// The height of its hit box.
    pub h: f32,
    /// Its health, if it has any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hp: Option<u32>,
    /// Where it faces, if it turns: in radians, 0 to the right and growing clockwise.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub angle: Option<f32>,
    /// How far it has been upgraded, from 1, if it can be.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tier: Option<u32>,
    /// Which dish it is, if it is one of Short Order's enemies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dish: Option<&'static str>,
    /// What it is made of, if it is one of Space Rocks' rocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub material: Option<&'static str>,
}

impl Entity {
    pub(crate) fn new(kind: &'static str, centre: Vec2, size: Vec2) -> Self {
        Self {
            kind,
            x: centre.x,
            y: centre.y,
            w: size.x,
            h: size.y,
            hp: None,
            angle: None,
            tier: None,
            dish: None,
            material: None,
        }
    }

    pub(crate) fn bounds(&self) -> Aabb {
        Aabb::centred(Vec2::new(self.x, self.y), Vec2::new(self.w, self.h))
    }
}
