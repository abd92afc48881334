//! Actions, and the small record of them that a seat hands to a game each tick.

use serde::{Deserialize, Serialize};

use super::Key;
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

    /// The same, with the pointer moved.
    pub(crate) fn pointing_at(self, at: impl Into<Point>) -> Self {
        Self { pointer: Some(at.into()), ..self }
    }

    /// The same keys a tick later, with the pointer at rest.
    pub(crate) const fn sustained(self) -> Self {
        Self { pointer: None, ..self }
    }

    pub(crate) const fn holds(self, action: Action) -> bool {
        self.held & action.0 != 0
    }
}

/// Whose keys a control belongs to. Several people may share one keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum KeySet {
    Player,
    SecondPlayer,
    /// A seat that prepares the round for the others, and so may use the same keys as they do.
    Director,
    /// A seat that has no keys on a shared keyboard: off the network, the bot plays it.
    Remote,
    /// Pause, restart and the like, which work in every game.
    Shortcut,
    Menu,
}

impl KeySet {
    /// Whether keys of the two sets are live at the same time, and so must differ.
    pub(super) fn clashes_with(self, other: Self) -> bool {
        match (self, other) {
            _ if self == other => true,
            (Self::Menu, _) | (_, Self::Menu) => false,
            (Self::Shortcut, _) | (_, Self::Shortcut) => true,
            _ => self != Self::Director && other != Self::Director,
        }
    }
}

/// An action with its names and its default keys, in one key set.
#[derive(Debug)]
pub(crate) struct Control {
    pub(crate) action: Action,
    /// Its name in scripts and settings.
    pub(crate) id: &'static str,
    /// Its name on screen.
    pub(crate) label: &'static str,
    pub(crate) set: KeySet,
    /// At most two.
    pub(crate) keys: &'static [Key],
    /// The mouse button or wheel step that does the same, whatever the keys are.
    pub(crate) mouse: Option<Key>,
}

impl Control {
    /// A control of the first player.
    pub(crate) const fn new(
        action: Action,
        id: &'static str,
        label: &'static str,
        keys: &'static [Key],
    ) -> Self {
        Self { action, id, label, set: KeySet::Player, keys, mouse: None }
    }

    pub(crate) const fn in_set(self, set: KeySet) -> Self {
        Self { set, ..self }
    }

    pub(crate) const fn or_mouse(self, button: Key) -> Self {
        Self { mouse: Some(button), ..self }
    }

    /// A name that is unique among a game's controls.
    pub(crate) fn full_id(&self) -> String {
        match self.set {
            KeySet::SecondPlayer => format!("second_{}", self.id),
            KeySet::Director => format!("director_{}", self.id),
            KeySet::Shortcut => format!("arcade_{}", self.id),
            KeySet::Player | KeySet::Remote | KeySet::Menu => self.id.to_owned(),
        }
    }
}
