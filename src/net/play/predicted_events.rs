//! Lets each event be heard once, however often its tick is run.
//!
//! What a player does is heard at once, from the prediction. All else waits to be confirmed, since a
//! guess at another player is often wrong, and a sound cannot be taken back.

use super::LocalPlayer;
use crate::engine::{AnyGame, seconds};

/// How many ticks a correction may move an event by and leave it the same event.
const MOST_SHIFT: u32 = seconds(0.5);

/// The seat's own events that were heard and are not yet confirmed: their names and ticks.
#[derive(Clone, Default)]
pub(super) struct PredictedEvents(Vec<(&'static str, u32)>);

impl PredictedEvents {
    /// Passes on the events of a confirmed tick, but for those that a prediction has passed on.
    pub(super) fn confirm(
        &mut self,
        game: &dyn AnyGame,
        seat: usize,
        tick: u32,
        local: &mut dyn LocalPlayer,
    ) {
        for (index, name) in game.events().into_iter().enumerate() {
            if game.event_seat(index) != Some(seat) || !self.remove(name) {
                local.on_event(game, index);
            }
        }
        self.0.retain(|(_, heard_at)| heard_at + MOST_SHIFT > tick);
    }

    /// Passes on the seat's own events in a predicted tick, unless they are among `expected`: those
    /// that were heard before this run of predictions and have not yet come up in it.
    pub(super) fn predict(
        &mut self,
        expected: &mut Self,
        game: &dyn AnyGame,
        (seat, tick): (usize, u32),
        local: &mut dyn LocalPlayer,
    ) {
        for (index, name) in game.events().into_iter().enumerate() {
            if game.event_seat(index) == Some(seat) && !expected.remove(name) {
                self.0.push((name, tick));
                local.on_event(game, index);
            }
        }
    }

    /// Removes the oldest event of this name. Returns whether there was one.
    fn remove(&mut self, name: &str) -> bool {
        let oldest = self.0.iter().position(|(heard, _)| *heard == name);
        oldest.map(|index| self.0.remove(index)).is_some()
    }
}
