//! The twists of the daily challenge. Each changes how the farm starts, so a save holds all of it.

use serde::Deserialize;

use super::map::Tile;
use super::plants::Plant;
use super::species::Species;
use super::tuning::Wave;
use super::world::World;
use crate::engine::{Choice, OptionSpec};

const LAST_LEGS_HEALTH: u32 = 10;
/// In the order of the keys.
const FENCE_SEEDS: [u32; 7] = [0, 0, 0, 0, 0, 0, 14];
const OVERRUN: Wave = [40, 4, 0, 0, 0, 0, 0, 0];
const ORCHARD_PLANTS: usize = 21;

/// One change to the start of a survival game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Twist {
    None,
    LastLegs,
    ElectricFence,
    EmptyTin,
    Overrun,
    WildOrchard,
}

pub(super) const TWIST: OptionSpec = OptionSpec::twist(&[
    Choice::NO_TWIST,
    Choice::new("last-legs", "Last legs", "Day 4 dawns, and the farmer has 10 health."),
    Choice::new("electric-fence", "Electric fence", "Day 3 dawns, and the tin holds only sparks."),
    Choice::new("empty-tin", "Empty tin", "Day 3 dawns, and there is not a seed left."),
    Choice::new("overrun", "Overrun", "Forty zombies are over the fence on the first morning."),
    Choice::new("wild-orchard", "Wild orchard", "Day 8 dawns on plants that sowed themselves."),
]);

impl Twist {
    pub(super) fn first_day(self) -> u32 {
        match self {
            Self::None | Self::Overrun => 1,
            Self::ElectricFence | Self::EmptyTin => 3,
            Self::LastLegs => 4,
            Self::WildOrchard => 8,
        }
    }
}

impl World {
    pub(super) fn apply_twist(&mut self, twist: Twist) {
        match twist {
            Twist::None => {}
            Twist::LastLegs => self.farmer.health = LAST_LEGS_HEALTH,
            Twist::ElectricFence => {
                self.farmer.seeds = FENCE_SEEDS;
                self.farmer.chosen = Species::Spark;
            }
            Twist::EmptyTin => self.farmer.seeds = Default::default(),
            Twist::Overrun => self.raise(OVERRUN),
            Twist::WildOrchard => self.grow_wild_orchard(),
        }
    }

    /// Three of each kind anywhere on the farmland, in place of the farmer's seeds.
    fn grow_wild_orchard(&mut self) {
        let is_farmland = |&cell: &_| self.map.tile(cell) == Some(Tile::Farmland);
        let mut cells: Vec<_> = self.map.cells().filter(is_farmland).collect();
        self.rng.shuffle(&mut cells);
        for (cell, species) in
            cells.into_iter().zip(Species::SEEDS.into_iter().cycle()).take(ORCHARD_PLANTS)
        {
            self.plants.push(Plant::grown(species, cell));
        }
        self.farmer.seeds = Default::default();
    }
}
