//! The twists of the daily challenge, which is a marathon.

use serde::{Deserialize, Serialize};

use super::rules::Rules;
use super::tuning::FULL_MENU_REFUND;
use crate::engine::{Choice, OptionSpec};

/// One change to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Twist {
    None,
    OneShip,
    RushHour,
    ExtraSauce,
    LeakyBattery,
    Curveball,
    PotLuck,
}

pub(super) const TWIST: OptionSpec = OptionSpec::twist(&[
    Choice::NO_TWIST,
    Choice::new("one-ship", "Last ship", "One ship, and no more to earn."),
    Choice::new("rush-hour", "Rush hour", "The food is half as fast again."),
    Choice::new("extra-sauce", "Extra sauce", "Six dishes fire at once, and half of them aim."),
    Choice::new("leaky-battery", "Leaky battery", "Energy drains, but a hit gives 30 back."),
    Choice::new("curveball", "Curveball", "Your shots follow the ship sideways."),
    Choice::new("pot-luck", "Pot luck", "The dishes are mixed, and there are tickets to fill."),
]);

impl Twist {
    pub(super) fn apply(self, rules: Rules) -> Rules {
        match self {
            Self::None => rules,
            Self::OneShip => Rules { first_spares: 0, most_spares: 0, ..rules },
            Self::RushHour => Rules { tempo: 1.5, ..rules },
            Self::ExtraSauce => Rules { gunners: 6, ..rules },
            Self::LeakyBattery => Rules { drains: true, hit_refund: FULL_MENU_REFUND, ..rules },
            Self::Curveball => Rules { steers: true, ..rules },
            // The multiplier raises the score about fivefold, and the price of a ship with it.
            Self::PotLuck => {
                Rules { has_tickets: true, points_a_life: 5 * rules.points_a_life, ..rules }
            }
        }
    }
}
