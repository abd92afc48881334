//! The three bosses, as data: each has three phases, and each phase a round of moves.

use super::blasts::BlastKind::{self, Comet, Pumpkin};
use super::enemy::{Breed, Enemy};
use super::tuning::{BOSS_EVERY, FIRST_BOSS_DAY};

pub(super) const PHASES: u32 = 3;

/// One attack. The boss winds up before each, and blasts mark the ground as well.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Move {
    /// Strikes the ground all round itself.
    Slam,
    /// Runs along the line that it has shown, over the farmer and his plants.
    Charge,
    /// This many bolts in a fan, at the farmer.
    Fan(u32),
    /// This many bolts, every way.
    Ring(u32),
    /// This many blasts, on and round the farmer.
    Barrage(BlastKind, u32),
    /// This many blasts, each on a plant.
    Siege(BlastKind, u32),
    /// This many rows of spikes, which run out from it towards the farmer.
    Furrows(u32),
    /// Raises this many minions.
    Summon(Breed, u32),
}

/// A third of a fight.
pub(super) struct Phase {
    /// Shown on its health bar.
    pub(super) name: &'static str,
    /// It takes them in turn.
    pub(super) moves: &'static [Move],
    /// From the end of one move to the next, in ticks.
    pub(super) pause: u32,
    /// How near to the farmer it walks, in pixels.
    pub(super) distance: f32,
    /// Whether plants cannot harm it.
    pub(super) is_warded: bool,
}

/// A boss.
pub(super) struct Boss {
    pub(super) name: &'static str,
    pub(super) phases: [Phase; PHASES as usize],
}

const fn phase(name: &'static str, pause: u32, distance: f32, moves: &'static [Move]) -> Phase {
    Phase { name, moves, pause, distance, is_warded: false }
}

const fn warded(phase: Phase) -> Phase {
    Phase { is_warded: true, ..phase }
}

use Move::*;

#[rustfmt::skip]
static BOSSES: [Boss; 3] = [
    Boss { name: "The Gourd King", phases: [
        phase("Stamping", 90, 50.0, &[Slam, Barrage(Pumpkin, 3), Slam, Fan(3)]),
        phase("Rolling", 60, 120.0, &[Charge, Ring(12), Charge, Summon(Breed::Zombie, 6)]),
        phase("Gone to seed", 80, 270.0, &[Siege(Pumpkin, 4), Fan(5), Barrage(Pumpkin, 5)]),
    ] },
    Boss { name: "Old Thresher", phases: [
        phase("Mowing", 70, 130.0, &[Charge, Fan(5), Charge, Slam]),
        phase("Ploughing", 70, 260.0, &[Furrows(1), Summon(Breed::Mole, 2), Furrows(3), Fan(7)]),
        phase("Runaway", 24, 110.0, &[Charge, Charge, Ring(18), Charge, Slam]),
    ] },
    Boss { name: "The Comet Lich", phases: [
        phase("Hailing", 50, 170.0, &[Fan(7), Ring(16), Summon(Breed::Skeleton, 4), Furrows(3)]),
        warded(phase("Warded: use your weapon", 80, 40.0, &[Slam, Ring(14), Furrows(1)])),
        phase("Falling sky", 40, 200.0, &[Barrage(Comet, 6), Ring(22), Siege(Comet, 4), Fan(9)]),
    ] },
];

impl Breed {
    pub(super) const BOSSES: [Self; 3] = [Self::GourdKing, Self::Thresher, Self::CometLich];

    pub(super) fn is_boss(self) -> bool {
        self as usize >= Self::GourdKing as usize
    }

    pub(super) fn boss(self) -> Option<&'static Boss> {
        BOSSES.get((self as usize).checked_sub(Self::GourdKing as usize)?)
    }

    /// The boss that ends a day, if one does. After the third they come round again.
    pub(super) fn boss_of(day: u32) -> Option<Self> {
        let since_first =
            day.checked_sub(FIRST_BOSS_DAY).filter(|it| it.is_multiple_of(BOSS_EVERY))?;
        Some(Self::BOSSES[(since_first / BOSS_EVERY) as usize % Self::BOSSES.len()])
    }
}

impl Enemy {
    /// Which third of its health it is in, from 0.
    pub(super) fn phase(&self) -> u32 {
        (self.full_health.saturating_sub(self.health) * PHASES / self.full_health).min(PHASES - 1)
    }

    /// The rules of its phase, if it is a boss.
    pub(super) fn boss_phase(&self) -> Option<&'static Phase> {
        self.breed.boss().map(|boss| &boss.phases[self.phase() as usize])
    }

    /// The move that it is making or makes next, if it is a boss.
    pub(super) fn boss_move(&self) -> Option<Move> {
        self.boss_phase().map(|phase| phase.moves[usize::from(self.turn) % phase.moves.len()])
    }
}
