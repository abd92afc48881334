//! The levels that come with the game, easiest first.

use super::Level;
use crate::assets::levels;
use crate::engine::Choice;

/// How the level option names them.
pub(in super::super) static CHOICES: [Choice; 6] = [
    Choice { id: "first-commute", label: "First Commute", help: "Kerbs, steps and a few holes." },
    Choice { id: "high-street", label: "High Street", help: "Over the roofs, or under them." },
    Choice { id: "duck-pond", label: "Duck Pond", help: "Hills, and stones across the water." },
    Choice { id: "hanging-gardens", label: "Hanging Gardens", help: "Terraces in the air." },
    Choice { id: "road-works", label: "Road Works", help: "Trenches, and a tunnel below." },
    Choice { id: "high-steel", label: "High Steel", help: "Narrow girders, a long way up." },
];

const TEXTS: [&str; 6] = [
    levels::FIRST_COMMUTE,
    levels::HIGH_STREET,
    levels::DUCK_POND,
    levels::HANGING_GARDENS,
    levels::ROAD_WORKS,
    levels::HIGH_STEEL,
];

/// The level at this index of [`CHOICES`].
pub(in super::super) fn level(index: usize) -> Level {
    Level::parse(TEXTS[index]).expect("a test reads every base level")
}
