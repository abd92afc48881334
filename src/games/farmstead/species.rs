//! The kinds of plant: seven that grow from seeds, and the four hybrids that they cross into.

use serde::Serialize;

use super::tuning::{SPECIES, SpeciesStats};

/// A kind of plant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub(crate) enum Species {
    Shooter,
    Sniper,
    Rapid,
    Healer,
    Poison,
    Frost,
    Spark,
    Hailpod,
    Thunderhead,
    Firethorn,
    Bloodroot,
}

/// What the player is told of a kind.
pub(super) struct Description {
    pub(super) label: &'static str,
    pub(super) does: &'static str,
    /// What it gains at the top tier.
    pub(super) top_power: &'static str,
}

const fn describe(label: &'static str, does: &'static str, top_power: &'static str) -> Description {
    Description { label, does, top_power }
}

#[rustfmt::skip]
static DESCRIPTIONS: [Description; 11] = [
    describe("Shooter", "Steady shots at middle range", "fires three at once"),
    describe("Sniper", "Slow, heavy shots from far away", "shoots through a whole line"),
    describe("Rapid", "Quick, light shots at short range", "drives enemies back"),
    describe("Healer", "Heals you while you stay close", "mends plants too"),
    describe("Poison", "Hurts every enemy around it", "makes its victims frail"),
    describe("Frost", "Slows every enemy around it", "freezes newcomers solid"),
    describe("Spark", "A current between two of them", "strikes by itself too"),
    describe("Hailpod", "Hail that bursts and chills", "freezes what it strikes"),
    describe("Thunderhead", "Lightning that leaps on", "leaps twice as often"),
    describe("Firethorn", "A cone of burning thorns", "burns all round"),
    describe("Bloodroot", "Drains enemies to heal you", "mends plants too"),
];

impl Species {
    /// Those that have seeds, in the order of the keys.
    pub(super) const SEEDS: [Self; 7] = [
        Self::Shooter,
        Self::Sniper,
        Self::Rapid,
        Self::Healer,
        Self::Poison,
        Self::Frost,
        Self::Spark,
    ];
    pub(super) const HYBRIDS: [Self; 4] =
        [Self::Hailpod, Self::Thunderhead, Self::Firethorn, Self::Bloodroot];

    pub(super) fn stats(self) -> &'static SpeciesStats {
        &SPECIES[self as usize]
    }

    pub(super) fn description(self) -> &'static Description {
        &DESCRIPTIONS[self as usize]
    }

    /// Its name on screen.
    pub(super) fn label(self) -> &'static str {
        self.description().label
    }

    /// The two kinds that cross into it, if it is a hybrid.
    pub(super) fn parents(self) -> Option<[Self; 2]> {
        match self {
            Self::Hailpod => Some([Self::Shooter, Self::Frost]),
            Self::Thunderhead => Some([Self::Sniper, Self::Spark]),
            Self::Firethorn => Some([Self::Rapid, Self::Poison]),
            Self::Bloodroot => Some([Self::Healer, Self::Poison]),
            _ => None,
        }
    }

    pub(super) fn is_hybrid(self) -> bool {
        self.parents().is_some()
    }

    /// The hybrid of two kinds, if they have one.
    pub(super) fn crossed_with(self, other: Self) -> Option<Self> {
        let pairs = [Some([self, other]), Some([other, self])];
        Self::HYBRIDS.into_iter().find(|hybrid| pairs.contains(&hybrid.parents()))
    }

    /// Whether sowing `seed` on it raises its tier. A hybrid takes either parent's seed.
    pub(super) fn is_raised_by(self, seed: Self) -> bool {
        self == seed || self.parents().is_some_and(|parents| parents.contains(&seed))
    }
}
