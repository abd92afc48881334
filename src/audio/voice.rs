//! One note while it sounds.

use std::f32::consts::TAU;

use super::level::ramp;
use super::notation::instrument::{Instrument, Lfo};
use super::notation::score::Note;
use super::oscillator::{Oscillator, Random};
use super::{BLOCK, BLOCK_SECONDS};

/// The shortest rise or fall of a note, in seconds: any faster would click.
const MIN_RAMP: f32 = 3.0 * BLOCK_SECONDS;

/// The level, 66 dB down, at which a decaying note is over.
const INAUDIBLE: f32 = 0.0005;

/// A note, its instrument and how far it has got.
#[derive(Clone, Copy)]
pub(super) struct Voice {
    instrument: &'static Instrument,
    note: &'static Note,
    oscillator: Oscillator,
    /// Seconds since it began, and for which it lasts at the present tempo.
    age: f32,
    length: f32,
    /// The age at which the release begins, and its seconds.
    release_start: f32,
    release: f32,
    /// The level at the end of the last block.
    level: f32,
}

impl Voice {
    /// Begins a note in a score that runs at `speed` times its tempo.
    pub(super) fn new(
        instrument: &'static Instrument,
        note: &'static Note,
        speed: f32,
        random: Random,
    ) -> Self {
        let length = note.length / speed;
        let release_start = length * instrument.envelope.gate;
        let release = instrument.envelope.release.max(MIN_RAMP);
        let oscillator = Oscillator::new(random);
        Self { instrument, note, oscillator, age: 0.0, length, release_start, release, level: 0.0 }
    }

    /// Fades out as fast as `next` fades in, and in step with it, so that the two join smoothly.
    pub(super) fn cross_fade_to(&mut self, next: &mut Voice) {
        if std::ptr::eq(self.instrument, next.instrument) {
            next.oscillator = self.oscillator;
        }
        let left = self.release_gain().max(INAUDIBLE);
        self.release = MIN_RAMP / left;
        self.release_start = self.age - (1.0 - left) * self.release;
    }

    /// Whether it has died away.
    pub(super) fn is_over(&self) -> bool {
        self.level == 0.0 && self.age > 0.0
    }

    /// Adds its next block to `out`, at `ratio` times the written pitch.
    pub(super) fn render(&mut self, ratio: f32, out: &mut [f32; BLOCK]) {
        let hertz = 440.0 * ratio * libm::exp2f((self.pitch() - 69.0) / 12.0);
        let duty = (self.instrument.duty + self.lfo(self.instrument.sweep)).clamp(0.05, 0.95);
        let wave = self.oscillator.render(self.instrument, hertz, duty);
        self.age += BLOCK_SECONDS;
        let level = self.envelope() * self.instrument.volume * self.note.accent;
        for ((out, sample), gain) in out.iter_mut().zip(wave).zip(ramp(self.level, level)) {
            *out += sample * gain;
        }
        self.level = level;
    }

    /// As a MIDI number.
    fn pitch(&self) -> f32 {
        let Instrument { bend, vibrato, arpeggio, .. } = *self.instrument;
        let unsettled = if self.age < bend.time { 1.0 - self.age / bend.time } else { 0.0 };
        self.note.pitch
            + self.note.slide * (self.age / self.length).min(1.0)
            + self.note.chord.offset((self.age / arpeggio) as usize)
            + bend.semitones * unsettled * unsettled
            + self.lfo(vibrato)
    }

    fn lfo(&self, lfo: Lfo) -> f32 {
        if lfo.depth == 0.0 || self.age < lfo.delay {
            return 0.0;
        }
        lfo.depth * libm::sinf(TAU * lfo.hertz * (self.age - lfo.delay))
    }

    fn envelope(&self) -> f32 {
        let envelope = self.instrument.envelope;
        let risen = (self.age / envelope.attack.max(MIN_RAMP)).min(1.0);
        let undecayed = libm::expf(-3.0 * (self.age - envelope.attack).max(0.0) / envelope.decay);
        let held = envelope.sustain + (1.0 - envelope.sustain) * undecayed;
        if held < INAUDIBLE { 0.0 } else { risen * held * self.release_gain() }
    }

    /// 1 while the note is held, then falling to 0.
    fn release_gain(&self) -> f32 {
        (1.0 - (self.age - self.release_start) / self.release).clamp(0.0, 1.0)
    }
}
