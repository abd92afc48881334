//! Follows a window's size and state, and tells when they have changed for good.

use std::time::{Duration, Instant};

use crate::driver::Placement;

/// How long a placement must last to count. A drag passes through many sizes, and a window's state
/// and size do not change in the same instant.
const SETTLING: Duration = Duration::from_millis(300);
/// How long the system may take to act on a request before it is taken to have refused.
const PATIENCE: Duration = Duration::from_secs(3);

/// Compares what a window is seen to be with what the program knows.
pub(super) struct PlacementWatch {
    known: Placement,
    seen: Placement,
    /// When `seen` was first seen or, while `is_waiting`, when the request was made.
    since: Instant,
    /// Whether nothing has changed since a request.
    is_waiting: bool,
}

impl PlacementWatch {
    pub(super) fn new(placement: Placement, now: Instant) -> Self {
        Self { known: placement, seen: placement, since: now, is_waiting: false }
    }

    /// The last placement that was asked for or reported.
    pub(super) fn known(&self) -> Placement {
        self.known
    }

    /// Notes a request to the system.
    pub(super) fn expect(&mut self, placement: Placement, now: Instant) {
        self.known = placement;
        self.since = now;
        self.is_waiting = true;
    }

    pub(super) fn observe(&mut self, placement: Placement, now: Instant) {
        if placement != self.seen {
            self.seen = placement;
            self.since = now;
            self.is_waiting = false;
        }
    }

    /// The placement, if it has settled as something other than what is known.
    pub(super) fn take_settled(&mut self, now: Instant) -> Option<Placement> {
        let wait = if self.is_waiting { PATIENCE } else { SETTLING };
        if now < self.since + wait { None } else { self.take() }
    }

    /// The placement, settled or not, unless a request is still to be acted on.
    pub(super) fn take_last(&mut self) -> Option<Placement> {
        if self.is_waiting { None } else { self.take() }
    }

    /// A window that fills the screen keeps the size that it will go back to. In full screen it keeps
    /// being maximised too, which some window managers stop reporting meanwhile.
    fn take(&mut self) -> Option<Placement> {
        let fills_screen = self.seen.is_fullscreen || self.seen.is_maximized;
        let size = if fills_screen { self.known.size } else { self.seen.size };
        let is_maximized =
            if self.seen.is_fullscreen { self.known.is_maximized } else { self.seen.is_maximized };
        let placement = Placement { size, is_maximized, ..self.seen };
        if placement == self.known {
            return None;
        }
        self.known = placement;
        Some(placement)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::driver::WindowSize;

    fn sized(width: u16, height: u16) -> Placement {
        Placement { size: WindowSize { width, height }, ..Placement::default() }
    }

    #[test]
    fn only_the_end_of_a_drag_is_reported_and_only_once() {
        let mut now = Instant::now();
        let mut watch = PlacementWatch::new(sized(640, 360), now);
        for width in 641..700 {
            watch.observe(sized(width, 360), now);
            now += SETTLING / 2;
            assert_eq!(watch.take_settled(now), None);
        }
        assert_eq!(watch.take_settled(now + SETTLING), Some(sized(699, 360)));
        assert_eq!(watch.take_settled(now + SETTLING), None);
    }

    #[test]
    fn a_maximised_window_keeps_its_own_size_whichever_change_comes_first() {
        let now = Instant::now();
        let mut watch = PlacementWatch::new(sized(640, 360), now);
        watch.observe(sized(1920, 1060), now);
        watch.observe(Placement { is_maximized: true, ..sized(1920, 1060) }, now);
        assert_eq!(watch.take_last(), Some(Placement { is_maximized: true, ..sized(640, 360) }));
    }

    #[test]
    fn a_request_is_given_time_and_its_refusal_is_reported() {
        let now = Instant::now();
        let mut watch = PlacementWatch::new(sized(640, 360), now);
        watch.expect(Placement { is_fullscreen: true, ..sized(640, 360) }, now);
        watch.observe(sized(640, 360), now);
        assert_eq!(watch.take_settled(now + SETTLING), None);
        assert_eq!(watch.take_last(), None);
        assert_eq!(watch.take_settled(now + PATIENCE), Some(sized(640, 360)));
    }
}
