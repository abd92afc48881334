//! The twists of the daily challenge: what the computer God has in the toy box.

use serde::{Deserialize, Serialize};

use super::level::Trap;
use crate::engine::{Choice, OptionSpec};
use crate::math::Rng;

/// The pieces that God has beyond the difficulty's, against a runner with wings.
const PIECES_AGAINST_WINGS: usize = 16;

/// One change to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Twist {
    None,
    Minefield,
    Storm,
    FiringRange,
    Sticky,
    Wings,
}

pub(super) const TWIST: OptionSpec = OptionSpec::twist(&[
    Choice::NO_TWIST,
    Choice::new("minefield", "Minefield", "God has only mines."),
    Choice::new("storm", "Storm", "God has only lightning."),
    Choice::new("firing-range", "Firing range", "God has only turrets."),
    Choice::new("sticky", "Sticky morning", "God has only glue and spikes."),
    Choice::new("wings", "Wings", "You can jump in mid-air, and God has 16 more pieces."),
]);

impl Twist {
    /// The traps that the computer God deals, in their order and proportions.
    pub(super) fn deck(self, rng: &mut Rng) -> Vec<Trap> {
        use Trap::*;
        match self {
            Self::None | Self::Wings => {
                // These seldom kill, so a plan has only the few that the shuffle puts first.
                let mut mild = [Spring, ConveyorLeft, ConveyorRight, Crumbling, Platform];
                rng.shuffle(&mut mild);
                let easy = [Spikes, Mine, Turret, Lightning, Glue, Block, mild[0]];
                let normal = [Saw, Spikes, Lightning, mild[1], Mine];
                let hard = [Spikes, RearTurret, Saw, Mine, Lightning, Spikes, mild[2], Turret];
                [&easy[..], &normal, &hard].concat()
            }
            Self::Minefield => vec![Mine],
            Self::Storm => vec![Lightning],
            Self::FiringRange => vec![Turret],
            Self::Sticky => vec![Glue, Spikes, Glue],
        }
    }

    pub(super) fn extra_pieces(self) -> usize {
        if self == Self::Wings { PIECES_AGAINST_WINGS } else { 0 }
    }
}
