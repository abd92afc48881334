//! The options of the party match.

use super::tuning::MAX_SEATS;
use crate::engine::{Choice, OptionKind, OptionSpec};
use crate::games::gods_plan::options::{LOOK, Options};

/// The mode, which also names its boards.
pub(in super::super) const PARTY: Choice =
    Choice::new("party", "Party match", "Everybody is God in turn. The first to five wins.");

/// Bronze is three points, silver a win by one, and gold a win by three.
pub(in super::super) const TARGETS: [u64; 3] = [3000, 5400, 6200];

pub(in super::super) const PLAYERS: OptionSpec = OptionSpec {
    id: "players",
    label: "People",
    help: "In a party. Two can share the keyboard, and the others need gamepads.",
    default: "1",
    kind: OptionKind::Number { min: 1, max: MAX_SEATS as u32, step: 1 },
};

pub(in super::super) const SEATS: OptionSpec = OptionSpec {
    id: "seats",
    label: "Seats",
    help: "In a party. Bots take those that no person has.",
    default: "4",
    kind: OptionKind::Number { min: 2, max: MAX_SEATS as u32, step: 1 },
};

/// A look for each seat. There are seats for all the people and runners that were asked for. A
/// person keeps the look that they chose, and the others take one that is free if there is any.
pub(super) fn looks(options: &Options) -> Vec<usize> {
    let seats = options.seats.max(options.players).max(options.runners + 1);
    let mut looks: Vec<usize> = options.looks().into_iter().take(options.players).collect();
    while looks.len() < seats {
        let free = (0..LOOK.choices().len()).find(|look| !looks.contains(look));
        looks.push(free.unwrap_or(looks[looks.len() - 1]));
    }
    looks
}
