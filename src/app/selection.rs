//! The game that is chosen, with the keys and options that the player left it with.

use super::output::Output;
use crate::engine::{Descriptor, Options};
use crate::input::{Bindings, Caps, Key, Legend};
use crate::store::{Settings, Store};

/// The group of `settings.toml` that holds the menu's keys.
const MENU_KEYS: &str = "menu";

/// A game, its keys, and its title screen's options.
pub(super) struct Selection {
    pub(super) game: &'static Descriptor,
    pub(super) bindings: Bindings,
    pub(super) options: Options,
    /// Whether the player is inside it: on its title screen, in play, or in a menu over either.
    pub(super) is_open: bool,
}

impl Selection {
    pub(super) fn new(
        game: &'static Descriptor,
        settings: &Settings,
        caps: Caps,
        output: &mut Output,
    ) -> Self {
        let (bindings, problems) = bindings_for(game, settings, caps);
        for problem in problems {
            output.warn(problem);
        }
        let options = remembered_options(game, settings, output);
        Self { game, bindings, options, is_open: false }
    }

    /// Stores a value for the game's later runs. If its key is an option's id, it sets that option.
    pub(super) fn remember(&mut self, key: &str, value: &str, store: &mut Store) {
        let _ = self.options.set(key, value);
        store.update_settings(|settings| {
            settings
                .choices
                .entry(self.game.id.into())
                .or_default()
                .insert(key.into(), value.into());
        });
    }

    /// Takes what is printed on a key, which may move a key that the settings name by its letter.
    pub(super) fn set_legend(&mut self, key: Key, legend: Legend, settings: &Settings) {
        let mut caps = self.bindings.caps.clone();
        caps.layout.set(key, legend);
        (self.bindings, _) = bindings_for(self.game, settings, caps);
    }

    pub(super) fn store_bindings(&self, store: &mut Store) {
        store.update_settings(|settings| {
            for (group, of_menu) in [(MENU_KEYS, true), (self.game.id, false)] {
                settings.keys.insert(group.into(), self.bindings.changes(of_menu));
            }
            settings.keys.retain(|_, changes| !changes.is_empty());
        });
    }
}

/// A game's options as the player left them. A wrong value is reported, and keeps the default.
fn remembered_options(game: &Descriptor, settings: &Settings, output: &mut Output) -> Options {
    let mut options = Options::defaults(game.options);
    for (id, value) in settings.choices.get(game.id).into_iter().flatten() {
        // A key that is no option is the game's own memory.
        let is_option = game.options.iter().any(|spec| spec.id == id);
        if is_option && let Err(error) = options.set(id, value) {
            output
                .warn(format!("settings.toml: choices.{}: {error}; its default is used", game.id));
        }
    }
    options
}

/// A game's keys as the player has bound them, and a line for each mapping that is wrong.
pub(crate) fn bindings_for(
    game: &Descriptor,
    settings: &Settings,
    caps: Caps,
) -> (Bindings, Vec<String>) {
    let mut bindings = Bindings::defaults(game.controls);
    bindings.caps = caps;
    let mut problems = Vec::new();
    for (group, of_menu) in [(MENU_KEYS, true), (game.id, false)] {
        let Some(changes) = settings.keys.get(group) else { continue };
        for error in bindings.apply(of_menu, changes) {
            problems
                .push(format!("settings.toml: keys.{group}: {error}; its default keys are used"));
        }
    }
    (bindings, problems)
}
