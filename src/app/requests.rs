//! Executes what games ask for: saves, levels, codes and choices.

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::screen::Next;
use super::{dialogs, launch, level_browser, levels, saves};
use crate::assets::arcade::sounds;
use crate::engine::{Command, MenuEntry, Request};
use crate::ui::Icon;

/// The longest code, in characters.
const CODE_LIMIT: usize = 20;

/// The rows that a game adds to a menu.
pub(super) fn entries(entries: &'static [MenuEntry]) -> impl Iterator<Item = Entry> {
    entries.iter().map(|entry| Entry::button(entry.label, |arcade| execute(entry.request, arcade)))
}

pub(super) fn execute(request: Request, arcade: &mut Arcade) -> Next {
    match request {
        // Only play itself can be paused, and it answers this.
        Request::Pause => Next::Stay,
        Request::Save(slot) => saves::save(slot, arcade),
        Request::Load(slot) => saves::load(slot, arcade),
        Request::Remember { key, value } => {
            arcade.remember(key, value);
            Next::Stay
        }
        Request::AskForCode => dialogs::prompt("Enter a code", CODE_LIMIT, enter_code),
        Request::StoreLevel => levels::ask_for_name(arcade),
        Request::ChooseLevel => levels::choose(),
        Request::BrowseLevels => level_browser::open(arcade),
        Request::CopyLevelCode => levels::copy_code(arcade),
        Request::PlayWith { option, value } => launch::start_with(arcade, option, value),
    }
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
