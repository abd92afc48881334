//! Format 1 of a save. Every later release must read it, so no name, word, default or range here
//! may change or narrow; a new field needs a default and a new format number.
//!
//! Times are in ticks, and are what is left of a wait unless their name says otherwise.

use serde::{Deserialize, Serialize};

use super::values::{Count, List, Motion, Named, Pair, Place, Timer, Whole, Word};
use crate::games::farmstead::enemy::{Breed, Doing};
use crate::games::farmstead::{farmer::Facing, plants::Crop, tales::Tale};

/// Declares tables. The fields before the semicolon are required, and the others have defaults.
macro_rules! records {
    ($($(#[$doc:meta])* $name:ident {
        $($needed:ident: $needed_type:ty),*;
        $($(#[$field_doc:meta])* $field:ident: $type:ty,)*
    })*) => {$(
        $(#[$doc])*
        #[derive(Default, Serialize, Deserialize)]
        #[serde(deny_unknown_fields, expecting = "a table")]
        pub(super) struct $name {
            $(pub(super) $needed: $needed_type,)*
            $($(#[$field_doc])* #[serde(default)] pub(super) $field: $type,)*
        }
    )*};
}

records! {
    /// A whole file.
    SavedGame {;
        format: Count,
        game: String,
        ticks: Count,
        practice: bool,
        input: SavedInput,
        farm: Option<SavedWorld>,
        tutorial: Option<SavedWorld>,
        /// An empty table that is written last, without which the file has been cut short.
        end: Option<End>,
    }
    End {;}
    /// What was held when the game was saved, which decides what counts as a press next.
    SavedInput {;
        held: Vec<String>,
        pointer: Option<Place>,
        pointing: bool,
        confirm_held: Count,
        load_held: Count,
    }
    /// The farm or the tutorial.
    SavedWorld {
        farmer: SavedFarmer;
        /// How many zombies it started with, if it is the horde mode.
        horde: Option<Whole<1, 100_000>>,
        /// The random generator's state.
        random: Option<List<u32, 4>>,
        ticks_played: Count,
        kills: Count,
        score: Count,
        day: Whole<1, 100_000>,
        ticks_since_dawn: Timer,
        ticks_of_dusk: Timer,
        waves_today: Timer,
        next_wave_in: Whole<0, 36_000, 300>,
        chicken_called: bool,
        chicken_rescued: bool,
        untold: Vec<Word<Tale>>,
        cutscene: Option<SavedCutscene>,
        reward: Option<SavedReward>,
        chickens: Vec<SavedChicken>,
        plants: Vec<SavedPlant>,
        enemies: Vec<SavedEnemy>,
        missiles: Vec<SavedMissile>,
    }
    SavedFarmer {
        at: Place;
        facing: Word<Facing>,
        health: Whole<0, 100, 100>,
        level: Whole<1, 1_000_000>,
        xp: Whole<0, 100_000_000>,
        rewards_due: Whole<0, 1_000_000>,
        chosen_seed: Word<Crop>,
        /// In the order of the keys.
        seeds: List<Whole<0, 99>, 7>,
        ticks_walked: Count,
        grace: Timer,
        swing: Timer,
        dash: Whole<0, 600>,
        dash_way: Motion,
    }
    SavedCutscene {
        tale: Word<Tale>;
        page: Whole<0, 99>,
        ticks_shown: Count,
    }
    SavedReward {
        offers: List<Word<Crop>, 3>;
        highlighted: Whole<0, 2>,
        ticks_shown: Count,
    }
    SavedChicken {
        at: Place;
        runs_left: bool,
    }
    SavedPlant {
        kind: Word<Crop>, column: Whole<0, 1250>, row: Whole<0, 1250>;
        /// Its kind's full health if it is left out.
        health: Option<Whole<1, 1000>>,
        growing: Timer,
        resting: Timer,
        flash: Timer,
        faces_left: bool,
    }
    /// What is usually at its default is left out, so that the largest horde fits in a file.
    SavedEnemy {
        kind: Word<Breed>, at: Place;
        /// Its kind's full health if it is left out.
        health: Option<Whole<1, 1000>>,
        #[serde(skip_serializing_if = "Word::is_default")]
        role: Word<Rank>,
        /// An archer's or a guard's place in the ring.
        #[serde(skip_serializing_if = "Whole::is_default")]
        post: Whole<0, 3>,
        look: Whole<0, 255>,
        heading: Motion,
        #[serde(skip_serializing_if = "Pair::is_default")]
        shove: Motion,
        doing: Word<Doing>,
        #[serde(skip_serializing_if = "Whole::is_default")]
        ticks_busy: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        pause: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        flash: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        chill: Timer,
    }
    SavedMissile {
        at: Place, velocity: Motion;
        /// An arrow has none.
        fired_by: Option<Word<Crop>>,
        life: Timer,
    }
}

/// An enemy's role, without its post.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    Loner,
    Practice,
    Archer,
    Guard,
    Captain,
}

/// Gives each value of a type its word.
macro_rules! words {
    ($($type:ident { $($word:literal $value:ident),* })*) => {$(
        impl Named for $type {
            const WORDS: &[(&str, Self)] = &[$(($word, Self::$value)),*];
        }
    )*};
}

words! {
    Facing { "down" Down, "up" Up, "right" Right, "left" Left }
    Tale { "opening" Opening, "first_plant" FirstPlant, "first_level" FirstLevel }
    Rank { "loner" Loner, "practice" Practice, "archer" Archer, "guard" Guard, "captain" Captain }
    Crop {
        "shooter" Shooter, "sniper" Sniper, "rapid" Rapid, "healer" Healer, "poison" Poison,
        "frost" Frost, "spark" Spark
    }
    Breed {
        "zombie" Zombie, "brute" Brute, "skeleton" Skeleton, "werewolf" Werewolf, "slime" Slime,
        "knight" Knight
    }
    Doing {
        "standing" Standing, "rising" Rising, "walking" Walking, "attacking" Attacking,
        "winding_up" WindingUp, "charging" Charging
    }
}
