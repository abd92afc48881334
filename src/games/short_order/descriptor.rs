//! Short Order's names: its actions, modes, events and instructions.

use serde::{Deserialize, Serialize};

use super::ShortOrder;
use super::front::FRONT;
use crate::assets::palette::VIOLET;
use crate::assets::short_order as art;
use crate::engine::{self, Board, Choice, Column, Descriptor, Factory, OptionKind, OptionSpec};
use crate::engine::{Page, Paragraph, Picture, seconds};
use crate::input::{Action, Control, Key, Point};
use crate::math::Vec2;

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const FIRE: Action = Action::new(2);

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "short-order",
    title: "Short Order",
    tagline: "The diner's menu has gone bad. Shoot it down, and mind your energy.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::HAMBURGER, frames: 0..4 },
    accent: VIOLET[3],
    front: &FRONT,
    options: &[OptionSpec {
        id: "mode",
        label: "Mode",
        help: "How many waves there are.",
        default: "standard",
        kind: OptionKind::Choice(&MODES),
    }],
    controls: &[
        Control::new(LEFT, "left", "Move left", &[Key::Left]),
        Control::new(RIGHT, "right", "Move right", &[Key::Right]),
        Control::new(FIRE, "fire", "Fire", &[Key::Space]).or_mouse(Key::Click).with_auto_fire(),
    ],
    instructions: &[
        Page { title: "How to play", paragraphs: RULES },
        Page { title: "The menu", paragraphs: DISHES },
    ],
    boards: || MODES.iter().map(|mode| Board::new([mode])).collect(),
    columns: &[
        Column { stat: "level", label: "Wave" },
        Column { stat: "shots_fired", label: "Shots" },
        Column { stat: "accuracy", label: "Hit %" },
    ],
    start_menu: &[],
    pause_menu: &[],
    pause_button: Point { x: 620, y: 6 },
    outro: seconds(2.5),
    benchmarks: &[],
    lan: None,
    medals: &engine::Medals { list: &[], icons: art::LOGO, totals: &[] },
    daily: &[],
    factory: Factory::of::<ShortOrder, ()>(),
};

/// In the order of [`Mode`].
static MODES: [Choice; 3] = [
    Choice { id: "standard", label: "Standard", help: "Clear three waves to win." },
    Choice { id: "classic", label: "Classic", help: "Clear two waves to win." },
    Choice { id: "marathon", label: "Marathon", help: "All eight waves, again and again, faster." },
];

#[rustfmt::skip]
const RULES: &[Paragraph] = &[
    Paragraph::new(art::SHIP, 0..1, "Move with {left} and {right}, or with the mouse. Each press of {fire}, or a click, fires one shot."),
    Paragraph::new(art::ENERGY_CELL, 1..2, "Aim before you fire! A shot costs 40 energy and a hit gives 20 back. A ship with no energy is lost."),
    Paragraph::new(art::HAMBURGER, 0..4, "Each dish scores 40. Clear all twenty, and the energy that you have left is added to your score."),
    Paragraph::new(art::ENEMY_SHOT, 0..4, "A dish glows before it spits hot sauce. Dodge the sauce or shoot it, and never touch the food."),
    Paragraph::new(art::LIFE, 0..1, "You have three spare ships, and every 1000 points earn another."),
];

const DISHES: &[Paragraph] = &[
    Paragraph::new(art::HAMBURGER, 0..4, "Hamburgers fly level. Lead your shots."),
    Paragraph::new(art::DOUGHNUT, 0..4, "Doughnuts march down. Slip between them."),
    Paragraph::new(art::HOT_DOG, 0..4, "Hot dogs run in a wave. The corners are safe."),
    Paragraph::new(art::PIZZA, 0..4, "Pizzas cross in rows as they step down."),
    Paragraph::new(art::FRIED_EGG, 0..4, "Fried eggs roll by in a ring."),
    Paragraph::new(art::MILKSHAKE, 0..4, "Milkshakes fall, stop, and fall again."),
    Paragraph::new(art::TACO, 0..4, "Tacos dive at you in turn."),
    Paragraph::new(art::ICE_CUBE, 0..4, "Ice cubes hail down. Each keeps to its lane."),
];

/// The values of the game's options.
#[derive(Deserialize)]
pub(crate) struct Options {
    pub(super) mode: Mode,
}

/// How long a game is.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mode {
    Standard,
    Classic,
    Marathon,
}

impl Mode {
    pub(super) fn board(self) -> Board {
        Board::new([&MODES[self as usize]])
    }

    /// The level whose clearing wins the game.
    pub(super) fn last_level(self) -> Option<u32> {
        match self {
            Self::Standard => Some(3),
            Self::Classic => Some(2),
            Self::Marathon => None,
        }
    }
}

/// What happens in Short Order, and where.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    RoundStart,
    Fire(Vec2),
    LowEnergy,
    EnemyFire(Vec2),
    EnemyDestroyed(Vec2),
    ShotsCollided(Vec2),
    PlayerDestroyed(Vec2),
    Respawn(Vec2),
    ExtraLife,
    LevelCleared,
    Win,
    Lose,
}

impl engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::RoundStart => "round_start",
            Self::Fire(_) => "fire",
            Self::LowEnergy => "low_energy",
            Self::EnemyFire(_) => "enemy_fire",
            Self::EnemyDestroyed(_) => "enemy_destroyed",
            Self::ShotsCollided(_) => "shots_collided",
            Self::PlayerDestroyed(_) => "player_destroyed",
            Self::Respawn(_) => "respawn",
            Self::ExtraLife => "extra_life",
            Self::LevelCleared => "level_cleared",
            Self::Win => "win",
            Self::Lose => "lose",
        }
    }
}
