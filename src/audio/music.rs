//! The music that is playing: tunes that cross-fade, or a recording in their place.

use std::ptr;

use super::level::{Fader, bounded};
use super::notation::Tune;
use super::oscillator::Random;
use super::playback::{Ending, Playback};
use super::{Block, Frame, SILENCE};

/// Seconds of a cross-fade, and of a start from silence.
const CROSS_FADE: f32 = 1.0;
const FADE_IN: f32 = 0.01;

/// Brings a recording mastered to full scale down to the level of the tunes.
const RECORDING_GAIN: f32 = 0.25;

/// The music that a screen asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    pub(crate) tune: &'static Tune,
    /// From 0 to 1. It decides which channels play, and how fast a tune that speeds up runs.
    pub(crate) intensity: f32,
}

impl PartialEq for Cue {
    fn eq(&self, other: &Self) -> bool {
        ptr::eq(self.tune, other.tune) && self.intensity == other.intensity
    }
}

/// Frames from -1 to 1 that play in place of the tunes, until they end. It must never block.
pub(crate) type Recording = Box<dyn Iterator<Item = Frame> + Send>;

/// A tune that is heard, or is fading out.
struct TunePlayer {
    tune: &'static Tune,
    playback: Playback,
    fader: Fader,
}

/// A recording. It waits where it is while its fader is closed.
struct RecordingPlayer {
    frames: Recording,
    fader: Fader,
    /// False once it has ended or been replaced.
    current: bool,
}

/// The cue, and whatever is sounding for it or for the ones before it.
#[derive(Default)]
pub(super) struct Music {
    cue: Option<Cue>,
    tunes: Vec<TunePlayer>,
    recordings: Vec<RecordingPlayer>,
}

impl Music {
    pub(super) fn set_cue(&mut self, cue: Option<Cue>) {
        self.cue = cue;
        self.start_cue();
    }

    pub(super) fn set_recording(&mut self, recording: Option<Recording>) {
        self.recordings.retain(|recording| !recording.fader.is_closed());
        for old in &mut self.recordings {
            old.current = false;
        }
        if let Some(frames) = recording {
            self.recordings.push(RecordingPlayer { frames, fader: Fader::at(0.0), current: true });
        }
        self.start_cue();
    }

    pub(super) fn render(&mut self) -> Block {
        let mut out = SILENCE;
        let mut ran_out = false;
        for player in self.tunes.iter_mut().filter(|player| !player.fader.is_closed()) {
            player.fader.mix(&player.playback.render(), [1.0; 2], &mut out);
        }
        for recording in self.recordings.iter_mut().filter(|recording| !recording.fader.is_closed())
        {
            let mut block = SILENCE;
            for slot in &mut block {
                match recording.frames.next() {
                    Some(frame) => *slot = frame,
                    None => ran_out |= std::mem::take(&mut recording.current),
                }
            }
            recording.fader.mix(&block, [RECORDING_GAIN; 2], &mut out);
        }
        if ran_out {
            self.update_faders(CROSS_FADE);
        }
        out
    }

    /// Gives the cue a player, even under a recording, so that rendering never has to make one.
    fn start_cue(&mut self) {
        self.tunes.retain(|player| !player.fader.is_closed());
        let silent = self.tunes.is_empty()
            && self.recordings.iter().all(|recording| recording.fader.is_closed());
        if let Some(Cue { tune, intensity }) = self.cue {
            let intensity = bounded(intensity, 0.0, 1.0, 0.0);
            let playback = self.playback_of(tune);
            playback.set_intensity(intensity);
            playback.speed = 1.0 + (tune.speed_up - 1.0) * intensity;
        }
        self.update_faders(if silent { FADE_IN } else { CROSS_FADE });
    }

    /// The tune's playback, which is started if it is not playing.
    fn playback_of(&mut self, tune: &'static Tune) -> &mut Playback {
        let found = self.tunes.iter().position(|player| ptr::eq(player.tune, tune));
        let index = found.unwrap_or(self.tunes.len());
        if found.is_none() {
            let playback = Playback::new(&tune.score, Ending::Repeat, Random::default());
            self.tunes.push(TunePlayer { tune, playback, fader: Fader::at(0.0) });
        }
        &mut self.tunes[index].playback
    }

    /// Opens the one fader that should be open, within `rise` seconds, and closes the others.
    fn update_faders(&mut self, rise: f32) {
        let steer = |fader: &mut Fader, open| match open {
            true if fader.is_opening() => {}
            true => fader.fade_to(1.0, rise),
            false => fader.fade_to(0.0, CROSS_FADE),
        };
        let recorded = self.recordings.iter().any(|recording| recording.current);
        for recording in &mut self.recordings {
            steer(&mut recording.fader, recording.current && self.cue.is_some());
        }
        for player in &mut self.tunes {
            let cued = self.cue.is_some_and(|cue| ptr::eq(cue.tune, player.tune));
            steer(&mut player.fader, cued && !recorded);
        }
    }
}
