//! What is being played.

use super::local_game::LocalGame;
use super::net_game::NetGame;
use crate::driver::Scene;
use crate::net::LobbyRequest;

/// The game that the player is in, whichever screen is on top of it.
pub(super) enum Playing {
    Nothing,
    Local(Box<LocalGame>),
    Network(Box<NetGame>),
}

impl Playing {
    pub(super) fn local(&self) -> Option<&LocalGame> {
        if let Self::Local(local) = self { Some(local) } else { None }
    }

    pub(super) fn local_mut(&mut self) -> Option<&mut LocalGame> {
        if let Self::Local(local) = self { Some(local) } else { None }
    }

    /// Ends a local game, and leaves any other alone.
    pub(super) fn take_local(&mut self) -> Option<Box<LocalGame>> {
        match std::mem::replace(self, Self::Nothing) {
            Self::Local(local) => Some(local),
            other => {
                *self = other;
                None
            }
        }
    }

    pub(super) fn net(&self) -> Option<&NetGame> {
        if let Self::Network(net) = self { Some(net) } else { None }
    }

    pub(super) fn net_mut(&mut self) -> Option<&mut NetGame> {
        if let Self::Network(net) = self { Some(net) } else { None }
    }

    /// Whether a person plays, and not the bot or a script.
    pub(super) fn is_attended(&self) -> bool {
        match self {
            Self::Nothing => false,
            Self::Local(local) => local.is_attended(),
            Self::Network(net) => net.online.autopilot.is_none(),
        }
    }

    /// The game that is on screen or behind a menu.
    pub(super) fn scene(&self) -> Option<Scene<'_>> {
        match self {
            Self::Nothing => None,
            Self::Local(local) => Some(local.scene()),
            Self::Network(net) => net.scene(),
        }
    }

    /// Asks the host of a network game for something.
    pub(super) fn ask_host(&mut self, request: LobbyRequest) {
        if let Self::Network(net) = self {
            net.online.peer.request(request);
        }
    }
}
