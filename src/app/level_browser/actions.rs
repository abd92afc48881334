//! What can be done with a level in the browser.

use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::shelf::{Listed, Source};
use crate::app::arcade::Arcade;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::screen::{Next, refuse};
use crate::app::{dialogs, launch, levels};
use crate::engine::LevelTools;
use crate::gfx::Rect;
use crate::store::{LEVEL_LIMIT_BYTES, level_name};
use crate::text::{printable, read_file};
use crate::ui::{Canvas, Icon, Ink};

/// The room above a level's menu for its name and its thumbnail, in pixels.
const HEADING_HEIGHT: i32 = 102;

/// Does something with a level.
type Action = fn(&Rc<Listed>, &mut Arcade) -> Next;

/// Opens the menu of one level.
pub(super) fn menu(source: Source, tools: &'static LevelTools) -> Next {
    let listed = Rc::new(Listed::new(source, tools));
    let shown = Rc::clone(&listed);
    let heading = move |canvas: &mut Canvas, arcade: &Arcade, area: Rect| {
        let ink = Ink::large(arcade.game().accent).centred();
        let name = canvas.shortened(&shown.name(), area.w, ink);
        canvas.text(&name, area.x + area.w / 2, area.y, ink);
        shown.draw(canvas, Rect::new(area.x + 4, area.y + 24, area.w - 8, 72));
    };
    Next::open(MenuScreen::new(move |_| entries(&listed), HEADING_HEIGHT, heading))
}

fn entries(listed: &Rc<Listed>) -> Vec<Entry> {
    let is_sound = listed.level().is_ok();
    let is_saved = matches!(listed.source, Source::Saved(_));
    let is_own = !matches!(listed.source, Source::BuiltIn(_));
    let rows: [(bool, &str, &str, Action); 6] = [
        (is_sound, "Edit", "Open it in the level maker.", edit),
        (is_sound, "Play", "Run it as it is.", play),
        (is_sound, "Copy its code", "Paste the code into a message to a friend.", copy_code),
        (is_sound && is_saved, "Rename", "Give it another name.", ask_for_name),
        (is_sound, "Make a copy", "Save it again, as a level of your own.", duplicate),
        (is_own, "Delete", "Take it out of this list.", ask_to_delete),
    ];
    let entry = |(_, label, help, action): (bool, &str, &'static str, Action)| {
        let listed = Rc::clone(listed);
        Entry::button(label, move |arcade| action(&listed, arcade)).with_help(help)
    };
    rows.into_iter().filter(|row| row.0).map(entry).chain([Entry::back()]).collect()
}

/// A saved level that is edited from here is saved over its own file with no question.
fn edit(listed: &Rc<Listed>, arcade: &mut Arcade) -> Next {
    let listed = Rc::clone(listed);
    levels::unless_unsaved(arcade, move |arcade| {
        let next = start(&listed.source, listed.tools.making, arcade);
        if let (Next::Play, Source::Saved(path)) = (&next, &listed.source) {
            arcade.level_work.owns_name = *path == arcade.store.level_path(&level_name(path));
        }
        next
    })
}

fn play(listed: &Rc<Listed>, arcade: &mut Arcade) -> Next {
    let listed = Rc::clone(listed);
    levels::unless_unsaved(arcade, move |arcade| {
        start(&listed.source, listed.tools.playing, arcade)
    })
}

fn start(source: &Source, mode: &[(&str, &str)], arcade: &mut Arcade) -> Next {
    let value = match source {
        Source::Draft(path) | Source::Saved(path) => path.display().to_string(),
        Source::BuiltIn(choice) => choice.id.to_owned(),
    };
    let options = levels::options_with(arcade, mode, &value);
    launch::start(arcade, options)
}

fn copy_code(listed: &Rc<Listed>, arcade: &mut Arcade) -> Next {
    share(listed, arcade);
    Next::Close
}

/// Puts a level's code on the clipboard.
pub(super) fn share(listed: &Listed, arcade: &mut Arcade) {
    match listed.level() {
        Ok(level) => levels::put_on_clipboard(&level.code(&listed.name()), arcade),
        Err(message) => arcade.output.refuse(message),
    }
}

fn ask_for_name(listed: &Rc<Listed>, _: &mut Arcade) -> Next {
    let offer = listed.name();
    let listed = Rc::clone(listed);
    let submit = move |arcade: &mut Arcade, name: &str| match rename(&listed, name, arcade) {
        Ok(()) => Next::Close,
        Err(message) => refuse(arcade, message),
    };
    dialogs::prompt_offering("Rename this level", (&offer, levels::NAME_LIMIT), submit).instead()
}

fn rename(listed: &Listed, name: &str, arcade: &mut Arcade) -> Result<(), String> {
    if let Source::Saved(path) = &listed.source {
        arcade.store.rename_level(path, name, &listed.level()?.text(name))?;
        arcade.level_work.follow_rename(&listed.name(), name);
    }
    Ok(())
}

fn duplicate(listed: &Rc<Listed>, arcade: &mut Arcade) -> Next {
    let name = arcade.store.free_level_name(&listed.name());
    match listed.level().and_then(|level| arcade.store.write_level(&name, &level.text(&name))) {
        Ok(_) => arcade.output.tell(Icon::Tick, format!("Saved a copy as \"{name}\"")),
        Err(message) => arcade.output.refuse(message),
    }
    Next::Close
}

fn ask_to_delete(listed: &Rc<Listed>, _: &mut Arcade) -> Next {
    let (Source::Draft(path) | Source::Saved(path)) = listed.source.clone() else {
        return Next::Close;
    };
    let answer = move |arcade: &mut Arcade, is_sure| {
        if is_sure {
            delete(&path, arcade);
        }
        Next::Close
    };
    dialogs::confirm("Delete", &format!("Delete \"{}\"?", listed.name()), answer).instead()
}

fn delete(path: &Path, arcade: &mut Arcade) {
    match arcade.store.delete_level(path) {
        Ok(kept) => {
            arcade.output.tell(Icon::Tick, printable(&format!("Moved to {}", kept.display())));
        }
        Err(message) => arcade.output.refuse(message),
    }
}

/// Saves the level whose code is on the clipboard, unless it is saved already. Returns its path.
pub(super) fn paste(tools: &LevelTools, arcade: &mut Arcade) -> Result<PathBuf, String> {
    let text = arcade.clipboard().read().map_err(|cause| format!("Cannot paste: {cause}"))?;
    let level = (tools.read_code)(&text).map_err(|error| error.in_file("The clipboard"))?;
    let known = arcade.store.level_path(level.name());
    if read_file(&known, LEVEL_LIMIT_BYTES).is_ok_and(|saved| saved == level.text(level.name())) {
        arcade.output.tell(Icon::Tick, format!("You have \"{}\" already", level.name()));
        return Ok(known);
    }
    let name = arcade.store.free_level_name(level.name());
    let path = arcade.store.write_level(&name, &level.text(&name))?;
    arcade.output.tell(Icon::Tick, format!("Added \"{name}\""));
    Ok(path)
}
