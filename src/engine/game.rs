//! The rules side of a game.

use serde::Serialize;

use super::{Entity, Request, Setup, Stat};
use crate::collide::SpatialHash;
use crate::input::{Input, KeySet};
use crate::text::ParseError;

pub(crate) const TICKS_PER_SECOND: u32 = 60;

/// A time in seconds, as ticks.
pub(crate) const fn seconds(seconds: f32) -> u32 {
    (seconds * TICKS_PER_SECOND as f32 + 0.5) as u32
}

/// Whether a game goes on. One that is won or lost is not ticked again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Status {
    Playing,
    Won,
    Lost,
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
    /// The indices of the events that are a seat's own doing, each with that seat.
    pub(super) doers: Vec<(usize, usize)>,
}

impl<E> Default for Outbox<E> {
    fn default() -> Self {
        Self { events: Vec::new(), requests: Vec::new(), doers: Vec::new() }
    }
}

impl<E> Outbox<E> {
    pub(crate) fn emit(&mut self, event: E) {
        self.events.push(event);
    }

    /// Marks the events that `act` emits as the doing of `seat`. Over a network, that seat's player
    /// hears them at once, and not only when the host has confirmed them. Of nested calls, the
    /// outermost counts.
    pub(crate) fn by_seat(&mut self, seat: usize, act: impl FnOnce(&mut Self)) {
        let first = self.events.len();
        act(self);
        self.doers.extend((first..self.events.len()).map(|event| (event, seat)));
    }
}

/// A game's whole state and its rules. It touches no clock, file, socket or sound device, so equal
/// setups and inputs give equal states on every machine. Its checksum covers what it serialises.
pub(crate) trait Game: Clone + Serialize + Send + 'static {
    type Event: Event;
    type Bot: Bot<Self>;

    /// A new game, or a message on why this setup cannot be played.
    fn new(setup: &Setup) -> Result<Self, String>;

    /// Advances by a sixtieth of a second, with one input for each seat.
    fn tick(&mut self, inputs: &[Input], out: &mut Outbox<Self::Event>);

    /// How many ticks it has had.
    fn ticks(&self) -> u64;

    fn status(&self) -> Status;

    fn score(&self) -> u64;

    /// The figures of its state lines. The descriptor's columns are taken from them too.
    fn stats(&self) -> Vec<Stat>;

    /// All that can hit or be hit now.
    fn entities(&self) -> Vec<Entity>;

    /// The score board that this run is for, or `None` if it is practice.
    fn board(&self) -> Option<String>;

    /// The broadphase as the last tick left it, for the overlay that shows its cells.
    fn broadphase(&self) -> &SpatialHash;

    /// For each seat, the keys that it plays with when all share one keyboard.
    fn seats(&self) -> Vec<KeySet> {
        vec![KeySet::Player]
    }

    /// Whether it must [`think`](Self::think) before its next tick.
    fn is_thinking(&self) -> bool {
        false
    }

    /// Does a few milliseconds' worth of a long job, counted in steps and never in time. The window
    /// is drawn between calls.
    fn think(&mut self) {}

    /// The ways to play on that the end screen offers. With none, it offers a new game.
    fn sequels(&self) -> Vec<&'static str> {
        Vec::new()
    }

    /// The game that the entry `index` of [`sequels`](Self::sequels) starts. Restarting asks for
    /// entry 0 at any time; `None` starts a new game from the same setup.
    fn sequel(&self, _index: usize, _seed: u64) -> Option<Self> {
        None
    }

    /// The text of a save, if the game has saves.
    fn save(&self) -> Option<String> {
        None
    }

    /// The game in the text of a save.
    fn load(_text: &str) -> Result<Self, ParseError> {
        Err(ParseError::new("this game has no saves"))
    }

    /// The answer to [`Request::AskForCode`]. Returns what to tell the player, if the code is known.
    fn enter_code(&mut self, _code: &str) -> Option<&'static str> {
        None
    }

    /// For [`Request::StoreLevel`]: the level as it stands, as the text of a file.
    fn level_text(&self, _name: &str) -> Option<String> {
        None
    }

    /// Whether a level is being made, under a toolbar. The arcade asks before it drops the changes.
    fn is_editing(&self) -> bool {
        false
    }

    /// The game that `setup` starts in this one's place, as when another level is opened.
    fn successor(&self, setup: &Setup) -> Result<Self, String> {
        Self::new(setup)
    }
}

/// Plays one seat by reading the game and giving ordinary input. Its fields are its memory, which
/// is no part of the game's state.
pub(crate) trait Bot<G>: Clone + Default + Send {
    fn play(&mut self, game: &G, seat: usize) -> Input;
}
