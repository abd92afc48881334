//! The level maker: a mode in which one person paints a whole level, and tries it.
//!
//! The level in hand is that of a [`Round`], whose editor lends its cursor and whose trial run is
//! the try. Saving, drafts, codes and the level browser are the arcade's, by way of requests.

mod draw;
mod editing;
mod history;
mod library;
#[cfg(test)]
mod tests;
mod tool;
mod toolbar;
mod verdict;

use serde::Serialize;

pub(crate) use library::LEVEL_TOOLS;

use super::body::Body;
use super::bot::SeatBot;
use super::controls::TRY;
use super::event::Outbox;
use super::level::{Cell, Level};
use super::mode::Mode;
use super::options::Options;
use super::phases::Phase;
use super::plan::Plan;
use super::round::{Round, read_level};
use super::settings::{God, Settings};
use crate::engine::{
    Audience, Board, Game, LevelDraft, LevelEditor, Outcome, Seat, Sequels, Setup, Show, Stat,
    TickInput, View,
};
use crate::input::{Input, Point};
use crate::ui::Canvas;
use editing::Hands;
use history::History;
use verdict::LiveVerdict;

/// The maker's whole state. What it skips in checksums follows from the rest and from the input.
#[derive(Clone, Serialize)]
pub(super) struct Maker {
    round: Round,
    hands: Hands,
    /// Whether the try that is going on began at the start, and so can prove the level.
    is_whole_try: bool,
    #[serde(skip)]
    history: History,
    #[serde(skip)]
    verdict: LiveVerdict,
}

impl Maker {
    pub(super) fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let mut level = match &setup.carried {
            Some(text) => Level::parse(text).map_err(|error| error.to_string())?,
            None => read_level(setup)?,
        };
        level.planned = false;
        let settings = Settings { god: God::Human, runners: 1, ..Settings::new(setup) };
        let round = Round::with_plan(settings, Plan::new(level), setup.seed);
        Ok(Self {
            verdict: LiveVerdict::new(round.plan.course()),
            hands: Hands::default(),
            history: History::default(),
            is_whole_try: false,
            round,
        })
    }

    fn level(&self) -> &Level {
        self.round.plan.level()
    }

    fn is_trying(&self) -> bool {
        self.round.phase != Phase::Editing
    }

    /// Makes `level` the one in hand.
    fn replace_level(&mut self, level: Level) {
        self.round.plan = Plan::new(level);
        self.round.begin(Phase::Editing);
        self.verdict.restart(self.round.plan.course());
    }

    /// Starts a run from the floor at `cell`, or from the cell itself over a pit.
    fn try_from(&mut self, cell: Cell) {
        self.round.begin(Phase::Trying { keys: Vec::new(), lingered: 0 });
        let level = self.round.plan.level();
        let cell = Cell { column: cell.column.clamp(0, level.width() - 1), ..cell };
        let cell = level.standing_place(cell).unwrap_or(level.open_cell_above(cell));
        self.is_whole_try =
            cell.column == level.start.column && level.resting_place(level.start) == cell;
        if !self.is_whole_try {
            self.round.race.runners[0].body = Body::at(cell.foot(), level);
            self.round.race.camera = self.round.editor.camera;
        }
    }

    /// When the try ends, the view is back where the work was.
    fn go_on_trying(&mut self, out: &mut Outbox) {
        let camera = self.round.editor.camera;
        self.round.try_in_person(out);
        self.round.editor.camera = camera;
        if let Some(route) = self.round.proof.take().filter(|_| self.is_whole_try) {
            self.verdict.accept(route);
        }
    }
}

impl Mode for Maker {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    /// The one seat is the round's God.
    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        self.round.read_input(&TickInput::new([Input::IDLE, input.seat(0)]));
        if self.is_trying() {
            self.go_on_trying(out);
        } else {
            self.edit(out);
        }
        self.verdict.tick();
    }

    fn seats(&self) -> Vec<Seat> {
        vec![Seat::DIRECTOR]
    }

    /// A person works for as long as they like. A script or the bot ends with a try from the start.
    fn outcome(&self) -> Option<Outcome> {
        let is_attended = self.round.settings.audience == Audience::Player;
        let race = &self.round.race;
        let is_over = !is_attended && self.is_trying() && self.is_whole_try && race.is_over();
        is_over.then(|| race.winner.map_or(Outcome::Lost, Outcome::WonBy))
    }

    fn score(&self) -> u64 {
        0
    }

    fn stats(&self) -> Vec<Stat> {
        let mut stats = self.round.stats();
        stats.push(("route", self.verdict.finding.name().into()));
        stats
    }

    fn board(&self) -> Option<Board> {
        None
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        if self.is_trying() { self.round.draw(canvas, view) } else { self.draw_work(canvas, view) }
    }

    fn sequels(&self) -> &dyn Sequels {
        self
    }

    fn editor(&self) -> &dyn LevelEditor {
        self
    }

    /// The bot waits for the verdict, and runs its route from the start.
    fn bot_input(&self, _: &mut SeatBot, _: usize) -> Input {
        if self.is_trying() {
            return self.verdict.route.keys(self.round.race.clock).input();
        }
        let on_toolbar = Input::IDLE.pointing_at(Point::default());
        on_toolbar.with_if(TRY, self.verdict.progress().is_none())
    }
}

/// Restarting keeps the level in hand.
impl Sequels for Maker {
    fn sequels(&self) -> Vec<&'static str> {
        vec!["Back to the maker"]
    }

    fn sequel(&self, _: usize, setup: &Setup, _: u64) -> Setup {
        Setup { carried: Some(self.level().to_text()), ..setup.clone() }
    }

    fn carried_to_another_level(&self) -> String {
        self.level().to_text()
    }

    fn seat_changes(&self) -> usize {
        0
    }
}

impl LevelEditor for Maker {
    /// A try is part of the work.
    fn is_editing(&self) -> bool {
        true
    }

    fn level_text(&self, name: &str) -> String {
        self.level().named(name).to_text()
    }

    fn draft(&self) -> LevelDraft {
        let level = self.level();
        let options = LEVEL_TOOLS.making.iter().map(|&(id, value)| (id, value.to_owned()));
        LevelDraft {
            text: level.to_text(),
            summary: format!("{}, {}", level.name, library::size_in_words(level)),
            options: options.collect(),
        }
    }

    fn is_maker(&self) -> bool {
        true
    }
}
