//! Space Rocks as the arcade sees it: its names, controls and instructions.

use super::SpaceRocks;
use super::front::FRONT;
use super::medals::{self, MedalJudge};
use super::options::{self, LAN, LEVEL, MODE, PLAYERS, RIVALS, SECTOR, SHIPS};
use super::paint::PAINT;
use super::twist::TWIST;
use crate::assets::palette::SKY;
use crate::assets::space_rocks as art;
use crate::engine::{self, Column, Descriptor, Factory, Page, Paragraph, Picture};
use crate::input::{Action, Button, Control, Key, Point, shortcut};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const THRUST: Action = Action::new(2);
pub(super) const FIRE: Action = Action::new(3);
pub(super) const HYPERSPACE: Action = Action::new(4);
pub(super) const SHIELD: Action = Action::new(5);
pub(super) const CONFIRM: Action = Action::new(6);

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "space-rocks",
    title: "Space Rocks",
    tagline: "Drift, turn and blast big rocks into small, fast ones.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::SAUCER_BIG, frames: 0..4 },
    accent: SKY[3],
    front: &FRONT,
    options: &[MODE, LEVEL, PLAYERS, SHIPS, RIVALS, SECTOR, PAINT, TWIST],
    controls: CONTROLS,
    instructions: &[
        Page { title: "Flying", paragraphs: FLYING },
        Page { title: "Rocks and saucers", paragraphs: TARGETS },
        Page { title: "Deluxe and Duel", paragraphs: DELUXE },
        Page { title: "Canisters", paragraphs: CANISTERS },
        Page { title: "The sectors", paragraphs: SECTORS },
    ],
    boards: options::boards,
    columns: &[
        Column { stat: "level", label: "Level" },
        Column { stat: "accuracy", label: "Hit %" },
        Column { stat: "best_chain", label: "Chain" },
        Column::PLAY_TIME,
    ],
    start_menu: &[],
    pause_menu: &[],
    pause_button: Point { x: 622, y: 9 },
    outro: engine::seconds(2.5),
    benchmarks: &[],
    lan: Some(&LAN),
    level_tools: None,
    medals: &medals::MEDALS,
    daily: &[TWIST.without_default()],
    factory: Factory::of::<SpaceRocks, MedalJudge>(),
};

const CONTROLS: &[Control] = &[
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
    Control::new(HYPERSPACE, "hyperspace", "Hyperspace or shield", &[Key::Down, Key::S])
        .on_pad(&[Button::East]),
    Control::new(SHIELD, "shield", "Shield", &[Key::LeftShift])
        .on_pad(&[Button::East, Button::RightBumper])
        .added_later(),
    Control::new(CONFIRM, "confirm", "Go on with the ending", &[Key::Enter]).added_later(),
    Control::second(LEFT, "left", "Turn left", &[Key::J, Key::NumPad4]).added_later(),
    Control::second(RIGHT, "right", "Turn right", &[Key::L, Key::NumPad6]).added_later(),
    Control::second(THRUST, "thrust", "Thrust", &[Key::I, Key::NumPad8]).added_later(),
    Control::second(FIRE, "fire", "Fire", &[Key::H, Key::NumPad0]).added_later(),
    Control::second(SHIELD, "shield", "Shield", &[Key::K, Key::NumPad5]).added_later(),
    shortcut::CHAT_CONTROL.added_later(),
];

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
        "In Classic, {hyperspace} jumps through hyperspace to a clear place, and stops the gun for \
         a second. Each ship has three jumps, and one more for each level that it clears.",
    ),
    Paragraph::new(
        art::LIFE,
        0..1,
        "You have three ships. Every 10,000 points give you another, or 50,000 in Deluxe.",
    ),
    Paragraph::new(
        art::SHIELD,
        0..4,
        "A new ship waits until the middle is safe. If that takes too long, it comes all the \
         same, shielded until it is clear.",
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

#[rustfmt::skip]
const DELUXE: &[Paragraph] = &[
    Paragraph::new(art::SHIELD, 0..4, "Hold {hyperspace} or {shield} for the shield. It bounces you off what you meet, and drains while it is held."),
    Paragraph::new(art::CRYSTAL, 0..4, "Rocks drop crystals, which score and refill the shield. Fly through them before they fade."),
    Paragraph::new(art::COMET, 0..3, "Each level's bonus drains with time. Shoot a comet to multiply it, or catch it for twice as much."),
    Paragraph::new(art::BOSS_PARTS, 0..2, "A mothership ends each sector. Shoot off its parts, from the outside in. It shows each attack first."),
    Paragraph::new(art::PAINTED_SHIP, 0..1, "In a duel, the first to destroy five rivals wins. The bot flies the ships that nobody else does."),
];

#[rustfmt::skip]
const CANISTERS: &[Paragraph] = &[
    Paragraph::new(art::CANISTERS, 0..1, "Spread: three shots at once. Canisters must be caught, and add up until the ship is lost."),
    Paragraph::new(art::CANISTERS, 1..2, "Long shot: your shots fly nearly twice as far."),
    Paragraph::new(art::CANISTERS, 2..3, "Rapid fire: hold {fire} for a stream of shots."),
    Paragraph::new(art::CANISTERS, 3..4, "Brakes: the ship stops when you let go of {thrust}."),
    Paragraph::new(art::CANISTERS, 4..5, "Drone: it circles the ship, and fires at what comes near."),
];

#[rustfmt::skip]
const SECTORS: &[Paragraph] = &[
    Paragraph::new(art::MATERIALS_MEDIUM, 0..1, "Ice shatters into fast splinters, which soon melt. Shoot it from afar."),
    Paragraph::new(art::MATERIALS_MEDIUM, 2..3, "A hit lights an explosive rock, and a ring shows its blast. One sets off the next, and long chains pay."),
    Paragraph::new(art::MATERIALS_MEDIUM, 4..5, "Steel never breaks. Your shots push it, and it crushes whatever it meets."),
    Paragraph::new(art::MINE, 0..4, "Mines wake when you come near, and follow you. The hunter chases you, and fires ahead of you."),
    Paragraph::new(art::HUD_ICONS, 6..7, "In the last sector a star pulls ships, rocks and shots. Keep flying, and keep off it."),
];
