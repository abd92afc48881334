//! The screens of network play: the list of games, the lobby, the round, and chat.

pub(super) mod browser;
mod cards;
pub(super) mod chat;
pub(super) mod error_box;
mod lobby;
mod round;

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::net_game::NetGame;
use super::screen::Screen;

/// The start menu's way in, if the game can be played over a network. No socket is open before it is chosen.
pub(super) fn entry(arcade: &Arcade) -> Option<Entry> {
    let help = "Play with friends on this network, each at their own machine.";
    arcade.game().lan.map(|_| Entry::button("LAN game", browser::open).with_help(help))
}

/// The round while it is shown, and otherwise the lobby.
pub(super) fn screen(net: &NetGame) -> Box<dyn Screen> {
    if net.scene().is_some() {
        Box::new(round::RoundScreen)
    } else {
        Box::new(lobby::LobbyScreen::new())
    }
}
