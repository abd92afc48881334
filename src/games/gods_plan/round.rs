//! One round: the laying of the traps, and the race through them.

use serde::Serialize;

use super::cheats::Abilities;
use super::editor::Editor;
use super::event::{Event, Outbox};
use super::level::{Level, base};
use super::options::Options;
use super::phases::Phase;
use super::plan::Plan;
use super::race::Race;
use super::route::Route;
use super::runner::Emote;
use super::settings::{God, Settings};
use super::thinking::{FailedRoute, Job};
use super::tuning::MAX_RUNNERS;
use super::twist::Twist;
use super::{bot, intro, week};
use crate::collide::SpatialHash;
use crate::engine::{
    Board, Capabilities, Command, Entity, Game, LevelDraft, LevelEditor, Outcome, Scratch, Seat,
    Setup, Stat, Status, Story, TickInput,
};
use crate::input::Controller;
use crate::math::{Vec2, vec2};
use crate::text::quoted;

/// A round's whole state. Its [`Phase`] says what is going on.
#[derive(Clone, Serialize)]
pub(crate) struct Round {
    pub(super) seed: u64,
    pub(super) settings: Settings,
    pub(super) ticks: u64,
    pub(super) phase: Phase,
    /// For each seat: the runners, then a human God.
    pub(super) controllers: [Controller; MAX_RUNNERS + 1],
    pub(super) plan: Plan,
    /// A route that finishes the plan as it stands, once one is known.
    pub(super) proof: Option<Route>,
    /// How far a runner gets, if the solver found no route through the plan as it stands.
    pub(super) failed_route: Option<FailedRoute>,
    pub(super) editor: Editor,
    pub(super) race: Race,
    /// Where on the screen a human God would strike.
    pub(super) aim: Vec2,
    pub(super) god_emote: Emote,
    pub(super) cheats: Abilities,
    /// Whether the search for a route has been run or cancelled, so that no bot asks for it again.
    pub(super) has_searched: bool,
    /// A clone starts the job again, and comes to the same answer.
    #[serde(skip)]
    pub(super) job: Scratch<Option<Job>>,
    #[serde(skip)]
    pub(super) hash: Scratch<SpatialHash>,
}

impl Round {
    /// A round at its first phase.
    pub(super) fn with_plan(settings: Settings, plan: Plan, seed: u64) -> Self {
        Self {
            seed,
            ticks: 0,
            phase: Phase::first(&settings),
            controllers: Default::default(),
            proof: None,
            failed_route: None,
            editor: Editor::new(&plan, settings.pieces()),
            race: Race::new(plan.course(), settings.runners),
            aim: vec2(480.0, 200.0),
            god_emote: Emote::default(),
            cheats: Abilities::default(),
            has_searched: false,
            job: Scratch::default(),
            hash: Scratch::default(),
            settings,
            plan,
        }
    }

    /// How the round must end for the score to be a person's.
    pub(super) fn scoring_status(&self) -> Status {
        if self.settings.god == God::HumanAgainstComputer { Status::Lost } else { Status::Won }
    }

    pub(super) fn read_input(&mut self, input: &TickInput) {
        if let Some(Command::Cheat(code)) = &input.command {
            self.cheat(code);
        }
        for (seat, controller) in self.controllers.iter_mut().enumerate() {
            controller.update(input.seat(seat));
        }
    }

    /// A human God's controller, or else one that is idle.
    pub(super) fn god(&self) -> Controller {
        self.settings.god_seat().map_or_else(Controller::default, |seat| self.controllers[seat])
    }
}

impl Game for Round {
    type Options = Options;
    type Event = Event;
    type Bot = bot::SeatBot;

    const CAPABILITIES: Capabilities<Self> =
        Capabilities::NONE.with_thinking().with_sequels().with_editor().with_cheats();

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let settings = Settings::new(setup);
        let mut level = read_level(setup)?;
        level.theme = setup.options.theme.unwrap_or(level.theme);
        let mut game = Self::with_plan(settings, Plan::new(level), setup.seed);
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
            Phase::Countdown { ticks_left } => self.count_down(ticks_left, out),
            Phase::Racing => self.race(out),
            Phase::Thinking(_) => {}
        }
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn seats(&self) -> Vec<Seat> {
        let mut seats = Seat::players(self.settings.runners);
        if self.settings.god == God::HumanAgainstComputer {
            seats[0].keys = None;
        }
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
        if self.status() == self.scoring_status() { self.points() } else { 0 }
    }

    fn stats(&self) -> Vec<Stat> {
        self.stat_list()
    }

    fn entities(&self) -> Vec<Entity> {
        self.hit_boxes()
    }

    fn board(&self) -> Option<Board> {
        let Settings { god, runners, twist, stage, .. } = self.settings;
        let is_plain = twist == Twist::None && self.cheats == Abilities::default();
        if let Some(stage) = stage {
            return is_plain.then(|| week::board(stage));
        }
        let counts = god == God::Computer && runners <= 2 && is_plain;
        let level = self.settings.base.filter(|_| counts)?;
        Some(Board::new([&base::CHOICES[level], self.settings.difficulty.choice()]))
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }
}

impl LevelEditor for Round {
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
pub(super) fn read_level(setup: &Setup<Options>) -> Result<Level, String> {
    if let Some(stage) = week::index_of(&setup.options.level) {
        return Ok(week::level(stage));
    }
    match (setup.options.base_level(), &setup.level) {
        (Some(index), _) => Ok(base::level(index)),
        (None, Some(file)) => Level::parse(&file.text).map_err(|error| error.in_file(&file.path)),
        (None, None) => Err(format!("there is no level {}", quoted(&setup.options.level))),
    }
}
