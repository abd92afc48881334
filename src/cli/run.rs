//! `blitcade run`: a game with no window or sound device, as fast as it goes.

use lexopt::Parser;

use super::args::{self, Args, Caller};
use super::command::{Command, CommandResult};
use super::headless::Headless;
use super::{lan, list, run_online};
use crate::app::offered_name;
use crate::driver::{Autopilot, InputSources, Poll, Replay, Run};
use crate::input::Input;
use crate::net::Online;
use crate::platform::console::{Failure, Results};
use crate::platform::{clock, signals};

/// An hour of play.
const DEFAULT_TICKS: u64 = 216_000;

pub(super) static COMMAND: Command = Command {
    name: "run",
    arguments: "GAME [options]",
    summary: "play with no window or sound device, as fast as it goes",
    details: || {
        let ending = "It ends when the game is won or lost, the ticks are spent or the script ends,\n\
                      and prints the last state line.";
        format!("{ending}\n\nOptions:\n{}\n{}", args::help(Caller::Run), list::in_words())
    },
    run,
};

fn run(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let headless = Headless::new(Args::parse(parser, Caller::Run)?);
    let setup = headless.args.setup(0, headless.store.as_ref())?;
    let run = headless.args.start(&setup)?;
    match lan::connect(&headless.args, &setup, &run, &headless.settings.last_name)? {
        Some(online) => headless.play_online(online, results),
        None => headless.play(run, results),
    }
}

impl Headless {
    fn play(mut self, mut run: Run, results: &mut Results) -> CommandResult {
        let autopilot = self.args.autopilot(run.script_parser())?.unwrap_or(Autopilot::Idle);
        let mut sources = InputSources::new(&run, Some(autopilot));
        self.start_recording()?;
        let played = self.step_to_the_end(&mut run, &mut sources, results);
        let recorded =
            self.args.write_replay(|| Some(Replay::of(&run, &self.player_name(), clock::today())));
        match played {
            Ok(()) | Err(Failure::ClosedPipe) => {
                let saved = self.args.write_save(&run);
                saved.and(recorded).and(self.finish(run.game(), results))
            }
            // A save of half a script must not replace the one that was loaded.
            Err(failure) => {
                let _ = self.finish_recording(run.game());
                Err(failure)
            }
        }
    }

    fn step_to_the_end(
        &mut self,
        run: &mut Run,
        sources: &mut InputSources,
        results: &mut Results,
    ) -> CommandResult {
        self.trace(run, results)?;
        while run.steps() < self.args.ticks.unwrap_or(DEFAULT_TICKS)
            && !run.is_over()
            && !signals::stop_requested()
        {
            match sources.poll(run, &mut |_| Some(Input::IDLE))? {
                Poll::Ready(input) => {
                    run.step(&input);
                    self.observe(run.game())?;
                    self.trace(run, results)?;
                }
                Poll::Waiting => {
                    results.flush()?;
                    sources.wait()?;
                }
                Poll::Ended => break,
            }
        }
        Ok(())
    }

    /// A round that breaks off still gives its last confirmed tick, before the failure.
    fn play_online(mut self, mut online: Online, results: &mut Results) -> CommandResult {
        self.start_recording()?;
        online.accessibility = self.stage.effects.accessibility;
        online.record.last_tick.get_or_insert(DEFAULT_TICKS);
        let result = run_online::play(&mut online, &mut self.recorder, results);
        let recorded =
            self.args.write_replay(|| online.record.replay(&self.player_name(), clock::today()));
        let Some(last) = online.record.last.take() else { return result };
        if let Some(stage) = online.stage.take() {
            self.stage = stage;
        }
        drop(online);
        self.finish(&*last, results).and(recorded).and(result)
    }

    /// The name on a replay.
    fn player_name(&self) -> String {
        match &self.store {
            _ if self.args.bot => "The bot".to_owned(),
            Some(store) => offered_name(store),
            None => "A script".to_owned(),
        }
    }
}
