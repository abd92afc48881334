//! The keys that work on every screen: music, the inspector, screenshots and restart.

use super::Arcade;
use super::screen::{Kind, Next};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, STEEL};
use crate::engine::seconds;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Key, KeySet, shortcut};
use crate::text::printable;
use crate::ui::{Canvas, Icon, Ink};

/// How long the restart key must be held, so that a stray tap costs no run.
const RESTART_TICKS: u32 = seconds(0.5);

/// Does what a key is a shortcut for, of those that act at once on any screen.
pub(super) fn press(key: Key, arcade: &mut Arcade) {
    match arcade.bindings.action(KeySet::Shortcut, key) {
        Some(shortcut::MUSIC) => {
            let is_on = !arcade.settings().music_on;
            arcade.change_settings(&|settings| settings.music_on = is_on);
            let (icon, state) = if is_on { (Icon::MusicOn, "on") } else { (Icon::MusicOff, "off") };
            arcade.toasts.tell(icon, format!("Music {state}"));
        }
        Some(shortcut::INSPECT) => arcade.is_inspecting ^= true,
        Some(shortcut::SCREENSHOT) => arcade.wants_screenshot = true,
        _ => {}
    }
}

pub(super) fn save_screenshot(frame: &Framebuffer, arcade: &mut Arcade) {
    match arcade.store.write_screenshot(arcade.game.id, &frame.to_png()) {
        Ok(path) => {
            arcade.sound(sounds::SHUTTER);
            arcade.toasts.tell(Icon::Camera, printable(&format!("Saved {}", path.display())));
        }
        Err(message) => drop(arcade.refuse(message)),
    }
}

/// Times the restart key.
#[derive(Default)]
pub(super) struct Shortcuts {
    /// Ticks for which it has been held, now and a tick ago.
    held: u32,
    held_before: u32,
}

impl Shortcuts {
    /// Restarts the run once the key has been held for long enough.
    pub(super) fn tick(&mut self, kind: Kind, arcade: &mut Arcade) -> Option<Next> {
        let mut keys = arcade.keyboard.down();
        for &key in Key::ALL.iter().filter(|_| kind == Kind::Menu) {
            keys.set(key, keys.contains(key) && arcade.bindings.menu_action(key).is_none());
        }
        let is_held = arcade.bindings.input(KeySet::Shortcut, keys).holds(shortcut::RESTART);
        let counts = is_held && arcade.is_in_run && kind != Kind::Typing;
        self.held_before = self.held;
        self.held = if counts { self.held.saturating_add(1) } else { 0 };
        (self.held == RESTART_TICKS).then(|| arcade.play_again(0))
    }

    /// Whether its gauge has changed in this tick.
    pub(super) fn is_counting(&self) -> bool {
        self.held != self.held_before
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) {
        if (1..RESTART_TICKS).contains(&self.held) {
            canvas.panel(Rect::new(250, 40, 140, 40));
            canvas.text("Hold to restart", 320, 47, Ink::small(STEEL[4]).centred());
            let share = self.held as f32 / RESTART_TICKS as f32;
            canvas.bar(Rect::new(262, 62, 116, 8), share, [GOLD[1], GOLD[2], GOLD[4]]);
        }
    }
}
