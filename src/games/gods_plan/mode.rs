//! The ways to play, and what the game asks of each.

use serde::{Deserialize, Serialize};

use super::Round;
use super::bot::SeatBot;
use super::event::{Event, Outbox};
use super::maker::Maker;
use super::options::Options;
use super::party::{PARTY, Party};
use super::week::Week;
use crate::engine::{
    Board, Bot, Choice, Count, Effects, Entity, Game, LevelEditor, OptionKind, OptionSpec, Outcome,
    Seat, Sequels, Setup, Show, Soundscape, Stat, Thinking, TickInput, View,
};
use crate::gfx::Color;
use crate::input::Input;
use crate::math::Vec2;
use crate::ui::Canvas;

/// The values of [`MODE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum ModeId {
    Quick,
    Week,
    Party,
    Make,
}

pub(super) const MODE: OptionSpec = OptionSpec {
    id: "mode",
    label: "",
    help: "The way to play.",
    default: "quick",
    kind: OptionKind::Choice(&[
        QUICK,
        Choice::new("week", "Working Week", "Fifteen levels, from Monday to Friday."),
        PARTY,
        Choice::new("make", "Make a level", "The level maker."),
    ]),
};

pub(super) const QUICK: Choice =
    Choice::new("quick", "Quick Run", "One level, with traps that God lays.");

/// The state of whichever mode is being played.
#[derive(Clone, Serialize)]
pub(super) enum AnyMode {
    Quick(Box<QuickRun>),
    Week(Box<Week>),
    Party(Box<Party>),
    Make(Box<Maker>),
}

impl AnyMode {
    pub(super) fn new(setup: &Setup<Options>) -> Result<Self, String> {
        Ok(match setup.options.mode {
            ModeId::Quick => Self::Quick(Box::new(QuickRun(Round::new(setup)?))),
            ModeId::Week => Self::Week(Box::new(Week::new(setup)?)),
            ModeId::Party => Self::Party(Box::new(Party::new(setup)?)),
            ModeId::Make => Self::Make(Box::new(Maker::new(setup)?)),
        })
    }

    pub(super) fn get(&self) -> &dyn Mode {
        match self {
            Self::Quick(mode) => &**mode,
            Self::Week(mode) => &**mode,
            Self::Party(mode) => &**mode,
            Self::Make(mode) => &**mode,
        }
    }

    pub(super) fn get_mut(&mut self) -> &mut dyn Mode {
        match self {
            Self::Quick(mode) => &mut **mode,
            Self::Week(mode) => &mut **mode,
            Self::Party(mode) => &mut **mode,
            Self::Make(mode) => &mut **mode,
        }
    }
}

/// A way to play. Its methods are those of `Game`, `Show` and the capabilities, and each is the
/// round's own unless the mode says otherwise.
pub(super) trait Mode {
    /// The round that is being played, or that comes next.
    fn round(&self) -> &Round;

    fn round_mut(&mut self) -> &mut Round;

    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        self.round_mut().tick(input, out);
    }

    fn seats(&self) -> Vec<Seat> {
        self.round().seats()
    }

    fn acting_director(&self) -> Option<usize> {
        None
    }

    fn outcome(&self) -> Option<Outcome> {
        self.round().outcome()
    }

    fn score(&self) -> u64 {
        self.round().score()
    }

    fn stats(&self) -> Vec<Stat> {
        self.round().stats()
    }

    fn entities(&self) -> Vec<Entity> {
        self.round().entities()
    }

    fn board(&self) -> Option<Board> {
        self.round().board()
    }

    fn soundscape(&self) -> Soundscape {
        self.round().soundscape()
    }

    fn corner(&self) -> Vec2 {
        self.round().corner()
    }

    fn headline(&self) -> Option<(String, Color)> {
        self.round().headline()
    }

    fn counts(&self) -> Vec<Count> {
        Vec::new()
    }

    fn is_thinking(&self) -> bool {
        self.round().is_thinking()
    }

    fn think(&mut self) {
        self.round_mut().think();
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.round().draw(canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.round().react(event, effects);
    }

    fn ambience(&self, effects: &mut Effects) {
        self.round().ambience(effects);
    }

    fn sequels(&self) -> &dyn Sequels {
        self.round()
    }

    fn editor(&self) -> &dyn LevelEditor {
        self.round()
    }

    /// What the bot does at a seat.
    fn bot_input(&self, bot: &mut SeatBot, seat: usize) -> Input {
        bot.play(self.round(), seat)
    }
}

/// One round, and nothing else.
#[derive(Clone, Serialize)]
pub(super) struct QuickRun(Round);

impl Mode for QuickRun {
    fn round(&self) -> &Round {
        &self.0
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.0
    }
}
