//! `blitcade run`: a game with no window or sound device, as fast as it goes.

use std::path::{Path, PathBuf};

use lexopt::Parser;

use super::args::{self, Args, Caller, file_failure};
use super::command::{Command, CommandResult};
use super::recorder::Recorder;
use super::{lan, list, run_online};
use crate::app::bindings_for;
use crate::assets::Art;
use crate::driver::{
    Autopilot, InputSources, Poll, Run, Scene, Stage, accessibility_for, state_line,
};
use crate::engine::{AnyGame, TICKS_PER_SECOND};
use crate::input::{Caps, Input};
use crate::net::Online;
use crate::platform::console::{self, Failure, Results};
use crate::platform::signals;
use crate::store::{Settings, Store, write_atomically};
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

fn run(parser: &mut Parser, results: &mut Results) -> CommandResult {
    let args = Args::parse(parser, Caller::Run)?;
    let store = args.data_dir.clone().map(open_store);
    let settings = store.as_ref().map(Store::settings).cloned().unwrap_or_default();
    let setup = args.setup(0, store.as_ref())?;
    let run = args.start(&setup)?;
    let mut stage = Stage::new();
    stage.effects.accessibility = accessibility_for(&settings);
    let headless = Headless { args, store, settings, stage, recorder: None };
    match lan::connect(&headless.args, &setup, &run, &headless.settings.last_name)? {
        Some(online) => headless.play_online(online, results),
        None => headless.play(run, results),
    }
}

fn open_store(dir: PathBuf) -> Store {
    let mut store = Store::open_to_read(dir);
    for notice in store.notices() {
        console::warn(&notice);
    }
    store
}

/// What was asked for, and the observers that give it.
struct Headless {
    args: Args,
    store: Option<Store>,
    settings: Settings,
    stage: Stage,
    recorder: Option<Recorder>,
}

impl Headless {
    fn play(mut self, mut run: Run, results: &mut Results) -> CommandResult {
        let autopilot = self.args.autopilot(run.script_parser())?.unwrap_or(Autopilot::Idle);
        let mut sources = InputSources::new(&run, Some(autopilot));
        self.start_recording()?;
        match self.step_to_the_end(&mut run, &mut sources, results) {
            Ok(()) | Err(Failure::ClosedPipe) => {
                let saved = self.args.write_save(&run);
                saved.and(self.finish(run.game(), results))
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
        let Some(last) = online.record.last.take() else { return result };
        if let Some(stage) = online.stage.take() {
            self.stage = stage;
        }
        drop(online);
        self.finish(&*last, results).and(result)
    }

    /// From here on there is something to lose, so a signal ends the run in the ordinary way.
    fn start_recording(&mut self) -> CommandResult {
        if let Some(path) = &self.args.wav {
            self.recorder = Some(Recorder::create(path, &self.settings)?);
        }
        signals::catch();
        Ok(())
    }

    fn finish_recording(&mut self, game: &dyn AnyGame) -> CommandResult {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(game, &mut self.stage))
    }

    fn observe(&mut self, game: &dyn AnyGame) -> CommandResult {
        self.stage.observe(game);
        match &mut self.recorder {
            Some(recorder) => recorder.record(game, &mut self.stage),
            None => Ok(()),
        }
    }

    /// Lets the game think, and then prints its state line if there is a trace.
    fn trace(&self, run: &mut Run, results: &mut Results) -> CommandResult {
        run.finish_thinking();
        if self.args.trace { results.line(&state_line(run.game())) } else { Ok(()) }
    }

    /// Writes the picture and the rest of the sound, and prints the last state line.
    fn finish(mut self, game: &dyn AnyGame, results: &mut Results) -> CommandResult {
        let pictured = self.args.screenshot.as_ref().map_or(Ok(()), |path| {
            screenshot(self.stage.scene(game), self.store.as_ref(), &self.settings, path)
        });
        let recorded = self.finish_recording(game);
        pictured.and(recorded)?;
        if self.args.trace { Ok(()) } else { results.line(&state_line(game)) }
    }
}

fn screenshot(
    scene: Scene,
    store: Option<&Store>,
    settings: &Settings,
    path: &Path,
) -> CommandResult {
    let (art, skin_problems) = store.map_or((Box::new(Art::new()), Vec::new()), Store::art);
    let (bindings, key_problems) = bindings_for(scene.game.descriptor(), settings, Caps::default());
    for problem in skin_problems.iter().chain(&key_problems) {
        console::warn(problem);
    }
    let mut canvas = Canvas::new(&art);
    let mut frame = blank_screen();
    scene.draw(&mut canvas, &bindings, TICKS_PER_SECOND as f32);
    canvas.finish(&mut frame);
    write_atomically(path, &frame.to_png()).map_err(|error| file_failure(path, &error))
}
