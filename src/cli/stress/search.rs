//! Finds the most sprites that hold 60 frames a second: it doubles, and then halves the gap.

use std::time::Duration;

/// A 60 Hz frame, less a little for the event loop around the stages that are timed.
pub(super) const FRAME_BUDGET: Duration = Duration::from_micros(16_000);
/// Each count is judged by the median of this many frames.
const FRAMES_A_TRIAL: usize = 21;
/// It stops when the answer is known to one part in this many.
const PRECISION: usize = 50;

/// A search that is under way.
#[derive(Default)]
pub(super) struct Search {
    /// The most that held, and the fewest that did not.
    held: usize,
    failed: Option<usize>,
    times: Vec<Duration>,
}

impl Search {
    /// Takes the time of a frame of `count` sprites, and returns the count for the next frame.
    pub(super) fn next_count(&mut self, count: usize, time: Duration) -> usize {
        self.times.push(time);
        if self.times.len() < FRAMES_A_TRIAL {
            return count;
        }
        let holds = self.times.drain(..).filter(|&time| time <= FRAME_BUDGET).count();
        if holds > FRAMES_A_TRIAL / 2 {
            self.held = count
        } else {
            self.failed = Some(count)
        }
        self.result()
            .unwrap_or(self.failed.map_or(2 * count + 1, |failed| failed.midpoint(self.held)))
    }

    pub(super) fn result(&self) -> Option<usize> {
        self.failed
            .filter(|failed| failed - self.held <= self.held / PRECISION + 1)
            .map(|_| self.held)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_closes_in_on_the_limit_from_below() {
        let mut search = Search::default();
        let mut count = 1000;
        while search.result().is_none() {
            count = search.next_count(count, Duration::from_nanos(200 * count as u64));
        }
        assert!((78_400..=80_000).contains(&count) && search.result() == Some(count));
    }
}
