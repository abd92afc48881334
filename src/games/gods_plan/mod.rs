//! God's Plan: a walk to work, along a road that God has filled with traps.
//!
//! A [`Plan`] is a level with God's pieces on it, laid by a person in the [`Editor`] or by the
//! computer's [`Schemer`](schemer::Schemer). The [`Solver`](solver::Solver) proves that it can be
//! finished, and a [`Race`] plays it. The [`Phase`] says which of these is going on.

mod body;
mod bot;
mod cheats;
mod check;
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
mod medals;
mod options;
mod phases;
mod plan;
mod race;
mod report;
mod route;
mod runner;
mod schemer;
mod sequel;
mod settings;
mod solver;
#[cfg(test)]
mod tests;
mod thinking;
mod tuning;
mod twist;

use serde::Serialize;

pub(crate) use check::check_level;
pub(crate) use descriptor::DESCRIPTOR;

use crate::collide::SpatialHash;
use crate::engine::{
    Board, Capabilities, Command, Entity, Game, LevelDraft, LevelEditor, Outcome, Scratch, Seat,
    Setup, Stat, Status, Story, TickInput,
};
use crate::input::Controller;
use crate::math::{Vec2, vec2};
use crate::text::quoted;
use cheats::Abilities;
use editor::Editor;
use event::{Event, Outbox};
use level::{Level, base};
use options::Options;
use phases::Phase;
use plan::Plan;
use race::Race;
use route::Route;
use runner::Emote;
use settings::{God, Settings};
use thinking::{Job, Setback};
use tuning::MOST_RUNNERS;
use twist::Twist;

/// One round: the laying of the traps, and the race through them.
#[derive(Clone, Serialize)]
pub(crate) struct GodsPlan {
    seed: u64,
    settings: Settings,
    ticks: u64,
    phase: Phase,
    /// For each seat: the runners, then a human God.
    controllers: [Controller; MOST_RUNNERS + 1],
    plan: Plan,
    /// A route that finishes the plan as it stands, once one is known.
    proof: Option<Route>,
    /// How far a runner gets, if the solver found no route through the plan as it stands.
    setback: Option<Setback>,
    editor: Editor,
    race: Race,
    /// Where on the screen a human God would strike.
    aim: Vec2,
    god_emote: Emote,
    cheats: Abilities,
    /// A clone starts the job again, and comes to the same answer.
    #[serde(skip)]
    job: Scratch<Option<Job>>,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

impl GodsPlan {
    /// A round at its first phase.
    fn round(settings: Settings, plan: Plan, seed: u64) -> Self {
        Self {
            seed,
            ticks: 0,
            phase: Phase::first(settings.god),
            controllers: Default::default(),
            proof: None,
            setback: None,
            editor: Editor::new(&plan, settings.pieces()),
            race: Race::new(plan.level(), settings.runners),
            aim: vec2(480.0, 200.0),
            god_emote: Emote::default(),
            cheats: Abilities::default(),
            job: Scratch::default(),
            hash: Scratch::default(),
            settings,
            plan,
        }
    }

    /// How the round must end for the score to be a person's.
    fn hoped_for(&self) -> Status {
        if self.settings.god == God::HumanAgainstComputer { Status::Lost } else { Status::Won }
    }

    fn read_input(&mut self, input: &TickInput) {
        if let Some(Command::Cheat(code)) = &input.command {
            self.cheat(code);
        }
        for (seat, controller) in self.controllers.iter_mut().enumerate() {
            controller.update(input.seat(seat));
        }
    }

    /// A human God's controller, or else one that is idle.
    fn god(&self) -> Controller {
        self.settings.god_seat().map_or_else(Controller::default, |seat| self.controllers[seat])
    }
}

impl Game for GodsPlan {
    type Options = Options;
    type Event = Event;
    type Bot = bot::Commuter;

    const CAPABILITIES: Capabilities<Self> =
        Capabilities::NONE.with_thinking().with_sequels().with_editor().with_cheats();

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let settings = Settings::new(&setup.options);
        let mut level = read_level(setup)?;
        level.theme = setup.options.theme.unwrap_or(level.theme);
        let mut game = Self::round(settings, Plan::new(level), setup.seed);
        game.grant_abilities();
        match &setup.carried {
            Some(carried) => game.carry_on(carried)?,
            None if intro::is_due(setup) => game.phase = Phase::Intro(Story::default()),
            None => {}
        }
        Ok(game)
    }

    fn tick(&mut self, input: &TickInput, out: &mut Outbox) {
        self.ticks += 1;
        self.read_input(input);
        self.show_emotes(out);
        match self.phase {
            Phase::Intro(story) => self.tell(story, out),
            Phase::Editing => out.by_seat(self.settings.runners, |out| self.edit(out)),
            Phase::Trying { .. } => {
                out.by_seat(self.settings.runners, |out| self.try_in_person(out))
            }
            Phase::Ghost { .. } => self.show_ghost(out),
            Phase::Racing => self.race(out),
            Phase::Thinking(_) => {}
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn seats(&self) -> Vec<Seat> {
        let mut seats = Seat::players(self.settings.runners);
        seats.extend(self.settings.god_seat().map(|_| Seat::DIRECTOR));
        seats
    }

    fn outcome(&self) -> Option<Outcome> {
        match (&self.phase, self.race.winner) {
            (Phase::Racing, Some(seat)) => Some(Outcome::WonBy(seat)),
            (Phase::Racing, None) if self.race.is_over() => Some(Outcome::Lost),
            _ => None,
        }
    }

    fn score(&self) -> u64 {
        if self.status() == self.hoped_for() { self.points() } else { 0 }
    }

    fn stats(&self) -> Vec<Stat> {
        self.figures()
    }

    fn entities(&self) -> Vec<Entity> {
        self.hit_boxes()
    }

    fn board(&self) -> Option<Board> {
        let Settings { god, runners, twist, .. } = self.settings;
        let is_plain = twist == Twist::None && self.cheats == Abilities::default();
        let counts = god == God::Computer && runners <= 2 && is_plain;
        let level = self.settings.base.filter(|_| counts)?;
        Some(Board::new([&base::CHOICES[level], self.settings.difficulty.choice()]))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

impl LevelEditor for GodsPlan {
    fn is_editing(&self) -> bool {
        self.phase == Phase::Editing
    }

    fn level_text(&self, name: &str) -> String {
        let mut level = self.plan.level().clone();
        level.name = name.to_owned();
        level.planned = true;
        level.to_text()
    }

    fn draft(&self) -> LevelDraft {
        let name = &self.plan.level().name;
        let traps = self.plan.pieces().len();
        LevelDraft {
            text: self.level_text(name),
            summary: format!("{name}, {traps} {}", if traps == 1 { "trap" } else { "traps" }),
            options: vec![
                ("god", "human".to_owned()),
                ("difficulty", self.settings.difficulty.choice().id.to_owned()),
                ("runners", self.settings.runners.to_string()),
                ("theme", "auto".to_owned()),
            ],
        }
    }
}

/// The level that a setup names.
fn read_level(setup: &Setup<Options>) -> Result<Level, String> {
    match (setup.options.base_level(), &setup.level) {
        (Some(index), _) => Ok(base::level(index)),
        (None, Some(file)) => Level::parse(&file.text).map_err(|error| error.in_file(&file.path)),
        (None, None) => Err(format!("there is no level {}", quoted(&setup.options.level))),
    }
}
