//! Finds the most sprites that hold 60 frames a second: it doubles, and then halves the gap.
//!
//! The count that ends the search must fail twice, since the machine may have stalled the first time.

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
    failed_twice: bool,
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
        self.judge(count, holds > FRAMES_A_TRIAL / 2);
        match self.failed {
            None => 2 * count + 1,
            Some(failed) if self.is_close(failed) => self.result().unwrap_or(failed),
            Some(failed) => failed.midpoint(self.held),
        }
    }

    pub(super) fn result(&self) -> Option<usize> {
        self.failed_twice.then_some(self.held)
    }

    fn judge(&mut self, count: usize, holds: bool) {
        if holds {
            self.held = count;
            self.failed = self.failed.filter(|&failed| failed > count);
        } else {
            self.failed_twice = self.failed == Some(count);
            self.failed = Some(count);
        }
    }

    fn is_close(&self, failed: usize) -> bool {
        failed - self.held <= self.held / PRECISION + 1
    }
}

#[cfg(test)]
mod tests {
    use std::ops::Range;

    use super::*;

    /// The result on a machine that holds 80,000 sprites, but none in the `stalled` frames.
    fn found(stalled: Range<usize>) -> usize {
        let mut search = Search::default();
        let (mut frame, mut count) = (0, 1000);
        while search.result().is_none() {
            let stall = if stalled.contains(&frame) { FRAME_BUDGET } else { Duration::ZERO };
            count = search.next_count(count, stall + Duration::from_nanos(200 * count as u64));
            frame += 1;
        }
        assert_eq!(search.result(), Some(count));
        count
    }

    #[test]
    fn it_closes_in_on_the_limit_from_below() {
        assert!((78_400..=80_000).contains(&found(0..0)));
    }

    #[test]
    fn a_stall_of_a_second_does_not_cap_the_result() {
        assert!((78_400..=80_000).contains(&found(60..120)));
    }
}
