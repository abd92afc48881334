//! Interlopers: a bullet hell in two modes. `endless/` rolls its waves and `campaign/` plays written
//! stages; the ship, the enemies' figures, the events and the HUD's parts here serve both.

mod campaign;
mod controls;
mod descriptor;
mod draw;
mod endless;
mod event;
mod feedback;
mod figure;
mod front;
mod medals;
mod options;
mod powerup;
mod ship;
mod tuning;

use serde::Serialize;

use campaign::Campaign;
pub(super) use descriptor::DESCRIPTOR;
use endless::Endless;
use event::Event;
use options::{Mode, Options};

use crate::collide::SpatialHash;
use crate::engine::{
    Board, Bot, Effects, Entity, Game, Outbox, Outcome, Seat, Setup, Show, Soundscape, Stat,
    TickInput, View,
};
use crate::input::Input;
use crate::ui::Canvas;

type Out = Outbox<Event>;

/// One run, of either mode.
#[derive(Clone, Serialize)]
enum Interlopers {
    Endless(Endless),
    Campaign(Campaign),
}

/// Evaluates `$call` with `$game` bound to the mode that is being played.
macro_rules! in_mode {
    ($run:expr, $game:ident => $call:expr) => {
        match $run {
            Interlopers::Endless($game) => $call,
            Interlopers::Campaign($game) => $call,
        }
    };
}

impl Game for Interlopers {
    type Options = Options;
    type Event = Event;
    type Bot = Pilots;

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        match setup.options.mode {
            Mode::Endless => Endless::new(setup).map(Self::Endless),
            Mode::Campaign => Campaign::new(setup).map(Self::Campaign),
        }
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        in_mode!(self, game => game.tick(input, out));
    }

    fn ticks(&self) -> u64 {
        in_mode!(self, game => game.ticks())
    }

    fn seats(&self) -> Vec<Seat> {
        in_mode!(self, game => game.seats())
    }

    fn outcome(&self) -> Option<Outcome> {
        in_mode!(self, game => game.outcome())
    }

    fn score(&self) -> u64 {
        in_mode!(self, game => game.score())
    }

    fn stats(&self) -> Vec<Stat> {
        in_mode!(self, game => game.stats())
    }

    fn entities(&self) -> Vec<Entity> {
        in_mode!(self, game => game.entities())
    }

    fn board(&self) -> Option<Board> {
        in_mode!(self, game => game.board())
    }

    fn broadphase(&self) -> &SpatialHash {
        in_mode!(self, game => game.broadphase())
    }
}

impl Show for Interlopers {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        in_mode!(self, game => game.draw(canvas, view));
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        in_mode!(self, game => game.react(event, effects));
    }

    fn soundscape(&self) -> Soundscape {
        in_mode!(self, game => game.soundscape())
    }

    fn art_set(&self) -> usize {
        in_mode!(self, game => game.art_set())
    }

    fn ambience(&self, effects: &mut Effects) {
        in_mode!(self, game => game.ambience(effects));
    }
}

/// The bot of each mode.
#[derive(Clone, Default)]
struct Pilots {
    endless: endless::Pilot,
    campaign: campaign::Pilot,
}

impl Bot<Interlopers> for Pilots {
    fn play(&mut self, game: &Interlopers, seat: usize) -> Input {
        match game {
            Interlopers::Endless(game) => self.endless.play(game, seat),
            Interlopers::Campaign(game) => self.campaign.play(game, seat),
        }
    }
}

/// The share of shots that hit, to the nearest percent; 0 before the first shot.
fn accuracy(hit: u32, fired: u32) -> u32 {
    let fired = u64::from(fired);
    (u64::from(hit) * 100 + fired / 2).checked_div(fired).unwrap_or(0) as u32
}
