//! The game's options and its boards.

use serde::{Deserialize, Serialize};

use crate::assets::{SheetId, interlopers as art};
use crate::engine::{Board, Choice, OptionKind, OptionSpec};

/// The values of [`OPTIONS`]. Each mode ignores the other's.
#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) mode: Mode,
    /// The endless mode's first wave.
    pub(super) wave: u32,
    pub(super) twist: Twist,
    pub(super) ship: Craft,
    pub(super) ship2: Craft,
    pub(super) difficulty: Difficulty,
    pub(super) players: u32,
    pub(super) stage: FirstStage,
    pub(super) start: Start,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mode {
    Endless,
    Campaign,
}

/// A daily challenge's change to the endless mode.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Twist {
    None,
    Glass,
    Bees,
    Aces,
    Dragons,
    LastStand,
    Spite,
}

/// One of the campaign's ships.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Craft {
    Spread,
    Lance,
    Homing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Difficulty {
    #[default]
    Easy,
    Normal,
    Hard,
}

/// The stage that a campaign begins in.
#[derive(Clone, Copy, Deserialize)]
pub(super) enum FirstStage {
    #[serde(rename = "1")]
    Sea,
    #[serde(rename = "2")]
    Belt,
    #[serde(rename = "3")]
    Comb,
    #[serde(rename = "4")]
    Citadel,
    #[serde(rename = "5")]
    Sun,
}

/// Where in its first stage a campaign begins.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Start {
    Stage,
    Boss,
    #[serde(rename = "pattern-2")]
    SecondPattern,
    #[serde(rename = "pattern-3")]
    ThirdPattern,
}

impl Craft {
    pub(super) const ALL: [Self; 3] = [Self::Spread, Self::Lance, Self::Homing];

    pub(super) fn sheet(self) -> SheetId {
        match self {
            Self::Spread => art::SHIP_SPREAD,
            Self::Lance => art::SHIP_LANCE,
            Self::Homing => art::SHIP_HOMING,
        }
    }
}

impl Difficulty {
    pub(super) fn choice(self) -> &'static Choice {
        &DIFFICULTIES[self as usize]
    }

    /// The campaign's board for this many players.
    pub(super) fn board(self, players: usize) -> Board {
        let choices = [&MODES[1], self.choice(), &TWO_PLAYERS];
        Board::new(&choices[..if players > 1 { 3 } else { 2 }])
    }
}

impl Start {
    /// The index of the boss's first pattern, if the run begins at the boss.
    pub(super) fn pattern(self) -> Option<usize> {
        (self as usize).checked_sub(1)
    }
}

/// The key under which it is remembered that the stage at `index`, or its boss, has been reached.
pub(super) fn reached_key(index: usize, start: Start) -> &'static str {
    const BEGINNINGS: [&str; 5] = ["stage_1", "stage_2", "stage_3", "stage_4", "stage_5"];
    const BOSSES: [&str; 5] = ["boss_1", "boss_2", "boss_3", "boss_4", "boss_5"];
    if start == Start::Stage { BEGINNINGS[index] } else { BOSSES[index] }
}

/// Its id is that of the release's only board, whose scores it keeps.
pub(super) static ENDLESS_BOARD: Choice = Choice::new("standard", "Endless", "");
static TWO_PLAYERS: Choice = Choice::new("two-players", "two players", "");

pub(super) fn boards() -> Vec<Board> {
    let mut boards = vec![Board::new([&ENDLESS_BOARD])];
    for players in [1, 2] {
        boards.extend(
            [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard].map(|it| it.board(players)),
        );
    }
    boards
}

const ENDLESS: Choice = Choice::new("endless", "Endless", "A swarm that never stops growing.");
const CAMPAIGN: Choice = Choice::new("campaign", "Campaign", "Five stages, each with a boss.");
static MODES: [Choice; 2] = [ENDLESS, CAMPAIGN];

static DIFFICULTIES: [Choice; 3] = [
    Choice::new("easy", "Easy", "Open patterns, with room to learn them."),
    Choice::new("normal", "Normal", "Every pattern in full."),
    Choice::new("hard", "Hard", "More arms, more layers, and enemies that hit back."),
];

static SHIPS: [Choice; 3] = [
    Choice::new("spread", "Spread", "A wide fan that sweeps whole squads away."),
    Choice::new("lance", "Lance", "The fastest ship. Its lances pierce all in their line."),
    Choice::new("homing", "Homing", "Slow and light, but its swarm aims while you dodge."),
];

static STAGES: [Choice; 5] = [
    Choice::new("1", "Sea of Lanterns", "Stage 1, where a run for the board begins."),
    Choice::new("2", "Rust Belt", "Practise from stage 2."),
    Choice::new("3", "Amber Comb", "Practise from stage 3."),
    Choice::new("4", "Glass Citadel", "Practise from stage 4."),
    Choice::new("5", "Black Sun", "Practise stage 5."),
];

static STARTS: [Choice; 4] = [
    Choice::new("stage", "The beginning", "The whole stage."),
    Choice::new("boss", "The boss", "Practise its boss."),
    Choice::new("pattern-2", "Second pattern", "Practise its boss from the second pattern."),
    Choice::new("pattern-3", "Third pattern", "Practise its boss's last pattern."),
];

static TWISTS: [Choice; 7] = [
    Choice::NO_TWIST,
    Choice::new(
        "glass",
        "Glass cannon",
        "Three hearts at most, and a burst of six from the start.",
    ),
    Choice::new("bees", "Killer bees", "Every squad is bees. Watch the gold arrows."),
    Choice::new("aces", "Aces high", "Every squad is fighters, and they all aim at you."),
    Choice::new("dragons", "Here be dragons", "From wave 6, every second wave brings a dragon."),
    Choice::new(
        "last-stand",
        "Last stand",
        "A burst of 21 from the start, but no power-up will come.",
    ),
    Choice::new("spite", "Spite", "Every enemy fires at you as it dies."),
];

const MODE: OptionSpec = OptionSpec {
    id: "mode",
    label: "Mode",
    help: "The endless swarm, or the campaign.",
    default: "endless",
    kind: OptionKind::Choice(&MODES),
};

/// The mode in a lobby.
pub(super) const CAMPAIGN_ONLY: OptionSpec =
    OptionSpec { default: "campaign", kind: OptionKind::Choice(&[CAMPAIGN]), ..MODE };

const WAVE: OptionSpec = OptionSpec {
    id: "wave",
    label: "First wave",
    help: "The wave to start at. Any but the first is practice.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: 9999, step: 5 },
};

pub(super) const TWIST: OptionSpec = OptionSpec::twist(&TWISTS);

pub(super) const SHIP: OptionSpec = OptionSpec {
    id: "ship",
    label: "Ship",
    help: "The ship that flies the campaign.",
    default: "spread",
    kind: OptionKind::Choice(&SHIPS),
};

pub(super) const SHIP2: OptionSpec = OptionSpec {
    id: "ship2",
    label: "Second ship",
    help: "The second player's ship.",
    default: "lance",
    ..SHIP
};

pub(super) const DIFFICULTY: OptionSpec = OptionSpec {
    id: "difficulty",
    label: "Difficulty",
    help: "It changes the campaign's patterns. Each has its own board.",
    default: "normal",
    kind: OptionKind::Choice(&DIFFICULTIES),
};

pub(super) const PLAYERS: OptionSpec = OptionSpec {
    id: "players",
    label: "Players",
    help: "Two fly the campaign together, and can revive each other.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: 2, step: 1 },
};

const STAGE: OptionSpec = OptionSpec {
    id: "stage",
    label: "Stage",
    help: "The campaign's first stage. Any but the first is practice.",
    default: "1",
    kind: OptionKind::Choice(&STAGES),
};

const START: OptionSpec = OptionSpec {
    id: "start",
    label: "Start at",
    help: "Where in that stage to start. Its boss is practice.",
    default: "stage",
    kind: OptionKind::Choice(&STARTS),
};

pub(super) static OPTIONS: [OptionSpec; 9] =
    [MODE, WAVE, SHIP, DIFFICULTY, PLAYERS, SHIP2, STAGE, START, TWIST];
