//! The paths that enemies fly: smooth curves through timed points.

use serde::Deserialize;

use crate::engine::{TICKS_PER_SECOND, smoothstep};
use crate::math::{Vec2, vec2};

/// A place on a route: x and y in pixels, and the time in seconds.
#[derive(Clone, Copy, Deserialize)]
struct Waypoint(f32, f32, f32);

impl Waypoint {
    fn place(self) -> Vec2 {
        vec2(self.0, self.1)
    }

    fn ticks(self) -> f32 {
        self.2 * TICKS_PER_SECOND as f32
    }
}

/// Two or more waypoints in order of time. The same place twice running is a halt.
#[derive(Deserialize)]
pub(super) struct Route(Vec<Waypoint>);

impl Route {
    /// How long it takes, in ticks.
    pub(super) fn duration(&self) -> f32 {
        self.0.last().map_or(0.0, |last| last.ticks())
    }

    /// Where it is after `ticks`, on a cubic Hermite curve. It stays at its ends outside its time.
    pub(super) fn place(&self, ticks: f32) -> Vec2 {
        let passed = self.0.partition_point(|point| point.ticks() <= ticks);
        let next = passed.clamp(1, self.0.len() - 1);
        let from = self.0[next - 1];
        let to = self.0[next];
        let span = to.ticks() - from.ticks();
        let share = ((ticks - from.ticks()) / span).clamp(0.0, 1.0);
        let rest = 1.0 - share;
        let eased = from.place().lerp(to.place(), smoothstep(share));
        let bulge = self.velocity(next - 1) * rest - self.velocity(next) * share;
        eased + bulge * (share * rest * span)
    }

    /// The velocity through a waypoint, in pixels a tick.
    fn velocity(&self, index: usize) -> Vec2 {
        let before = index.saturating_sub(1);
        let after = (index + 1).min(self.0.len() - 1);
        let is_halt =
            |other: usize| other != index && self.0[other].place() == self.0[index].place();
        if is_halt(before) || is_halt(after) {
            return Vec2::ZERO;
        }
        let from = self.0[before];
        let to = self.0[after];
        (to.place() - from.place()) * (1.0 / (to.ticks() - from.ticks()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_route_meets_its_waypoints_on_time_and_stands_still_in_a_halt() {
        let points = [(0.0, 0.0, 0.0), (50.0, 80.0, 1.0), (50.0, 80.0, 3.0), (200.0, 0.0, 4.0)];
        let route = Route(points.map(|(x, y, time)| Waypoint(x, y, time)).into());
        let places = [-9.0, 60.0, 100.0, 180.0, 240.0, 999.0].map(|ticks| route.place(ticks));
        let halt = vec2(50.0, 80.0);
        let end = vec2(200.0, 0.0);
        assert_eq!(places, [Vec2::ZERO, halt, halt, halt, end, end]);
        assert!(route.place(59.0).distance(halt) < 0.2, "it slows into the halt");
    }
}
