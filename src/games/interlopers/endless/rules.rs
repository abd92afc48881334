//! The rules that a daily twist may change.

use serde::Serialize;

use super::enemy::Species;
use super::tuning::{FIRST_DRAGON_WAVE, FULL_HEALTH};
use crate::games::interlopers::options::Twist;
use crate::games::interlopers::powerup::Gift;

/// What a run is played by.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Rules {
    /// The ship's first hearts, and the most that it can have.
    pub(super) hearts: u32,
    /// The shot power-ups that it begins with.
    pub(super) upgrades: u32,
    /// The power-ups that a wave may bring.
    pub(super) gifts: &'static [Gift],
    /// The species of every squad that the budget allows.
    pub(super) only: Option<Species>,
    /// The first wave whose budget can buy a dragon is the sixth.
    pub(super) first_dragon: u32,
    /// The waves from one dragon to the next, if that is fixed.
    pub(super) dragon_gap: Option<u32>,
    /// Whether an enemy fires at the ship as it dies.
    pub(super) is_spiteful: bool,
}

impl Rules {
    const USUAL: Self = Self {
        hearts: FULL_HEALTH,
        upgrades: 0,
        gifts: &[Gift::Health, Gift::Shot],
        only: None,
        first_dragon: FIRST_DRAGON_WAVE,
        dragon_gap: None,
        is_spiteful: false,
    };

    pub(super) fn of(twist: Twist) -> Self {
        let usual = Self::USUAL;
        match twist {
            Twist::None => usual,
            Twist::Glass => Self { hearts: 3, upgrades: 5, ..usual },
            Twist::Bees => Self { only: Some(Species::Bee), ..usual },
            Twist::Aces => Self { only: Some(Species::Fighter), upgrades: 2, ..usual },
            Twist::Dragons => Self { first_dragon: 6, dragon_gap: Some(2), ..usual },
            Twist::LastStand => Self { upgrades: 20, gifts: &[], ..usual },
            Twist::Spite => Self { is_spiteful: true, ..usual },
        }
    }
}
