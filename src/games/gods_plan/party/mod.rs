//! The party match: everybody is God in turn, on a level that keeps its traps.
//!
//! One [`Round`] is played again and again. Its seats are the runners and then God, so the party
//! hands it each seat's input in the order of [`Table::line_up`].

mod bot;
mod draw;
mod medals;
mod options;
mod podium;
mod proof;
mod table;
#[cfg(test)]
mod tests;
mod tuning;
mod turn;

use serde::Serialize;

pub(super) use bot::PartyBot;
pub(super) use medals::{LIFE_OF_THE_PARTY, SOLE_SURVIVOR};
pub(super) use options::{PARTY, PLAYERS, SEATS, TARGETS};

use super::bot::SeatBot;
use super::controls::{CODE, DONE, PAUSE};
use super::editor::Editor;
use super::event::{Event, Outbox};
use super::mode::Mode;
use super::options::Options;
use super::phases::Phase;
use super::plan::Plan;
use super::round::{Round, read_level};
use super::settings::{God, Settings};
use super::solver::Solver;
use crate::assets::arcade::sounds;
use crate::assets::gods_plan::music;
use crate::engine::{
    Board, Count, Effects, Game, LevelDraft, LevelEditor, Outcome, Scratch, Seat, Sequels, Setup,
    Show, Soundscape, Stat, TickInput, View,
};
use crate::gfx::Color;
use crate::input::Input;
use crate::math::Rng;
use crate::ui::Canvas;
use proof::Question;
use table::{Table, Tally};
use tuning::*;
use turn::{Step, Turn};

/// What is going on. `ticks` counts from the start of the stage.
#[derive(Clone, Serialize)]
enum Stage {
    /// The next God is announced, and has a moment to reach for the mouse.
    Handover {
        ticks: u32,
    },
    Placing(Turn),
    /// The countdown and the race.
    Racing,
    Scores {
        tally: Tally,
        ticks: u32,
    },
    Podium {
        ticks: u32,
    },
    Over,
}

/// What happens between a party's races.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PartyEvent {
    /// The points are given out.
    Points,
    Podium,
}

impl PartyEvent {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Podium => "podium",
        }
    }
}

/// A whole match.
#[derive(Clone, Serialize)]
pub(super) struct Party {
    round: Round,
    table: Table,
    stage: Stage,
    /// Deals the hands.
    rng: Rng,
    /// The room that a route must leave round each trap, in pixels.
    margin: f32,
    /// What the solver must answer before the next tick.
    question: Option<Question>,
    #[serde(skip)]
    solver: Scratch<Option<Box<Solver>>>,
}

impl Party {
    pub(super) fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let options = &setup.options;
        let mut level = read_level(setup)?;
        level.planned = false;
        level.theme = options.theme.unwrap_or(level.theme);
        let table = Table::new(&options::looks(options), options.players);
        let runners = table.seats.len() - 1;
        let settings = Settings { god: God::Human, runners, ..Settings::new(setup) };
        let round = Round::with_plan(settings, Plan::new(level), setup.seed);
        let mut party = Self {
            round: Round { has_searched: true, ..round },
            table,
            stage: Stage::Handover { ticks: 0 },
            rng: Rng::new(setup.seed),
            margin: settings.difficulty.margin(),
            question: Some(Question::Survey),
            solver: Scratch::default(),
        };
        party.open_round();
        Ok(party)
    }

    /// Seats the runners of the table's round.
    fn open_round(&mut self) {
        let settings = &mut self.round.settings;
        for (runner, seat) in self.table.line_up().into_iter().take(settings.runners).enumerate() {
            settings.looks[runner] = self.table.seats[seat].look;
            settings.players[runner] = seat;
        }
        self.round.editor = Editor::new(&self.round.plan, usize::MAX);
        self.round.begin(Phase::Editing);
        self.stage = Stage::Handover { ticks: 0 };
    }

    /// The round's own keys for pausing and for codes are off, as they would be a different
    /// person's in each round.
    fn round_input(&self, input: &TickInput) -> TickInput {
        let of_seat = |seat| input.seat(seat).without(PAUSE).without(CODE);
        TickInput::new(self.table.line_up().into_iter().map(of_seat).collect::<Vec<_>>())
    }

    fn race(&mut self, input: &TickInput, out: &mut Outbox) {
        self.round.tick(input, out);
        if self.round.outcome().is_some() {
            self.stage = Stage::Scores { tally: self.table.score(&self.round.race), ticks: 0 };
        }
    }

    fn place(&mut self, out: &mut Outbox) {
        let Stage::Placing(turn) = &mut self.stage else { return };
        match turn.tick(&mut self.round, out) {
            Step::GoOn => {}
            Step::Prove(piece) => self.question = Some(Question::Piece(piece)),
            Step::End => {
                self.round.editor.drag = None;
                self.round.start_race();
                self.stage = Stage::Racing;
            }
        }
    }

    /// A tick of a stage that is only watched. It ends by itself, or when somebody confirms.
    fn pass_time(&mut self, out: &mut Outbox) {
        let is_confirmed = self.round.controllers.iter().any(|seat| seat.pressed(DONE));
        let ends =
            |ticks: u32, length| ticks >= length || is_confirmed && ticks >= MIN_READING_TICKS;
        match &mut self.stage {
            Stage::Handover { ticks: HANDOVER_TICKS.. } => {
                self.stage = Stage::Placing(Turn::deal(&mut self.rng))
            }
            Stage::Scores { ticks, .. } if ends(*ticks, TABLE_TICKS) => self.close_round(out),
            Stage::Podium { ticks } if ends(*ticks, PODIUM_TICKS) => self.stage = Stage::Over,
            Stage::Scores { ticks, .. } => {
                *ticks += 1;
                if *ticks == AFTERMATH_TICKS {
                    out.emit(Event::Party(PartyEvent::Points));
                }
            }
            Stage::Handover { ticks } | Stage::Podium { ticks } => *ticks += 1,
            Stage::Placing(_) | Stage::Racing | Stage::Over => {}
        }
    }

    fn close_round(&mut self, out: &mut Outbox) {
        if self.table.champion.is_some() {
            self.stage = Stage::Podium { ticks: 0 };
            out.emit(Event::Party(PartyEvent::Podium));
        } else {
            self.table.round += 1;
            self.open_round();
        }
    }

    fn is_on_podium(&self) -> bool {
        matches!(self.stage, Stage::Podium { .. } | Stage::Over)
    }

    fn scene(&self) -> &'static str {
        match self.stage {
            Stage::Handover { .. } | Stage::Placing(_) | Stage::Racing => "play",
            Stage::Scores { .. } => "scores",
            Stage::Podium { .. } | Stage::Over => "podium",
        }
    }
}

impl Mode for Party {
    fn round(&self) -> &Round {
        &self.round
    }

    fn round_mut(&mut self) -> &mut Round {
        &mut self.round
    }

    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        let input = self.round_input(input);
        let line_up = self.table.line_up();
        if matches!(self.stage, Stage::Racing) {
            self.race(&input, out);
        } else {
            self.round.read_input(&input);
            self.round.show_emotes(out);
            match self.stage {
                Stage::Placing(_) => out.by_seat(line_up.len() - 1, |out| self.place(out)),
                _ => self.pass_time(out),
            }
        }
        out.renumber_seats(&line_up);
    }

    /// The first two people have keys. Gamepads take the other seats, or else the bot does.
    fn seats(&self) -> Vec<Seat> {
        let seats = Seat::players(self.table.seats.len()).into_iter().zip(&self.table.seats);
        seats.map(|(seat, it)| Seat { keys: seat.keys.filter(|_| it.is_person), ..seat }).collect()
    }

    fn acting_director(&self) -> Option<usize> {
        Some(self.table.god())
    }

    fn outcome(&self) -> Option<Outcome> {
        self.table.champion.filter(|_| matches!(self.stage, Stage::Over)).map(Outcome::WonBy)
    }

    /// A match that is left half way scores nothing.
    fn score(&self) -> u64 {
        self.table.champion.map_or(0, |_| self.table.board_score())
    }

    fn stats(&self) -> Vec<Stat> {
        const POINTS: [&str; MAX_SEATS] = ["points1", "points2", "points3", "points4", "points5"];
        let mut stats = self.round.stats();
        if let Some(winner) = stats.iter_mut().find(|stat| stat.0 == "winner") {
            winner.1 = self.table.champion.map_or(0, |seat| seat as u32 + 1).into();
        }
        stats.push(("scene", self.scene().into()));
        stats.push(("round", self.table.round.into()));
        stats.push(("god", (self.table.god() as u32 + 1).into()));
        stats.extend(POINTS.into_iter().zip(self.table.seats.iter().map(|it| it.points.into())));
        stats
    }

    fn board(&self) -> Option<Board> {
        let settings = &self.round.settings;
        settings.base.map(|_| Board::new([&PARTY, settings.difficulty.choice()]))
    }

    fn soundscape(&self) -> Soundscape {
        match self.stage {
            Stage::Racing => self.round.soundscape(),
            _ => {
                let intensity = if self.is_on_podium() { 1.0 } else { 0.3 };
                Soundscape { tune: Some(music::HEAVEN), intensity, loops: Vec::new() }
            }
        }
    }

    fn headline(&self) -> Option<(String, Color)> {
        self.table.champion.map(|seat| (self.victory(seat, None), draw::seat_color(seat)))
    }

    fn counts(&self) -> Vec<Count> {
        self.final_standings()
    }

    fn is_thinking(&self) -> bool {
        self.question.is_some()
    }

    fn think(&mut self) {
        if let Some(question) = self.question {
            self.search(question);
        }
    }

    fn draw(&self, canvas: &mut Canvas, view: &View) {
        self.draw_match(canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        match *event {
            Event::Win(door) => draw::cheer(effects, door),
            Event::Party(PartyEvent::Points) => effects.sound(sounds::HIGH_SCORE),
            Event::Party(PartyEvent::Podium) => effects.sound(sounds::FANFARE),
            _ => self.round.react(event, effects),
        }
    }

    fn sequels(&self) -> &dyn Sequels {
        self
    }

    fn editor(&self) -> &dyn LevelEditor {
        self
    }

    fn bot_input(&self, bot: &mut SeatBot, seat: usize) -> Input {
        bot.party.play(self, seat)
    }
}

impl Sequels for Party {
    fn sequels(&self) -> Vec<&'static str> {
        vec!["Rematch"]
    }

    fn sequel(&self, _: usize, setup: &Setup, seed: u64) -> Setup {
        Setup { seed, ..setup.clone() }
    }

    fn carried_to_another_level(&self) -> String {
        String::new()
    }

    fn seat_changes(&self) -> usize {
        0
    }
}

/// The level that a party has built can be saved, but is nobody's work to keep a draft of.
impl LevelEditor for Party {
    fn is_editing(&self) -> bool {
        false
    }

    fn level_text(&self, name: &str) -> String {
        self.round.level_text(name)
    }

    fn draft(&self) -> LevelDraft {
        self.round.draft()
    }
}
