//! Carries out what games ask for: saves, levels, codes and choices.

use std::path::Path;

use super::menu_screen::{Entry, MenuScreen};
use super::run::Run;
use super::screen::Next;
use super::{Arcade, dialogs, pause};
use crate::assets::arcade::sounds;
use crate::driver::Stage;
use crate::engine::{MenuEntry, OptionSpec, Options, Request, SaveSlot};
use crate::store::{Saved, name_in_stem, read_save, save_text};
use crate::text::printable;
use crate::ui::Icon;

/// The longest code and level name, in characters.
const CODE_LIMIT: usize = 20;
const LEVEL_NAME_LIMIT: usize = 32;

/// The rows that a game adds to a menu.
pub(super) fn entries(entries: &'static [MenuEntry]) -> impl Iterator<Item = Entry> {
    entries
        .iter()
        .map(|entry| Entry::button(entry.label, |arcade| carry_out(entry.request, arcade)))
}

pub(super) fn carry_out(request: Request, arcade: &mut Arcade) -> Next {
    match request {
        Request::Pause => pause::open(arcade),
        Request::Save(SaveSlot::Manual) => save(SaveSlot::Manual, arcade),
        Request::Save(SaveSlot::Automatic) => autosave(arcade),
        Request::Load(slot) => load(slot, arcade),
        Request::Remember { key, value } => {
            arcade.remember(key, value);
            Next::Stay
        }
        Request::AskForCode => dialogs::prompt("Enter a code", CODE_LIMIT, enter_code),
        Request::StoreLevel => dialogs::prompt("Name this level", LEVEL_NAME_LIMIT, name_level),
        Request::ChooseLevel => choose_level(),
        Request::PlayWith { option, value } => play_with(option, value, arcade),
    }
}

/// Each value of an option with its label: for a level, the saved ones too.
pub(super) fn values(spec: &OptionSpec, arcade: &Arcade) -> Vec<(String, String)> {
    let named = spec.choices().iter().map(|choice| (choice.id.to_owned(), choice.label.to_owned()));
    let saved = if spec.is_level() { arcade.store.levels() } else { Vec::new() };
    named.chain(saved.iter().map(|path| (path.display().to_string(), level_label(path)))).collect()
}

pub(super) fn level_label(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    printable(&format!("★ {}", name_in_stem(&stem)))
}

fn slot_name(slot: SaveSlot) -> &'static str {
    match slot {
        SaveSlot::Manual => "manual",
        SaveSlot::Automatic => "auto",
    }
}

fn save(slot: SaveSlot, arcade: &mut Arcade) -> Next {
    let Some(text) =
        arcade.current_run().and_then(|run| save_text(&*run.stage.game, run.was_helped))
    else {
        return Next::Stay;
    };
    match (arcade.store.write_save(arcade.game.id, slot_name(slot), &text), slot) {
        (Ok(()), SaveSlot::Manual) => arcade.toasts.tell(Icon::Tick, "Game saved".into()),
        (Ok(()), SaveSlot::Automatic) => {}
        (Err(message), SaveSlot::Manual) => return arcade.refuse(message),
        (Err(message), SaveSlot::Automatic) => arcade.warn(message),
    }
    Next::Stay
}

/// Saves, unless that would replace another run's save without leave.
fn autosave(arcade: &mut Arcade) -> Next {
    let is_taken = arcade.store.save_path(arcade.game.id, slot_name(SaveSlot::Automatic)).exists();
    let decide = |arcade: &mut Arcade, may: bool| {
        arcade.run.iter_mut().for_each(|run| run.may_autosave = Some(may));
        if may { save(SaveSlot::Automatic, arcade) } else { Next::Stay }
    };
    match arcade.run.as_ref().and_then(|run| run.may_autosave) {
        None if is_taken => {
            let question = "An earlier game has an automatic save. Replace it with this game's?";
            dialogs::confirm("Automatic save", question, move |arcade, may| {
                let _ = decide(arcade, may);
                Next::Close
            })
        }
        decided => decide(arcade, decided.unwrap_or(true)),
    }
}

/// A save that cannot be read leaves the running game and the file as they are.
fn load(slot: SaveSlot, arcade: &mut Arcade) -> Next {
    let path = arcade.store.save_path(arcade.game.id, slot_name(slot));
    if !path.exists() {
        return arcade.refuse("There is no such save yet.".into());
    }
    match read_save(arcade.game, &path) {
        Ok(Saved { game, was_helped }) => {
            let setup = arcade.setup(Options::defaults(arcade.game.options));
            let mut run = Run::new(Stage::new(arcade.game, game), setup, None);
            run.was_helped = was_helped;
            run.may_autosave = (slot == SaveSlot::Automatic).then_some(true);
            arcade.toasts.tell(Icon::Tick, "Game loaded".into());
            arcade.begin(run)
        }
        Err(message) => arcade.refuse(message),
    }
}

fn enter_code(arcade: &mut Arcade, code: &str) -> Next {
    let answer = arcade.run.as_mut().and_then(|run| run.enter_code(code));
    arcade.sound(if answer.is_some() { sounds::HIGH_SCORE } else { sounds::MENU_REFUSE });
    arcade.toasts.tell(Icon::Padlock, answer.unwrap_or("Nothing happens.").into());
    Next::Close
}

fn name_level(arcade: &mut Arcade, name: &str) -> Next {
    if !arcade.store.level_path(name).exists() {
        store_level(arcade, name);
        return Next::Close;
    }
    let (name, question) = (name.to_owned(), format!("Replace the saved level \"{name}\"?"));
    dialogs::confirm("Level exists", &question, move |arcade, replace| {
        if !replace {
            return Next::Close;
        }
        store_level(arcade, &name);
        Next::Play
    })
}

fn store_level(arcade: &mut Arcade, name: &str) {
    let Some(text) = arcade.stage().and_then(|stage| stage.game.level_text(name)) else {
        return;
    };
    match arcade.store.write_level(name, &text) {
        Ok(path) => {
            arcade.run.iter_mut().for_each(|run| run.stored_level = run.level());
            arcade.toasts.tell(Icon::Tick, printable(&format!("Saved {}", path.display())));
        }
        Err(message) => drop(arcade.refuse(message)),
    }
}

fn choose_level() -> Next {
    Next::open(MenuScreen::window("Choose a level", |arcade| {
        let levels = arcade.game.level_option().into_iter().flat_map(|spec| {
            values(spec, arcade).into_iter().map(move |(value, label)| {
                let open = move |arcade: &mut Arcade| play_with(spec.id, &value, arcade);
                Entry::button(label, move |arcade| unless_unsaved(arcade, open.clone()))
            })
        });
        levels.chain([Entry::back()]).collect()
    }))
}

/// Does something that drops the run, after asking if it has a level that is not saved.
pub(super) fn unless_unsaved(
    arcade: &mut Arcade,
    go_on: impl Fn(&mut Arcade) -> Next + Clone + 'static,
) -> Next {
    if !arcade.current_run().is_some_and(Run::has_unsaved_level) {
        return go_on(arcade);
    }
    let question = "This level has changes that are not saved. Give them up?";
    dialogs::confirm(
        "Not saved",
        question,
        move |arcade, is_sure| if is_sure { go_on(arcade) } else { Next::Play },
    )
}

fn play_with(option: &str, value: &str, arcade: &mut Arcade) -> Next {
    let mut options =
        arcade.current_run().map_or(&arcade.options, |run| &run.setup.options).clone();
    match options.set(option, value) {
        Ok(()) => arcade.start(options),
        Err(message) => arcade.refuse(message),
    }
}
