//! The keys that work on every screen: music, the inspector, screenshots and restart.

use super::arcade::Arcade;
use super::launch;
use super::screen::{Kind, Next};
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, STEEL};
use crate::engine::seconds;
use crate::gfx::{Framebuffer, Rect};
use crate::input::{Binding, Key, KeySet, shortcut};
use crate::text::printable;
use crate::ui::{Canvas, Icon, Ink};

/// How long the restart key must be held, so that a stray tap costs no run.
const RESTART_TICKS: u32 = seconds(0.5);

/// What the shortcuts have set going.
#[derive(Default)]
pub(super) struct Shortcuts {
    /// Ticks for which the restart key has been held, now and a tick ago.
    held: u32,
    held_before: u32,
    is_inspecting: bool,
    wants_screenshot: bool,
}

impl Shortcuts {
    /// Does what a key is a shortcut for, of those that act at once on any screen.
    pub(super) fn press(&mut self, key: Key, arcade: &mut Arcade) {
        match arcade.bindings().action(KeySet::Shortcut, key) {
            Some(shortcut::MUSIC) => toggle_music(arcade),
            Some(shortcut::INSPECT) => self.is_inspecting = !self.is_inspecting,
            Some(shortcut::SCREENSHOT) => self.wants_screenshot = true,
            _ => {}
        }
    }

    pub(super) fn is_inspecting(&self) -> bool {
        self.is_inspecting
    }

    /// Saves the frame, if a screenshot was asked for.
    pub(super) fn after_frame(&mut self, frame: &Framebuffer, arcade: &mut Arcade) {
        if std::mem::take(&mut self.wants_screenshot) {
            save_screenshot(frame, arcade);
        }
    }

    /// Restarts the run once the key has been held for long enough.
    pub(super) fn tick(&mut self, kind: Kind, arcade: &mut Arcade) -> Option<Next> {
        let counts = arcade.playing.local().is_some() && holds_restart(kind, arcade);
        self.held_before = self.held;
        self.held = if counts { self.held.saturating_add(1) } else { 0 };
        (self.held == RESTART_TICKS).then(|| launch::play_again(arcade, 0))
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

/// In a menu, a key that is also a menu key does not count.
fn holds_restart(kind: Kind, arcade: &Arcade) -> bool {
    let bindings = arcade.bindings();
    let is_restart = |key| bindings.action(KeySet::Shortcut, key) == Some(shortcut::RESTART);
    let is_free = |key| match kind {
        Kind::Play => true,
        Kind::Menu => bindings.menu_action(key).is_none(),
        Kind::Typing => false,
    };
    let down = arcade.devices.keys_down();
    let mut bound = bindings.rows().iter().flat_map(Binding::keys);
    bound.any(|key| down.contains_like(key) && is_restart(key) && is_free(key))
}

fn toggle_music(arcade: &mut Arcade) {
    let is_on = !arcade.settings().music_on;
    arcade.change_settings(|settings| settings.music_on = is_on);
    let (icon, state) = if is_on { (Icon::MusicOn, "on") } else { (Icon::MusicOff, "off") };
    arcade.output.tell(icon, format!("Music {state}"));
}

fn save_screenshot(frame: &Framebuffer, arcade: &mut Arcade) {
    match arcade.store.write_screenshot(arcade.game().id, &frame.to_png()) {
        Ok(path) => {
            arcade.sound(sounds::SHUTTER);
            arcade.output.tell(Icon::Camera, printable(&format!("Saved {}", path.display())));
        }
        Err(message) => arcade.output.refuse(message),
    }
}
