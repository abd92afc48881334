//! The campaign's data: ships, enemies, routes and stages, as the embedded TOML files give them.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::enemy::Kind;
use super::gun::Gun;
use super::route::Route;
use super::weapon::Weapon;
use crate::assets::interlopers as files;
use crate::games::interlopers::options::{Craft, Difficulty};
use crate::games::interlopers::powerup::Gift;
use crate::math::Vec2;

pub(super) static WEAPONS: LazyLock<BTreeMap<Craft, Weapon>> = LazyLock::new(|| read(files::SHIPS));
pub(super) static BREEDS: LazyLock<BTreeMap<String, Breed>> =
    LazyLock::new(|| read(files::ENEMIES));
pub(super) static ROUTES: LazyLock<BTreeMap<String, Route>> = LazyLock::new(|| read(files::ROUTES));
pub(super) static STAGES: LazyLock<[Stage; 5]> = LazyLock::new(|| {
    [files::STAGE_1, files::STAGE_2, files::STAGE_3, files::STAGE_4, files::STAGE_5].map(read)
});

fn read<T: DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).expect("the tests read every embedded file")
}

/// One value for every difficulty, or one each for easy, normal and hard.
#[derive(Clone, Copy, Deserialize)]
#[serde(untagged)]
pub(super) enum Scaled<T> {
    Same(T),
    Each([T; 3]),
}

impl<T: Default> Default for Scaled<T> {
    fn default() -> Self {
        Self::Same(T::default())
    }
}

impl<T: Copy> Scaled<T> {
    pub(super) fn on(self, difficulty: Difficulty) -> T {
        match self {
            Self::Same(value) => value,
            Self::Each(values) => values[difficulty as usize],
        }
    }
}

/// A time, which the files give in seconds.
#[derive(Clone, Copy, Default, Deserialize)]
pub(super) struct Seconds(f32);

impl Seconds {
    pub(super) fn ticks(self) -> u32 {
        crate::engine::seconds(self.0)
    }
}

/// A kind of enemy with the health and the guns that it has in some part of the campaign.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Breed {
    pub(super) kind: Kind,
    /// The name over its health bar. Only a mid-stage enemy has one.
    pub(super) title: Option<String>,
    pub(super) health: u32,
    pub(super) points: u32,
    #[serde(default)]
    pub(super) guns: Vec<Gun>,
    /// What it fires once, as it dies.
    #[serde(default)]
    pub(super) revenge: Vec<Gun>,
}

/// One stage: its squads in order, and then its boss.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Stage {
    pub(super) title: String,
    pub(super) subtitle: String,
    /// When the rest begins. The stage skips to it when the mid-stage enemy is destroyed.
    pub(super) rest: Seconds,
    /// What home says during the rest.
    pub(super) radio: String,
    /// When the boss is announced.
    pub(super) length: Seconds,
    pub(super) squads: Vec<Squad>,
    pub(super) boss: BossSpec,
}

impl Stage {
    /// How many mid-stage enemies it has.
    pub(super) fn champion_count(&self) -> usize {
        let named = self.squads.iter().filter(|squad| BREEDS[&squad.breed].title.is_some());
        named.map(|squad| squad.side.signs().len()).sum()
    }
}

/// Enemies of one breed that fly one route.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Squad {
    pub(super) at: Seconds,
    pub(super) breed: String,
    pub(super) route: String,
    /// How many there are, if more than one.
    pub(super) count: Option<u32>,
    /// Ticks from one member to the next.
    #[serde(default)]
    pub(super) gap: u32,
    /// How far the route is moved, and how much further for each member, in pixels.
    #[serde(default)]
    pub(super) shift: Vec2,
    #[serde(default)]
    pub(super) step: Vec2,
    #[serde(default)]
    pub(super) side: Side,
    /// What its first member drops.
    pub(super) gift: Option<Gift>,
}

/// Which way round a route is flown. Routes are written for the left.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Side {
    #[default]
    Left,
    Right,
    Both,
}

impl Side {
    /// 1 for each copy as it is written, and -1 for each that is mirrored.
    pub(super) fn signs(self) -> &'static [f32] {
        match self {
            Self::Left => &[1.0],
            Self::Right => &[-1.0],
            Self::Both => &[1.0, -1.0],
        }
    }
}

/// A stage's boss.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct BossSpec {
    pub(super) name: String,
    /// Its hit box, in pixels.
    pub(super) size: Vec2,
    pub(super) patterns: [Pattern; 3],
}

/// One phase of a boss. It lasts until its health is shot away.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Pattern {
    pub(super) name: String,
    pub(super) health: u32,
    /// The time within which clearing it pays a bonus.
    pub(super) time: Seconds,
    pub(super) route: String,
    pub(super) guns: Vec<Gun>,
}
