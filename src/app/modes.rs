//! The chosen game's modes: the options that each starts with, and the board that it plays for.

use super::arcade::Arcade;
use super::screen::Next;
use super::{launch, levels, medals};
use crate::driver::Run;
use crate::engine::{Board, Descriptor, ModeCard, Options, Progress, Setup, SetupRow};

/// The mode that these options are of, by its place among the game's cards.
pub(super) fn index_of(game: &Descriptor, options: &Options) -> Option<usize> {
    game.front.modes.iter().position(|mode| mode.matches(options))
}

/// The player's options as `mode` takes them. One that its second step does not offer, though
/// another mode's does, has its default: a first day of 9 must not reach the horde. So has one
/// whose value is locked.
pub(super) fn options_for(arcade: &Arcade, mode: &ModeCard) -> Options {
    let game = arcade.game();
    let mut options = arcade.selected.options.clone();
    for (id, value) in mode.options {
        options.set(id, value).expect("a test starts every mode");
    }
    let offered = mode.rows(&options);
    for row in game.front.modes.iter().flat_map(|other| other.setup) {
        if offered.iter().all(|it| it.option != row.option) {
            options.reset(row.option);
        }
    }
    for row in offered {
        if lock(arcade, row, &options, options.get(row.option)).is_some() {
            options.reset(row.option);
        }
    }
    options
}

/// How to unlock a value of `row`, if it is locked beside these options.
pub(super) fn lock(
    arcade: &Arcade,
    row: &SetupRow,
    options: &Options,
    value: &str,
) -> Option<&'static str> {
    let memory = &arcade.settings().choices.get(arcade.game().id).cloned().unwrap_or_default();
    let earned = medals::earned(&arcade.store, arcade.game());
    let medals: Vec<&str> = earned.iter().map(|medal| medal.id).collect();
    let stages = &arcade.store.progress(arcade.game().id);
    (row.lock)(value, &Progress { options, memory, stages, medals: &medals })
}

/// Starts a game of this mode, which the title screen then opens on.
pub(super) fn play(arcade: &mut Arcade, mode: &ModeCard) -> Next {
    for (id, value) in mode.options {
        if arcade.selected.options.get(id) != *value {
            arcade.remember(id, value);
        }
    }
    let options = options_for(arcade, mode);
    match arcade.game().level_tools.filter(|tools| tools.making == mode.options) {
        Some(tools) => levels::make_new(tools, arcade),
        None => launch::start(arcade, options),
    }
}

/// The board that a game with these options is for, or `None` if it is practice. The game's own
/// rules say which, so one is made and asked.
pub(super) fn board_for(game: &'static Descriptor, options: Options) -> Option<Board> {
    let setup = Setup { options, ..Setup::new(game.options, 0) };
    Run::new(game, &setup).ok()?.game().board()
}
