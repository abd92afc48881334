//! What falls to be caught: side orders and tips.

use serde::Serialize;

use super::tuning::*;
use crate::collide::Aabb;
use crate::math::Vec2;

/// What a filled ticket drops. The sheets are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum SideOrder {
    Refill,
    /// Two shots for the price of one.
    DoubleShot,
    /// Shots go on through dishes, steam and pans.
    PiercingShot,
    /// The dishes stop, and so does the drain of energy.
    Freeze,
}

impl SideOrder {
    pub(super) const ALL: [Self; 4] =
        [Self::Refill, Self::DoubleShot, Self::PiercingShot, Self::Freeze];
}

/// What catching a pickup gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Prize {
    Side(SideOrder),
    Tip,
}

/// A prize on its way down.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Pickup {
    pub(super) prize: Prize,
    pub(super) at: Vec2,
}

impl Pickup {
    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, PICKUP_SIZE)
    }

    /// In pixels a tick.
    pub(super) fn speed(&self) -> f32 {
        if self.prize == Prize::Tip { TIP_SPEED } else { SIDE_ORDER_SPEED }
    }

    /// Falls for a tick. Returns whether it is still over the field.
    pub(super) fn advance(&mut self) -> bool {
        self.at.y += self.speed();
        self.at.y < FIELD.y
    }
}
