//! Farmstead as the launcher, the menus and the command line know it.

use serde::Deserialize;

use super::controls::CONTROLS;
use super::front::FRONT;
use super::medals::{self, MedalJudge};
use super::tuning::MOST_HORDE;
use super::twist::{TWIST, Twist};
use super::{Farmstead, draw};
use crate::assets::farmstead::*;
use crate::assets::palette::LEAF;
use crate::engine::NO_STORY;
use crate::engine::{Benchmark, Page, Paragraph, Picture, Request, SaveSlot, StoryMode};
use crate::engine::{
    Board, Choice, Column, Descriptor, Factory, MenuEntry, OptionKind, OptionSpec,
};
use crate::input::Point;

/// The mode that has the one score board, when it is played from day 1.
pub(super) const SURVIVAL: Choice =
    Choice::new("survival", "Survival", "Last as many days as you can.");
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
    instructions: &[FARMING, PLANTS, ENEMIES, DAYS],
    boards: || vec![Board::new([&SURVIVAL])],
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
    medals: &medals::MEDALS,
    daily: &[TWIST.without_default(), NO_STORY],
    factory: Factory::of::<Farmstead, MedalJudge>(),
};

/// The values of the game's options.
#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) mode: StartingMode,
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

static OPTIONS: [OptionSpec; 5] = [
    OptionSpec {
        id: "mode",
        label: "Mode",
        help: "Which farm to play on.",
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
];

#[rustfmt::skip]
const FARMING: Page = Page { title: "The farmer", paragraphs: &[
    Paragraph::new(FARMER, 20..24, "Walk with {up} {left} {down} {right}. {dash} dashes, and nothing can hurt you in a dash."),
    Paragraph::new(FARMER, 24..27, "{attack} swings towards the pointer, {attack_ahead} the way you face, and a right stick its way. The blade knocks enemies back and arrows down."),
    Paragraph::new(SEEDLING, 0..3, "Choose a seed with {seed1} to {seed7}, {seed_prev} and {seed_next}, or the wheel. On farmland, {plant} plants it at the pointer and {plant_here} where you stand."),
    Paragraph::new(ICONS, 1..2, "Kills give experience, and each level gives two seeds of your choice."),
    Paragraph::new(CHICKEN_ICON, 0..1, "{chicken} calls the chicken along your row. She also comes unasked when you are nearly dead. Each works once a day."),
] };

#[rustfmt::skip]
const PLANTS: Page = Page { title: "Plants", paragraphs: &[
    Paragraph::new(TOWERS, 0..4, "Shooter: steady shots at middle range."),
    Paragraph::new(TOWERS, 6..10, "Sniper: slow, heavy shots from far away."),
    Paragraph::new(TOWERS, 12..16, "Rapid: quick, light shots at short range."),
    Paragraph::new(TOWERS, 18..22, "Healer: heals you while you stay close."),
    Paragraph::new(TOWERS, 24..28, "Poison: hurts every enemy around it."),
    Paragraph::new(TOWERS, 30..34, "Frost: slows every enemy around it."),
    Paragraph::new(TOWERS, 36..40, "Spark: plant two, and the current between them burns all that crosses."),
    Paragraph::new(SEEDLING, 0..3, "A seed takes ten seconds to grow. Plants block nobody."),
] };

#[rustfmt::skip]
const ENEMIES: Page = Page { title: "The undead", paragraphs: &[
    Paragraph::new(ZOMBIE, 0..4, "Zombie: slow, and never alone."),
    Paragraph::new(BRUTE, 0..4, "Brute: twice as tough, and hard to push back."),
    Paragraph::new(SKELETON, 0..4, "Skeleton: shoots at you or at your plants."),
    Paragraph::new(WEREWOLF, 0..4, "Werewolf: fast, and bites hard."),
    Paragraph::new(SLIME, 0..4, "Slime: slow, and eats plants."),
    Paragraph::new(KNIGHT, 7..11, "Knight: winds up, then charges. Step off the red line."),
] };

#[rustfmt::skip]
const DAYS: Page = Page { title: "Days", paragraphs: &[
    Paragraph::new(ICONS, 2..3, "A day ends when its waves are dead, or after 90 seconds. Each dawn heals you a little. {spawn_wave} calls the next wave at once."),
    Paragraph::new(SKELETON, 4..7, "On day 5 a squad surrounds you. You are faster than its archers, but their knight charges when you close in."),
    Paragraph::new(PROPS, 3..4, "{save} saves, and holding {load} loads. Each dawn is saved too, in a slot of its own."),
    Paragraph::new(PROPS, 5..6, "{tutorial} visits the tutorial and comes back. Your farm waits as you left it."),
] };
