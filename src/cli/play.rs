//! `blitcade` and `blitcade play`: the arcade in a window.

use lexopt::Parser;

use super::args::{self, Args, Caller};
use super::command::{Command, CommandResult};
use super::{crash, lan, list};
use crate::app::{App, AppConfig};
use crate::driver::{Replay, state_line};
use crate::engine::{Audience, Setup};
use crate::platform::console::{self, Failure, Results};
use crate::platform::{SystemClipboard, Udp, clock, run_in_window};
use crate::store::Store;

pub(super) static COMMAND: Command = Command {
    name: "play",
    arguments: "GAME [options]",
    summary: "open the window straight into play",
    details: || format!("Options:\n{}\n{}", args::help(Caller::Play), list::in_words()),
    run: play,
};

pub(super) fn launcher(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let args = Args::parse(parser, Caller::Launcher)?;
    let mut app = App::new(open_store(&args), config(&args));
    run_to_the_end(&mut app, &args, results)
}

/// Opens the window at the viewer.
pub(super) fn watch(replay: Replay, args: &Args, results: &mut Results) -> CommandResult {
    let mut app = App::new(open_store(args), config(args));
    app.watch(replay);
    run_to_the_end(&mut app, args, results)
}

/// Runs the arcade in its window, and stores the work in hand however that ends.
fn run_to_the_end(app: &mut App, args: &Args, results: &mut Results) -> CommandResult {
    let result = run_in_window(app, args.muted, results);
    for warning in app.close() {
        console::warn(&warning);
    }
    result
}

fn play(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let args = Args::parse(parser, Caller::Play)?;
    args.game()?;
    let store = open_store(&args);
    let setup = setup(&args, &store)?;
    let run = args.start(&setup)?;
    let mut app = match lan::connect(&args, &setup, &run, &store.settings().last_name)? {
        Some(online) => {
            // A network game counts the ticks itself.
            let mut app = App::new(store, AppConfig { ticks: None, ..config(&args) });
            app.play_online(online);
            app
        }
        None => {
            let autopilot = args.autopilot(run.script_parser())?;
            let mut app = App::new(store, config(&args));
            app.play(run, autopilot);
            app
        }
    };
    let result = run_to_the_end(&mut app, &args, results);
    conclude(&app, result, &args, results)
}

/// A person gets the game that the launcher would give; the bot and scripts get that of `run`.
fn setup(args: &Args, store: &Store) -> Result<Setup, Failure> {
    let mut setup = args.setup(clock::fresh_seed(), Some(store))?;
    if args.is_attended() {
        setup.audience = Audience::Player;
        setup.progress = store.progress(args.game()?.id);
        setup.memory = store.settings().choices.get(args.game()?.id).cloned().unwrap_or_default();
    }
    Ok(setup)
}

fn open_store(args: &Args) -> Store {
    let store = Store::open(args.data_dir.clone());
    crash::report_panics(Some(store.dir().to_owned()));
    store
}

/// Saves, reports and prints once the window has closed.
fn conclude(app: &App, result: CommandResult, args: &Args, results: &mut Results) -> CommandResult {
    let saved = app.last_run().map_or(Ok(()), |run| args.write_save(run));
    let recorded = args.write_replay(|| app.last_replay());
    saved.and(recorded).and(result)?;
    if let Some(message) = app.failure() {
        return Err(message.to_owned().into());
    }
    match app.last_game() {
        Some(game) if args.ticks.is_some() && !args.trace => results.line(&state_line(game)),
        _ => Ok(()),
    }
}

fn config(args: &Args) -> AppConfig {
    let &Args { window, trace, ticks, .. } = args;
    let network = Box::new(Udp);
    let seed = clock::fresh_seed();
    AppConfig {
        today: clock::today,
        utc_today: clock::utc_today,
        seed,
        network,
        clipboard: Box::new(SystemClipboard::default()),
        window,
        trace,
        ticks,
    }
}
