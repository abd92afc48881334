//! Play over a network, for any game that has seats: discovery, a lobby, chat, and one stream of
//! inputs that every machine runs.
//!
//! A [`Host`] decides the order of all inputs, so its game is always the true one. A [`Guest`] runs
//! the ticks that the host has confirmed, and shows a prediction that is a few ticks further on.
//! Each is a [`Peer`], which is stepped once a tick. Nothing here owns a socket or reads a
//! clock: datagrams go through a [`Link`], and the caller says what time it is.

mod chat;
mod discovery;
mod error;
mod guest;
mod host;
mod link;
mod lobby;
mod message;
mod online;
mod peer;
mod play;
mod round_setup;
#[cfg(test)]
pub(crate) mod tests;
mod wire;

pub(crate) use chat::{LONGEST_LINE, LONGEST_NAME, Line};
pub(crate) use discovery::{DiscoveredGame, Search};
pub(crate) use error::NetError;
pub(crate) use guest::Guest;
pub(crate) use host::{Host, Visibility};
pub(crate) use link::{Link, Network, PORT};
pub(crate) use lobby::{Lobby, Member, MemberId, Profile};
pub(crate) use message::{Level, LobbyRequest};
pub(crate) use online::Online;
pub(crate) use peer::{Peer, Room, TICK};
pub(crate) use play::{LocalPlayer, Round};
