//! The observers of a game with no window: state lines, `--wav` and `--screenshot`.

use std::path::{Path, PathBuf};

use super::args::{Args, file_failure};
use super::command::CommandResult;
use super::recorder::Recorder;
use crate::app::bindings_for;
use crate::assets::Art;
use crate::driver::{Run, Scene, Stage, accessibility_for, state_line};
use crate::engine::{AnyGame, TICKS_PER_SECOND};
use crate::input::Caps;
use crate::platform::console::{self, Results};
use crate::platform::signals;
use crate::store::{Settings, Store, write_atomically};
use crate::ui::{Canvas, blank_screen};

/// What was asked for, and the observers that give it.
pub(super) struct Headless {
    pub(super) args: Args,
    /// There is one only if `--data-dir` names it.
    pub(super) store: Option<Store>,
    pub(super) settings: Settings,
    pub(super) stage: Stage,
    pub(super) recorder: Option<Recorder>,
}

impl Headless {
    pub(super) fn new(args: Args) -> Self {
        let store = args.data_dir.clone().map(open_store);
        let settings = store.as_ref().map(Store::settings).cloned().unwrap_or_default();
        let mut stage = Stage::new();
        stage.effects.accessibility = accessibility_for(&settings);
        Self { args, store, settings, stage, recorder: None }
    }

    /// From here on there is something to lose, so a signal ends the run in the ordinary way.
    pub(super) fn start_recording(&mut self) -> CommandResult {
        if let Some(path) = &self.args.wav {
            self.recorder = Some(Recorder::create(path, &self.settings)?);
        }
        signals::catch();
        Ok(())
    }

    pub(super) fn finish_recording(&mut self, game: &dyn AnyGame) -> CommandResult {
        self.recorder.take().map_or(Ok(()), |recorder| recorder.finish(game, &mut self.stage))
    }

    pub(super) fn observe(&mut self, game: &dyn AnyGame) -> CommandResult {
        self.stage.observe(game);
        match &mut self.recorder {
            Some(recorder) => recorder.record(game, &mut self.stage),
            None => Ok(()),
        }
    }

    /// Lets the game think, and then prints its state line if there is a trace.
    pub(super) fn trace(&self, run: &mut Run, results: &mut Results) -> CommandResult {
        run.finish_thinking();
        if self.args.trace { results.line(&state_line(run.game())) } else { Ok(()) }
    }

    /// Writes the picture and the rest of the sound, and prints the last state line.
    pub(super) fn finish(mut self, game: &dyn AnyGame, results: &mut Results) -> CommandResult {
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

fn open_store(dir: PathBuf) -> Store {
    let mut store = Store::open_to_read(dir);
    for notice in store.notices() {
        console::warn(&notice);
    }
    store
}
