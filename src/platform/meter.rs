//! Measures the frame rate, and what ticking, drawing and presenting take.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use crate::driver::Timings;
use crate::engine::TICKS_PER_SECOND;

/// How far back each figure looks.
const SPAN: Duration = Duration::from_secs(1);

/// The times at which something happened, and how long it took: the last [`SPAN`] of them, and the
/// one before, so that even the slowest rate has an interval to be measured by.
#[derive(Default)]
pub(super) struct Samples(VecDeque<(Instant, Duration)>);

impl Samples {
    /// Notes something that began at `started` and has just ended.
    pub(super) fn add_since(&mut self, started: Instant) {
        self.add(started, started.elapsed());
    }

    fn add(&mut self, at: Instant, took: Duration) {
        self.0.push_back((at, took));
        while self.0.get(1).is_some_and(|&(second, _)| second + SPAN <= at) {
            self.0.pop_front();
        }
    }

    /// Forgets the past, after a pause that was no slowness.
    pub(super) fn clear(&mut self) {
        self.0.clear();
    }

    pub(super) fn mean(&self) -> Duration {
        let total: Duration = self.0.iter().map(|&(_, took)| took).sum();
        total / self.0.len().max(1) as u32
    }

    /// How many there were a second. Before there are two, it is the rate that is aimed at.
    pub(super) fn rate(&self) -> f32 {
        match (self.0.front(), self.0.back()) {
            (Some(&(first, _)), Some(&(last, _))) if first < last => {
                (self.0.len() - 1) as f32 / (last - first).as_secs_f32()
            }
            _ => TICKS_PER_SECOND as f32,
        }
    }
}

/// The samples of the picture's side of the loop.
#[derive(Default)]
pub(super) struct FrameMeter {
    /// Each time that the window was brought up to date, which takes no work if nothing has moved.
    pub(super) frames: Samples,
    pub(super) draws: Samples,
    pub(super) presents: Samples,
}

impl FrameMeter {
    pub(super) fn timings(&self, ticks: &Samples) -> Timings {
        Timings {
            frame_rate: self.frames.rate(),
            tick: ticks.mean(),
            draw: self.draws.mean(),
            present: self.presents.mean(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_figures_follow_a_machine_however_slow_it_gets() {
        let mut samples = Samples::default();
        let mut now = Instant::now();
        for rate in [60, 16, 3, 1, 60] {
            let interval = Duration::from_secs(1) / rate;
            for _ in 0..2 * rate {
                now += interval;
                samples.add(now, interval / 2);
            }
            assert!((samples.rate() - rate as f32).abs() < 0.01, "{}", samples.rate());
            assert_eq!(samples.mean(), interval / 2);
        }
    }

    #[test]
    fn a_stall_lowers_the_rate() {
        let mut samples = Samples::default();
        let mut now = Instant::now();
        for millis in [10, 10, 10, 470].repeat(10) {
            now += Duration::from_millis(millis);
            samples.add(now, Duration::ZERO);
        }
        assert_eq!(samples.rate(), 8.0);
    }
}
