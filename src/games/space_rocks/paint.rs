//! The ship's paints, which medals unlock in the menus. They change nothing in play.

use serde::{Deserialize, Serialize};

use super::SpaceRocks;
use super::medals::{ANCHORED, NOT_A_SCRATCH, SMALL_TALK};
use crate::assets::SheetId;
use crate::assets::palette::{GOLD, LEAF, SKY, VIOLET};
use crate::assets::space_rocks::{PAINTED_SHIP, SHIP};
use crate::engine::{Choice, OptionKind, OptionSpec, Picture, Progress, SetupRow};
use crate::gfx::Color;

/// In the order of [`PICTURES`].
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Paint {
    Factory,
    Lagoon,
    Corsair,
    Bullion,
}

pub(super) const PAINT: OptionSpec = OptionSpec {
    id: "paint",
    label: "Paint",
    help: "The ship's colours.",
    default: "factory",
    kind: OptionKind::Choice(&[
        Choice::new("factory", "Factory", "White, with red fins."),
        Choice::new("lagoon", "Lagoon", "For those who have met the locals."),
        Choice::new("corsair", "Corsair", "For those who let the rocks come to them."),
        Choice::new("bullion", "Bullion", "For those who never dent it."),
    ]),
};

const PICTURES: &[Picture] = &[
    Picture::still(SHIP, 0),
    Picture::still(PAINTED_SHIP, 0),
    Picture::still(PAINTED_SHIP, 1),
    Picture::still(PAINTED_SHIP, 2),
];

pub(super) const PAINT_ROW: SetupRow = SetupRow::new(PAINT.id).pictured(PICTURES).locked(lock);

impl Paint {
    pub(super) fn picture(self) -> Picture {
        PICTURES[self as usize].clone()
    }

    /// The paint of a seat's ship, if the first seat's has this one. No two seats share a paint.
    pub(super) fn of_seat(self, seat: usize) -> Self {
        const ALL: [Paint; 4] = [Paint::Factory, Paint::Lagoon, Paint::Corsair, Paint::Bullion];
        // By default the green comes last, since its shots are nearest to the crystals.
        const STEPS: [usize; 4] = [0, 2, 3, 1];
        ALL[(self as usize + STEPS[seat]) % ALL.len()]
    }

    /// The three tones of its shots and gauges, darkest first.
    pub(super) fn tones(self) -> &'static [Color; 3] {
        match self {
            Self::Factory => &[SKY[1], SKY[2], SKY[4]],
            Self::Lagoon => &[LEAF[3], LEAF[5], LEAF[6]],
            Self::Corsair => &[VIOLET[1], VIOLET[2], VIOLET[3]],
            Self::Bullion => &[GOLD[0], GOLD[2], GOLD[4]],
        }
    }

    /// The sheet and the frame of a ship in this paint.
    pub(super) fn ship(self) -> (SheetId, usize) {
        let picture = &PICTURES[self as usize];
        (picture.sheet, picture.frames.start)
    }
}

fn lock(paint: &str, progress: &Progress) -> Option<&'static str> {
    let (medal, hint) = match paint {
        "lagoon" => (SMALL_TALK, "Earn the medal Small Talk to unlock Lagoon."),
        "corsair" => (ANCHORED, "Earn the medal Anchored to unlock Corsair."),
        "bullion" => (NOT_A_SCRATCH, "Earn the medal Not a Scratch to unlock Bullion."),
        _ => return None,
    };
    (!progress.medals.contains(&medal.id)).then_some(hint)
}

impl SpaceRocks {
    pub(super) fn paint(&self, seat: usize) -> Paint {
        self.options.paint.of_seat(seat)
    }
}
