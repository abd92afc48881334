//! What an event tells the arcade about the devices themselves: the layout, and who has which pad.

use super::App;
use crate::app::screen::Kind;
use crate::app::seating::Seating;
use crate::assets::arcade::sounds;
use crate::engine::Role;
use crate::input::{InputEvent, Key, PadId};
use crate::ui::Icon;

impl App {
    /// Follows an event, before any screen sees it.
    pub(super) fn track_devices(&mut self, event: InputEvent) {
        let arcade = &mut self.arcade;
        if arcade.playing.local().is_none() {
            arcade.devices.seating = Seating::default();
        }
        arcade.devices.track(event);
        match event {
            InputEvent::Legend(key, legend) => {
                arcade.selected.set_legend(key, legend, arcade.store.settings());
            }
            InputEvent::PadConnected(pad, _) => self.tell_of_pad(Icon::Tick, pad, "is connected"),
            InputEvent::PadLost(pad) => self.tell_of_pad(Icon::Pause, pad, "is disconnected"),
            InputEvent::Down(Key::Pad(pad, _)) => self.offer_seat(pad),
            InputEvent::Down(key) => self.note_key_in_play(key),
            _ => {}
        }
        self.arcade.devices.update_caps(&mut self.arcade.selected.bindings.caps);
    }

    fn offer_seat(&mut self, pad: PadId) {
        let seating = &mut self.arcade.devices.seating;
        let Some(index) = seating.press_pad(pad) else { return };
        let director = self.arcade.selected.game.lan.and_then(|lan| lan.director.as_ref());
        let news = match director.zip(seating.seat(index)) {
            Some((director, seat)) if seat.role == Role::Director => {
                format!("is {}", director.role.title)
            }
            _ => format!("is player {}", index + 1),
        };
        self.arcade.sound(sounds::MENU_SELECT);
        self.tell_of_pad(Icon::Tick, pad, &news);
    }

    fn note_key_in_play(&mut self, key: Key) {
        let is_playing = self.top().kind() == Kind::Play;
        let arcade = &mut self.arcade;
        if let Some(local) = arcade.playing.local().filter(|_| is_playing) {
            arcade.devices.seating.press_key(key, &arcade.selected.bindings, local.is_editing());
        }
    }

    fn tell_of_pad(&mut self, icon: Icon, pad: PadId, news: &str) {
        self.arcade.output.tell(icon, format!("Gamepad {} {news}", pad.number()));
    }
}
