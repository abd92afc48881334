//! Saving a level, and opening a built-in one, a saved one or a draft.

use std::path::{Path, PathBuf};

use super::arcade::Arcade;
use super::local_game::LocalGame;
use super::menu_screen::{Entry, MenuScreen};
use super::screen::{Next, refuse};
use super::{dialogs, launch};
use crate::engine::{LevelFile, LevelTools, NO_STORY, OptionSpec, Options};
use crate::store::{Note, Unfinished, WorkFile, level_name};
use crate::text::printable;
use crate::ui::Icon;

/// The longest level name, in characters.
pub(super) const NAME_LIMIT: usize = 32;
/// The level option's value for a level that has no file yet.
const NEW_LEVEL: &str = "(new)";

/// Each value of an option with its label: for a level, the saved ones too.
pub(super) fn values(spec: &OptionSpec, arcade: &Arcade) -> Vec<(String, String)> {
    let named = spec.choices().iter().map(|choice| (choice.id.to_owned(), choice.label.to_owned()));
    let saved = if spec.is_level() { arcade.store.levels() } else { Vec::new() };
    named.chain(saved.iter().map(|path| (path.display().to_string(), level_label(path)))).collect()
}

pub(super) fn level_label(path: &Path) -> String {
    format!("★ {}", level_name(path))
}

/// The row that saves the level of the game on screen, if that game has an editor.
pub(super) fn save_entry(arcade: &Arcade) -> Option<Entry> {
    arcade.playing.scene()?.game.editor()?;
    Some(Entry::button("Save this level", ask_for_name))
}

/// Offers the name under which the level was last saved.
pub(super) fn ask_for_name(arcade: &mut Arcade) -> Next {
    dialogs::prompt_offering("Name this level", (&arcade.level_work.name, NAME_LIMIT), save_as)
}

fn save_as(arcade: &mut Arcade, name: &str) -> Next {
    let is_own = arcade.level_work.owns_name && arcade.level_work.name == name;
    if is_own || !arcade.store.level_path(name).exists() {
        write(arcade, name);
        return Next::Close;
    }
    let question = format!("Replace the saved level \"{name}\"?");
    let name = name.to_owned();
    dialogs::confirm("Level exists", &question, move |arcade, replace| {
        if !replace {
            return Next::Close;
        }
        write(arcade, &name);
        Next::Play
    })
}

fn write(arcade: &mut Arcade, name: &str) {
    let Some(editor) = arcade.playing.scene().and_then(|scene| scene.game.editor()) else { return };
    match arcade.store.write_level(name, &editor.level_text(name)) {
        Ok(path) => {
            arcade.level_work.mark_saved(editor, name);
            arcade.output.tell(Icon::Tick, printable(&format!("Saved {}", path.display())));
        }
        Err(message) => arcade.output.refuse(message),
    }
}

/// Puts the code of the editor's level on the clipboard, under the name that it was last saved as.
pub(super) fn copy_code(arcade: &mut Arcade) -> Next {
    let editor = arcade.playing.scene().and_then(|scene| scene.game.editor());
    let Some((editor, tools)) = editor.zip(arcade.game().level_tools) else {
        return Next::Stay;
    };
    let level = match (tools.read)(&editor.draft().text) {
        Ok(level) => level,
        Err(error) => return refuse(arcade, error.to_string()),
    };
    let saved_as = Some(arcade.level_work.name.as_str()).filter(|name| !name.is_empty());
    put_on_clipboard(&level.code(saved_as.unwrap_or(level.name())), arcade);
    Next::Stay
}

pub(super) fn put_on_clipboard(code: &str, arcade: &mut Arcade) {
    match arcade.clipboard().write(code) {
        Ok(()) => {
            let message =
                format!("Copied a code of {} characters. Send it to a friend.", code.len());
            arcade.output.tell(Icon::Tick, message);
        }
        Err(cause) => arcade.output.refuse(format!("Cannot copy: {cause}")),
    }
}

/// The player's options, with those of `mode` and with this level.
pub(super) fn options_with(arcade: &Arcade, mode: &[(&str, &str)], level: &str) -> Options {
    let mut options = arcade.selected.options.clone();
    let level = arcade.game().level_option().map(|spec| (spec.id, level));
    for (id, value) in mode.iter().copied().chain(level) {
        options.set(id, value).expect("a test opens a level in each way");
    }
    options
}

/// Opens the maker on a level with nothing in it.
pub(super) fn make_new(tools: &LevelTools, arcade: &mut Arcade) -> Next {
    let options = options_with(arcade, tools.making, NEW_LEVEL);
    launch::start_on(arcade, options, LevelFile { path: String::new(), text: (tools.blank)() })
}

/// Lists the built-in levels, the drafts and the saved levels.
pub(super) fn choose() -> Next {
    Next::open(MenuScreen::window("Choose a level", |arcade| {
        let Some(spec) = arcade.game().level_option() else { return vec![Entry::back()] };
        let entry = |(value, label): (String, String)| {
            let open = move |arcade: &mut Arcade| launch::start_with(arcade, spec.id, &value);
            Entry::button(label, move |arcade| unless_unsaved(arcade, open.clone()))
        };
        let mut entries: Vec<_> = values(spec, arcade).into_iter().map(entry).collect();
        let after_built_in = spec.choices().len();
        entries.splice(after_built_in..after_built_in, draft_entries(arcade));
        entries.push(Entry::back());
        entries
    }))
}

/// The row that opens the latest level that was not saved, if there is one.
pub(super) fn latest_draft_entry(arcade: &Arcade) -> Option<Entry> {
    let path = drafts(arcade).into_iter().next()?;
    let about = Note::About.read(&path).unwrap_or_default();
    let entry = Entry::button("Your draft", move |arcade| open_draft(&path, arcade));
    Some(entry.showing(about).with_help("Go on with the level that you have not saved."))
}

/// The row that lists the drafts, if there are several.
pub(super) fn drafts_entry(arcade: &Arcade) -> Option<Entry> {
    let entries = |arcade: &Arcade| draft_entries(arcade).chain([Entry::back()]).collect();
    let open = move |_: &mut Arcade| Next::open(MenuScreen::window("Drafts", entries));
    let entry = Entry::button("Drafts", open).with_help("Your levels that are not saved.");
    (drafts(arcade).len() > 1).then_some(entry)
}

/// The latest first, without that of the level on screen.
pub(super) fn drafts(arcade: &Arcade) -> Vec<PathBuf> {
    let mut drafts = arcade.store.unfinished(Unfinished::Level, arcade.game().id);
    let own = arcade.playing.scene().and(arcade.level_work.draft.as_ref()).map(WorkFile::path);
    drafts.retain(|path| Some(path.as_path()) != own);
    drafts
}

fn draft_entries(arcade: &Arcade) -> impl Iterator<Item = Entry> + use<> {
    drafts(arcade).into_iter().map(|path| {
        let label = format!("Draft: {}", Note::About.read(&path).unwrap_or_default());
        let open = move |arcade: &mut Arcade| open_draft(&path, arcade);
        Entry::button(label, move |arcade| unless_unsaved(arcade, open.clone()))
    })
}

/// Opens the editor as it was, with no story first. Options that the draft does not give are the
/// start menu's.
fn open_draft(path: &Path, arcade: &mut Arcade) -> Next {
    let plain_mode = arcade.game().level_tools.map_or(&[][..], |tools| tools.playing);
    let mut options = options_with(arcade, plain_mode, &path.to_string_lossy());
    let noted = Note::Options.read(path).unwrap_or_default();
    for (id, value) in noted.split(' ').filter_map(|word| word.split_once('=')) {
        // A value that was edited into a wrong one leaves the start menu's.
        let _ = options.set(id, value);
    }
    let _ = options.set(NO_STORY.id, NO_STORY.default);
    launch::start(arcade, options)
}

/// Does something that leaves the editor, after asking if its level is not saved.
pub(super) fn unless_unsaved(
    arcade: &mut Arcade,
    go_on: impl Fn(&mut Arcade) -> Next + Clone + 'static,
) -> Next {
    if !arcade.playing.local().is_some_and(LocalGame::is_editing) || !arcade.level_work.is_unsaved()
    {
        return go_on(arcade);
    }
    let question = "This level is not saved, and stays only as a draft. Leave it?";
    dialogs::ask("Not saved", question, move |_| {
        vec![
            Entry::button("No", |_| Next::Play),
            Entry::button("Yes", go_on.clone()),
            Entry::button("Save it first", |arcade| ask_for_name(arcade).instead()),
        ]
    })
}
