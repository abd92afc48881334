//! The modes, and the rules that each one selects.

use serde::{Deserialize, Serialize};

use super::options::Options;
use super::tuning::*;
use super::twist::Twist;

/// Which game is played.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mode {
    Classic,
    Deluxe,
    Duel,
}

/// What a ship has for the last moment.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Defence {
    Hyperspace,
    Shield,
}

/// What differs between the modes and the twists.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rules {
    pub(super) defence: Defence,
    pub(super) first_lives: u32,
    /// `None` if no life can be earned.
    pub(super) points_for_a_life: Option<u32>,
    /// How many of a ship's shots can fly at once, and how far, in pixels, without canisters.
    pub(super) max_shots: usize,
    pub(super) shot_range: f32,
    /// For how many ticks a returning ship waits for its place to be safe.
    pub(super) respawn_patience: u32,
    /// The ticks from a level's last rock to the next level's first.
    pub(super) interlude: u32,
    /// The saucers' menace at the start, from 0 to 1.
    pub(super) first_menace: f32,
    pub(super) rocks_bounce: bool,
    pub(super) drops_crystals: bool,
    pub(super) is_throttle_stuck: bool,
    /// Whether ships shoot each other, and only that scores.
    pub(super) is_versus: bool,
}

impl Rules {
    const CLASSIC: Self = Self {
        defence: Defence::Hyperspace,
        first_lives: STARTING_LIVES,
        points_for_a_life: Some(POINTS_FOR_A_LIFE),
        max_shots: MOST_SHOTS,
        shot_range: SHOT_RANGE,
        respawn_patience: RESPAWN_PATIENCE,
        interlude: INTERLUDE,
        first_menace: 0.0,
        rocks_bounce: false,
        drops_crystals: false,
        is_throttle_stuck: false,
        is_versus: false,
    };

    const DELUXE: Self = Self {
        defence: Defence::Shield,
        points_for_a_life: Some(DELUXE_POINTS_FOR_A_LIFE),
        shot_range: SHORT_SHOT_RANGE,
        respawn_patience: 0,
        interlude: DELUXE_INTERLUDE,
        rocks_bounce: true,
        drops_crystals: true,
        ..Self::CLASSIC
    };

    const DUEL: Self = Self { points_for_a_life: None, is_versus: true, ..Self::DELUXE };

    pub(super) fn of(options: Options) -> Self {
        let first_lives = STARTING_LIVES + PARTNERS_LIVES * (options.players as u32 - 1);
        match options.mode {
            Mode::Classic => Self::CLASSIC.twisted(options.twist),
            Mode::Deluxe => Self { first_lives, ..Self::DELUXE },
            Mode::Duel => Self { first_lives: options.ships as u32, ..Self::DUEL },
        }
    }

    fn twisted(self, twist: Twist) -> Self {
        match twist {
            Twist::None | Twist::Gravel => self,
            Twist::OneShip => Self { first_lives: 1, points_for_a_life: None, ..self },
            Twist::OneShot => Self { max_shots: 1, ..self },
            Twist::StuckThrottle => Self { is_throttle_stuck: true, ..self },
            Twist::Invasion => Self { first_menace: 1.0, ..self },
        }
    }
}
