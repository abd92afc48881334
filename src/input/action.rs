//! Actions, and the small record of them that a seat hands to a game each tick.

use serde::{Deserialize, Serialize};

use crate::gfx::Rect;
use crate::math::{Vec2, vec2};

/// Something that a player can do. Each game numbers its own, from 0 to 31.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Action(u32);

impl Action {
    pub(crate) const fn new(number: u32) -> Self {
        Self(1 << number)
    }
}

/// A pixel of the 640×360 screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Point {
    pub(crate) x: i16,
    pub(crate) y: i16,
}

impl Point {
    pub(crate) fn is_in(self, area: Rect) -> bool {
        area.contains(self.x.into(), self.y.into())
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        vec2(point.x.into(), point.y.into())
    }
}

impl From<Vec2> for Point {
    fn from(at: Vec2) -> Self {
        Self { x: at.x.round() as i16, y: at.y.round() as i16 }
    }
}

/// What one seat does in one tick. It holds levels only: a game's [`Controller`] finds the presses,
/// so a key, a script, a bot and a remote player all press in the same way.
///
/// [`Controller`]: super::Controller
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Input {
    /// A bit for each action that is held.
    held: u32,
    /// Where the pointer was moved to, if it was moved.
    pub(crate) pointer: Option<Point>,
}

impl Input {
    /// Nothing held and nothing moved.
    pub(crate) const IDLE: Self = Self { held: 0, pointer: None };

    /// The same, with `action` held too.
    pub(crate) const fn with(self, action: Action) -> Self {
        Self { held: self.held | action.0, ..self }
    }

    /// The same, with `action` held too if `condition` is true.
    pub(crate) const fn with_if(self, action: Action, condition: bool) -> Self {
        if condition { self.with(action) } else { self }
    }

    /// The same, with `action` not held.
    pub(crate) const fn without(self, action: Action) -> Self {
        Self { held: self.held & !action.0, ..self }
    }

    /// The same, with all that `other` holds held too.
    pub(crate) const fn with_all_of(self, other: Self) -> Self {
        Self { held: self.held | other.held, ..self }
    }

    /// The same, with the pointer moved.
    pub(crate) fn pointing_at(self, at: impl Into<Point>) -> Self {
        Self { pointer: Some(at.into()), ..self }
    }

    /// The same actions a tick later, with the pointer at rest.
    pub(crate) const fn sustained(self) -> Self {
        Self { pointer: None, ..self }
    }

    pub(crate) const fn holds(self, action: Action) -> bool {
        self.held & action.0 != 0
    }
}
