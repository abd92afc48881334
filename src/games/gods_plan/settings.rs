//! What stays the same throughout a round.

use serde::{Deserialize, Serialize};

use super::options::{DIFFICULTY, Options};
use super::tuning::{MARGINS, MAX_RUNNERS, PIECES};
use super::twist::Twist;
use crate::engine::{Audience, Choice, Setup};

/// How many pieces God has, and how much room the computer leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Difficulty {
    Easy,
    Normal,
    Hard,
}

impl Difficulty {
    pub(super) fn choice(self) -> &'static Choice {
        &DIFFICULTY.choices()[self as usize]
    }

    pub(super) fn pieces(self) -> usize {
        PIECES[self as usize]
    }

    pub(super) fn margin(self) -> f32 {
        MARGINS[self as usize]
    }

    pub(super) fn score_multiplier(self) -> u64 {
        self as u64 + 1
    }
}

/// Who lays the traps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum God {
    #[serde(rename = "ai")]
    Computer,
    Human,
    #[serde(rename = "none")]
    Nobody,
    /// A lone player, while the computer runs.
    #[serde(alias = "solo")]
    HumanAgainstComputer,
}

impl God {
    pub(super) fn is_human(self) -> bool {
        matches!(self, Self::Human | Self::HumanAgainstComputer)
    }
}

/// The options as the rules use them, with the roles as they are after any swaps.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Settings {
    /// The index of the base level, unless the level came from a file.
    pub(super) base: Option<usize>,
    /// The index of the level of the Working Week, in that mode.
    pub(super) stage: Option<usize>,
    pub(super) difficulty: Difficulty,
    pub(super) runners: usize,
    pub(super) god: God,
    pub(super) twist: Twist,
    pub(super) looks: [usize; MAX_RUNNERS],
    /// Whose number and colour each runner wears. Only at a party is that not the runner's own.
    pub(super) players: [usize; MAX_RUNNERS],
    pub(super) god_look: usize,
    /// How often the players have swapped roles.
    pub(super) swaps: usize,
    pub(super) audience: Audience,
}

impl Settings {
    pub(super) fn new(setup: &Setup<Options>) -> Self {
        let options = &setup.options;
        Self {
            base: options.base_level(),
            stage: None,
            difficulty: options.difficulty,
            runners: if options.god == God::HumanAgainstComputer { 1 } else { options.runners },
            god: options.god,
            twist: options.twist,
            looks: options.looks(),
            players: std::array::from_fn(|runner| runner),
            god_look: options.god_look(),
            swaps: 0,
            audience: setup.audience,
        }
    }

    /// Whether a race opens with a countdown: people play each other. A script on a level with no
    /// God starts at once, so that what `level check` prints always wins.
    pub(super) fn has_countdown(&self) -> bool {
        match self.god {
            God::Human => true,
            God::HumanAgainstComputer => false,
            God::Computer => self.runners > 1,
            God::Nobody => self.runners > 1 && self.audience != Audience::Unattended,
        }
    }

    /// How many pieces God has.
    pub(super) fn pieces(&self) -> usize {
        self.difficulty.pieces() + self.twist.extra_pieces()
    }

    /// The index of a human God's seat, which is the last.
    pub(super) fn god_seat(&self) -> Option<usize> {
        self.god.is_human().then_some(self.runners)
    }

    /// The number of the player whose turn it is to be God, counted by their first seats.
    pub(super) fn god_player(&self) -> usize {
        (self.runners + self.swaps) % (self.runners + 1) + 1
    }
}
