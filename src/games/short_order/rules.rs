//! What a mode chooses: which rounds are played, and by which rules.

use serde::{Deserialize, Serialize};

use super::menu::{self, Course, Place, ROUNDS_A_PLACE};
use super::tuning::*;

/// A way to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mode {
    Standard,
    Classic,
    Marathon,
    FullMenu,
}

impl Mode {
    /// Whether two can play it together.
    pub(super) fn seats_two(self) -> bool {
        matches!(self, Self::Marathon | Self::FullMenu)
    }
}

/// The rounds of a game. They are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Programme {
    /// The eight waves of one dish each, until this one is cleared or for ever.
    Waves { last: Option<u32> },
    /// Three places, each with four levels, a bonus round and a boss.
    FullMenu,
}

impl Programme {
    pub(super) fn course(self, round: u32) -> Course {
        match self {
            Self::Waves { .. } => Course::Wave,
            Self::FullMenu => menu::COURSES[round as usize - 1],
        }
    }

    pub(super) fn place(self, round: u32) -> Place {
        let rounds_a_place = match self {
            Self::Waves { last: Some(_) } => 1,
            Self::Waves { last: None } => 3,
            Self::FullMenu => ROUNDS_A_PLACE,
        };
        Place::ALL[((round - 1) / rounds_a_place) as usize % Place::ALL.len()]
    }

    /// The round whose clearing wins the game.
    pub(super) fn last_round(self) -> Option<u32> {
        match self {
            Self::Waves { last } => last,
            Self::FullMenu => Some(menu::COURSES.len() as u32),
        }
    }
}

/// The rules that differ between modes.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Rules {
    pub(super) programme: Programme,
    pub(super) first_spares: u32,
    pub(super) most_spares: u32,
    pub(super) points_a_life: u32,
    /// The energy that a destroyed dish gives back.
    pub(super) hit_refund: u32,
    /// Whether energy drains with time.
    pub(super) drains: bool,
    /// Whether shots follow their ship sideways.
    pub(super) steers: bool,
    /// Whether dishes are mixed, and tickets ask for them.
    pub(super) has_tickets: bool,
    /// The speed of the first lap of the waves; 1 is as the patterns are written.
    pub(super) tempo: f32,
    /// How many enemies fire at once in the first lap of the waves.
    pub(super) gunners: u32,
}

impl Rules {
    const STANDARD: Self = Self {
        programme: Programme::Waves { last: Some(3) },
        first_spares: FIRST_SPARES,
        most_spares: u32::MAX,
        points_a_life: POINTS_A_LIFE,
        hit_refund: HIT_REFUND,
        drains: false,
        steers: false,
        has_tickets: false,
        tempo: 1.0,
        gunners: 1,
    };

    const FULL_MENU: Self = Self {
        programme: Programme::FullMenu,
        most_spares: MOST_SPARES,
        points_a_life: FULL_MENU_POINTS_A_LIFE,
        hit_refund: FULL_MENU_REFUND,
        drains: true,
        steers: true,
        has_tickets: true,
        ..Self::STANDARD
    };

    pub(super) fn of(mode: Mode) -> Self {
        let waves = |last| Self { programme: Programme::Waves { last }, ..Self::STANDARD };
        match mode {
            Mode::Standard => Self::STANDARD,
            Mode::Classic => waves(Some(2)),
            Mode::Marathon => Self { most_spares: MOST_SPARES, ..waves(None) },
            Mode::FullMenu => Self::FULL_MENU,
        }
    }
}
