//! Any sample rate to the mixer's, by a windowed sinc.

use std::f32::consts::PI;

use crate::audio::{Frame, SAMPLE_RATE};

/// The input frames that make one output frame, and the positions between two that are told apart.
const TAPS: usize = 24;
const PHASES: u32 = 512;

/// Converts one file's frames.
#[derive(Default)]
pub(super) struct Resampler {
    rate: u32,
    /// The taps' weights for each phase.
    kernels: Vec<[f32; TAPS]>,
    /// The latest input, oldest first.
    recent: [Frame; TAPS],
    /// How far the next output lies past the middle of `recent`, in 1/`SAMPLE_RATE` of a frame.
    offset: u32,
}

impl Resampler {
    /// Adds to `out` what `frames`, at `rate` a second, come to.
    pub(super) fn convert(
        &mut self,
        rate: u32,
        frames: impl Iterator<Item = Frame>,
        out: &mut Vec<Frame>,
    ) {
        if rate != self.rate {
            let cutoff = (SAMPLE_RATE as f32 / rate as f32).min(1.0);
            self.kernels =
                (0..PHASES).map(|phase| kernel(phase as f32 / PHASES as f32, cutoff)).collect();
            self.rate = rate;
        }
        for frame in frames {
            self.recent.copy_within(1.., 0);
            self.recent[TAPS - 1] = frame;
            while self.offset < SAMPLE_RATE {
                let weights = &self.kernels[(self.offset * PHASES / SAMPLE_RATE) as usize];
                let taps = self.recent.iter().zip(weights);
                out.push(taps.fold([0.0; 2], |[left, right], (frame, weight)| {
                    [left + frame[0] * weight, right + frame[1] * weight]
                }));
                self.offset += rate;
            }
            self.offset -= SAMPLE_RATE;
        }
    }
}

/// Weights for a point `phase` of a frame past the middle, keeping `cutoff` of the input's band.
fn kernel(phase: f32, cutoff: f32) -> [f32; TAPS] {
    let half = TAPS as f32 / 2.0;
    let weights: [f32; TAPS] = std::array::from_fn(|tap| {
        let angle = PI * (tap as f32 - (half - 1.0) - phase);
        let sinc = if angle == 0.0 { 1.0 } else { libm::sinf(angle * cutoff) / (angle * cutoff) };
        sinc * (1.0 + libm::cosf(angle / half))
    });
    let sum: f32 = weights.iter().sum();
    weights.map(|weight| weight / sum)
}
