//! `blitcade` and `blitcade play`: the arcade in a window.

use lexopt::Parser;

use super::args::{self, Args, Caller};
use super::{Command, Outcome, Results, crash, lan, list};
use crate::app::{App, AppConfig};
use crate::driver::state_line;
use crate::engine::Audience;
use crate::platform::{Udp, clock, run_in_window};
use crate::store::Store;

pub(super) static COMMAND: Command = Command {
    name: "play",
    arguments: "GAME [options]",
    summary: "open the window straight into play",
    details: || format!("Options:\n{}\n{}", args::help(Caller::Play), list::in_words()),
    run: play,
};

pub(super) fn launcher(parser: &mut Parser, results: &mut Results) -> Outcome {
    let args = Args::parse(parser, Caller::Launcher)?;
    let mut app = App::new(open_store(&args), config(&args));
    run_in_window(&mut app, args.muted, results)
}

fn play(parser: &mut Parser, results: &mut Results) -> Outcome {
    let args = Args::parse(parser, Caller::Play)?;
    let id = args.game()?.id;
    let store = open_store(&args);
    let mut setup = args.setup(clock::fresh_seed(), Some(&store))?;
    if args.is_attended() {
        setup.audience = Audience::Player;
        setup.memory = store.settings().choices.get(id).cloned().unwrap_or_default();
    }
    let stage = args.stage(&setup)?;
    let online = lan::connect(&args, (&setup, &stage), &store.settings().last_name)?;
    let mut app = App::new(store, config(&args));
    match online {
        Some(online) => app.play_online(online),
        None => {
            let pilot = args.pilot(stage.grammar())?;
            app.play(stage, setup, pilot);
        }
    }
    let outcome = run_in_window(&mut app, args.muted, results);
    conclude(&app, outcome, &args, results)
}

fn open_store(args: &Args) -> Store {
    let store = Store::open(args.data_dir.clone());
    crash::report_panics(Some(store.dir().to_owned()));
    store
}

/// Saves, reports and prints once the window has closed.
fn conclude(app: &App, outcome: Outcome, args: &Args, results: &mut Results) -> Outcome {
    let saved = app.stage().map_or(Ok(()), |stage| args.write_save(stage));
    outcome
        .and(saved)
        .and(app.failure().map_or(Ok(()), |message| Err(message.to_owned().into())))?;
    let last = app.stage().filter(|_| args.ticks.is_some() && !args.trace);
    last.map_or(Ok(()), |stage| results.line(&state_line(stage)))
}

fn config(args: &Args) -> AppConfig {
    let &Args { scale, trace, ticks, .. } = args;
    let network = Box::new(Udp);
    AppConfig { today: clock::today, seed: clock::fresh_seed(), network, scale, trace, ticks }
}
