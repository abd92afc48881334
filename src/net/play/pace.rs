//! Keeps a guest just far enough ahead that its input reaches the host in time.

use std::time::Duration;

use crate::net::TICK;

/// Ticks added to the round trip, beside a third of it, to ride out jitter and a lost packet.
const MARGIN: u32 = 2;
const LONGEST_LEAD: u32 = 40;
/// How many ticks past its lead a guest goes on guessing while it hears nothing.
const MOST_OVERRUN: u32 = 20;
/// The share of each step's error that goes into the drift.
const SMOOTHING: f32 = 1.0 / 16.0;
/// The drift, in ticks, that is left uncorrected.
const TOLERANCE: f32 = 1.25;

/// Decides how many ticks of input each step takes.
#[derive(Default)]
pub(super) struct Pace {
    /// How many ticks too far ahead the guest has lately been.
    drift: f32,
    has_just_rested: bool,
}

impl Pace {
    /// Usually 1; 2 to gain a tick and 0 to lose one. The guest is `ahead` ticks past the last confirmed
    /// one. While the host `is_waiting` for the others to be ready, it stops at its lead.
    pub(super) fn ticks(&mut self, ahead: u32, round_trip: Duration, is_waiting: bool) -> u32 {
        let trip = (round_trip.as_micros() / TICK.as_micros()) as u32;
        let lead = (trip + trip / 3 + MARGIN).min(LONGEST_LEAD);
        if is_waiting || ahead >= lead + MOST_OVERRUN {
            return u32::from(ahead < lead);
        }
        self.drift += (ahead as f32 + 1.0 - lead as f32 - self.drift) * SMOOTHING;
        let rests = self.drift > TOLERANCE && !self.has_just_rested;
        let ticks = if self.drift < -TOLERANCE { 2 } else { u32::from(!rests) };
        self.drift += ticks as f32 - 1.0;
        self.has_just_rested = rests;
        ticks
    }
}
