//! The four motherships, as data.

use super::attack::Attack::{self, *};
use crate::engine::seconds;
use crate::games::space_rocks::enemy::EnemyKind::{Hunter, Mine};
use crate::games::space_rocks::rock::Material::{Explosive, Ice, Steel, Stone};
use crate::games::space_rocks::rock::RockSize::{Big, Medium};

/// How a mothership moves between its attacks.
#[derive(Clone, Copy)]
pub(super) enum Motion {
    /// A wide figure of eight.
    Patrol,
    /// Stays in the middle.
    Hold,
    /// Creeps after the nearest ship.
    Chase,
    /// Goes round the star.
    Orbit,
}

/// A third of a fight. It lasts until one ring of parts has been shot off.
pub(in crate::games::space_rocks) struct Phase {
    pub(in crate::games::space_rocks) caption: &'static str,
    /// How many parts its ring has, and the hits that each takes from one player.
    pub(super) parts: u32,
    pub(super) health: u32,
    pub(super) motion: Motion,
    /// The ticks from one attack to the announcement of the next.
    pub(super) rest: u32,
    /// Made in turn, again and again.
    pub(super) attacks: &'static [Attack],
}

/// A mothership's design.
pub(in crate::games::space_rocks) struct Blueprint {
    pub(in crate::games::space_rocks) name: &'static str,
    /// For its pods, its turrets and its core.
    pub(super) phases: [Phase; 3],
}

/// In the order of the sectors.
#[rustfmt::skip]
pub(super) static ROSTER: [Blueprint; 4] = [
    Blueprint { name: "HOARFROST", phases: [
        Phase { caption: "Hailstorm", parts: 4, health: 8, motion: Motion::Patrol, rest: seconds(1.8),
            attacks: &[Launch(Medium, Ice), Fan(1), Launch(Big, Ice), Fan(1)] },
        Phase { caption: "Deep freeze", parts: 3, health: 12, motion: Motion::Hold, rest: seconds(1.5),
            attacks: &[Splinters(12), Fan(3), Splinters(12), Launch(Medium, Ice)] },
        Phase { caption: "Avalanche", parts: 1, health: 40, motion: Motion::Patrol, rest: seconds(1.3),
            attacks: &[Ram, Splinters(10), Launch(Medium, Ice)] },
    ] },
    Blueprint { name: "POWDER KEG", phases: [
        Phase { caption: "Loose cargo", parts: 5, health: 10, motion: Motion::Patrol, rest: seconds(1.1),
            attacks: &[Launch(Medium, Explosive), Launch(Big, Explosive), Fan(2)] },
        Phase { caption: "Bombardment", parts: 3, health: 18, motion: Motion::Hold, rest: seconds(0.9),
            attacks: &[Bomb, Bomb, Fan(3), Summon(Mine)] },
        Phase { caption: "Short fuse", parts: 1, health: 60, motion: Motion::Chase, rest: seconds(0.8),
            attacks: &[Ring(10), Bomb, Launch(Medium, Explosive), Bomb] },
    ] },
    Blueprint { name: "THE ANVIL", phases: [
        Phase { caption: "Hammer throw", parts: 4, health: 16, motion: Motion::Patrol, rest: seconds(1.0),
            attacks: &[Launch(Medium, Steel), Fan(3), Launch(Big, Stone), Fan(2)] },
        Phase { caption: "Magnet", parts: 4, health: 16, motion: Motion::Hold, rest: seconds(0.8),
            attacks: &[Launch(Medium, Steel), Magnet, Summon(Mine), Fan(3), Magnet] },
        Phase { caption: "Pile driver", parts: 1, health: 70, motion: Motion::Chase, rest: seconds(0.6),
            attacks: &[Ram, Ring(12), Ram, Magnet] },
    ] },
    Blueprint { name: "ECLIPSE", phases: [
        Phase { caption: "First contact", parts: 6, health: 11, motion: Motion::Orbit, rest: seconds(1.0),
            attacks: &[Fan(3), Launch(Big, Stone), Fan(4), Summon(Mine)] },
        Phase { caption: "Solar flare", parts: 3, health: 22, motion: Motion::Orbit, rest: seconds(1.0),
            attacks: &[Flare, Fan(3), Summon(Hunter), Launch(Medium, Ice), Fan(3)] },
        Phase { caption: "Totality", parts: 1, health: 80, motion: Motion::Orbit, rest: seconds(0.6),
            attacks: &[Ring(14), Flare, Bomb, Ring(14), Fan(5)] },
    ] },
];
