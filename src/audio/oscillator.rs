//! The raw waves, and the filters that colour them.

use std::f32::consts::TAU;

use super::notation::instrument::{Instrument, Wave};
use super::{BLOCK, SAMPLE_RATE};

/// How many new values noise takes in a cycle of its note.
const NOISE_RATE: f32 = 16.0;

/// A seeded xorshift generator.
#[derive(Clone, Copy)]
pub(super) struct Random(u32);

impl Default for Random {
    fn default() -> Self {
        Self(0x2545_f491)
    }
}

impl Random {
    /// The next value, from -1 to 1.
    pub(super) fn next(&mut self) -> f32 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 17;
        self.0 ^= self.0 << 5;
        self.0.cast_signed() as f32 / i32::MAX as f32
    }

    /// A generator that does not run in step with this one.
    pub(super) fn fork(&mut self) -> Self {
        self.next();
        Self(self.0.wrapping_mul(0x9e37_79b9))
    }
}

/// One wave's state between blocks.
#[derive(Clone, Copy, Default)]
pub(super) struct Oscillator {
    /// From 0 to 1.
    phase: f32,
    random: Random,
    /// The noise's present value, and the shift register behind `metal`.
    held: f32,
    register: u16,
    /// The filters' states.
    lowpass: [f32; 2],
    highpass: f32,
}

impl Oscillator {
    pub(super) fn new(random: Random) -> Self {
        Self { random, ..Self::default() }
    }

    /// The next block of the instrument's wave.
    pub(super) fn render(
        &mut self,
        instrument: &Instrument,
        hertz: f32,
        duty: f32,
    ) -> [f32; BLOCK] {
        let step = (hertz / SAMPLE_RATE as f32).clamp(1e-5, 0.45);
        let mut block = match instrument.wave {
            Wave::Pulse => self.cycle(step, |phase| pulse(phase, step, duty)),
            Wave::Triangle => {
                self.cycle(step, |phase| 4.0 * (wrap(phase + 0.75) - 0.5).abs() - 1.0)
            }
            Wave::Saw => self.cycle(step, |phase| saw(phase, step)),
            Wave::Noise => self.hold(step, |this| this.random.next()),
            Wave::Metal => self.hold(step, Self::shift),
        };
        self.filter(instrument, &mut block);
        block
    }

    /// Applies the instrument's hiss, low-pass and high-pass, in that order.
    fn filter(&mut self, instrument: &Instrument, block: &mut [f32; BLOCK]) {
        if instrument.hiss > 0.0 {
            for sample in block.iter_mut() {
                *sample += (self.random.next() - *sample) * instrument.hiss;
            }
        }
        if let Some(rate) = instrument.lowpass.map(smoothing) {
            let [first, second] = &mut self.lowpass;
            for sample in block.iter_mut() {
                *sample = follow(second, follow(first, *sample, rate), rate);
            }
        }
        if let Some(rate) = instrument.highpass.map(smoothing) {
            for sample in block.iter_mut() {
                *sample -= follow(&mut self.highpass, *sample, rate);
            }
        }
    }

    fn cycle(&mut self, step: f32, shape: impl Fn(f32) -> f32) -> [f32; BLOCK] {
        std::array::from_fn(|_| {
            self.phase = wrap(self.phase + step);
            shape(self.phase)
        })
    }

    /// Samples and holds what `draw` gives.
    fn hold(&mut self, step: f32, draw: impl Fn(&mut Self) -> f32) -> [f32; BLOCK] {
        let step = (step * NOISE_RATE).min(1.0);
        std::array::from_fn(|_| {
            self.phase += step;
            if self.phase >= 1.0 {
                self.phase -= 1.0;
                self.held = draw(self);
            }
            self.held
        })
    }

    /// One step of a 7-bit shift register, which repeats after 127.
    fn shift(&mut self) -> f32 {
        let bit = !(self.register ^ self.register >> 1) & 1;
        self.register = self.register >> 1 | bit << 6;
        f32::from(bit) * 1.2 - 0.6
    }
}

/// Brings a phase below 2 back under 1.
fn wrap(phase: f32) -> f32 {
    if phase >= 1.0 { phase - 1.0 } else { phase }
}

/// A saw whose jump is rounded over a sample on each side (polyBLEP), against aliasing.
fn saw(phase: f32, step: f32) -> f32 {
    let after = (1.0 - phase / step).max(0.0);
    let before = (1.0 - (1.0 - phase) / step).max(0.0);
    2.0 * phase - 1.0 + after * after - before * before
}

/// The difference of two saws: band-limited as they are, and centred on zero at any duty.
fn pulse(phase: f32, step: f32, duty: f32) -> f32 {
    0.6 * (saw(wrap(phase + 1.0 - duty), step) - saw(phase, step))
}

/// The rate for [`follow`] that cuts off at `hertz`.
fn smoothing(hertz: f32) -> f32 {
    1.0 - libm::expf(-TAU * hertz / SAMPLE_RATE as f32)
}

/// A one-pole low-pass filter.
fn follow(state: &mut f32, sample: f32, rate: f32) -> f32 {
    *state += (sample - *state) * rate;
    *state
}
