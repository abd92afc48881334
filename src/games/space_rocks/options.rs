//! Space Rocks' options, and the boards and the lobby that follow from them.

use serde::{Deserialize, Serialize};

use super::paint::Paint;
use super::rules::Mode;
use super::sector::Sector;
use super::tuning::{LAST_PRACTICE_LEVEL, MOST_DELUXE_PLAYERS};
use super::twist::Twist;
use crate::assets::space_rocks as art;
use crate::engine::{Board, Choice, Lan, OptionKind, OptionSpec, Picture, RoleSpec};

const CLASSIC: Choice = Choice::new("classic", "Classic", "Three ships, and no end of rocks.");
const DELUXE: Choice =
    Choice::new("deluxe", "Deluxe", "Four sectors and their motherships, for one or two.");
const DUEL: Choice = Choice::new("duel", "Duel", "Two to four ships. Five kills win.");

pub(super) const MODE: OptionSpec = OptionSpec {
    id: "mode",
    label: "Mode",
    help: "Which game to play.",
    default: CLASSIC.id,
    kind: OptionKind::Choice(&[CLASSIC, DELUXE, DUEL]),
};

pub(super) const LEVEL: OptionSpec = OptionSpec {
    id: "level",
    label: "Level",
    help: "The level to start at. Beyond level 1 the game is practice.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: LAST_PRACTICE_LEVEL, step: 1 },
};

pub(super) const PLAYERS: OptionSpec = OptionSpec {
    id: "players",
    label: "Players",
    help: "Up to two in Deluxe, and four in a duel.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: 4, step: 1 },
};

pub(super) const SHIPS: OptionSpec = OptionSpec {
    id: "ships",
    label: "Ships",
    help: "The fewest in a duel. The bot flies the spare ones.",
    default: "2",
    kind: OptionKind::Number { min: 2, max: 4, step: 1 },
};

/// The sizes of a duel, as the lobby offers them and as its boards are named.
const SHIP_COUNTS: &[Choice] = &[
    Choice::new("2", "Two ships", SHIPS.help),
    Choice::new("3", "Three ships", SHIPS.help),
    Choice::new("4", "Four ships", SHIPS.help),
];

const ROOKIES: Choice = Choice::new("rookies", "Rookies", "They fire seldom, and react late.");
const ACES: Choice = Choice::new("aces", "Aces", "They lead their shots, and dodge yours.");

pub(super) const RIVALS: OptionSpec = OptionSpec {
    id: "rivals",
    label: "Rivals",
    help: "How well the bot flies a duel's spare ships.",
    default: ACES.id,
    kind: OptionKind::Choice(&[ROOKIES, ACES]),
};

/// The values of [`RIVALS`].
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Rivals {
    Rookies,
    Aces,
}

pub(super) const SECTOR: OptionSpec = OptionSpec {
    id: "sector",
    label: "Sector",
    help: "Where a duel is fought, or where Deluxe starts. Beyond 1, Deluxe is practice.",
    default: "1",
    kind: OptionKind::Choice(&[
        Choice::new("1", Sector::Rime.name(), "Ice shatters into splinters."),
        Choice::new("2", Sector::Cinder.name(), "Explosive rocks set each other off."),
        Choice::new("3", Sector::Scrapyard.name(), "Steel crushes what it meets."),
        Choice::new("4", Sector::Maw.name(), "A star pulls at everything."),
    ]),
};

/// The board of `classic`. Players' files know it by this id.
static CLASSIC_BOARD: Choice = Choice::new("standard", CLASSIC.label, "");
/// Sets the board of two players apart.
static TOGETHER: Choice = Choice::new("two-players", "Two players", "");

pub(super) static LAN: Lan = Lan {
    player: RoleSpec { title: "Pilot", look_options: &[], portrait },
    player_count: PLAYERS,
    director: None,
    options: &[
        OptionSpec { default: DUEL.id, kind: OptionKind::Choice(&[DUEL, DELUXE]), ..MODE },
        SECTOR,
        OptionSpec { kind: OptionKind::Choice(SHIP_COUNTS), ..SHIPS },
        RIVALS,
    ],
};

fn portrait(_look: usize) -> Picture {
    Picture::still(art::SHIP, 0)
}

/// The values of the game's options.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(super) mode: Mode,
    /// How many seats there are.
    pub(super) players: usize,
    pub(super) ships: usize,
    pub(super) rivals: Rivals,
    /// The level to start at.
    pub(super) level: u32,
    pub(super) sector: Sector,
    pub(super) paint: Paint,
    pub(super) twist: Twist,
}

impl Options {
    /// The values as the mode takes them, or why it cannot.
    pub(super) fn applied(self) -> Result<Self, String> {
        let untwisted = Self { twist: Twist::None, ..self };
        match self.mode {
            Mode::Classic => Ok(Self { players: 1, ships: 1, ..self }),
            Mode::Deluxe if self.players > MOST_DELUXE_PLAYERS => {
                Err(format!("deluxe is for one or two players, not {}", self.players))
            }
            Mode::Deluxe => {
                let level = if self.level > 1 { self.level } else { self.sector.first_level() };
                Ok(Self { level, ships: self.players, ..untwisted })
            }
            Mode::Duel => Ok(Self { level: 1, ships: self.ships.max(self.players), ..untwisted }),
        }
    }

    pub(super) fn first_sector(self) -> Option<Sector> {
        match self.mode {
            Mode::Classic => None,
            Mode::Deluxe => Some(Sector::of_level(self.level)),
            Mode::Duel => Some(self.sector),
        }
    }

    /// The board that a game with these options is for. Practice and a duel between people have none.
    pub(super) fn board(self) -> Option<Board> {
        match (self.mode, self.players) {
            _ if self.level > 1 || self.twist != Twist::None => None,
            (Mode::Classic, _) => Some(Board::new([&CLASSIC_BOARD])),
            (Mode::Deluxe, 1) => Some(Board::new([&DELUXE])),
            (Mode::Deluxe, _) => Some(Board::new([&DELUXE, &TOGETHER])),
            (Mode::Duel, 1) => Some(duel_board(&SHIP_COUNTS[self.ships - 2], self.rivals)),
            (Mode::Duel, _) => None,
        }
    }
}

pub(super) fn boards() -> Vec<Board> {
    let mut boards = vec![Board::new([&CLASSIC_BOARD])];
    boards.extend([Board::new([&DELUXE]), Board::new([&DELUXE, &TOGETHER])]);
    for rivals in [Rivals::Aces, Rivals::Rookies] {
        boards.extend(SHIP_COUNTS.iter().map(|ships| duel_board(ships, rivals)));
    }
    boards
}

fn duel_board(ships: &'static Choice, rivals: Rivals) -> Board {
    match rivals {
        Rivals::Aces => Board::new([&DUEL, ships]),
        Rivals::Rookies => Board::new([&DUEL, ships, &ROOKIES]),
    }
}
