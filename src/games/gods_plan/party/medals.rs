//! The medals of the party match. A bot earns none.

use super::{PARTY, Party, Stage};
use crate::engine::{Medal, MedalProgress};

pub(in super::super) const LIFE_OF_THE_PARTY: Medal =
    Medal::new("life-of-the-party", "Life of the Party", "Win a party match of three or more.")
        .in_modes(&[PARTY.id]);
pub(in super::super) const SOLE_SURVIVOR: Medal = Medal::new(
    "sole-survivor",
    "Playing Favourites",
    "As God at a party, spare just one of three or more runners.",
)
.in_modes(&[PARTY.id]);

/// The fewest seats, and the fewest runners, that those two ask for.
const CROWD: usize = 3;

impl Party {
    pub(in super::super) fn award(&self, medals: &mut MedalProgress) {
        let seats = &self.table.seats;
        let Stage::Scores { tally, .. } = self.stage else { return };
        let has_won = self.table.champion.is_some_and(|seat| seats[seat].is_person);
        medals.earn_if(&LIFE_OF_THE_PARTY, has_won && seats.len() >= CROWD);
        let runners = seats.len() - 1;
        let spared_one = tally.winner.is_some() && tally.deaths == runners - 1 && runners >= CROWD;
        medals.earn_if(&SOLE_SURVIVOR, spared_one && seats[self.table.god()].is_person);
    }
}
