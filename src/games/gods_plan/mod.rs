//! God's Plan: a walk to work, along a road that God has filled with traps.
//!
//! The game is played in a [`Mode`], and every mode is built round a [`Round`]. A round's
//! [`Plan`](plan::Plan) is a level with God's pieces on it, laid by a person in the
//! [`Editor`](editor::Editor) or by the [`ComputerGod`](computer_god::ComputerGod). The
//! [`Solver`](solver::Solver) proves that it can be finished, and a [`Race`](race::Race) plays it.

mod body;
mod bot;
mod chase;
mod cheats;
mod check;
mod computer_god;
mod controls;
mod course;
mod descriptor;
mod draw;
mod editor;
mod event;
mod feedback;
mod front;
mod intro;
mod lan;
mod level;
mod maker;
mod medals;
mod mode;
mod mover;
mod options;
mod party;
mod phases;
mod plan;
mod race;
mod report;
mod round;
mod route;
mod runner;
mod sequel;
mod settings;
mod solver;
mod terrain;
#[cfg(test)]
mod tests;
mod thinking;
mod tuning;
mod twist;
mod week;

use serde::Serialize;

pub(crate) use check::check_level;
pub(crate) use descriptor::DESCRIPTOR;

use crate::collide::SpatialHash;
use crate::engine::{
    Board, Campaign, Capabilities, Cheats, Count, Effects, Entity, Game, LevelDraft, LevelEditor,
    Outcome, Seat, Sequels, Setup, Show, Soundscape, StageRecord, Stat, Thinking, TickInput, View,
};
use crate::gfx::Color;
use crate::math::Vec2;
use crate::ui::Canvas;
use event::{Event, Outbox};
use mode::{AnyMode, Mode};
use options::Options;
use round::Round;

/// The game as the arcade sees it. It passes every call on to its mode.
#[derive(Clone, Serialize)]
pub(crate) struct GodsPlan {
    ticks: u64,
    mode: AnyMode,
}

impl GodsPlan {
    fn mode(&self) -> &dyn Mode {
        self.mode.get()
    }

    fn week(&self) -> Option<&week::Week> {
        if let AnyMode::Week(week) = &self.mode { Some(week) } else { None }
    }
}

impl Game for GodsPlan {
    type Options = Options;
    type Event = Event;
    type Bot = bot::SeatBot;

    const CAPABILITIES: Capabilities<Self> = Capabilities::NONE
        .with_thinking()
        .with_sequels()
        .with_editor()
        .with_cheats()
        .with_campaign();

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        Ok(Self { ticks: 0, mode: AnyMode::new(setup)? })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        self.ticks += 1;
        self.mode.get_mut().tick(input, out);
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn seats(&self) -> Vec<Seat> {
        self.mode().seats()
    }

    fn acting_director(&self) -> Option<usize> {
        self.mode().acting_director()
    }

    fn outcome(&self) -> Option<Outcome> {
        self.mode().outcome()
    }

    fn score(&self) -> u64 {
        self.mode().score()
    }

    fn stats(&self) -> Vec<Stat> {
        self.mode().stats()
    }

    fn entities(&self) -> Vec<Entity> {
        self.mode().entities()
    }

    fn board(&self) -> Option<Board> {
        self.mode().board()
    }

    fn broadphase(&self) -> &SpatialHash {
        self.mode().round().broadphase()
    }
}

impl Show for GodsPlan {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.mode().draw(canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        self.mode().react(event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        self.mode().soundscape()
    }

    fn ambience(&self, effects: &mut Effects) {
        self.mode().ambience(effects);
    }

    fn corner(&self) -> Vec2 {
        self.mode().corner()
    }

    fn headline(&self) -> Option<(String, Color)> {
        self.mode().headline()
    }

    fn counts(&self) -> Vec<Count> {
        self.mode().counts()
    }
}

impl Thinking for GodsPlan {
    fn is_thinking(&self) -> bool {
        self.mode().is_thinking()
    }

    fn think(&mut self) {
        self.mode.get_mut().think();
    }
}

impl Sequels for GodsPlan {
    fn sequels(&self) -> Vec<&'static str> {
        self.mode().sequels().sequels()
    }

    fn suggested_sequel(&self) -> usize {
        self.mode().sequels().suggested_sequel()
    }

    fn sequel(&self, index: usize, setup: &Setup, seed: u64) -> Setup {
        self.mode().sequels().sequel(index, setup, seed)
    }

    fn without_search(&self, setup: &Setup) -> Option<Setup> {
        self.mode().sequels().without_search(setup)
    }

    fn carried_to_another_level(&self) -> String {
        self.mode().sequels().carried_to_another_level()
    }

    fn seat_changes(&self) -> usize {
        self.mode().sequels().seat_changes()
    }
}

impl LevelEditor for GodsPlan {
    fn is_editing(&self) -> bool {
        self.mode().editor().is_editing()
    }

    fn level_text(&self, name: &str) -> String {
        self.mode().editor().level_text(name)
    }

    fn draft(&self) -> LevelDraft {
        self.mode().editor().draft()
    }

    fn is_maker(&self) -> bool {
        self.mode().editor().is_maker()
    }
}

impl Campaign for GodsPlan {
    fn stage_result(&self) -> Option<StageRecord> {
        self.week()?.result()
    }
}

impl Cheats for GodsPlan {
    fn describe_cheat(&self, code: &str) -> Option<&'static str> {
        self.mode().round().describe_cheat(code)
    }
}
