//! The four sectors, and what each of their levels holds.

use serde::{Deserialize, Serialize};

use super::rock::Material::{self, Explosive, Ice, Steel, Stone};
use super::rock::RockSize::{self, Big, Medium};

/// The last level of each sector is its mothership.
pub(super) const LEVELS_A_SECTOR: u32 = 4;
/// The ending follows this level. Those after it go through the sectors again.
pub(super) const LAST_LEVEL: u32 = LEVELS_A_SECTOR * Sector::ALL.len() as u32;

/// A place with its own sky, rocks, music and hazard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Sector {
    #[serde(rename = "1")]
    Rime,
    #[serde(rename = "2")]
    Cinder,
    #[serde(rename = "3")]
    Scrapyard,
    #[serde(rename = "4")]
    Maw,
}

/// Some rocks of one kind.
#[derive(Clone, Copy)]
pub(super) struct Batch(pub(super) u32, pub(super) RockSize, pub(super) Material);

/// What a level holds.
pub(super) struct Plan {
    /// How many times its rocks come. Steel comes only once.
    pub(super) waves: u32,
    pub(super) rocks: &'static [Batch],
    /// How many mines and hunters come in the course of it.
    pub(super) mines: u32,
    pub(super) hunters: u32,
    /// A line on what is new in it.
    pub(super) advice: &'static str,
}

impl Plan {
    const fn new(waves: u32, rocks: &'static [Batch], advice: &'static str) -> Self {
        Self { waves, rocks, mines: 0, hunters: 0, advice }
    }

    const fn with_enemies(self, mines: u32, hunters: u32) -> Self {
        Self { mines, hunters, ..self }
    }
}

#[rustfmt::skip]
static PLANS: [Plan; LAST_LEVEL as usize] = [
    Plan::new(1, &[Batch(3, Big, Stone), Batch(1, Big, Ice)],
        "Fly through crystals and canisters to catch them."),
    Plan::new(2, &[Batch(2, Big, Stone), Batch(3, Big, Ice)],
        "Ice bursts into splinters. Shoot it from afar."),
    Plan::new(2, &[Batch(2, Big, Stone), Batch(5, Big, Ice)],
        "Shoot a comet to multiply the bonus. Catch it for twice as much."),
    Plan::new(1, &[], "Shoot off its parts, from the outside in."),

    Plan::new(2, &[Batch(4, Big, Stone), Batch(4, Medium, Explosive)],
        "Red rocks explode. Stay out of the ring."),
    Plan::new(3, &[Batch(4, Big, Stone), Batch(3, Big, Explosive), Batch(7, Medium, Explosive)],
        "One blast sets off the next. Long chains pay."),
    Plan::new(3, &[Batch(3, Big, Stone), Batch(3, Big, Ice), Batch(6, Medium, Explosive)],
        "Mines wake when you come near, and follow you.").with_enemies(5, 0),
    Plan::new(1, &[], "Set off its bombs while they are beside it."),

    Plan::new(2, &[Batch(7, Big, Stone), Batch(2, Medium, Steel)],
        "Shots only push steel. Push it into rocks."),
    Plan::new(3, &[Batch(7, Big, Stone), Batch(4, Medium, Explosive), Batch(1, Big, Steel), Batch(2, Medium, Steel)],
        "Steel crushes mines and saucers too.").with_enemies(7, 0),
    Plan::new(3, &[Batch(5, Big, Stone), Batch(3, Big, Ice), Batch(3, Medium, Steel)],
        "A hunter is on your trail. It takes several hits.").with_enemies(0, 2),
    Plan::new(1, &[], "Push its steel back at it."),

    Plan::new(2, &[Batch(6, Big, Stone)],
        "The star pulls ships, rocks and shots. Keep flying."),
    Plan::new(3, &[Batch(4, Big, Stone), Batch(4, Big, Ice), Batch(4, Medium, Explosive)],
        "Fire past the star, and the shot curves round it.").with_enemies(5, 0),
    Plan::new(3, &[Batch(5, Big, Stone), Batch(3, Big, Ice), Batch(4, Medium, Explosive), Batch(2, Medium, Steel)],
        "They are sending everything that they have.").with_enemies(4, 2),
    Plan::new(1, &[], "When the star flares, thrust away from it."),
];

/// The plan of a level, from 1.
pub(super) fn plan(level: u32) -> &'static Plan {
    &PLANS[((level - 1) % LAST_LEVEL) as usize]
}

impl Sector {
    pub(super) const ALL: [Self; 4] = [Self::Rime, Self::Cinder, Self::Scrapyard, Self::Maw];

    pub(super) fn of_level(level: u32) -> Self {
        Self::ALL[((level - 1) % LAST_LEVEL / LEVELS_A_SECTOR) as usize]
    }

    /// From 1.
    pub(super) fn number(self) -> u32 {
        self as u32 + 1
    }

    pub(super) fn first_level(self) -> u32 {
        self as u32 * LEVELS_A_SECTOR + 1
    }

    pub(super) const fn name(self) -> &'static str {
        ["The Rime Belt", "Cinder Reach", "The Scrapyard", "The Maw"][self as usize]
    }

    /// What is remembered once it has been reached.
    pub(super) fn memory_key(self) -> &'static str {
        ["reached_rime", "reached_cinder", "reached_scrapyard", "reached_maw"][self as usize]
    }

    /// The rocks that a duel here starts with.
    pub(super) fn arena(self) -> &'static [Batch] {
        match self {
            Self::Rime => &[Batch(2, Big, Stone), Batch(2, Big, Ice)],
            Self::Cinder => &[Batch(2, Big, Stone), Batch(3, Medium, Explosive)],
            Self::Scrapyard => &[Batch(2, Big, Stone), Batch(3, Medium, Steel)],
            Self::Maw => &[Batch(3, Big, Stone)],
        }
    }
}
