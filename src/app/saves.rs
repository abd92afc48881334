//! Saving and loading the local run, and the rows that continue an earlier one.

use std::path::{Path, PathBuf};

use super::arcade::Arcade;
use super::dialogs;
use super::local_game::LocalGame;
use super::menu_screen::{Entry, MenuScreen};
use super::screen::{Next, refuse};
use crate::driver::{Practice, Run};
use crate::engine::SaveSlot;
use crate::store::{Note, RunId, Unfinished, WorkFile, read_save};
use crate::ui::Icon;

fn slot_name(slot: SaveSlot) -> &'static str {
    match slot {
        SaveSlot::Manual => "manual",
        SaveSlot::Automatic => "auto",
    }
}

fn slot_path(slot: SaveSlot, arcade: &Arcade) -> PathBuf {
    arcade.store.save_path(arcade.game().id, slot_name(slot))
}

/// Saves, but asks first if that would replace another run's save.
pub(super) fn save(slot: SaveSlot, arcade: &mut Arcade) -> Next {
    if slot == SaveSlot::Automatic && arcade.saves.has_declined_autosave {
        return Next::Stay;
    }
    let path = slot_path(slot, arcade);
    let is_own = |text: String| RunId::of_save(&text) == arcade.saves.run_id;
    if path.exists() && !read_save(&path).is_ok_and(is_own) {
        return ask_to_replace(slot, &path);
    }
    write(slot, arcade);
    Next::Stay
}

fn ask_to_replace(slot: SaveSlot, path: &Path) -> Next {
    let (title, save) = match slot {
        SaveSlot::Manual => ("Save", "save"),
        SaveSlot::Automatic => ("Automatic save", "automatic save"),
    };
    let about = Note::About.read(path).map(|about| format!(" ({about:.40})")).unwrap_or_default();
    let question = format!("Replace the {save} of another game{about}?");
    dialogs::confirm(title, &question, move |arcade, is_yes| {
        if is_yes {
            write(slot, arcade);
        } else if slot == SaveSlot::Automatic {
            arcade.saves.has_declined_autosave = true;
        }
        Next::Close
    })
}

fn write(slot: SaveSlot, arcade: &mut Arcade) {
    let text = arcade.playing.local().and_then(|local| arcade.saves.text_of(&local.run));
    let Some(text) = text else { return };
    arcade.saves.is_saved = true;
    match (arcade.store.write_save(arcade.game().id, slot_name(slot), &text), slot) {
        (Ok(()), SaveSlot::Manual) => arcade.output.tell(Icon::Tick, "Game saved".into()),
        (Ok(()), SaveSlot::Automatic) => {}
        (Err(message), SaveSlot::Manual) => arcade.output.refuse(message),
        (Err(message), SaveSlot::Automatic) => arcade.output.warn(message),
    }
}

pub(super) fn load(slot: SaveSlot, arcade: &mut Arcade) -> Next {
    let path = slot_path(slot, arcade);
    if path.exists() {
        load_file(&path, arcade)
    } else {
        refuse(arcade, "There is no such save yet.".into())
    }
}

/// A save that cannot be read leaves the running game and the file as they are.
fn load_file(path: &Path, arcade: &mut Arcade) -> Next {
    let loaded =
        read_save(path).and_then(|text| Ok((Run::load(arcade.game(), text.clone())?, text)));
    let (mut run, text) = match loaded {
        Ok(loaded) => loaded,
        Err(error) => return refuse(arcade, error.in_file(path.display())),
    };
    let run_id = RunId::of_save(&text);
    if arcade.store.has_ended(&run_id) {
        run.mark_practice(Practice::Loaded);
    }
    arcade.begin(LocalGame::new(run, None));
    arcade.saves.run_id = run_id;
    arcade.saves.is_saved = true;
    if suspended(arcade).iter().any(|file| file == path) {
        arcade.saves.continued = Some(WorkFile::new(path, &text));
    }
    arcade.output.tell(Icon::Tick, "Game loaded".into());
    Next::Play
}

fn suspended(arcade: &Arcade) -> Vec<PathBuf> {
    arcade.store.unfinished(Unfinished::Game, arcade.game().id)
}

/// The row that leads a start menu, if a game was left in the middle.
pub(super) fn continue_entry(arcade: &Arcade) -> Option<Entry> {
    let path = suspended(arcade).into_iter().next()?;
    let about = Note::About.read(&path).unwrap_or_default();
    let entry = Entry::button("Continue", move |arcade| load_file(&path, arcade));
    Some(entry.showing(about).with_help("Go on from where you stopped."))
}

/// The row that lists the saves that no other row loads, if there are any.
pub(super) fn earlier_entry(arcade: &Arcade) -> Option<Entry> {
    let open = |_: &mut Arcade| Next::open(MenuScreen::window("Earlier saves", earlier_entries));
    let help = "Other unfinished games, and saves that were replaced.";
    let entry = Entry::button("Earlier saves", open).with_help(help);
    (!earlier_saves(arcade).is_empty()).then_some(entry)
}

/// Each file with its label.
fn earlier_saves(arcade: &Arcade) -> Vec<(&'static str, PathBuf)> {
    let mut saves: Vec<_> =
        suspended(arcade).into_iter().skip(1).map(|path| ("Unfinished game", path)).collect();
    for (slot, labels) in [
        (SaveSlot::Manual, ["Previous save", "Replaced save"]),
        (SaveSlot::Automatic, ["Previous automatic save", "Replaced automatic save"]),
    ] {
        saves.extend(
            labels.into_iter().zip(arcade.store.backup_paths(arcade.game().id, slot_name(slot))),
        );
    }
    saves.retain(|(_, path)| path.is_file());
    saves
}

fn earlier_entries(arcade: &Arcade) -> Vec<Entry> {
    let entry = |(label, path): (&str, PathBuf)| {
        let about = Note::About.read(&path).unwrap_or_default();
        Entry::button(label, move |arcade| load_file(&path, arcade)).showing(about)
    };
    earlier_saves(arcade).into_iter().map(entry).chain([Entry::back()]).collect()
}
