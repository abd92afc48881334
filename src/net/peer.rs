//! What hosting and being a guest have in common.

use std::time::Duration;

use super::chat::Chat;
use super::{Lobby, LobbyRequest, LocalPlayer, Member, MemberId, NetError, Round};
use crate::engine::{Descriptor, Lan, TICKS_PER_SECOND};

/// How often a session is stepped.
pub(crate) const TICK: Duration = Duration::from_nanos(1_000_000_000 / TICKS_PER_SECOND as u64);

/// One machine's part in a network game. Dropping it says goodbye to the others.
pub(crate) trait Peer {
    /// Receives, plays a tick and sends. `now` may count from any moment, but never goes back.
    fn step(&mut self, now: Duration, local: &mut dyn LocalPlayer) -> Result<(), NetError>;

    fn room(&self) -> &Room;

    /// Asks the host for something. What is granted shows in the room.
    fn request(&mut self, request: LobbyRequest);

    /// Does a little of the game's thinking, if it has any. Returns whether it had.
    fn think(&mut self) -> bool;

    /// Plays no more ticks. Returns whether the others have all that they need from this machine;
    /// until they do, go on stepping.
    fn wind_down(&mut self) -> bool;
}

/// A network game as one machine sees it.
pub(crate) struct Room {
    pub(crate) game: &'static Descriptor,
    pub(crate) lan: &'static Lan,
    pub(crate) me: MemberId,
    /// It has no members until the host has let this machine in.
    pub(crate) lobby: Lobby,
    pub(crate) chat: Chat,
    /// The round that is being played, or the last one if it was played to its end.
    pub(crate) round: Option<Round>,
}

impl Room {
    pub(super) fn new(game: &'static Descriptor) -> Result<Self, NetError> {
        let no_lan = || NetError::Unplayable(format!("{} has no network play", game.title));
        let lan = game.lan.ok_or_else(no_lan)?;
        let lobby = Lobby::default();
        let chat = Chat::default();
        Ok(Self { game, lan, me: MemberId::random(), lobby, chat, round: None })
    }

    /// This machine's player, once the host has let them in.
    pub(crate) fn myself(&self) -> Option<&Member> {
        self.lobby.member(self.me)
    }

    pub(crate) fn is_hosting(&self) -> bool {
        self.lobby.is_host(self.me)
    }
}

/// Turns the caller's times into the time between steps, so that no two clocks are ever compared.
#[derive(Default)]
pub(super) struct Stopwatch {
    last: Option<Duration>,
}

impl Stopwatch {
    pub(super) fn lap(&mut self, now: Duration) -> Duration {
        now.saturating_sub(self.last.replace(now).unwrap_or(now))
    }
}
