//! Space Rocks as the arcade sees it: its names, option, controls and instructions.

use serde::Deserialize;

use super::SpaceRocks;
use super::front::FRONT;
use super::medals::{self, MedalJudge};
use super::paint::{PAINT, Paint};
use super::tuning::LAST_PRACTICE_LEVEL;
use super::twist::{TWIST, Twist};
use crate::assets::palette::SKY;
use crate::assets::space_rocks as art;
use crate::engine::{
    self, Board, Choice, Column, Descriptor, Factory, OptionKind, OptionSpec, Page, Paragraph,
    Picture,
};
use crate::input::{Action, Button, Control, Key, Point};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const THRUST: Action = Action::new(2);
pub(super) const FIRE: Action = Action::new(3);
pub(super) const HYPERSPACE: Action = Action::new(4);

/// Its one score board.
pub(super) static BOARD: Choice = Choice::new("standard", "Standard", "");

/// The values of the game's options.
#[derive(Deserialize)]
pub(crate) struct Options {
    /// The level to start at.
    pub(super) level: u32,
    pub(super) paint: Paint,
    pub(super) twist: Twist,
}

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "space-rocks",
    title: "Space Rocks",
    tagline: "Drift, turn and blast big rocks into small, fast ones.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::SAUCER_BIG, frames: 0..4 },
    accent: SKY[3],
    front: &FRONT,
    options: &[
        OptionSpec {
            id: "level",
            label: "Level",
            help: "The level to start at. Beyond level 1 the game is practice.",
            default: "1",
            kind: OptionKind::Number { min: 1, max: LAST_PRACTICE_LEVEL, step: 1 },
        },
        PAINT,
        TWIST,
    ],
    controls: &[
        Control::new(LEFT, "left", "Turn left", &[Key::Left, Key::A]),
        Control::new(RIGHT, "right", "Turn right", &[Key::Right, Key::D]),
        Control::new(THRUST, "thrust", "Thrust", &[Key::Up, Key::W]).on_pad(&[
            Button::RightTrigger,
            Button::DpadUp,
            Button::LeftStickUp,
        ]),
        Control::new(FIRE, "fire", "Fire", &[Key::Space])
            .on_pad(&[Button::South, Button::West])
            .with_auto_fire(),
        Control::new(HYPERSPACE, "hyperspace", "Hyperspace", &[Key::Down, Key::S])
            .on_pad(&[Button::East]),
    ],
    instructions: &[
        Page { title: "Flying", paragraphs: FLYING },
        Page { title: "Rocks and saucers", paragraphs: TARGETS },
    ],
    boards: || vec![Board::new([&BOARD])],
    columns: &[Column { stat: "level", label: "Level" }],
    start_menu: &[],
    pause_menu: &[],
    pause_button: Point { x: 622, y: 9 },
    outro: engine::seconds(2.5),
    benchmarks: &[],
    lan: None,
    medals: &medals::MEDALS,
    daily: &[TWIST.without_default()],
    factory: Factory::of::<SpaceRocks, MedalJudge>(),
};

const FLYING: &[Paragraph] = &[
    Paragraph::new(
        art::SHIP,
        0..1,
        "{left} and {right} turn the ship, and {thrust} thrusts. It drifts on when you let go. \
         What leaves by one edge comes back by the other.",
    ),
    Paragraph::new(art::SHOT, 0..2, "{fire} fires as fast as you tap it, up to six shots at once."),
    Paragraph::new(
        art::HYPER_ICON,
        0..1,
        "{hyperspace} jumps through hyperspace to a random clear place. The drive then needs \
         three seconds to cool down.",
    ),
    Paragraph::new(art::LIFE, 0..1, "You have three ships. Every 10,000 points give you another."),
    Paragraph::new(
        art::SHIELD,
        0..4,
        "A new ship waits until the middle is safe. If that takes too long, it comes at the \
         safest place, shielded for two seconds.",
    ),
];

const TARGETS: &[Paragraph] = &[
    Paragraph::new(
        art::ROCK_MEDIUM,
        0..1,
        "A big rock scores 20 and splits into two medium ones. Those score 50, and split again.",
    ),
    Paragraph::new(
        art::ROCK_SMALL,
        0..1,
        "Small rocks are the fastest, and score 100. Break every rock to clear the level.",
    ),
    Paragraph::new(
        art::SAUCER_BIG,
        0..4,
        "The big saucer wanders and fires at random. 200 points.",
    ),
    Paragraph::new(
        art::SAUCER_SMALL,
        0..4,
        "The small saucer dodges rocks and fires straight at you, so keep moving. 1,000 points.",
    ),
    Paragraph::new(
        art::ENEMY_SHOT,
        0..2,
        "Saucers' shots break rocks too, but only your own shots score.",
    ),
];
