//! Levels that change without a click: ramps, panning, the compressor and the limiter.

use super::{BLOCK, BLOCK_SECONDS, Block, Frame, SILENCE};

/// The value at each frame of a block, on a line that leaves `from` and arrives at `to`.
pub(super) fn ramp(from: f32, to: f32) -> impl Iterator<Item = f32> {
    (1..BLOCK as u8 + 1).map(move |frame| from + (to - from) * (f32::from(frame) / BLOCK as f32))
}

/// The left and right gains for a pan from -1 to 1: the same power everywhere, and 1 in the middle.
pub(super) fn pan_gains(pan: f32) -> Frame {
    let pan = bounded(pan, -1.0, 1.0, 0.0);
    [(1.0 - pan).sqrt(), (1.0 + pan).sqrt()]
}

/// `value` kept within bounds, or `otherwise` if it is not a number.
pub(super) fn bounded(value: f32, min: f32, max: f32, otherwise: f32) -> f32 {
    if value.is_nan() { otherwise } else { value.clamp(min, max) }
}

/// A gain that moves to its target at a steady rate.
#[derive(Clone, Copy, Default)]
pub(super) struct Fader {
    level: f32,
    target: f32,
    /// The most that the level moves in a block.
    rate: f32,
}

impl Fader {
    /// A fader at rest.
    pub(super) fn at(level: f32) -> Self {
        Self { level, target: level, rate: 0.0 }
    }

    /// Starts moving to `target`, at a rate that takes `seconds` from 0 to 1.
    pub(super) fn fade_to(&mut self, target: f32, seconds: f32) {
        self.target = target;
        self.rate = BLOCK_SECONDS / seconds;
    }

    /// Whether its level and its target are both zero.
    pub(super) fn is_closed(&self) -> bool {
        self.level == 0.0 && self.target == 0.0
    }

    /// Whether its target is above zero.
    pub(super) fn is_opening(&self) -> bool {
        self.target > 0.0
    }

    /// Moves on by a block, and gives the gain of each of its frames.
    pub(super) fn advance(&mut self) -> impl Iterator<Item = f32> + use<> {
        let from = self.level;
        self.level = self.target.clamp(from - self.rate, from + self.rate);
        ramp(from, self.level)
    }

    /// Adds `source` to `out` through the fader and the left and right `gains`.
    pub(super) fn mix(&mut self, source: &Block, gains: Frame, out: &mut Block) {
        for ((out, frame), gain) in out.iter_mut().zip(source).zip(self.advance()) {
            out[0] += frame[0] * gain * gains[0];
            out[1] += frame[1] * gain * gains[1];
        }
    }
}

/// Slowly turns down a signal that stays loud, and lets a short peak through.
#[derive(Default)]
pub(super) struct Compressor {
    /// The running mean of the squared samples.
    power: f32,
}

impl Compressor {
    /// The power that it holds a lasting signal to: -21 dB.
    const THRESHOLD: f32 = 0.008;
    /// The seconds over which the power is averaged.
    const WINDOW: f32 = 5.0;

    pub(super) fn process(&mut self, mut block: Block) -> Block {
        let before = self.gain();
        let squares = block.as_flattened().iter().map(|sample| sample * sample);
        let power = squares.sum::<f32>() / (2 * BLOCK) as f32;
        // The floor keeps a long silence from decaying into subnormal numbers, which are slow.
        self.power += (power.max(f32::EPSILON) - self.power) * (BLOCK_SECONDS / Self::WINDOW);
        for (frame, gain) in block.iter_mut().zip(ramp(before, self.gain())) {
            *frame = frame.map(|sample| sample * gain);
        }
        block
    }

    fn gain(&self) -> f32 {
        (Self::THRESHOLD / self.power.max(Self::THRESHOLD)).sqrt()
    }
}

/// Keeps a signal under a ceiling. It runs a block late, and so turns down before a peak arrives.
pub(super) struct Limiter {
    ceiling: f32,
    gain: f32,
    delayed: Block,
}

impl Limiter {
    /// The seconds that the gain takes to come back from 0 to 1.
    const RECOVERY: f32 = 0.4;

    pub(super) fn new(ceiling: f32) -> Self {
        Self { ceiling, gain: 1.0, delayed: SILENCE }
    }

    /// Takes a block, and returns the one before it, limited.
    pub(super) fn process(&mut self, next: Block) -> Block {
        let mut block = std::mem::replace(&mut self.delayed, next);
        let samples = block.as_flattened().iter().chain(next.as_flattened());
        let peak = samples.fold(self.ceiling, |peak, sample| peak.max(sample.abs()));
        let target = (self.ceiling / peak).min(self.gain + BLOCK_SECONDS / Self::RECOVERY);
        for (frame, gain) in block.iter_mut().zip(ramp(self.gain, target)) {
            *frame = frame.map(|sample| sample * gain);
        }
        self.gain = target;
        block
    }
}
