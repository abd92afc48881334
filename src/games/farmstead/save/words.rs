//! The word that a save has for each value. None may change.

use super::values::Named;
use crate::games::farmstead::blasts::BlastKind;
use crate::games::farmstead::enemy::{Activity, Breed};
use crate::games::farmstead::farmer::{Character, Facing};
use crate::games::farmstead::layout::Farm;
use crate::games::farmstead::species::Species;
use crate::games::farmstead::tales::Tale;
use crate::games::farmstead::tools::{self, Tool};

/// An enemy's role, without its post.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rank {
    Loner,
    Practice,
    Archer,
    Guard,
    Captain,
    Warded,
    Minion,
}

/// A missile that no plant fired.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MissileKind {
    Arrow,
    Bolt,
    Stone,
    Crescent,
    Returned,
}

impl Named for Tool {
    const WORDS: &[(&str, Self)] = &tools::IDS;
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
    Tale { "opening" Opening, "first_plant" FirstPlant, "first_level" FirstLevel, "ending" Ending }
    Rank {
        "loner" Loner, "practice" Practice, "archer" Archer, "guard" Guard, "captain" Captain,
        "warded" Warded, "minion" Minion
    }
    Character { "amos" Amos, "rosa" Rosa, "wren" Wren }
    Farm { "hollow-acre" HollowAcre, "mill-ponds" MillPonds, "churchyard" Churchyard }
    MissileKind {
        "arrow" Arrow, "bolt" Bolt, "stone" Stone, "crescent" Crescent, "returned" Returned
    }
    BlastKind {
        "pumpkin" Pumpkin, "slam" Slam, "spikes" Spikes, "comet" Comet, "egg" Egg, "shards" Shards,
        "compost" Compost
    }
    Species {
        "shooter" Shooter, "sniper" Sniper, "rapid" Rapid, "healer" Healer, "poison" Poison,
        "frost" Frost, "spark" Spark, "hailpod" Hailpod, "thunderhead" Thunderhead,
        "firethorn" Firethorn, "bloodroot" Bloodroot
    }
    Breed {
        "zombie" Zombie, "brute" Brute, "skeleton" Skeleton, "werewolf" Werewolf, "slime" Slime,
        "knight" Knight, "mole" Mole, "lobber" Lobber, "gourd_king" GourdKing,
        "thresher" Thresher, "comet_lich" CometLich
    }
    Activity {
        "standing" Standing, "rising" Rising, "walking" Walking, "attacking" Attacking,
        "winding_up" WindingUp, "charging" Charging, "burrowing" Burrowing, "roaring" Roaring,
        "dying" Dying
    }
}
