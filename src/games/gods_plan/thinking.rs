//! The long jobs that are done between ticks: laying the traps, and finding a route.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::GodsPlan;
use super::phases::Phase;
use super::route::Rehearsal;
use super::schemer::Schemer;
use super::solver::{DeadEnd, Solver, Verdict};
use super::tuning::{FULL_BUDGET_STEPS, SLICE_STEPS};
use crate::engine::Thinking;
use crate::math::Vec2;

/// What is being worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Task {
    /// The computer God's plan.
    Scheming,
    /// Whether a human God's plan can be finished.
    Proving,
    /// A route for the ghost.
    RoutingGhost,
}

/// The work done so far.
pub(super) enum Job {
    Scheme(Box<Schemer>),
    Solve(Box<Solver>),
}

/// How far a runner gets through a plan that has no known route.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Setback {
    /// The runner's feet in each tick. It is never empty.
    pub(super) trail: Arc<[Vec2]>,
    pub(super) out_of_budget: bool,
}

impl Setback {
    pub(super) fn reached(&self) -> Vec2 {
        self.trail[self.trail.len() - 1]
    }
}

impl Thinking for GodsPlan {
    fn is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Thinking(_))
    }

    fn think(&mut self) {
        if let Phase::Thinking(task) = self.phase {
            self.work_on(task);
        }
    }
}

impl GodsPlan {
    /// Does one slice of the job, and moves on to the next phase if that finishes it.
    fn work_on(&mut self, task: Task) {
        match self.job.take().unwrap_or_else(|| self.new_job(task)) {
            Job::Scheme(mut schemer) => match schemer.work() {
                Some(scheme) => {
                    (self.plan, self.proof) = scheme;
                    self.begin(Phase::Racing);
                }
                None => *self.job = Some(Job::Scheme(schemer)),
            },
            Job::Solve(mut solver) => match solver.work(&mut { SLICE_STEPS }) {
                Some(verdict) => self.accept(verdict, task),
                None => *self.job = Some(Job::Solve(solver)),
            },
        }
    }

    /// A level that a God saved is played as it is, so the computer only looks for its route.
    fn new_job(&self, task: Task) -> Job {
        if task == Task::Scheming && !self.plan.level().planned {
            let schemer =
                Schemer::new(&self.plan, self.settings.pieces(), &self.settings, self.seed);
            return Job::Scheme(Box::new(schemer));
        }
        let exact = Rehearsal::new(self.plan.course(), 0.0);
        Job::Solve(Box::new(Solver::from_start(exact, FULL_BUDGET_STEPS)))
    }

    fn accept(&mut self, verdict: Verdict, task: Task) {
        self.setback = verdict.as_ref().err().map(|dead_end| self.setback_at(dead_end));
        self.proof = verdict.ok();
        match (task, &self.setback) {
            (Task::Proving, Some(setback)) => {
                self.editor.look_at(setback.reached(), &self.plan);
                self.begin(Phase::Editing);
            }
            (Task::RoutingGhost, None) => self.begin(Phase::Ghost { lingered: 0 }),
            _ => self.begin(Phase::Racing),
        }
    }

    fn setback_at(&self, dead_end: &DeadEnd) -> Setback {
        let trail = Rehearsal::new(self.plan.course(), 0.0).trail(&dead_end.best);
        let trail = trail.iter().map(|body| body.feet).collect();
        Setback { trail, out_of_budget: dead_end.out_of_budget }
    }
}
