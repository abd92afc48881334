//! Farmstead as the launcher, the menus and the command line know it.

use serde::Deserialize;

use super::controls::CONTROLS;
use super::farmer::Character;
use super::front::FRONT;
use super::layout::Farm;
use super::medals::{self, MedalJudge};
use super::tuning::MOST_HORDE;
use super::twist::{TWIST, Twist};
use super::{Farmstead, draw, instructions};
use crate::assets::farmstead::{LOGO, TOWERS};
use crate::assets::palette::LEAF;
use crate::engine::NO_STORY;
use crate::engine::{Benchmark, Picture, Request, SaveSlot, StoryMode};
use crate::engine::{
    Board, Choice, Column, Descriptor, Factory, MenuEntry, OptionKind, OptionSpec,
};
use crate::input::Point;

/// The mode that has score boards, when it is played from day 1.
const SURVIVAL: Choice = Choice::new("survival", "Survival", "Last as many days as you can.");
/// In the order of [`Farm::ALL`].
static FARMS: [Choice; 3] = [
    Choice::new("hollow-acre", "Hollow Acre", "Wide fields, open on every side."),
    Choice::new("mill-ponds", "Mill Ponds", "One bed, and four lanes between the ponds."),
    Choice::new("churchyard", "Churchyard", "Small beds among graves. The crops are far."),
];
const HORDE: (&str, &str) = ("mode", "horde");

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "farmstead",
    title: "Farmstead",
    tagline: "Hold off the undead with a blade, a tin of strange seeds and a very large hen.",
    logo: LOGO,
    mascot: Picture { sheet: TOWERS, frames: 0..4 },
    accent: LEAF[5],
    front: &FRONT,
    options: &OPTIONS,
    controls: &CONTROLS,
    instructions: &instructions::PAGES,
    boards: || Farm::ALL.map(board_of).into(),
    columns: &[
        Column { stat: "days_survived", label: "Days" },
        Column { stat: "kills", label: "Kills" },
        Column { stat: "level", label: "Level" },
    ],
    start_menu: &[
        MenuEntry { label: "Load", request: Request::Load(SaveSlot::Manual) },
        MenuEntry { label: "Load dawn save", request: Request::Load(SaveSlot::Automatic) },
    ],
    pause_menu: &[
        MenuEntry { label: "Save", request: Request::Save(SaveSlot::Manual) },
        MenuEntry { label: "Load", request: Request::Load(SaveSlot::Manual) },
        MenuEntry { label: "Load dawn save", request: Request::Load(SaveSlot::Automatic) },
    ],
    pause_button: Point { x: 622, y: 4 },
    outro: draw::OUTRO_TICKS,
    benchmarks: &[
        Benchmark { name: "horde@1000", ticks: 180, options: &[HORDE, ("horde", "1000")] },
        Benchmark { name: "horde@10000", ticks: 180, options: &[HORDE, ("horde", "10000")] },
        // Long enough for the crowd to close up and fill the screen.
        Benchmark { name: "siege@10000", ticks: 1500, options: &[HORDE, ("horde", "10000")] },
        Benchmark { name: "horde@100000", ticks: 180, options: &[HORDE, ("horde", "100000")] },
    ],
    lan: None,
    level_tools: None,
    medals: &medals::MEDALS,
    daily: &[TWIST.without_default(), NO_STORY],
    factory: Factory::of::<Farmstead, MedalJudge>(),
};

/// The first farm's board is named by the mode alone, as it was when it was the only one.
pub(super) fn board_of(farm: Farm) -> Board {
    match farm {
        Farm::HollowAcre => Board::new([&SURVIVAL]),
        _ => Board::new([&SURVIVAL, &FARMS[farm as usize]]),
    }
}

/// The values of the game's options.
#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) mode: StartingMode,
    pub(super) farmer: Character,
    pub(super) farm: Farm,
    pub(super) day: u32,
    /// How many zombies the horde starts with.
    pub(super) horde: u32,
    pub(super) story: StoryMode,
    pub(super) twist: Twist,
}

/// The values of the `mode` option.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum StartingMode {
    Survival,
    Tutorial,
    Horde,
}

static OPTIONS: [OptionSpec; 7] = [
    OptionSpec {
        id: "mode",
        label: "Mode",
        help: "What to play.",
        default: "survival",
        kind: OptionKind::Choice(&[
            SURVIVAL,
            Choice {
                id: "tutorial",
                label: "Tutorial",
                help: "Four boards and two enemies to try.",
            },
            Choice { id: "horde", label: "Horde", help: "A grown fort against thousands at once." },
        ]),
    },
    OptionSpec {
        id: "day",
        label: "First day",
        help: "Start survival on a later day, as practice.",
        default: "1",
        kind: OptionKind::Number { min: 1, max: 99, step: 1 },
    },
    OptionSpec {
        id: "horde",
        label: "Horde size",
        help: "How many zombies the horde mode starts with.",
        default: "10000",
        kind: OptionKind::Number { min: 1, max: MOST_HORDE, step: 1000 },
    },
    OptionSpec {
        id: "story",
        label: "Story",
        help: "When the opening and the cutscenes are shown.",
        default: "once",
        kind: OptionKind::Choice(&[
            Choice { id: "once", label: "Once", help: "Each scene is shown the first time only." },
            Choice { id: "always", label: "Always", help: "Every new game tells the story." },
            Choice { id: "never", label: "Never", help: "No opening and no cutscenes." },
        ]),
    },
    TWIST,
    OptionSpec {
        id: "farmer",
        label: "Farmer",
        help: "Who farms, and with which weapon.",
        default: "amos",
        kind: OptionKind::Choice(&[
            Choice::new("amos", "Amos", "The blade: a wide, steady swing."),
            Choice::new("rosa", "Rosa", "The pitchfork: a slow, long, heavy thrust."),
            Choice::new("wren", "Wren", "The sling: light stones, from afar."),
        ]),
    },
    OptionSpec {
        id: "farm",
        label: "Farm",
        help: "The map of survival. Each has its own board.",
        default: "hollow-acre",
        kind: OptionKind::Choice(&FARMS),
    },
];
