//! The bot, which can take a runner's seat or God's.

mod deity;
mod runner;

use super::GodsPlan;
use super::phases::Phase;
use crate::engine::Bot;
use crate::input::Input;
use deity::Deity;
use runner::Pilot;

/// Plays one seat.
#[derive(Clone, Default)]
pub(crate) struct Commuter {
    pilot: Pilot,
    deity: Deity,
}

impl Bot<GodsPlan> for Commuter {
    fn play(&mut self, game: &GodsPlan, seat: usize) -> Input {
        let is_god = game.settings.god_seat() == Some(seat);
        match game.phase {
            Phase::Editing if is_god => self.deity.lay_traps(game),
            Phase::Racing if is_god => deity::throw_lightning(game),
            Phase::Racing => self.pilot.steer(game, seat).input(),
            _ => Input::IDLE,
        }
    }
}
