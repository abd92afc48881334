//! `blitcade replay`: watching a replay, or proving it.

use std::path::Path;

use lexopt::Parser;

use super::args::{self, Args, Caller};
use super::command::{Command, CommandResult};
use super::headless::Headless;
use super::play;
use crate::driver::Replay;
use crate::platform::console::{Failure, Results};
use crate::platform::signals;
use crate::text::ParseError;

pub(super) static COMMAND: Command = Command {
    name: "replay",
    arguments: "FILE [options]",
    summary: "watch a replay, or prove its score with --verify",
    details: || {
        let verifying = "With --verify it prints the last state line, and exits with status 1 if the replay\n\
                         is not what it claims. --trace, --screenshot and --wav need --verify.";
        format!("{verifying}\n\nOptions:\n{}", args::help(Caller::Replay).trim_end())
    },
    run: replay,
};

fn replay(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let args = Args::parse(parser, Caller::Replay)?;
    let path = args.replay.clone().ok_or_else(|| Failure::Usage("name a replay's file".into()))?;
    if args.verify {
        verify(&path, Headless::new(args), results)
    } else if args.trace || args.screenshot.is_some() || args.wav.is_some() {
        Err(Failure::Usage("--trace, --screenshot and --wav need --verify".into()))
    } else {
        play::watch(Replay::read(&path)?, &args, results)
    }
}

fn verify(path: &Path, mut headless: Headless, results: &mut Results) -> CommandResult {
    headless.args.check_outputs(None, headless.store.as_ref())?;
    let replay = Replay::read(path)?;
    let mut run = replay.start();
    headless.start_recording()?;
    headless.trace(&mut run, results)?;
    while !signals::stop_requested() && replay.advance(&mut run) {
        headless.observe(run.game())?;
        headless.trace(&mut run, results)?;
    }
    headless.finish(run.game(), results)?;
    if !replay.has_ended(&run) {
        return Err("stopped before the end, so nothing is proved".to_owned().into());
    }
    Ok(replay.verify(&run).map_err(|cause| ParseError::new(cause).in_file(path.display()))?)
}
