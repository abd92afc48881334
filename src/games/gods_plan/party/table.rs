//! Who is at the party, whose turn it is, and the points.

use std::cmp::Reverse;

use serde::Serialize;

use super::tuning::*;
use crate::games::gods_plan::race::Race;

/// One seat of the match.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Contestant {
    pub(super) look: usize,
    pub(super) is_person: bool,
    pub(super) points: u32,
    /// Of those points, the ones from the last race.
    pub(super) gained: u32,
}

/// How a race went, as far as points go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) struct Tally {
    /// The seat that arrived.
    pub(super) winner: Option<usize>,
    pub(super) deaths: usize,
}

/// The standings.
#[derive(Clone, Serialize)]
pub(super) struct Table {
    pub(super) seats: Vec<Contestant>,
    /// Counted from 1.
    pub(super) round: u32,
    /// The seat that has won the match.
    pub(super) champion: Option<usize>,
}

impl Table {
    /// A seat for each look, of which the first `people` are not bots.
    pub(super) fn new(looks: &[usize], people: usize) -> Self {
        let contestant =
            |(seat, &look)| Contestant { look, is_person: seat < people, points: 0, gained: 0 };
        Self { seats: looks.iter().enumerate().map(contestant).collect(), round: 1, champion: None }
    }

    /// The seat that is God in this round. The first seat begins.
    pub(super) fn god(&self) -> usize {
        (self.round as usize - 1) % self.seats.len()
    }

    /// The seat at each of the round's own seats: the runners from God's left, and last God.
    pub(super) fn line_up(&self) -> Vec<usize> {
        let count = self.seats.len();
        (1..=count).map(|step| (self.god() + step) % count).collect()
    }

    /// Gives out the points of a race that is over.
    pub(super) fn score(&mut self, race: &Race) -> Tally {
        let deaths = race.runners.iter().filter(|runner| !runner.is_alive()).count();
        let tally = Tally { winner: race.winner.map(|runner| self.line_up()[runner]), deaths };
        let god = self.god();
        for (seat, contestant) in self.seats.iter_mut().enumerate() {
            contestant.gained = match tally.winner {
                Some(winner) if winner == seat => ARRIVAL_POINTS,
                Some(_) if seat == god && deaths > 0 => SOME_DIED_POINTS,
                None if seat == god => ALL_DIED_POINTS,
                _ => 0,
            };
            contestant.points += contestant.gained;
        }
        // The runner crossed the line before God's points were counted.
        let has_won = |&seat: &usize| self.seats[seat].points >= POINTS_TO_WIN;
        self.champion = tally.winner.into_iter().chain([god]).find(has_won);
        tally
    }

    /// The seats from first place to last.
    pub(super) fn ranking(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| Reverse((self.champion == Some(seat), self.seats[seat].points)));
        seats
    }

    /// The best person's score, for the board.
    pub(super) fn board_score(&self) -> u64 {
        let points = |seat: usize| u64::from(self.seats[seat].points.min(POINTS_TO_WIN));
        let ranking = self.ranking();
        let best = ranking.iter().copied().find(|&seat| self.seats[seat].is_person).unwrap_or(0);
        let lead = if self.champion == Some(best) { points(best) - points(ranking[1]) } else { 0 };
        points(best) * SCORE_A_POINT + lead * SCORE_A_POINT_OF_LEAD
    }
}
