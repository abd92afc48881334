//! The course of a duel: its supply of rocks and canisters, its score and its winner.

use super::event::{RockEvent, RunEvent};
use super::rock::Material;
use super::sector::Batch;
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::engine::Outcome;

impl SpaceRocks {
    pub(super) fn advance_duel(&mut self, out: &mut Out) {
        self.level.age += 1;
        self.send_canister(DUEL_CANISTER_GAP, out);
        if self.level.age.is_multiple_of(DUEL_ROCK_GAP) {
            self.replace_rock(out);
        }
        let points = (0..self.options.players).map(|seat| self.duel_points(seat));
        self.score.points = points.max().unwrap_or(0).into();
        match self.winner() {
            Some(seat) if seat < self.options.players => {
                self.outcome = Some(Outcome::WonBy(seat));
                out.emit(Event::Run(RunEvent::Win));
            }
            Some(_) => {
                self.outcome = Some(Outcome::Lost);
                out.emit(Event::Run(RunEvent::Lose));
            }
            None => {}
        }
    }

    /// The ship that has enough kills, and more than any other. A tie is played on.
    pub(super) fn winner(&self) -> Option<usize> {
        let has_won =
            |&seat: &usize| self.players[seat].kills >= KILLS_TO_WIN && self.lead(seat) > 0;
        (0..self.players.len()).find(has_won)
    }

    /// By how many kills a ship is ahead of all the others; 0 if it is not.
    fn lead(&self, seat: usize) -> u32 {
        let rivals = self.players.iter().enumerate().filter(|&(other, _)| other != seat);
        let best = rivals.map(|(_, rival)| rival.kills).max().unwrap_or(0);
        self.players[seat].kills.saturating_sub(best)
    }

    /// Each kill scores, and so does each by which the winner leads.
    fn duel_points(&self, seat: usize) -> u32 {
        let lead = if self.winner() == Some(seat) { self.lead(seat) } else { 0 };
        (self.players[seat].kills + lead) * KILL_POINTS
    }

    /// Adds one of the arena's rocks if few are left.
    fn replace_rock(&mut self, out: &mut Out) {
        if self.hits_left() >= DUEL_LEAST_HITS {
            return;
        }
        let mut kinds = self.options.sector.arena().to_vec();
        kinds.retain(|&Batch(_, _, material)| material != Material::Steel);
        let Some(&Batch(_, size, material)) = self.rng.pick(&kinds) else { return };
        out.emit(Event::Rock(RockEvent::Arrived, self.add_rock(size, material)));
    }
}
