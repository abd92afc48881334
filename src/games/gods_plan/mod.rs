//! God's Plan: a walk to work, along a road that God has filled with traps.
//!
//! A [`Plan`] is a level with God's pieces on it, laid by a person in the [`Editor`] or by the
//! computer's [`Schemer`](schemer::Schemer). The [`Solver`](solver::Solver) proves that it can be
//! finished, and a [`Run`] plays it. The [`Phase`] says which of these is going on.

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
mod intro;
mod lan;
mod level;
mod phases;
mod plan;
mod report;
mod route;
mod run;
mod runner;
mod schemer;
mod sequel;
mod settings;
mod solver;
#[cfg(test)]
mod tests;
mod thought;
mod tuning;

use serde::Serialize;

pub(crate) use check::check_level;
pub(crate) use descriptor::DESCRIPTOR;

use crate::collide::SpatialHash;
use crate::engine::{Entity, Game, Scratch, Setup, Stat, Status, Story};
use crate::input::{Controller, Input, KeySet};
use crate::math::{Vec2, vec2};
use cheats::Cheats;
use editor::Editor;
use event::{Event, Outbox};
use level::{Level, base};
use phases::Phase;
use plan::Plan;
use route::Route;
use run::Run;
use runner::Emote;
use settings::{God, Settings};
use thought::{Job, Setback};
use tuning::MOST_RUNNERS;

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
    run: Run,
    /// Where on the screen a human God would strike.
    aim: Vec2,
    god_emote: Emote,
    cheats: Cheats,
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
            editor: Editor::new(&plan, settings.difficulty.pieces()),
            run: Run::new(plan.level(), settings.runners),
            aim: vec2(480.0, 200.0),
            god_emote: Emote::default(),
            cheats: Cheats::default(),
            job: Scratch::default(),
            hash: Scratch::default(),
            settings,
            plan,
        }
    }

    /// A round on a level that has just been read.
    fn on_level(settings: Settings, mut level: Level, seed: u64) -> Self {
        level.theme = settings.theme.unwrap_or(level.theme);
        Self::round(settings, Plan::new(level), seed)
    }

    /// A round on the level that a setup names.
    fn from_setup(settings: Settings, setup: &Setup) -> Result<Self, String> {
        let level = match (settings.base, &setup.level) {
            (Some(index), _) => base::level(index),
            (None, Some(file)) => Level::parse(&file.text).map_err(|it| it.in_file(&file.path))?,
            (None, None) => {
                return Err(format!("there is no level {:?}", setup.options.get("level")));
            }
        };
        Ok(Self::on_level(settings, level, setup.seed))
    }

    /// How the round must end for the score to be a person's.
    fn hoped_for(&self) -> Status {
        if self.settings.god == God::HumanAgainstComputer { Status::Lost } else { Status::Won }
    }

    fn read_inputs(&mut self, inputs: &[Input]) {
        let inputs = inputs.iter().copied().chain(std::iter::repeat(Input::IDLE));
        self.controllers.iter_mut().zip(inputs).for_each(|(seat, input)| seat.update(input));
    }

    /// A human God's controller, or else one that is idle.
    fn god(&self) -> Controller {
        self.settings.god_seat().map_or_else(Controller::default, |seat| self.controllers[seat])
    }
}

impl Game for GodsPlan {
    type Event = Event;
    type Bot = bot::Commuter;

    fn new(setup: &Setup) -> Result<Self, String> {
        let settings = Settings::new(&setup.options);
        let mut game = Self::from_setup(settings, setup)?;
        if intro::is_due(setup) {
            game.phase = Phase::Intro(Story::default());
        }
        Ok(game)
    }

    fn tick(&mut self, inputs: &[Input], out: &mut Outbox) {
        self.ticks += 1;
        self.read_inputs(inputs);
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

    fn status(&self) -> Status {
        match self.phase {
            Phase::Racing if self.run.winner.is_some() => Status::Won,
            Phase::Racing if self.run.is_over() => Status::Lost,
            _ => Status::Playing,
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

    fn board(&self) -> Option<String> {
        let Settings { god, runners, .. } = self.settings;
        let counts = god == God::Computer && runners <= 2 && self.cheats == Cheats::default();
        let level = self.settings.base.filter(|_| counts)?;
        Some(descriptor::board(&base::CHOICES[level], self.settings.difficulty.choice()))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }

    fn seats(&self) -> Vec<KeySet> {
        let runners = [KeySet::Player, KeySet::SecondPlayer, KeySet::Remote, KeySet::Remote];
        let god = self.settings.god_seat().map(|_| KeySet::Director);
        runners.into_iter().take(self.settings.runners).chain(god).collect()
    }

    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Thinking(_))
    }

    fn think(&mut self) {
        if let Phase::Thinking(thought) = self.phase {
            self.work_on(thought);
        }
    }

    fn sequels(&self) -> Vec<&'static str> {
        self.ways_on().into_iter().map(sequel::Sequel::label).collect()
    }

    fn sequel(&self, index: usize, seed: u64) -> Option<Self> {
        Some(self.go_on(*self.ways_on().get(index)?, seed))
    }

    fn enter_code(&mut self, code: &str) -> Option<&'static str> {
        let message = self.cheats.enter(code)?;
        self.cheats.grant(&mut self.run);
        Some(message)
    }

    fn level_text(&self, name: &str) -> Option<String> {
        let mut level = self.plan.level().clone();
        (level.name, level.planned) = (name.to_owned(), true);
        Some(level.to_text())
    }

    fn is_editing(&self) -> bool {
        self.phase == Phase::Editing
    }

    /// Only the level changes: everyone keeps their role, which a swap may have changed.
    fn successor(&self, setup: &Setup) -> Result<Self, String> {
        let base = Settings::new(&setup.options).base;
        Self::from_setup(Settings { base, ..self.settings }, setup)
    }
}
