//! Starting a run of the chosen game.

use super::arcade::Arcade;
use super::local_game::LocalGame;
use super::screen::{Next, refuse};
use crate::driver::{Challenge, Run};
use crate::engine::{Audience, LevelFile, Options, Setup};
use crate::store::read_level;

/// Starts a new game with these options, or says why it cannot.
pub(super) fn start(arcade: &mut Arcade, options: Options) -> Next {
    let setup = arcade.setup(options);
    start_from(arcade, setup)
}

/// Starts a new game on a level that has no file.
pub(super) fn start_on(arcade: &mut Arcade, options: Options, level: LevelFile) -> Next {
    let setup = Setup { level: Some(level), ..arcade.setup(options) };
    begin_with_level(arcade, Ok(setup))
}

/// Starts a game with one option changed: from the run's options, or else from the start menu's. A
/// game with sequels hands on what it wants to keep.
pub(super) fn start_with(arcade: &mut Arcade, option: &str, value: &str) -> Next {
    let local = arcade.playing.local();
    let mut options = local.map_or_else(|| plain_options(arcade), |local| options_of(&local.run));
    let sequels = local.and_then(|local| local.run.game().sequels());
    let carried = sequels.map(|game| game.carried_to_another_level());
    if let Err(message) = options.set(option, value) {
        return refuse(arcade, message);
    }
    let setup = Setup { carried, ..arcade.setup(options) };
    start_from(arcade, setup)
}

/// Plays on from the run: by its sequel `index` if the game has sequels, or else afresh.
pub(super) fn play_again(arcade: &mut Arcade, index: usize) -> Next {
    let seed = arcade.next_seed();
    let Some(local) = arcade.playing.local() else { return Next::Stay };
    if let Some(challenge) = local.run.challenge() {
        return start_challenge(arcade, challenge);
    }
    let Some((sequels, setup)) = local.run.game().sequels().zip(local.run.setup()) else {
        return start(arcade, options_of(&local.run));
    };
    let setup = Setup { progress: arcade.store.progress(arcade.game().id), ..setup };
    let run = Run::new(arcade.game(), &sequels.sequel(index, &setup, seed));
    begin(arcade, run)
}

/// Starts a try at a daily challenge, of any game.
pub(super) fn start_challenge(arcade: &mut Arcade, challenge: Challenge) -> Next {
    arcade.select(challenge.game);
    begin(arcade, Run::daily(challenge, Audience::Player))
}

fn begin(arcade: &mut Arcade, run: Result<Run, String>) -> Next {
    match run {
        Ok(run) => arcade.begin(LocalGame::new(run, None)),
        Err(message) => return refuse(arcade, message),
    }
    Next::Play
}

/// Goes on without the game's long search, if it is in one that a person may cancel.
pub(super) fn cancel_search(arcade: &mut Arcade) -> Option<Next> {
    let run = &arcade.playing.local().filter(|local| local.is_attended())?.run;
    let setup = run.game().sequels()?.without_search(&run.setup()?)?;
    let run = Run::new(arcade.game(), &setup);
    Some(begin(arcade, run))
}

/// Reads the level that a setup names, and starts the game.
fn start_from(arcade: &mut Arcade, setup: Setup) -> Next {
    let level = read_level(&setup.options, Some(&arcade.store));
    begin_with_level(arcade, level.map(|level| Setup { level, ..setup }))
}

fn begin_with_level(arcade: &mut Arcade, setup: Result<Setup, String>) -> Next {
    match setup.and_then(|setup| Run::new(arcade.game(), &setup)) {
        Ok(run) => {
            arcade.begin_from_files(LocalGame::new(run, None));
            Next::Play
        }
        Err(message) => refuse(arcade, message),
    }
}

/// The start menu's options, but in the default mode if another could be the level maker.
fn plain_options(arcade: &Arcade) -> Options {
    let mut options = arcade.selected.options.clone();
    if let Some(tools) = arcade.game().level_tools {
        for (id, _) in tools.making {
            options.reset(id);
        }
    }
    options
}

/// The options for another game like this one. After a loaded game, those are the defaults.
fn options_of(run: &Run) -> Options {
    run.setup().map_or_else(|| Options::defaults(run.descriptor().options), |setup| setup.options)
}
