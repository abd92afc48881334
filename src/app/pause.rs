//! The pause menu.

use super::arcade::Arcade;
use super::controls::Controls;
use super::instructions::Instructions;
use super::menu_screen::{Entry, MenuScreen};
use super::results::Exit;
use super::screen::{Next, Screen};
use super::{launch, levels, options, requests, results};
use crate::assets::arcade::sounds;
use crate::engine::Soundscape;
use crate::input::InputEvent;
use crate::ui::{Canvas, Gesture};

/// A menu that is silent, and that the pause key closes too.
struct Pause(MenuScreen);

pub(super) fn open(arcade: &mut Arcade) -> Next {
    arcade.sound(sounds::PAUSE);
    Next::open(Pause(MenuScreen::window("PAUSED", entries)))
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let mut entries = vec![
        Entry::button("Resume", |_| Next::Close),
        Entry::button("Restart", |arcade| launch::play_again(arcade, 0)),
    ];
    entries.extend(requests::entries(arcade.game().pause_menu));
    entries.extend([
        options::entry(),
        Instructions::entry(),
        Controls::entry(),
        leaving("Leave to the title screen", Exit::TitleScreen),
        leaving("Leave to the main menu", Exit::MainMenu),
    ]);
    entries
}

fn leaving(label: &'static str, exit: Exit) -> Entry {
    Entry::button(label, move |arcade| {
        levels::unless_unsaved(arcade, move |arcade| results::leave(arcade, exit))
    })
}

impl Screen for Pause {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let InputEvent::Down(key) = event else { return None };
        // A game may have a pause action of its own beside the shortcut.
        let mut pausing = arcade.bindings().rows().iter().filter(|row| row.control.id == "pause");
        let closes = pausing.any(|row| row.has(key));
        (closes && arcade.bindings().menu_action(key).is_none()).then_some(Next::Close)
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.0.gesture(gesture, arcade)
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.0.draw(canvas, arcade);
        if let Some(scene) = arcade.playing.scene() {
            scene.game.draw_beside_pause_menu(canvas);
        }
    }

    fn soundscape(&self, _: &Arcade) -> Soundscape {
        Soundscape::default()
    }
}
