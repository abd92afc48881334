//! The game as the arcade sees it: names, keys, options and instructions.

use super::Interlopers;
use super::controls::CONTROLS;
use super::front::FRONT;
use super::medals::{MEDALS, MedalJudge};
use super::options::{
    self, CAMPAIGN_ONLY, Craft, DIFFICULTY, OPTIONS, PLAYERS, SHIP, SHIP2, TWIST,
};
use crate::assets::interlopers as art;
use crate::assets::palette::RED;
use crate::engine::{
    self, Benchmark, Column, Descriptor, Factory, Lan, Page, Paragraph, Picture, RoleSpec,
};
use crate::input::Point;

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "interlopers",
    title: "Interlopers",
    tagline: "One small ship against the swarm: five stages of bullet hell, or no end at all.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::BEE, frames: 0..4 },
    accent: RED[3],
    front: &FRONT,
    options: &OPTIONS,
    controls: &CONTROLS,
    instructions: &[FLYING, SWARM, CAMPAIGN, NEWCOMERS],
    boards: options::boards,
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
    benchmarks: &[Benchmark {
        name: "densest",
        ticks: 1500,
        options: &[
            ("mode", "campaign"),
            ("difficulty", "hard"),
            ("stage", "5"),
            ("start", "pattern-3"),
        ],
    }],
    lan: Some(&LAN),
    level_tools: None,
    medals: &MEDALS,
    daily: &[TWIST.without_default()],
    factory: Factory::of::<Interlopers, MedalJudge>(),
};

/// Two pilots fly the campaign together, and each chooses a ship.
static LAN: Lan = Lan {
    player: RoleSpec { title: "Pilot", look_options: &[SHIP, SHIP2], portrait },
    player_count: PLAYERS,
    director: None,
    options: &[CAMPAIGN_ONLY, DIFFICULTY],
};

fn portrait(look: usize) -> Picture {
    Picture { sheet: Craft::ALL[look % Craft::ALL.len()].sheet(), frames: 6..7 }
}

const FLYING: Page = Page {
    title: "Endless: hold the line",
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

#[rustfmt::skip]
const CAMPAIGN: Page = Page { title: "The campaign", paragraphs: &[
    Paragraph::new(art::SHIP_LANCE, 12..13, "Five stages, six hearts and three ships. Each capsule adds a level to your weapon, and {focus} narrows its fire."),
    Paragraph::new(art::BOMB, 0..1, "Graze bullets to score and to charge a bomb. {bomb} turns every bullet on screen into points."),
    Paragraph::new(art::MOTE, 0..2, "Kill quickly to keep a chain: every eighth kill multiplies your points once more. A hit breaks it."),
    Paragraph::new(art::BULLET_STAR, 0..6, "A boss has three patterns. Each pays a bonus if you clear it in time without a hit. Come too near, and the boss shields itself."),
    Paragraph::new(art::POD, 0..2, "A second pilot flies with {second_left} {second_right} {second_up} {second_down} and uses {second_fire} {second_focus} {second_bomb}. Stay beside a partner's pod to revive it."),
] };

#[rustfmt::skip]
const NEWCOMERS: Page = Page { title: "One more in each stage", paragraphs: &[
    Paragraph::new(art::JELLY, 0..4, "Lantern Jelly: it pulses out rings, which slow as they spread."),
    Paragraph::new(art::MINE, 0..4, "Urchin Mine: it holds its fire until it dies, and then bursts. Shoot it from afar."),
    Paragraph::new(art::MOTH, 0..4, "Pollen Moth: its streams curve in from both sides."),
    Paragraph::new(art::PRISM, 0..4, "Prism: a thin line shows for a second where its laser will burn."),
    Paragraph::new(art::WRAITH, 0..4, "Wraith: it darts from place to place. Its needles hang in the air, and then strike."),
] };
