//! The long jobs that are done between ticks: laying the traps, and finding a route.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Round;
use super::computer_god::ComputerGod;
use super::level::Trap;
use super::phases::Phase;
use super::route::Simulation;
use super::solver::{DeadEnd, Solver, Verdict};
use super::tuning::{FULL_BUDGET_STEPS, LONG_SEARCH_SLICES, SLICE_STEPS};
use crate::engine::Thinking;
use crate::math::Vec2;

/// What is being worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Task {
    /// The computer God's plan.
    PlacingTraps,
    /// Whether a human God's plan can be finished.
    Proving,
    /// A route for the ghost.
    RoutingGhost,
    /// One that picks up the coffee on its way.
    RoutingToCup,
    /// A route for a bot in a runner's seat.
    RoutingBots,
}

/// The work done so far.
pub(super) struct Job {
    search: Search,
    slices: u32,
}

enum Search {
    Place(Box<ComputerGod>),
    Solve(Box<Solver>),
}

/// How far a runner gets through a plan that has no known route.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct FailedRoute {
    /// The runner's feet in each tick. It is never empty.
    pub(super) trail: Arc<[Vec2]>,
    pub(super) out_of_budget: bool,
}

impl FailedRoute {
    pub(super) fn reached(&self) -> Vec2 {
        self.trail[self.trail.len() - 1]
    }
}

impl Thinking for Round {
    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Thinking(_))
    }

    fn think(&mut self) {
        if let Phase::Thinking(task) = self.phase {
            self.work_on(task);
        }
    }
}

impl Round {
    /// How far the search has come, from 0 to 1, once it has gone on for long enough to show that.
    pub(super) fn search_progress(&self) -> Option<f32> {
        let job = self.job.as_ref().filter(|job| job.slices >= LONG_SEARCH_SLICES)?;
        Some(match &job.search {
            Search::Place(god) => god.progress(),
            Search::Solve(solver) => solver.progress(),
        })
    }

    /// Does one slice of the job, and moves on to the next phase if that finishes it.
    fn work_on(&mut self, task: Task) {
        let mut job =
            self.job.take().unwrap_or_else(|| Job { search: self.new_search(task), slices: 0 });
        job.slices += 1;
        match &mut job.search {
            Search::Place(god) => match god.work() {
                Some((plan, proof)) => {
                    self.plan = plan;
                    self.proof = proof;
                    self.start_race();
                }
                None => *self.job = Some(job),
            },
            Search::Solve(solver) => match solver.work(&mut { SLICE_STEPS }) {
                Some(verdict) => self.accept(verdict, task),
                None => *self.job = Some(job),
            },
        }
    }

    /// A level that a God saved is played as it is, so the computer only looks for its route.
    fn new_search(&self, task: Task) -> Search {
        if task == Task::PlacingTraps && !self.plan.level().planned {
            let god =
                ComputerGod::new(&self.plan, self.settings.pieces(), &self.settings, self.seed);
            return Search::Place(Box::new(god));
        }
        let cup = self
            .plan
            .level()
            .traps()
            .find(|it| it.trap == Trap::Coffee && task == Task::RoutingToCup);
        let exact = Simulation { cup, ..Simulation::new(self.plan.course(), 0.0) };
        Search::Solve(Box::new(Solver::from_start(exact, FULL_BUDGET_STEPS)))
    }

    fn accept(&mut self, verdict: Verdict, task: Task) {
        self.failed_route = verdict.as_ref().err().map(|dead_end| self.failed_route_at(dead_end));
        self.proof = verdict.ok();
        self.has_searched = true;
        match (task, &self.failed_route) {
            (Task::Proving, Some(failed_route)) => {
                self.editor.look_at(failed_route.reached(), &self.plan);
                self.begin(Phase::Editing);
            }
            (Task::RoutingGhost | Task::RoutingToCup, None) => {
                self.begin(Phase::Ghost { lingered: 0 })
            }
            (Task::RoutingBots, _) => self.phase = Phase::Racing,
            _ => self.start_race(),
        }
    }

    fn failed_route_at(&self, dead_end: &DeadEnd) -> FailedRoute {
        let trail = Simulation::new(self.plan.course(), 0.0).trail(&dead_end.best);
        let trail = trail.iter().map(|body| body.feet).collect();
        FailedRoute { trail, out_of_budget: dead_end.out_of_budget }
    }
}
