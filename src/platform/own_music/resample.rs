//! Any sample rate to the mixer's, by Rubato's windowed sinc.

use std::ops::{Range, RangeInclusive};

use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler as _, SincInterpolationParameters, WindowFunction};

use super::{CHUNK, PlayError, SILENCE, Sink};
use crate::audio::{Frame, SAMPLE_RATE};

/// The rates that are played, in frames a second.
const RATES: RangeInclusive<u32> = 4_000..=384_000;
/// The input frames that make one output frame.
const TAPS: usize = 128;

/// Converts one file's frames, whose rate may change along the way.
#[derive(Default)]
pub(super) struct Resampler(Option<Section>);

impl Resampler {
    /// Takes `frames`, of which there are `rate` a second, and gives `sink` what is ready.
    pub(super) fn convert(
        &mut self,
        rate: u32,
        frames: &[Frame],
        sink: Sink,
    ) -> Result<(), PlayError> {
        if self.0.as_ref().is_some_and(|section| section.rate != rate) {
            self.finish(sink)?;
        }
        match &mut self.0 {
            _ if frames.is_empty() => Ok(()),
            Some(section) => section.convert(frames, sink),
            None if rate == SAMPLE_RATE => sink(frames),
            None => self.0.insert(Section::new(rate)?).convert(frames, sink),
        }
    }

    /// Gives `sink` all that is still held back.
    pub(super) fn finish(&mut self, sink: Sink) -> Result<(), PlayError> {
        self.0.take().map_or(Ok(()), |section| section.finish(sink))
    }
}

/// A stretch of a file at one rate. The filter's delay is cut off, so that the output lasts exactly
/// as long as the input and a loop has no gap.
struct Section {
    rate: u32,
    filter: Async<f32>,
    /// Input that does not yet fill a chunk.
    waiting: Vec<Frame>,
    /// The frames of the file that have been taken.
    taken: u64,
    /// The frames that the filter has made, with those of its delay.
    made: u64,
}

impl Section {
    fn new(rate: u32) -> Result<Self, PlayError> {
        if !RATES.contains(&rate) {
            return Err(bad_rate(rate));
        }
        let ratio = f64::from(SAMPLE_RATE) / f64::from(rate);
        let sinc = SincInterpolationParameters::new(TAPS, WindowFunction::Blackman2);
        let filter = Async::new_sinc(ratio, 1.0, &sinc, CHUNK, 2, FixedAsync::Input);
        let filter = filter.map_err(|_| bad_rate(rate))?;
        Ok(Self { rate, filter, waiting: Vec::new(), taken: 0, made: 0 })
    }

    fn convert(&mut self, frames: &[Frame], sink: Sink) -> Result<(), PlayError> {
        self.waiting.extend_from_slice(frames);
        self.taken += frames.len() as u64;
        while self.waiting.len() >= CHUNK {
            self.convert_chunk(sink)?;
        }
        Ok(())
    }

    fn finish(mut self, sink: Sink) -> Result<(), PlayError> {
        while self.made < self.wanted().end {
            self.waiting.resize(CHUNK, SILENCE);
            self.convert_chunk(sink)?;
        }
        Ok(())
    }

    /// The frames of the filter's output that stand for those taken so far.
    fn wanted(&self) -> Range<u64> {
        let delay = self.filter.output_delay() as u64;
        delay..delay + self.taken * u64::from(SAMPLE_RATE) / u64::from(self.rate)
    }

    fn convert_chunk(&mut self, sink: Sink) -> Result<(), PlayError> {
        let output = self.filter_chunk().ok_or_else(|| bad_rate(self.rate))?;
        let wanted = self.wanted();
        let index_of = |frame: u64| frame.saturating_sub(self.made).min(output.len() as u64);
        let kept = index_of(wanted.start) as usize..index_of(wanted.end) as usize;
        self.waiting.drain(..CHUNK);
        self.made += output.len() as u64;
        sink(&output[kept])
    }

    /// The filter's output for the first chunk that is waiting.
    fn filter_chunk(&mut self) -> Option<Vec<Frame>> {
        let length = self.filter.output_frames_next();
        let mut frames = vec![SILENCE; length];
        let input = InterleavedSlice::new(self.waiting.as_flattened(), 2, CHUNK).ok()?;
        let mut output = InterleavedSlice::new_mut(frames.as_flattened_mut(), 2, length).ok()?;
        self.filter.process_into_buffer(&input, &mut output, None).ok()?;
        Some(frames)
    }
}

fn bad_rate(rate: u32) -> PlayError {
    PlayError::unplayable(format!("a sample rate of {rate} Hz cannot be played"))
}
