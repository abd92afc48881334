//! What a host and its guests tell each other once they are connected.

use serde::{Deserialize, Serialize};

use super::play::{Confirmation, InputPacket};
use super::round_setup::RoundSetup;
use super::{Line, Lobby, MemberId, Profile};
use crate::engine::LevelFile;

/// What a player asks of the lobby. The host grants it if it is that player's to ask.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum LobbyRequest {
    Profile(Profile),
    Ready(bool),
    Say(String),
    Level(Level),
    /// Set one of the lobby's options to one of its choices. Both are indices.
    Choose {
        option: usize,
        choice: usize,
    },
    /// Who directs the next round: a member, or else the computer.
    Director(Option<MemberId>),
    Start,
    /// Stop the round, with no winner.
    Abandon,
}

/// A level for the next round.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Level {
    /// The id of one of the level option's choices.
    BuiltIn(String),
    /// Its path is only a name: no machine opens it.
    File(LevelFile),
}

/// From a guest. It never names a seat: the host knows whose connection it came by.
#[derive(Serialize, Deserialize)]
pub(super) enum ToHost {
    /// The first is a profile, which makes its sender a member.
    LobbyRequest(LobbyRequest),
    InputPacket(InputPacket),
    /// After this tick the guest's checksum was not the host's.
    Mismatch(u32),
}

/// From the host.
#[derive(Serialize, Deserialize)]
pub(super) enum ToGuest {
    Lobby(Lobby),
    Line(Line),
    Begin(RoundSetup),
    Confirmation(Confirmation),
    Abandon,
    Goodbye,
}
