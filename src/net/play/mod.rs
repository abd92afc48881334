//! One round: the stream of inputs, the host who orders it, and the guests who predict it.
//!
//! Ticks are counted from 0, and "at tick N" means that N have been run. Everything here travels
//! unreliably: each packet repeats all that the other side has not yet acknowledged.

mod authority;
mod inputs;
mod pace;
mod predicted_events;
mod prediction;

use serde::{Deserialize, Serialize};

pub(super) use authority::Authority;
pub(super) use inputs::Changes;
pub(super) use prediction::Prediction;

use super::round_setup::{Occupant, RoundSetup};
use super::{MemberId, NetError};
use crate::driver::{History, Run};
use crate::engine::{AnyGame, Descriptor, Role, TickInput};
use crate::input::Input;

/// The player at this machine, as a round sees them.
pub(crate) trait LocalPlayer {
    /// What the seat does in the next step of `run`. A guest may be asked twice in a step, or not at
    /// all, to keep pace with the host.
    fn input(&mut self, run: &mut Run, seat: usize) -> Input;

    /// The event of `game`'s last tick with this index should be seen and heard. However often a tick
    /// is run again, each event comes once.
    fn on_event(&mut self, game: &dyn AnyGame, event: usize);

    /// `game` has begun, or has had one more tick that will never be undone, and has done its thinking.
    /// `history` leads to it, and may go on into what is only predicted.
    fn confirm(&mut self, game: &dyn AnyGame, history: &History);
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
    pub(super) inputs_received: u32,
    /// The tick of the first frame.
    pub(super) first: u32,
    pub(super) frames: Vec<Frame>,
}

/// What a guest sends the host every tick.
#[derive(Serialize, Deserialize)]
pub(super) struct InputPacket {
    pub(super) round: u32,
    pub(super) frames_received: u32,
    /// Whether it has yet to run some of those frames, or to think.
    pub(super) is_busy: bool,
    pub(super) changes: Changes,
}

/// A round as one machine has it.
pub(crate) struct Round {
    /// Counts the rounds that were begun, from 0.
    pub(crate) number: u32,
    /// One for each seat, but for any last ones that the host's bot plays.
    pub(crate) occupants: Vec<Occupant>,
    /// The seat of this machine's player.
    pub(crate) seat: usize,
    /// On a guest it is ahead of the confirmed tick, and has a keyframe there to go back to.
    run: Run,
    /// How many ticks are confirmed.
    tick: u32,
    /// Whether the local player has been told of that tick.
    is_reported: bool,
}

impl Round {
    pub(super) fn new(
        mut setup: RoundSetup,
        game: &'static Descriptor,
        me: MemberId,
    ) -> Result<Self, NetError> {
        let run = setup.start(game).map_err(NetError::Unplayable)?;
        let no_seat = || NetError::Unplayable("the round has no seat for you".to_owned());
        let seat = setup.seats.iter().position(|seat| seat.id == me).ok_or_else(no_seat)?;
        let RoundSetup { number, seats: occupants, .. } = setup;
        Ok(Self { number, occupants, seat, run, tick: 0, is_reported: false })
    }

    /// The game as every machine has it, or will.
    pub(crate) fn confirmed(&self) -> &dyn AnyGame {
        self.run.keyframe(self.tick.into()).unwrap_or(self.run.game())
    }

    /// The game to draw: a guest's prediction. It is over only when the confirmed one is.
    pub(crate) fn shown(&self) -> &dyn AnyGame {
        self.run.game()
    }

    pub(crate) fn is_over(&self) -> bool {
        self.confirmed().is_over()
    }

    /// The seat that prepares the round for the others, if a person has it.
    pub(crate) fn director_seat(&self) -> Option<usize> {
        self.shown().seats().iter().position(|seat| seat.role == Role::Director)
    }

    /// Does a little of the confirmed game's thinking, if it has any. Returns whether it had.
    pub(super) fn think(&mut self) -> bool {
        self.is_thinking() && self.run.think()
    }

    /// The seats that won. None has if the computer did, or if the round goes on.
    pub(crate) fn winners(&self) -> Vec<usize> {
        let game = self.confirmed();
        game.outcome().map(|outcome| outcome.winners(&game.seats())).unwrap_or_default()
    }

    /// Tells the local player of the confirmed game, once for each tick.
    fn report(&mut self, local: &mut dyn LocalPlayer) {
        if !self.is_reported && !self.is_thinking() {
            self.is_reported = true;
            local.confirm(self.confirmed(), self.run.history());
        }
    }

    fn is_thinking(&self) -> bool {
        self.confirmed().is_thinking()
    }

    fn can_tick(&self) -> bool {
        !self.is_over() && !self.is_thinking()
    }

    /// Undoes every predicted tick.
    fn roll_back(&mut self) {
        self.run.seek(self.tick.into());
    }

    /// Runs a confirmed tick. Returns the checksum for its frame.
    fn advance(&mut self, inputs: &[Input]) -> u32 {
        self.roll_back();
        self.run.step(&TickInput::new(inputs));
        self.tick += 1;
        self.is_reported = false;
        self.run.game().checksum() as u32
    }
}
