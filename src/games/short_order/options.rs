//! Short Order's options, and the boards and the lobby that follow from them.

use serde::{Deserialize, Serialize};

use super::menu::{Place, ROUNDS_A_PLACE};
use super::rules::{Mode, Rules};
use super::twist::Twist;
use crate::assets::short_order as art;
use crate::engine::{Board, Choice, Lan, OptionKind, OptionSpec, Picture, RoleSpec};

const MARATHON: Choice =
    Choice::new("marathon", "Marathon", "All eight waves, again and again, faster.");
const FULL_MENU: Choice =
    Choice::new("full-menu", "Full Menu", "The campaign: three places, order tickets and bosses.");

/// In the order of [`Mode`].
static MODES: [Choice; 4] = [
    Choice::new("standard", "Standard", "Clear three waves to win."),
    Choice::new("classic", "Classic", "Clear two waves to win."),
    MARATHON,
    FULL_MENU,
];

/// Sets the boards of two players apart.
static TOGETHER: Choice = Choice::new("two-players", "Two players", "");

pub(super) const MODE: OptionSpec = OptionSpec {
    id: "mode",
    label: "Mode",
    help: "Which game to play.",
    default: "standard",
    kind: OptionKind::Choice(&MODES),
};

/// The daily challenge is always a marathon.
pub(super) const DAILY_MODE: OptionSpec =
    OptionSpec { kind: OptionKind::Choice(&[MARATHON]), ..MODE };

pub(super) const PLAYERS: OptionSpec = OptionSpec {
    id: "players",
    label: "Players",
    help: "In the Full Menu and the marathon, two share energy, spares and tickets.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: 2, step: 1 },
};

pub(super) const STAGE: OptionSpec = OptionSpec {
    id: "stage",
    label: "Start at",
    help: "Where the Full Menu starts. Beyond the diner it is practice.",
    default: "1",
    kind: OptionKind::Choice(&[
        Choice::new("1", "The diner", "The whole game."),
        Choice::new("2", "The drive-in", "Practice, from the moon."),
        Choice::new("3", "The kitchen", "Practice, on the mothership."),
    ]),
};

/// What is remembered once the drive-in has been reached, and once the kitchen has.
pub(super) const REACHED: [&str; 2] = ["reached_drive_in", "reached_kitchen"];

pub(super) static LAN: Lan = Lan {
    player: RoleSpec { title: "Pilot", look_options: &[], portrait },
    player_count: PLAYERS,
    director: None,
    options: &[OptionSpec {
        default: FULL_MENU.id,
        kind: OptionKind::Choice(&[FULL_MENU, MARATHON]),
        ..MODE
    }],
};

fn portrait(_look: usize) -> Picture {
    Picture { sheet: art::SHIP, frames: 0..1 }
}

/// The values of the game's options.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Options {
    pub(super) mode: Mode,
    pub(super) players: usize,
    pub(super) stage: Place,
    pub(super) twist: Twist,
}

impl Options {
    /// The same, with each option that the mode does not have at its default.
    pub(super) fn applied(self) -> Self {
        let players = if self.mode.seats_two() { self.players } else { 1 };
        let stage = if self.mode == Mode::FullMenu { self.stage } else { Place::Diner };
        let twist = if self.mode == Mode::FullMenu { Twist::None } else { self.twist };
        Self { players, stage, twist, ..self }
    }

    pub(super) fn rules(self) -> Rules {
        self.twist.apply(Rules::of(self.mode))
    }

    pub(super) fn first_round(self) -> u32 {
        (self.stage.stage() - 1) * ROUNDS_A_PLACE + 1
    }

    /// The board that a game with these options is for, unless it is practice.
    pub(super) fn board(self) -> Option<Board> {
        let mode = &MODES[self.mode as usize];
        let choices = if self.players > 1 { vec![mode, &TOGETHER] } else { vec![mode] };
        (self.stage == Place::Diner && self.twist == Twist::None).then(|| Board::new(choices))
    }
}

pub(super) fn boards() -> Vec<Board> {
    let alone = MODES.iter().map(|mode| Board::new([mode]));
    let shared = [Mode::Marathon, Mode::FullMenu].map(|mode| &MODES[mode as usize]);
    alone.chain(shared.map(|mode| Board::new([mode, &TOGETHER]))).collect()
}
