//! Carries out what games ask for: saves, levels, codes and choices.

use std::path::Path;

use super::arcade::Arcade;
use super::local_game::LocalGame;
use super::menu_screen::{Entry, MenuScreen};
use super::screen::{Next, refuse};
use super::{dialogs, launch};
use crate::assets::arcade::sounds;
use crate::driver::Run;
use crate::engine::{Command, MenuEntry, OptionSpec, Request, SaveSlot};
use crate::store::{name_in_stem, read_save};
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
        // Only play itself can be paused, and it answers this.
        Request::Pause => Next::Stay,
        Request::Save(SaveSlot::Manual) => {
            save(SaveSlot::Manual, arcade);
            Next::Stay
        }
        Request::Save(SaveSlot::Automatic) => autosave(arcade),
        Request::Load(slot) => load(slot, arcade),
        Request::Remember { key, value } => {
            arcade.remember(key, value);
            Next::Stay
        }
        Request::AskForCode => dialogs::prompt("Enter a code", CODE_LIMIT, enter_code),
        Request::StoreLevel => dialogs::prompt("Name this level", LEVEL_NAME_LIMIT, name_level),
        Request::ChooseLevel => choose_level(),
        Request::PlayWith { option, value } => launch::start_with(arcade, option, value),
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

fn save(slot: SaveSlot, arcade: &mut Arcade) {
    let Some(text) = arcade.playing.local().and_then(|local| local.run.save()) else { return };
    match (arcade.store.write_save(arcade.game().id, slot_name(slot), &text), slot) {
        (Ok(()), SaveSlot::Manual) => arcade.output.tell(Icon::Tick, "Game saved".into()),
        (Ok(()), SaveSlot::Automatic) => {}
        (Err(message), SaveSlot::Manual) => arcade.output.refuse(message),
        (Err(message), SaveSlot::Automatic) => arcade.output.warn(message),
    }
}

/// Saves, but asks first if that would replace another run's save.
fn autosave(arcade: &mut Arcade) -> Next {
    let is_taken =
        arcade.store.save_path(arcade.game().id, slot_name(SaveSlot::Automatic)).exists();
    match arcade.playing.local().and_then(|local| local.may_autosave) {
        None if is_taken => {
            let question = "An earlier game has an automatic save. Replace it with this game's?";
            dialogs::confirm("Automatic save", question, |arcade, may| {
                decide_autosave(arcade, may);
                Next::Close
            })
        }
        decided => {
            decide_autosave(arcade, decided.unwrap_or(true));
            Next::Stay
        }
    }
}

fn decide_autosave(arcade: &mut Arcade, may: bool) {
    if let Some(local) = arcade.playing.local_mut() {
        local.may_autosave = Some(may);
    }
    if may {
        save(SaveSlot::Automatic, arcade);
    }
}

/// A save that cannot be read leaves the running game and the file as they are.
fn load(slot: SaveSlot, arcade: &mut Arcade) -> Next {
    let path = arcade.store.save_path(arcade.game().id, slot_name(slot));
    if !path.exists() {
        return refuse(arcade, "There is no such save yet.".into());
    }
    let mut local = match read_save(&path).and_then(|text| Run::load(arcade.game(), text)) {
        Ok(run) => LocalGame::new(run, None),
        Err(error) => return refuse(arcade, error.in_file(path.display())),
    };
    local.may_autosave = (slot == SaveSlot::Automatic).then_some(true);
    arcade.output.tell(Icon::Tick, "Game loaded".into());
    arcade.begin(local);
    Next::Play
}

/// A code that the game knows goes into its next tick.
fn enter_code(arcade: &mut Arcade, code: &str) -> Next {
    let Some(local) = arcade.playing.local_mut() else { return Next::Close };
    let answer = local.run.game().cheats().and_then(|game| game.describe_cheat(code));
    local.command = answer.map(|_| Command::Cheat(code.to_owned()));
    arcade.sound(if answer.is_some() { sounds::HIGH_SCORE } else { sounds::MENU_REFUSE });
    arcade.output.tell(Icon::Padlock, answer.unwrap_or("Nothing happens.").into());
    Next::Close
}

fn name_level(arcade: &mut Arcade, name: &str) -> Next {
    if !arcade.store.level_path(name).exists() {
        store_level(arcade, name);
        return Next::Close;
    }
    let question = format!("Replace the saved level \"{name}\"?");
    let name = name.to_owned();
    dialogs::confirm("Level exists", &question, move |arcade, replace| {
        if !replace {
            return Next::Close;
        }
        store_level(arcade, &name);
        Next::Play
    })
}

fn store_level(arcade: &mut Arcade, name: &str) {
    let Some(editor) = arcade.playing.scene().and_then(|scene| scene.game.editor()) else { return };
    let text = editor.level_text(name);
    match arcade.store.write_level(name, &text) {
        Ok(path) => {
            if let Some(local) = arcade.playing.local_mut() {
                local.stored_level = local.level();
            }
            arcade.output.tell(Icon::Tick, printable(&format!("Saved {}", path.display())));
        }
        Err(message) => arcade.output.refuse(message),
    }
}

fn choose_level() -> Next {
    Next::open(MenuScreen::window("Choose a level", |arcade| {
        let levels = arcade.game().level_option().into_iter().flat_map(|spec| {
            values(spec, arcade).into_iter().map(move |(value, label)| {
                let open = move |arcade: &mut Arcade| launch::start_with(arcade, spec.id, &value);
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
    if !arcade.playing.local().is_some_and(LocalGame::has_unsaved_level) {
        return go_on(arcade);
    }
    let question = "This level has changes that are not saved. Give them up?";
    dialogs::confirm(
        "Not saved",
        question,
        move |arcade, is_sure| if is_sure { go_on(arcade) } else { Next::Play },
    )
}
