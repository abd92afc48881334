//! Short Order's names: its actions and its instructions.

use super::ShortOrder;
use super::front::FRONT;
use super::medals::{MEDALS, MedalJudge};
use super::options::{self, DAILY_MODE, LAN, MODE, PLAYERS, STAGE};
use super::twist::TWIST;
use crate::assets::palette::VIOLET;
use crate::assets::short_order as art;
use crate::engine::{Column, Descriptor, Factory};
use crate::engine::{Page, Paragraph, Picture, seconds};
use crate::input::{Action, Control, Key, Point, shortcut};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const FIRE: Action = Action::new(2);
pub(super) const CONFIRM: Action = Action::new(3);

pub(crate) static DESCRIPTOR: Descriptor = Descriptor {
    id: "short-order",
    title: "Short Order",
    tagline: "The diner's menu has gone bad. Shoot it down, and mind your energy.",
    logo: art::LOGO,
    mascot: Picture { sheet: art::HAMBURGER, frames: 0..4 },
    accent: VIOLET[3],
    front: &FRONT,
    options: &[MODE, PLAYERS, STAGE, TWIST],
    controls: &[
        Control::new(LEFT, "left", "Move left", &[Key::Left]),
        Control::new(RIGHT, "right", "Move right", &[Key::Right]),
        Control::new(FIRE, "fire", "Fire", &[Key::Space]).or_mouse(Key::Click).with_auto_fire(),
        Control::new(CONFIRM, "confirm", "Go on with the ending", &[Key::Enter]).added_later(),
        Control::second(LEFT, "left", "Move left", &[Key::A]).added_later(),
        Control::second(RIGHT, "right", "Move right", &[Key::D]).added_later(),
        Control::second(FIRE, "fire", "Fire", &[Key::W]).added_later().with_auto_fire(),
        shortcut::CHAT_CONTROL.added_later(),
    ],
    instructions: &[
        Page { title: "How to play", paragraphs: RULES },
        Page { title: "The menu", paragraphs: DISHES },
        Page { title: "The Full Menu", paragraphs: FULL_MENU },
        Page { title: "Food that fights back", paragraphs: SPECIALS },
    ],
    boards: options::boards,
    columns: &[
        Column { stat: "level", label: "Wave" },
        Column { stat: "shots_fired", label: "Shots" },
        Column { stat: "accuracy", label: "Hit %" },
        Column::PLAY_TIME,
    ],
    start_menu: &[],
    pause_menu: &[],
    pause_button: Point { x: 620, y: 6 },
    outro: seconds(2.5),
    benchmarks: &[],
    lan: Some(&LAN),
    level_tools: None,
    medals: &MEDALS,
    daily: &[TWIST.without_default(), DAILY_MODE],
    factory: Factory::of::<ShortOrder, MedalJudge>(),
};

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

#[rustfmt::skip]
const FULL_MENU: &[Paragraph] = &[
    Paragraph::new(art::ENERGY_CELL, 1..2, "In the Full Menu a hit gives 30 energy back, but energy also drains with time. Do not wait about."),
    Paragraph::new(art::SHOT, 0..2, "Shots follow your ship sideways as they fly. Fire first, and then steer the shot home."),
    Paragraph::new(art::MARKER, 0..1, "A ticket asks for dishes in order, and marks the next. Fill it to raise your multiplier. A wrong dish spoils the ticket, and nothing else."),
    Paragraph::new(art::SIDE_ORDERS, 0..16, "A filled ticket drops a side order to catch: a refill, a double shot, a piercing shot or a freeze."),
    Paragraph::new(art::WEAK_POINT, 0..2, "A boss opens its weak points in turn. Each hit on one gives back more than the shot cost."),
];

#[rustfmt::skip]
const SPECIALS: &[Paragraph] = &[
    Paragraph::new(art::BANANA_SPLIT, 0..4, "A banana split bursts into two bouncing scoops. Shooting a scoop never spoils a ticket."),
    Paragraph::new(art::COFFEE_POT, 0..4, "A coffee pot shields its neighbours with steam. Shoot the pot, or wait until it runs dry."),
    Paragraph::new(art::SPAGHETTI, 0..4, "Spaghetti lowers a fork that steals energy. Shoot it, and you get all of that back."),
    Paragraph::new(art::WAFFLE, 0..4, "A waffle returns your shots with its pan. Fire when the pan is lifted."),
    Paragraph::new(art::WARNING, 0..1, "Each place has a hazard. Leave the striped ground before it strikes."),
];
