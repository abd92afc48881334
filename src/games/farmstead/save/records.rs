//! Formats 1 and 2 of a save. Every later release must read them, so no name, word, default or range here
//! may change or narrow; a new field needs a default and a new format number.
//!
//! Times are in ticks, and are what is left of a wait unless their name says otherwise.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::values::{Count, List, Motion, Pair, Place, Timer, Whole, Word};
use super::words::{MissileKind, Rank};
use crate::games::farmstead::blasts::BlastKind;
use crate::games::farmstead::enemy::{Activity, Breed};
use crate::games::farmstead::farmer::{Character, Facing};
use crate::games::farmstead::layout::Farm;
use crate::games::farmstead::species::Species;
use crate::games::farmstead::tales::Tale;
use crate::games::farmstead::tools::Tool;

/// An enemy's health.
type Health = Whole<1, 1_000_000>;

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
        /// From here to `blasts`, format 2.
        map: Word<Farm>,
        /// How far the light has come. It is `ticks_since_dawn` if it is left out.
        sun: Option<Timer>,
        /// How often the hen has been called today, beyond the once of `chicken_called`.
        more_chicken_calls: Whole<0, 99>,
        market_due: bool,
        retired: bool,
        almanac: Vec<Word<Species>>,
        /// How long each crop has to ripen, row by row. Those left out are as on the first morning.
        crops: Vec<Timer>,
        damage_done: SavedDamage,
        market: Option<SavedMarket>,
        finale: Option<SavedFinale>,
        scarecrow: Option<SavedScarecrow>,
        blasts: Vec<SavedBlast>,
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
        chosen_seed: Word<Species>,
        /// In the order of the keys.
        seeds: List<Whole<0, 99>, 7>,
        ticks_walked: Count,
        grace: Timer,
        swing: Timer,
        dash: Whole<0, 600>,
        dash_way: Motion,
        /// From here on, format 2.
        name: Word<Character>,
        caption: Timer,
        harvest: Whole<0, 999>,
        tools: BTreeMap<Word<Tool>, Whole<0, 99>>,
        carried: Option<SavedPlant>,
    }
    /// Format 2.
    SavedDamage {;
        weapon: Count,
        hen: Count,
        plants: BTreeMap<Word<Species>, Count>,
        tools: BTreeMap<Word<Tool>, Count>,
    }
    /// Format 2.
    SavedMarket {
        offers: List<Word<Tool>, 3>;
        highlighted: Whole<0, 2>,
        at_stall: bool,
        ticks_shown: Count,
    }
    /// Format 2.
    SavedFinale {;
        retires: bool,
        ticks_shown: Count,
    }
    /// Format 2.
    SavedScarecrow {
        at: Place;
        life: Timer,
    }
    /// Format 2.
    SavedBlast {
        kind: Word<BlastKind>, at: Place;
        from: Option<Place>,
        fuse: Timer,
    }
    SavedCutscene {
        tale: Word<Tale>;
        page: Whole<0, 99>,
        ticks_shown: Count,
    }
    SavedReward {
        offers: List<Word<Species>, 3>;
        highlighted: Whole<0, 2>,
        ticks_shown: Count,
    }
    SavedChicken {
        at: Place;
        runs_left: bool,
        /// Format 2.
        rescues: bool,
    }
    SavedPlant {
        kind: Word<Species>, column: Whole<0, 1250>, row: Whole<0, 1250>;
        /// Its kind's full health if it is left out.
        health: Option<Whole<1, 1000>>,
        growing: Timer,
        resting: Timer,
        flash: Timer,
        faces_left: bool,
        /// Format 2.
        tier: Whole<1, 3>,
    }
    /// What is usually at its default is left out, so that the largest horde fits in a file.
    SavedEnemy {
        kind: Word<Breed>, at: Place;
        /// Its kind's full health if it is left out.
        health: Option<Health>,
        #[serde(skip_serializing_if = "Word::is_default")]
        role: Word<Rank>,
        /// An archer's or a guard's place in the ring.
        #[serde(skip_serializing_if = "Whole::is_default")]
        post: Whole<0, 3>,
        look: Whole<0, 255>,
        heading: Motion,
        #[serde(skip_serializing_if = "Pair::is_default")]
        shove: Motion,
        doing: Word<Activity>,
        #[serde(skip_serializing_if = "Whole::is_default")]
        ticks_busy: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        pause: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        flash: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        chill: Timer,
        /// From here on, format 2. This is its kind's health if it is left out.
        full_health: Option<Health>,
        #[serde(skip_serializing_if = "Whole::is_default")]
        stunned: Timer,
        #[serde(skip_serializing_if = "Whole::is_default")]
        frail: Timer,
        /// How many moves a boss has made in its phase.
        #[serde(skip_serializing_if = "Whole::is_default")]
        moves_made: Whole<0, 255>,
    }
    SavedMissile {
        at: Place, velocity: Motion;
        /// The kind of plant, if it is a plant's shot.
        fired_by: Option<Word<Species>>,
        life: Timer,
        /// From here on, format 2. This is what it is, if no plant fired it.
        #[serde(skip_serializing_if = "Word::is_default")]
        kind: Word<MissileKind>,
        top_tier: bool,
        /// Its kind's, if it is left out.
        damage: Option<Whole<0, 1000>>,
        pierces: Whole<0, 99>,
        has_pierced: bool,
    }
}
