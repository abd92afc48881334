//! The screens of network play: the list of games, the lobby, the round, and chat.
//!
//! The [`Table`] is ticked whichever screen is on top, so a menu on one machine stops nobody.

mod browser;
mod cards;
mod chat;
mod lobby;
mod round;
mod table;

pub(super) use table::{Origin, Table, tick};

use super::Arcade;
use super::menu_screen::Entry;
use super::screen::Screen;

/// The start menu's way in, if the game can be played over a network. No socket is open before it is chosen.
pub(super) fn entry(arcade: &Arcade) -> Option<Entry> {
    let help = "Play with friends on this network, each at their own machine.";
    arcade.game.lan.map(|_| Entry::button("LAN game", browser::open).with_help(help))
}

/// The round while it is shown, and otherwise the lobby.
pub(super) fn screen(table: &Table) -> Box<dyn Screen> {
    if table.stage().is_some() {
        Box::new(round::Playing)
    } else {
        Box::new(lobby::LobbyScreen::new())
    }
}
