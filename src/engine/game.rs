//! The rules side of a game.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{
    Board, Capabilities, Entity, Outcome, Request, RulesVersion, Seat, Setup, Stat, Status,
};
use crate::collide::SpatialHash;
use crate::input::Input;

pub(crate) const TICKS_PER_SECOND: u32 = 60;

/// A time in seconds, as ticks.
pub(crate) const fn seconds(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// A number of ticks as minutes and seconds, such as `12:05`.
pub(crate) fn clock_time(ticks: u64) -> String {
    let seconds = ticks / u64::from(TICKS_PER_SECOND);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// All that goes into one tick. Nothing else changes a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TickInput {
    /// One for each seat.
    pub(crate) seats: Vec<Input>,
    pub(crate) command: Option<Command>,
}

/// Input that is typed, and belongs to no seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Command {
    Cheat(String),
}

impl TickInput {
    /// The seats' inputs, with no command.
    pub(crate) fn new(seats: impl Into<Vec<Input>>) -> Self {
        Self { seats: seats.into(), command: None }
    }

    /// A seat's input. A seat that the game does not have is idle.
    pub(crate) fn seat(&self, seat: usize) -> Input {
        self.seats.get(seat).copied().unwrap_or_default()
    }
}

/// Something that happened in a tick. Particles and sounds follow from events.
pub(crate) trait Event: Clone + Send {
    /// Its name in state lines.
    fn name(&self) -> &'static str;
}

/// What one tick puts out.
#[derive(Clone, Debug)]
pub(crate) struct Outbox<E> {
    pub(crate) events: Vec<E>,
    pub(crate) requests: Vec<Request>,
    /// The index of each event that a seat caused, with that seat.
    pub(super) causes: Vec<(usize, usize)>,
}

impl<E> Default for Outbox<E> {
    fn default() -> Self {
        Self { events: Vec::new(), requests: Vec::new(), causes: Vec::new() }
    }
}

impl<E> Outbox<E> {
    pub(crate) fn emit(&mut self, event: E) {
        self.events.push(event);
    }

    pub(super) fn clear(&mut self) {
        self.events.clear();
        self.requests.clear();
        self.causes.clear();
    }

    /// Takes the seats that have caused events as indices into `seats`, for a game that has played
    /// a tick of another with its seats in that order.
    pub(crate) fn renumber_seats(&mut self, seats: &[usize]) {
        for (_, seat) in &mut self.causes {
            *seat = seats[*seat];
        }
    }

    /// Marks the events that `act` emits as caused by `seat`. Over a network, that seat's player
    /// hears them at once, and not only when the host has confirmed them. Of nested calls, the
    /// outermost counts.
    pub(crate) fn by_seat(&mut self, seat: usize, act: impl FnOnce(&mut Self)) {
        let first = self.events.len();
        act(self);
        self.causes.extend((first..self.events.len()).map(|event| (event, seat)));
    }
}

/// A game's whole state and its rules. It touches no clock, file, socket or sound device, so equal
/// setups and inputs give equal states on every machine. Its checksum covers what it serialises.
pub(crate) trait Game: Clone + Serialize + Send + 'static {
    /// A struct with a field for each option of its descriptor. A choice is an enum whose variants
    /// have the choices' ids as their serde names, and a number is an integer.
    type Options: DeserializeOwned;
    type Event: Event;
    type Bot: Bot<Self>;

    /// The newest version of its rules. It must still play every earlier one, for stored replays.
    const RULES: RulesVersion = RulesVersion::FIRST;
    const CAPABILITIES: Capabilities<Self> = Capabilities::NONE;

    /// A new game, or a message on why this setup cannot be played.
    fn new(setup: &Setup<Self::Options>) -> Result<Self, String>;

    /// Advances by a sixtieth of a second. A game that has an outcome is not ticked again.
    fn tick(&mut self, input: &TickInput, out: &mut Outbox<Self::Event>);

    /// How many ticks it has had.
    fn ticks(&self) -> u64;

    /// Who takes part. It stays the same throughout a game.
    fn seats(&self) -> Vec<Seat> {
        Seat::players(1)
    }

    /// In a game whose players take turns at directing, the seat whose turn it is. That seat plays
    /// with the director's keys.
    fn acting_director(&self) -> Option<usize> {
        None
    }

    /// How it ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The outcome, without its winner.
    fn status(&self) -> Status {
        Status::of(self.outcome())
    }

    fn score(&self) -> u64;

    /// The figures of its state lines. The descriptor's columns are taken from them too.
    fn stats(&self) -> Vec<Stat>;

    /// All that can hit or be hit now.
    fn entities(&self) -> Vec<Entity>;

    /// The score board that this run is for, or `None` if it is practice.
    fn board(&self) -> Option<Board>;

    /// The broadphase as the last tick left it, for the overlay that shows its cells.
    fn broadphase(&self) -> &SpatialHash;
}

/// Plays one seat by reading the game and giving ordinary input. Its fields are its memory, which
/// is no part of the game's state.
pub(crate) trait Bot<G>: Clone + Default + Send {
    fn play(&mut self, game: &G, seat: usize) -> Input;
}
