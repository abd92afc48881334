//! Auto-fire: a held fire key, turned into the taps that a player could have made.
//!
//! It changes a seat's input before the run gets it, so the rules, replays and other machines need
//! to know nothing of it.

use crate::engine::{Descriptor, seconds};
use crate::input::{Action, Input};
use crate::store::Settings;

/// From one shot to the next. An ordinary tap is shorter than this, and so fires once.
const PERIOD_TICKS: u32 = seconds(0.2);

/// Repeats the fire key of each seat that holds it.
#[derive(Default)]
pub(in crate::app) struct AutoFire {
    /// The action that repeats, if any does.
    fire: Option<Action>,
    /// For each seat, the ticks since its last shot while the key is held.
    held: Vec<u32>,
}

impl AutoFire {
    /// Follows the game and the player's setting, which may change in the pause menu.
    pub(in crate::app) fn configure(&mut self, game: &Descriptor, settings: &Settings) {
        let control = game.controls.iter().find(|control| control.has_auto_fire);
        self.fire = control.filter(|_| settings.auto_fire).map(|control| control.action);
    }

    /// A seat's input for the next tick, with fire let go for one tick in every period.
    pub(in crate::app) fn apply(&mut self, seat: usize, input: Input) -> Input {
        let Some(fire) = self.fire else { return input };
        if self.held.len() <= seat {
            self.held.resize(seat + 1, 0);
        }
        let held = &mut self.held[seat];
        *held = if input.holds(fire) { (*held + 1) % PERIOD_TICKS } else { 0 };
        if *held == 0 { input.without(fire) } else { input }
    }
}
