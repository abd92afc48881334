//! The kinds of piece.

use serde::{Deserialize, Serialize};

/// Something that fills one cell and is not plain ground.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Trap {
    Spikes,
    Glue,
    /// It fires towards the start.
    Turret,
    Block,
    Mine,
    Lightning,
    /// It fires away from the start.
    RearTurret,
    Spring,
    ConveyorLeft,
    ConveyorRight,
    Crumbling,
    Saw,
    Platform,
    /// A prize, which God never places.
    Coffee,
}

impl Trap {
    /// God's tray, in order.
    pub(in super::super) const ALL: [Self; 13] = [
        Self::Spikes,
        Self::Glue,
        Self::Turret,
        Self::Block,
        Self::Mine,
        Self::Lightning,
        Self::RearTurret,
        Self::Spring,
        Self::ConveyorLeft,
        Self::ConveyorRight,
        Self::Crumbling,
        Self::Saw,
        Self::Platform,
    ];

    /// Its kind in state lines.
    pub(in super::super) fn name(self) -> &'static str {
        match self {
            Self::Spikes => "spikes",
            Self::Glue => "glue",
            Self::Turret | Self::RearTurret => "turret",
            Self::Block => "block",
            Self::Mine => "mine",
            Self::Lightning => "lightning",
            Self::Spring => "spring",
            Self::ConveyorLeft | Self::ConveyorRight => "conveyor",
            Self::Crumbling => "crumbling",
            Self::Saw => "saw",
            Self::Platform => "platform",
            Self::Coffee => "coffee",
        }
    }

    /// Its name on screen.
    pub(in super::super) fn label(self) -> &'static str {
        match self {
            Self::Spikes => "Spikes",
            Self::Glue => "Glue",
            Self::Turret => "Turret",
            Self::Block => "Block",
            Self::Mine => "Mine",
            Self::Lightning => "Lightning",
            Self::RearTurret => "Rear turret",
            Self::Spring => "Spring",
            Self::ConveyorLeft => "Conveyor, left",
            Self::ConveyorRight => "Conveyor, right",
            Self::Crumbling => "Crumbling block",
            Self::Saw => "Saw",
            Self::Platform => "Moving platform",
            Self::Coffee => "Coffee",
        }
    }

    /// Whether God must stand it on something solid.
    pub(in super::super) fn needs_floor(self) -> bool {
        use Trap::*;
        !matches!(self, Block | Lightning | Crumbling | Saw | Platform | Coffee)
    }

    pub(in super::super) fn is_turret(self) -> bool {
        matches!(self, Self::Turret | Self::RearTurret)
    }
}
