//! The music that is playing: tunes that cross-fade, or a recording in their place.

use std::ptr;

use super::level::{Fader, bounded};
use super::notation::Tune;
use super::oscillator::Random;
use super::playback::{Ending, Playback};
use super::{Block, Frame, SILENCE};

/// Seconds of a cross-fade, and of a start from silence.
const CROSS_FADE: f32 = 1.0;
const START: f32 = 0.01;

/// Brings a recording mastered to full scale down to the level of the tunes.
const RECORDING_GAIN: f32 = 0.25;

/// The music that a screen asks for.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cue {
    pub(crate) tune: &'static Tune,
    /// From 0 to 1. It decides which channels play, and how fast a tune that quickens runs.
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
struct Deck {
    tune: &'static Tune,
    playback: Playback,
    fader: Fader,
}

/// A recording. It waits where it is while its fader is shut.
struct Tape {
    frames: Recording,
    fader: Fader,
    /// False once it has ended or been replaced.
    current: bool,
}

/// The cue, and whatever is sounding for it or for the ones before it.
#[derive(Default)]
pub(super) struct Music {
    cue: Option<Cue>,
    decks: Vec<Deck>,
    tapes: Vec<Tape>,
}

impl Music {
    pub(super) fn set_cue(&mut self, cue: Option<Cue>) {
        self.cue = cue;
        self.cue_up();
    }

    pub(super) fn set_recording(&mut self, recording: Option<Recording>) {
        self.tapes.retain(|tape| !tape.fader.is_shut());
        self.tapes.iter_mut().for_each(|tape| tape.current = false);
        self.tapes.extend(recording.map(|frames| Tape {
            frames,
            fader: Fader::at(0.0),
            current: true,
        }));
        self.cue_up();
    }

    pub(super) fn render(&mut self) -> Block {
        let (mut out, mut ran_out) = (SILENCE, false);
        for deck in self.decks.iter_mut().filter(|deck| !deck.fader.is_shut()) {
            deck.fader.mix(&deck.playback.render(), [1.0; 2], &mut out);
        }
        for tape in self.tapes.iter_mut().filter(|tape| !tape.fader.is_shut()) {
            let block = SILENCE.map(|silence| {
                tape.frames.next().unwrap_or_else(|| {
                    ran_out |= std::mem::take(&mut tape.current);
                    silence
                })
            });
            tape.fader.mix(&block, [RECORDING_GAIN; 2], &mut out);
        }
        if ran_out {
            self.aim_faders(CROSS_FADE);
        }
        out
    }

    /// Gives the cue a deck, even under a recording, so that rendering never has to make one.
    fn cue_up(&mut self) {
        self.decks.retain(|deck| !deck.fader.is_shut());
        let silent = self.decks.is_empty() && self.tapes.iter().all(|tape| tape.fader.is_shut());
        if let Some(Cue { tune, intensity }) = self.cue {
            let place = self.decks.iter().position(|deck| ptr::eq(deck.tune, tune));
            let place = place.unwrap_or_else(|| {
                let playback = Playback::new(&tune.score, Ending::Repeat, Random::default());
                self.decks.push(Deck { tune, playback, fader: Fader::at(0.0) });
                self.decks.len() - 1
            });
            let (playback, intensity) =
                (&mut self.decks[place].playback, bounded(intensity, 0.0, 1.0, 0.0));
            playback.set_intensity(intensity);
            playback.speed = 1.0 + (tune.quickening - 1.0) * intensity;
        }
        self.aim_faders(if silent { START } else { CROSS_FADE });
    }

    /// Opens the one fader that should be open, within `rise` seconds, and shuts the others.
    fn aim_faders(&mut self, rise: f32) {
        let steer = |fader: &mut Fader, open| match open {
            true if fader.is_opening() => {}
            true => fader.aim(1.0, rise),
            false => fader.aim(0.0, CROSS_FADE),
        };
        let recorded = self.tapes.iter().any(|tape| tape.current);
        for tape in &mut self.tapes {
            steer(&mut tape.fader, tape.current && self.cue.is_some());
        }
        for deck in &mut self.decks {
            let cued = self.cue.is_some_and(|cue| ptr::eq(cue.tune, deck.tune));
            steer(&mut deck.fader, cued && !recorded);
        }
    }
}
