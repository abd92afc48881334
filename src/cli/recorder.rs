//! `--wav`: writes what a player would have heard.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::args::file_failure;
use super::command::CommandResult;
use crate::audio::{Mixer, SAMPLE_RATE};
use crate::driver::{Soundtrack, Stage, volume_for};
use crate::engine::{AnyGame, TICKS_PER_SECOND};
use crate::platform::console::Failure;
use crate::store::{AtomicFile, Settings};

const SAMPLES_A_TICK: usize = 2 * (SAMPLE_RATE / TICKS_PER_SECOND) as usize;
/// A WAV file's length is a 32-bit count of bytes: about six hours.
const MOST_SAMPLES: u32 = u32::MAX / 2 - 2 * SAMPLES_A_TICK as u32;
const SPEC: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// A mixer that plays into a file, which appears when it is finished.
pub(super) struct Recorder {
    path: PathBuf,
    file: WavWriter<BufWriter<File>>,
    /// `None` after a write has failed, which leaves no file.
    output: Option<AtomicFile>,
    mixer: Mixer,
    soundtrack: Soundtrack,
}

impl Recorder {
    pub(super) fn create(path: &Path, settings: &Settings) -> Result<Self, Failure> {
        let output = AtomicFile::create(path).map_err(|error| file_failure(path, &error))?;
        let handle = output.handle().map_err(|error| file_failure(path, &error))?;
        let file =
            WavWriter::new(BufWriter::new(handle), SPEC).map_err(|error| failure(path, error))?;
        let mut mixer = Mixer::new();
        mixer.apply(volume_for(settings));
        Ok(Self {
            path: path.to_owned(),
            file,
            output: Some(output),
            mixer,
            soundtrack: Soundtrack::default(),
        })
    }

    /// Adds the sound of the last tick.
    pub(super) fn record(&mut self, game: &dyn AnyGame, stage: &mut Stage) -> CommandResult {
        if self.file.len() > MOST_SAMPLES {
            return Err(file_failure(&self.path, &io::Error::other("a WAV file holds six hours")));
        }
        let soundscape = stage.scene(game).soundscape();
        for command in self.soundtrack.update(soundscape, &mut stage.effects.sounds) {
            self.mixer.apply(command);
        }
        let mut samples = [0.0; SAMPLES_A_TICK];
        self.mixer.render(&mut samples);
        for sample in samples {
            if let Err(error) = self.file.write_sample((sample * f32::from(i16::MAX)) as i16) {
                self.output = None;
                return Err(failure(&self.path, error));
            }
        }
        Ok(())
    }

    /// Lets a game that has ended ring out, and closes the file.
    pub(super) fn finish(mut self, game: &dyn AnyGame, stage: &mut Stage) -> CommandResult {
        while game.is_over() && !stage.scene(game).outro_is_over() {
            stage.linger();
            self.record(game, stage)?;
        }
        let Some(output) = self.output else { return Ok(()) };
        self.file.finalize().map_err(|error| failure(&self.path, error))?;
        output.commit().map_err(|error| file_failure(&self.path, &error))
    }
}

fn failure(path: &Path, error: hound::Error) -> Failure {
    match error {
        hound::Error::IoError(error) => file_failure(path, &error),
        other => file_failure(path, &io::Error::other(other)),
    }
}
