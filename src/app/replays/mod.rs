//! Finding replays, and the rows that lead to the viewer.

mod keys;
mod toolbar;
mod viewer;

use std::path::{Path, PathBuf};

use super::arcade::Arcade;
use super::menu_screen::{Entry, MenuScreen};
use super::screen::{Next, refuse};
use crate::driver::Replay;
use crate::engine::Descriptor;
use crate::store::{BoardId, ReplaySlot, Store};
use crate::text::excerpt;

/// How many days back the list goes for daily challenges.
const LISTED_DAYS: i64 = 31;

pub(super) fn watch(replay: Replay) -> Next {
    Next::open(viewer::Viewer::new(replay))
}

/// Opens the viewer, or says what is wrong with the file.
pub(super) fn watch_file(path: &Path, arcade: &mut Arcade) -> Next {
    match Replay::read(path) {
        Ok(replay) if replay.game.id == arcade.game().id => watch(replay),
        Ok(replay) => refuse(arcade, format!("That is a replay of {}.", replay.game.title)),
        Err(message) => refuse(arcade, message),
    }
}

/// The results screen's row.
pub(super) fn run_entry() -> Entry {
    Entry::button("Watch the replay", |arcade| arcade.replay().map_or(Next::Stay, watch))
}

/// The row that lists the chosen game's replays. Those of its scores are on the boards.
pub(super) fn list_entry() -> Entry {
    let open = |arcade: &mut Arcade| {
        let rows = rows(arcade);
        let entry = |ReplayRow { label, about, path }| {
            Entry::button(label, move |arcade| watch_file(&path, arcade)).showing(about)
        };
        Next::open(MenuScreen::window("Replays", move |_| {
            let entries = rows.iter().cloned().map(entry).chain([Entry::back()]);
            entries.map(|entry| entry.with_help(HELP)).collect()
        }))
    };
    Entry::button("Replays", open)
}

const HELP: &str =
    "Files in the data folder's replays/ are listed too. A score's replay is on its board.";

/// A line of the list.
#[derive(Clone)]
struct ReplayRow {
    label: String,
    about: String,
    path: PathBuf,
}

fn rows(arcade: &Arcade) -> Vec<ReplayRow> {
    let path = |slot| arcade.store.replay_path(arcade.game().id, slot);
    let mut files = vec![(Some("Last run".to_owned()), path(ReplaySlot::Last))];
    files.extend(arcade.store.kept_replays().into_iter().map(|path| (None, path)));
    for date in (0..LISTED_DAYS).map(|days| arcade.utc_today().plus_days(-days)) {
        files.push((Some(format!("Daily {date}")), path(ReplaySlot::Daily(date))));
    }
    files.retain(|(_, path)| path.is_file());
    files.into_iter().filter_map(|(label, path)| row(arcade.game(), label, path)).collect()
}

/// A replay of another game has no row. A file that cannot be read has one, which tells why.
fn row(game: &Descriptor, label: Option<String>, path: PathBuf) -> Option<ReplayRow> {
    let about = match Replay::read(&path) {
        Ok(replay) if replay.game.id != game.id => return None,
        Ok(replay) if replay.practice.is_some() => format!("{}, practice", replay.score),
        Ok(replay) => format!("{} by {}", replay.score, excerpt(&replay.name)),
        Err(_) => "Cannot be read".to_owned(),
    };
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let own_name = excerpt(stem.trim_start_matches(game.id).trim_start_matches('-'));
    Some(ReplayRow { label: label.unwrap_or(own_name), about, path })
}

/// The replay of the highest score that has one, among the leaders of a game's boards.
pub(super) fn best(store: &Store, game: &Descriptor) -> Option<Replay> {
    let leader = |board| store.board(&BoardId::of(game, &board)).into_iter().next();
    let mut leaders: Vec<_> = (game.boards)().into_iter().filter_map(leader).collect();
    leaders.sort_unstable_by_key(|score| score.points);
    let paths = leaders.iter().rev().map(|it| store.replay_path(game.id, ReplaySlot::Score(it.id)));
    paths.filter_map(|path| Replay::read(&path).ok()).find(|replay| replay.game.id == game.id)
}
