//! The screen on which a network round is played, and its menu.

use super::{chat, lobby};
use crate::app::arcade::Arcade;
use crate::app::controls::Controls;
use crate::app::instructions::Instructions;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::screen::{Kind, Next, Screen};
use crate::app::{options, requests};
use crate::engine::Soundscape;
use crate::gfx::Framebuffer;
use crate::input::{InputEvent, Key, KeySet, shortcut};
use crate::net::LobbyRequest;
use crate::ui::{Canvas, Gesture};

/// Shows the network game's round. It has no pause, restart or rewind.
pub(super) struct RoundScreen;

impl Screen for RoundScreen {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        if chat::is_asked_for(event, arcade) {
            return Some(chat::open(arcade));
        }
        let is_on_button = arcade.devices.pointer().is_in(arcade.playing.scene()?.pause_button());
        let opens_menu = match event {
            InputEvent::Down(Key::Click) if is_on_button => true,
            InputEvent::PadLost(_) => true,
            InputEvent::Down(key) => {
                arcade.bindings().action(KeySet::Shortcut, key) == Some(shortcut::PAUSE)
            }
            _ => false,
        };
        opens_menu.then(|| Next::open(MenuScreen::window("Play goes on", entries)))
    }

    fn gesture(&mut self, _: Gesture, _: &mut Arcade) -> Next {
        Next::Stay
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        if let Some(scene) = arcade.playing.scene() {
            scene.draw(canvas, arcade.bindings(), arcade.timings().frame_rate);
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        if let Some(net) = arcade.playing.net() {
            chat::draw_over_play(canvas, arcade, net);
        }
    }

    fn soundscape(&self, arcade: &Arcade) -> Soundscape {
        arcade.playing.scene().map(|scene| scene.soundscape()).unwrap_or_default()
    }

    fn kind(&self) -> Kind {
        Kind::Play
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let say = |arcade: &mut Arcade| chat::open(arcade).instead();
    let mut entries =
        vec![Entry::button("Back to the round", |_| Next::Close), Entry::button("Chat", say)];
    entries.extend(requests::entries(arcade.game().pause_menu));
    entries.extend([options::entry(), Instructions::entry(), Controls::entry()]);
    if arcade.playing.net().is_some_and(|net| net.room().is_hosting()) {
        entries.push(Entry::button("Stop the round for everybody", |arcade| {
            arcade.playing.ask_host(LobbyRequest::Abandon);
            Next::Stay
        }));
    }
    entries.push(Entry::button("Leave the game", lobby::ask_to_leave));
    entries
}
