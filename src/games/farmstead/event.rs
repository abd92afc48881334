//! What can happen in a tick.

use super::blasts::BlastKind;
use super::damage::Source;
use super::enemy::{Breed, Enemy};
use super::species::Species;
use super::tools::Tool;
use crate::collide::Circle;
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
    /// A swing knocked an arrow down.
    Parried(Vec2) = "parried",
    PlayerHit(u32) = "player_hit",
    Healed(u32) = "healed",
    EnemyRose(Vec2) = "enemy_rose",
    EnemyAttack(Breed, Vec2) = "enemy_attack",
    WindUp(Vec2) = "wind_up",
    Charge(Vec2) = "charge",
    EnemyHit(Breed, Vec2, Source) = "enemy_hit",
    EnemyDestroyed(Enemy) = "enemy_destroyed",
    /// A seed or a reward was pointed out.
    Selected = "selected",
    Planted(Vec2) = "planted",
    Refused(Refusal) = "refused",
    Matured(Vec2) = "matured",
    /// With the tier that it has reached.
    Upgraded(u32, Vec2) = "upgraded",
    /// Two plants became this hybrid.
    Crossed(Species, Vec2) = "crossed",
    Dug(Vec2) = "dug",
    /// A plant or the scarecrow was put down.
    Moved(Vec2) = "moved",
    /// With the plant's range.
    PlantActed(Species, Circle) = "plant_acted",
    /// From one place to another.
    Lightning(Vec2, Vec2) = "lightning",
    /// Along a unit vector, or all round.
    Flame(Vec2, Option<Vec2>) = "flame",
    Hail(Vec2) = "hail",
    Blast(BlastKind, Vec2) = "blast",
    /// The thorn coat answered a hit.
    Thorns = "thorns",
    /// With how many crops it counted for.
    Harvested(u32, Vec2) = "harvested",
    Bought = "bought",
    ToolTaken(Tool) = "tool_taken",
    BossAppeared = "boss_appeared",
    /// It has lost a phase.
    BossRoared(Vec2) = "boss_roared",
    BossDestroyed(Vec2) = "boss_destroyed",
    SeasonSurvived = "season_survived",
    PlantHit(Vec2) = "plant_hit",
    PlantDestroyed(Vec2) = "plant_destroyed",
    LevelUp = "level_up",
    Rewarded(Species) = "rewarded",
    Chicken = "chicken",
    /// The tutorial was entered or left.
    Switched = "tutorial",
    Win = "win",
    Lose = "lose",
}

/// Why the farmer could not do as he was told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refusal {
    NoSeeds,
    TooFar,
    NotFarmland,
    Taken,
    TopTier,
    NothingToDig,
    ChickenSpent,
    TooDear,
    NotNeeded,
}
