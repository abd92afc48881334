//! One round: the stream of inputs, the host who orders it, and the guests who predict it.
//!
//! Ticks are counted from 0, and "at tick N" means that N have been run. Everything here travels
//! unreliably: each packet repeats all that the other side has not yet acknowledged.

mod authority;
mod echoes;
mod inputs;
mod pace;
mod prediction;

use serde::{Deserialize, Serialize};

pub(super) use authority::Authority;
pub(super) use inputs::Changes;
pub(super) use prediction::Prediction;

use super::plan::{Occupant, Plan};
use super::{MemberId, Trouble};
use crate::engine::{AnyGame, Descriptor, Lan, Status, Value};
use crate::input::{Input, KeySet};

/// The player at this machine, as a round sees them.
pub(crate) trait Local {
    /// What the seat does in the next tick of `game`. A guest may be asked twice in a step, or not at
    /// all, to keep pace with the host.
    fn input(&mut self, game: &mut dyn AnyGame, seat: usize) -> Input;

    /// The event of `game`'s last tick with this index should be seen and heard. However often a tick
    /// is run again, each event comes once.
    fn witness(&mut self, game: &dyn AnyGame, event: usize);

    /// `game` has begun, or has had one more tick that will never be undone, and has done its thinking.
    fn confirm(&mut self, game: &dyn AnyGame);
}

/// The inputs of one tick as the host ordered them, and what came of them.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Frame {
    pub(super) inputs: Vec<Input>,
    /// The low half of the checksum after the tick.
    pub(super) checksum: u32,
}

/// What the host sends a guest every tick.
#[derive(Serialize, Deserialize)]
pub(super) struct Confirmation {
    pub(super) round: u32,
    /// The host has the guest's inputs for the ticks before this.
    pub(super) inputs_had: u32,
    /// The tick of the first frame.
    pub(super) first: u32,
    pub(super) frames: Vec<Frame>,
}

/// What a guest sends the host every tick.
#[derive(Serialize, Deserialize)]
pub(super) struct Steering {
    pub(super) round: u32,
    pub(super) frames_had: u32,
    /// Whether it has yet to run some of those frames, or to think.
    pub(super) is_busy: bool,
    pub(super) changes: Changes,
}

/// A round as one machine has it.
pub(crate) struct Round {
    /// Counts the rounds that were begun, from 0.
    pub(crate) number: u32,
    pub(crate) occupants: Vec<Occupant>,
    /// The seat of this machine's player.
    pub(crate) seat: usize,
    confirmed: Box<dyn AnyGame>,
    /// The tick that `confirmed` is at.
    tick: u32,
    /// Whether the local player has been told of that tick.
    is_told: bool,
    /// A guest's guess at the present.
    predicted: Option<Box<dyn AnyGame>>,
}

impl Round {
    pub(super) fn new(mut plan: Plan, game: &Descriptor, me: MemberId) -> Result<Self, Trouble> {
        let confirmed = plan.start(game).map_err(Trouble::Unplayable)?;
        let no_seat = || Trouble::Unplayable("the round has no seat for you".to_owned());
        let seat = plan.seats.iter().position(|seat| seat.id == me).ok_or_else(no_seat)?;
        let (number, occupants) = (plan.number, plan.seats);
        Ok(Self { number, occupants, seat, confirmed, tick: 0, is_told: false, predicted: None })
    }

    /// The game as every machine has it, or will.
    pub(crate) fn confirmed(&self) -> &dyn AnyGame {
        self.confirmed.as_ref()
    }

    /// The game to draw. It is over only when the confirmed one is.
    pub(crate) fn shown(&self) -> &dyn AnyGame {
        self.predicted.as_deref().unwrap_or(self.confirmed())
    }

    pub(crate) fn is_over(&self) -> bool {
        self.confirmed.status() != Status::Playing
    }

    /// The seat that prepares the round for the others, if a person has it.
    pub(crate) fn director_seat(&self) -> Option<usize> {
        self.confirmed.seats().iter().position(|&keys| keys == KeySet::Director)
    }

    /// Does a little of the game's thinking, if it has any. Returns whether it had.
    pub(super) fn think(&mut self) -> bool {
        let is_thinking = self.confirmed.is_thinking();
        if is_thinking {
            self.confirmed.think();
        }
        is_thinking
    }

    /// The seat that won, unless the computer did or the round goes on.
    pub(crate) fn winner(&self, lan: &Lan) -> Option<usize> {
        let stat = self.confirmed.stats().into_iter().find(|(name, _)| *name == lan.winner_stat);
        match (self.confirmed.status(), stat) {
            (Status::Won, Some((_, Value::Number(number)))) => {
                (0..self.occupants.len()).find(|&seat| seat as i64 + 1 == number)
            }
            (Status::Lost, _) => self.director_seat(),
            _ => None,
        }
    }

    /// Tells the local player of the confirmed game, once for each tick.
    fn tell(&mut self, local: &mut dyn Local) {
        if !self.confirmed.is_thinking() && !std::mem::replace(&mut self.is_told, true) {
            local.confirm(self.confirmed());
        }
    }

    fn can_tick(&self) -> bool {
        !self.is_over() && !self.confirmed.is_thinking()
    }

    /// Runs a confirmed tick. Returns the checksum for its frame.
    fn advance(&mut self, inputs: &[Input]) -> u32 {
        self.confirmed.tick(inputs);
        (self.tick, self.is_told) = (self.tick + 1, false);
        self.confirmed.checksum() as u32
    }
}
