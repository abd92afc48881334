//! The three bosses: their build, and the moves of each phase.

use serde::Serialize;

use super::Part::{self, Core, Left, Right};
use super::attack::Attack::{self, *};
use crate::collide::Aabb;
use crate::games::short_order::dish::Dish::*;
use crate::games::short_order::menu::Group;
use crate::games::short_order::missile::MissileKind::*;
use crate::games::short_order::patterns::Pattern::Juggling;
use crate::math::{Vec2, vec2};

/// Which boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum BossKind {
    BigStack,
    GeneralAdmission,
    Chef,
}

/// A boss's build. Places are from its core, in pixels.
pub(crate) struct Build {
    pub(crate) name: &'static str,
    /// A line to go under its name as it enters.
    pub(crate) motto: &'static str,
    pub(crate) phases: [Phase; 3],
    /// The y about which its core hovers.
    pub(super) height: f32,
    pub(super) body: Aabb,
    /// Where its right hand rests, and how far it swings about that. The left mirrors it.
    pub(super) hand: Vec2,
    pub(super) swing: Vec2,
    /// The hand that holds a pan, and returns shots while it is closed.
    pub(super) pan: Option<Part>,
}

/// A third of a fight.
pub(crate) struct Phase {
    pub(crate) name: &'static str,
    /// In hits on a weak point.
    pub(crate) health: u32,
    /// How fast it flies from side to side, in radians of its swing a tick.
    pub(super) pace: f32,
    /// Made in turn, round and round.
    pub(super) moves: &'static [Move],
    /// Whether it writes tickets, and opens only when one is filled.
    pub(crate) takes_orders: bool,
}

/// An attack, and the weak point that it leaves open.
#[derive(Clone, Copy)]
pub(super) struct Move {
    pub(super) attack: Attack,
    pub(super) from: Part,
    pub(super) opens: Option<Part>,
}

/// What a filled ticket makes the Chef do.
pub(super) const TASTING: Move = opening(Pause, Core, Core);

const fn opening(attack: Attack, from: Part, opens: Part) -> Move {
    Move { attack, from, opens: Some(opens) }
}

const fn guarded(attack: Attack, from: Part) -> Move {
    Move { attack, from, opens: None }
}

const fn phase(name: &'static str, health: u32, pace: f32, moves: &'static [Move]) -> Phase {
    Phase { name, health, pace, moves, takes_orders: false }
}

impl BossKind {
    pub(crate) fn build(self) -> &'static Build {
        match self {
            Self::BigStack => &BIG_STACK,
            Self::GeneralAdmission => &GENERAL_ADMISSION,
            Self::Chef => &CHEF,
        }
    }
}

const SLIDERS: Group = Group::new(Juggling, 3, &[Hamburger]);
const SPECIALS: Group = Group::new(Juggling, 6, &[Pizza, Doughnut, FriedEgg, Taco, Milkshake]);

static BIG_STACK: Build = Build {
    name: "BIG STACK",
    motto: "Hit what glows blue. It gives energy back.",
    height: 98.0,
    body: Aabb::new(vec2(-62.0, -56.0), vec2(62.0, 44.0)),
    hand: vec2(100.0, 36.0),
    swing: vec2(4.0, 8.0),
    pan: None,
    phases: [
        phase(
            "Condiments",
            12,
            0.006,
            &[opening(Stream(Sauce, 3), Left, Left), opening(Fan(Mustard, 3), Right, Right)],
        ),
        phase(
            "Extra pickles",
            12,
            0.008,
            &[
                opening(Rain(Pickle), Core, Core),
                opening(Summon(SLIDERS), Core, Left),
                opening(Fan(Mustard, 5), Right, Right),
            ],
        ),
        phase(
            "Smash burger",
            14,
            0.010,
            &[
                opening(Slam, Core, Core),
                opening(Stream(Sauce, 5), Left, Right),
                guarded(Slam, Core),
                opening(Fan(Mustard, 5), Right, Left),
            ],
        ),
    ],
};

static GENERAL_ADMISSION: Build = Build {
    name: "GENERAL ADMISSION",
    motto: "No outside food!",
    height: 170.0,
    body: Aabb::new(vec2(-52.0, -130.0), vec2(52.0, -4.0)),
    hand: vec2(104.0, -56.0),
    swing: vec2(20.0, 34.0),
    pan: None,
    phases: [
        phase(
            "Newsreel",
            14,
            0.008,
            &[
                opening(Lob(8), Core, Left),
                opening(Stream(Mustard, 4), Left, Right),
                opening(Fan(Sauce, 5), Right, Core),
            ],
        ),
        phase(
            "Main feature",
            14,
            0.005,
            &[
                opening(Beam, Core, Core),
                opening(Pincer, Core, Left),
                opening(Stream(Mustard, 5), Left, Right),
            ],
        ),
        phase(
            "In 3-D",
            15,
            0.012,
            &[
                opening(Geysers, Core, Right),
                guarded(Fan(Sauce, 5), Left),
                opening(Pincer, Core, Core),
                opening(Lob(12), Core, Left),
            ],
        ),
    ],
};

static CHEF: Build = Build {
    name: "THE CHEF",
    motto: "Who sent back my special?",
    height: 136.0,
    body: Aabb::new(vec2(-54.0, -100.0), vec2(54.0, 34.0)),
    hand: vec2(106.0, 22.0),
    swing: vec2(8.0, 14.0),
    pan: Some(Right),
    phases: [
        phase(
            "Knife skills",
            14,
            0.009,
            &[
                guarded(Slam, Left),
                opening(Fan(Cleaver, 5), Left, Left),
                opening(Stream(Fat, 6), Right, Right),
                opening(Slam, Left, Core),
            ],
        ),
        Phase {
            takes_orders: true,
            ..phase(
                "Today's special",
                8,
                0.006,
                &[
                    guarded(Summon(SPECIALS), Core),
                    guarded(Stream(Cleaver, 3), Left),
                    guarded(Summon(SPECIALS), Core),
                    guarded(Fan(Fat, 3), Right),
                ],
            )
        },
        phase(
            "Flambé",
            16,
            0.012,
            &[
                opening(Flambe, Right, Core),
                guarded(Slam, Left),
                opening(Rain(Fat), Right, Right),
                opening(Fan(Cleaver, 7), Left, Left),
            ],
        ),
    ],
};
