//! The game as the arcade sees it: names, keys, options and instructions.

use serde::Deserialize;

use super::Interlopers;
use super::front::FRONT;
use super::tuning::LAST_STARTING_WAVE;
use crate::assets::interlopers as art;
use crate::assets::palette::RED;
use crate::engine::{
    self, Board, Choice, Column, Descriptor, Factory, OptionKind, OptionSpec, Page, Paragraph,
    Picture,
};
use crate::input::{Action, Control, Key, Point};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const UP: Action = Action::new(2);
pub(super) const DOWN: Action = Action::new(3);
pub(super) const FIRE: Action = Action::new(4);
pub(super) const FOCUS: Action = Action::new(5);

/// The one score board.
pub(super) static BOARD: Choice = Choice::new("standard", "Standard", "");

/// The values of the game's options.
#[derive(Deserialize)]
pub(crate) struct Options {
    /// The wave to start at.
    pub(super) wave: u32,
}

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "interlopers",
    title: "Interlopers",
    tagline: "One small ship, ten hearts, and a swarm that never stops growing.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::BEE, frames: 0..4 },
    accent: RED[3],
    front: &FRONT,
    options: &[OptionSpec {
        id: "wave",
        label: "First wave",
        help: "The wave to start at. Any but the first is practice.",
        default: "1",
        kind: OptionKind::Number { min: 1, max: LAST_STARTING_WAVE, step: 5 },
    }],
    controls: &[
        Control::new(LEFT, "left", "Left", &[Key::Left, Key::A]),
        Control::new(RIGHT, "right", "Right", &[Key::Right, Key::D]),
        Control::new(UP, "up", "Up", &[Key::Up, Key::W]),
        Control::new(DOWN, "down", "Down", &[Key::Down, Key::S]),
        Control::new(FIRE, "fire", "Fire", &[Key::Space, Key::Z]),
        Control::new(FOCUS, "focus", "Focus", &[Key::LeftShift, Key::RightShift]),
    ],
    instructions: &[FLYING, SWARM],
    boards: || vec![Board::new([&BOARD])],
    columns: &[
        Column { stat: "shots_fired", label: "Fired" },
        Column { stat: "shots_hit", label: "Hit" },
        Column { stat: "accuracy", label: "Acc. %" },
        Column { stat: "shot_powerups", label: "Powers" },
    ],
    start_menu: &[],
    pause_menu: &[],
    pause_button: Point { x: 463, y: 3 },
    outro: engine::seconds(2.2),
    benchmarks: &[],
    lan: None,
    medals: &engine::Medals { list: &[], icons: art::LOGO, totals: &[] },
    daily: &[],
    factory: Factory::of::<Interlopers, ()>(),
};

const FLYING: Page = Page {
    title: "Hold the line",
    paragraphs: &[
        Paragraph::new(
            art::PLAYER,
            0..1,
            "Fly with {left} {right} {up} {down} and hold {fire} to fire. A wave comes every two \
             seconds, each harder than the last. Destroy all that you can.",
        ),
        Paragraph::new(
            art::HIT_BOX,
            0..2,
            "Only the core of your ship can be hit. Hold {focus} to see it, and to fly slowly \
             enough to slip between bullets.",
        ),
        Paragraph::new(
            art::HEART,
            0..1,
            "You have ten hearts, and a bullet takes one. Ramming kills an enemy at once, but \
             costs you half of the health that it had left, rounded up.",
        ),
        Paragraph::new(art::HEALTH_POWERUP, 0..4, "Catch this to restore three hearts."),
        Paragraph::new(
            art::SHOT_POWERUP,
            0..4,
            "Catch this to add a bullet to every burst that you fire. There is no limit.",
        ),
    ],
};

const SWARM: Page = Page {
    title: "The swarm",
    paragraphs: &[
        Paragraph::new(
            art::DRONE,
            0..4,
            "Drone: 1 health, 1000 points. It drops a bullet every three seconds.",
        ),
        Paragraph::new(
            art::BEE,
            0..4,
            "Cosmic Bee: 1 health, 1000 points. Unarmed but very fast. A gold arrow at the top \
             shows where bees will dive in.",
        ),
        Paragraph::new(
            art::FIGHTER,
            0..2,
            "Fighter: 3 health, 2000 points. It aims at you every two seconds, so keep moving.",
        ),
        Paragraph::new(
            art::TURTLE,
            0..4,
            "Space Turtle: 5 health, 3000 points. Slow and unarmed, but it shields the others.",
        ),
        Paragraph::new(
            art::DRAGON_HEAD,
            0..3,
            "Galactic Dragon: 10 health, 10000 points. When its jaws open, five fireballs sweep \
             the field.",
        ),
    ],
};
