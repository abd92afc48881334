//! What can happen in a tick.

use super::enemy::{Breed, Enemy};
use super::plants::Crop;
use crate::engine::{self, Outbox};
use crate::math::Vec2;

/// What a tick puts out.
pub(super) type Out = Outbox<Event>;

/// Declares [`Event`] from its variants, each with its name in state lines.
macro_rules! events {
    ($($(#[$doc:meta])* $event:ident $(($($detail:ty),*))? = $name:literal,)*) => {
        /// Something that happened. Places are in world pixels, and numbers are health.
        #[derive(Clone, Copy)]
        pub(crate) enum Event { $($(#[$doc])* $event $(($($detail),*))?),* }

        impl engine::Event for Event {
            fn name(&self) -> &'static str {
                match self { $(Self::$event { .. } => $name),* }
            }
        }
    };
}

events! {
    DayStart = "day_start",
    Dusk = "dusk",
    Wave = "wave",
    Step = "step",
    Dash = "dash",
    Attack = "attack",
    /// The blade knocked an arrow down.
    Parried(Vec2) = "parried",
    PlayerHit(u32) = "player_hit",
    Healed(u32) = "healed",
    EnemyRose(Vec2) = "enemy_rose",
    EnemyAttack(Breed, Vec2) = "enemy_attack",
    WindUp(Vec2) = "wind_up",
    Charge(Vec2) = "charge",
    EnemyHit(Breed, Vec2, Harm) = "enemy_hit",
    EnemyDestroyed(Enemy) = "enemy_destroyed",
    /// A seed or a reward was pointed out.
    Selected = "selected",
    Planted(Vec2) = "planted",
    Refused(Refusal) = "refused",
    Matured(Vec2) = "matured",
    PlantActed(Crop, Vec2) = "plant_acted",
    PlantHit(Vec2) = "plant_hit",
    PlantDestroyed(Vec2) = "plant_destroyed",
    LevelUp = "level_up",
    Rewarded(Crop) = "rewarded",
    Chicken = "chicken",
    /// The tutorial was entered or left.
    Switched = "tutorial",
    Win = "win",
    Lose = "lose",
}

/// What hurt an enemy.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Harm {
    Blade,
    Shot,
    Poison,
    Current,
    Chicken,
}

/// Why the farmer could not do as he was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoSeeds,
    TooFar,
    NotFarmland,
    Taken,
    ChickenSpent,
}
