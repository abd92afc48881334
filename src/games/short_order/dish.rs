//! The kinds of enemy.

use serde::Serialize;

use super::tuning::{ENEMY_POINTS, ENEMY_SIZE, SCOOP_POINTS, SCOOP_SIZE};
use crate::math::Vec2;

/// A kind of enemy. The sheets of icons and pieces are in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Dish {
    Hamburger,
    Doughnut,
    HotDog,
    Pizza,
    FriedEgg,
    Milkshake,
    Taco,
    IceCube,
    /// Splits into two scoops.
    BananaSplit,
    /// Shields its neighbours with steam.
    CoffeePot,
    /// Lowers a noodle that steals energy.
    Spaghetti,
    /// Returns shots with a frying pan.
    Waffle,
    /// Half of a banana split. No ticket asks for one, and none is spoilt by one.
    Scoop,
}

impl Dish {
    /// Its name in state lines.
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Hamburger => "hamburger",
            Self::Doughnut => "doughnut",
            Self::HotDog => "hot_dog",
            Self::Pizza => "pizza",
            Self::FriedEgg => "fried_egg",
            Self::Milkshake => "milkshake",
            Self::Taco => "taco",
            Self::IceCube => "ice_cube",
            Self::BananaSplit => "banana_split",
            Self::CoffeePot => "coffee_pot",
            Self::Spaghetti => "spaghetti",
            Self::Waffle => "waffle",
            Self::Scoop => "scoop",
        }
    }

    /// Its hit box.
    pub(super) fn size(self) -> Vec2 {
        if self == Self::Scoop { SCOOP_SIZE } else { ENEMY_SIZE }
    }

    /// What it scores, before the multiplier.
    pub(super) fn points(self) -> u32 {
        if self == Self::Scoop { SCOOP_POINTS } else { ENEMY_POINTS }
    }

    /// Whether tickets take notice of it.
    pub(super) fn can_be_ordered(self) -> bool {
        self != Self::Scoop
    }
}
