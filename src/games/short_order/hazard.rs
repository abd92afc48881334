//! Stretches of the ship's row that turn deadly after a warning.

use serde::Serialize;

use super::menu::Place;
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Rng, vec2};

/// The kitchen's range has this many burners, side by side across the field.
pub(super) const BURNERS: u32 = 8;
const BURNER_PITCH: f32 = FIELD.x / BURNERS as f32;

/// What strikes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum HazardKind {
    /// Falls on the diner, and burns where it lands.
    Meatball,
    /// Erupts at the drive-in, and throws popcorn.
    Geyser,
    /// Lights in the kitchen.
    Burner,
    /// From General Admission's projector.
    Beam,
    /// A whole boss lands.
    Stomp,
    /// A boss's hand comes down.
    Chop,
}

/// The size and timing of a kind of hazard.
pub(super) struct Shape {
    /// In pixels.
    pub(super) width: f32,
    /// For how many ticks it is announced, and for how many it is then deadly.
    pub(super) warning: u32,
    pub(super) deadly: u32,
}

impl HazardKind {
    pub(super) const fn shape(self) -> Shape {
        match self {
            Self::Meatball => Shape { width: 40.0, warning: 80, deadly: 70 },
            Self::Geyser => Shape { width: 26.0, warning: 75, deadly: 50 },
            Self::Burner => Shape { width: 60.0, warning: 85, deadly: 75 },
            Self::Beam => Shape { width: 30.0, warning: 70, deadly: 80 },
            Self::Stomp => Shape { width: 116.0, warning: 80, deadly: 24 },
            Self::Chop => Shape { width: 44.0, warning: 55, deadly: 18 },
        }
    }
}

/// A hazard, from its warning to its end.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Hazard {
    pub(super) kind: HazardKind,
    /// Where it strikes first.
    pub(super) x: f32,
    /// How fast it moves right while it is deadly.
    pub(super) drift: f32,
    /// In ticks.
    pub(super) age: u32,
}

impl Hazard {
    pub(super) fn new(kind: HazardKind, x: f32) -> Self {
        Self { kind, x, drift: 0.0, age: 0 }
    }

    /// The burner with this number, counted from 0 at the left.
    pub(super) fn burner(number: u32) -> Self {
        Self::new(HazardKind::Burner, (number as f32 + 0.5) * BURNER_PITCH)
    }

    /// The number of the burner under `x`.
    pub(super) fn burner_at(x: f32) -> u32 {
        (x / BURNER_PITCH) as u32
    }

    /// A place's own hazard, for a ship at `x`. It always makes that ship move.
    pub(super) fn of_place(place: Place, x: f32, rng: &mut Rng) -> Vec<Self> {
        match place {
            Place::Diner => vec![Self::new(HazardKind::Meatball, x + rng.range(-16.0, 16.0))],
            Place::DriveIn => vec![Self::new(HazardKind::Geyser, x + rng.range(-12.0, 12.0))],
            Place::Kitchen => {
                (Self::burner_at(x) % 2..BURNERS).step_by(2).map(Self::burner).collect()
            }
        }
    }

    /// The ticks for which it has been deadly, once its warning is over.
    pub(super) fn since_strike(&self) -> Option<u32> {
        self.age.checked_sub(self.kind.shape().warning)
    }

    /// Where it will be deadly in `ticks` ticks, if it will be.
    pub(super) fn forecast(&self, ticks: u32) -> Option<Aabb> {
        let shape = self.kind.shape();
        let since = (self.age + ticks).checked_sub(shape.warning)?;
        let centre = vec2(self.x + self.drift * since as f32, SHIP_Y);
        (since < shape.deadly).then(|| Aabb::centred(centre, vec2(shape.width, FIELD.y - SHIP_Y)))
    }

    /// Moves on by a tick. Returns whether it goes on.
    pub(super) fn advance(&mut self) -> bool {
        self.age += 1;
        self.since_strike().is_none_or(|since| since < self.kind.shape().deadly)
    }
}
