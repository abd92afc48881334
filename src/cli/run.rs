//! `blitcade run`: a game with no window or sound device, as fast as it goes.

use std::path::Path;

use lexopt::Parser;

use super::args::{self, Args, Caller, file_failure};
use super::recorder::Recorder;
use super::{Command, Failure, Outcome, Results, console, lan, list, run_online};
use crate::app::bindings_for;
use crate::assets::Art;
use crate::driver::{Feed, Online, Pilot, Stage, accessibility_for, state_line};
use crate::engine::TICKS_PER_SECOND;
use crate::store::{Settings, Store};
use crate::ui::{Canvas, blank_screen};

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

fn run(parser: &mut Parser, results: &mut Results) -> Outcome {
    let args = Args::parse(parser, Caller::Run)?;
    let mut store = args.data_dir.clone().map(Store::open_to_read);
    store.iter_mut().flat_map(Store::notices).for_each(|notice| console::warn(&notice));
    let settings = store.as_ref().map(Store::settings).cloned().unwrap_or_default();
    let setup = args.setup(0, store.as_ref())?;
    let mut stage = args.stage(&setup)?;
    stage.effects.accessibility = accessibility_for(&settings);
    let online = lan::connect(&args, (&setup, &stage), &settings.last_name)?;
    let pilot = if online.is_some() { None } else { args.pilot(stage.grammar())? };
    let recorder = args.wav.as_deref().map(|path| Recorder::create(path, &settings)).transpose()?;
    let mut run = Run { stage, pilot: pilot.unwrap_or(Pilot::Idle), recorder, args: &args };
    let outcome = match online {
        Some(online) => run.play_online(online, results)?,
        None => Ok(run.play(results)?),
    };
    args.write_save(&run.stage)?;
    if let Some(path) = &args.screenshot {
        screenshot(&run.stage, store.as_ref(), &settings, path)?;
    }
    let last_line = state_line(&run.stage);
    run.recorder.map(|recorder| recorder.finish(&mut run.stage)).transpose()?;
    if args.trace { outcome } else { results.line(&last_line).and(outcome) }
}

/// A game being played with no window.
struct Run<'a> {
    stage: Stage,
    pilot: Pilot,
    recorder: Option<Recorder>,
    args: &'a Args,
}

impl Run<'_> {
    fn play(&mut self, results: &mut Results) -> Outcome {
        let mut ticks_left = self.args.ticks.unwrap_or(DEFAULT_TICKS);
        self.settle(results)?;
        while ticks_left > 0 && !self.stage.is_over() {
            match self.pilot.feed(&mut *self.stage.game)? {
                Feed::Inputs(inputs) => {
                    self.stage.tick(&inputs);
                    self.recorder.as_mut().map(|r| r.record(&mut self.stage)).transpose()?;
                    self.settle(results)?;
                    ticks_left -= 1;
                }
                Feed::Waiting => {
                    results.flush()?;
                    self.pilot.wait()?;
                }
                Feed::Ended => break,
            }
        }
        Ok(())
    }

    /// Fails if no round was begun. If one was, the stage is left with its last confirmed tick, and
    /// the inner outcome says whether it broke off.
    fn play_online(
        &mut self,
        mut online: Online,
        results: &mut Results,
    ) -> Result<Outcome, Failure> {
        online.accessibility = self.stage.effects.accessibility;
        online.record.last_tick.get_or_insert(DEFAULT_TICKS);
        let outcome = run_online::play(&mut online, &mut self.recorder, results);
        let Some(last) = online.record.last else { return outcome.map(Ok) };
        self.stage = match online.stage {
            Some(shown) => Stage { game: last.game, ..shown },
            None => last,
        };
        Ok(outcome)
    }

    /// Lets the game think, and then traces it.
    fn settle(&mut self, results: &mut Results) -> Outcome {
        self.stage.finish_thinking();
        if self.args.trace { results.line(&state_line(&self.stage)) } else { Ok(()) }
    }
}

fn screenshot(stage: &Stage, store: Option<&Store>, settings: &Settings, path: &Path) -> Outcome {
    let (art, skin_problems) = store.map_or((Box::new(Art::new()), Vec::new()), Store::art);
    let (bindings, key_problems) = bindings_for(stage.descriptor, settings);
    skin_problems.iter().chain(&key_problems).for_each(|problem| console::warn(problem));
    let (mut canvas, mut frame) = (Canvas::new(&art), blank_screen());
    stage.draw(&mut canvas, &bindings, TICKS_PER_SECOND as f32);
    canvas.finish(&mut frame);
    std::fs::write(path, frame.to_png()).map_err(|error| file_failure(path, &error))
}
