//! The twists of the daily challenge.

use serde::{Deserialize, Serialize};

use crate::engine::{Choice, OptionSpec};

/// One change to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Twist {
    None,
    Gravel,
    OneShip,
    OneShot,
    StuckThrottle,
    Invasion,
}

pub(super) const TWIST: OptionSpec = OptionSpec::twist(&[
    Choice::NO_TWIST,
    Choice::new("gravel", "Gravel", "All the rocks are small."),
    Choice::new("one-ship", "Last ship", "One ship, and no more to earn."),
    Choice::new("one-shot", "Single shot", "Only one of your shots can fly at a time."),
    Choice::new("stuck-throttle", "Stuck throttle", "The engine cannot be turned off."),
    Choice::new("invasion", "Invasion", "The saucers are at their worst from the start."),
]);
