//! The bot, which can take a runner's seat or God's.

mod god;
mod runner;

use super::controls::ASK_FOR_ROUTE;
use super::party::PartyBot;
use super::phases::Phase;
use super::{GodsPlan, Round};
use crate::engine::Bot;
use crate::input::Input;
use god::GodBot;
pub(super) use god::throw_lightning;
pub(super) use runner::RunnerBot;

/// Plays one seat.
#[derive(Clone, Default)]
pub(crate) struct SeatBot {
    runner: RunnerBot,
    god: GodBot,
    pub(super) party: PartyBot,
}

impl Bot<Round> for SeatBot {
    fn play(&mut self, game: &Round, seat: usize) -> Input {
        let is_god = game.settings.god_seat() == Some(seat);
        match game.phase {
            Phase::Editing if is_god => self.god.lay_traps(game),
            Phase::Racing if is_god => god::throw_lightning(game),
            Phase::Racing if game.offers_route() => Input::IDLE.with(ASK_FOR_ROUTE),
            Phase::Racing => self.runner.steer(game, seat).input(),
            _ => Input::IDLE,
        }
    }
}

impl Bot<GodsPlan> for SeatBot {
    fn play(&mut self, game: &GodsPlan, seat: usize) -> Input {
        game.mode().bot_input(self, seat)
    }
}
