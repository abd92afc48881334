//! The long jobs that are done between ticks: laying the traps, and finding a route.

use std::sync::Arc;

use serde::Serialize;

use super::GodsPlan;
use super::phases::Phase;
use super::route::Rehearsal;
use super::schemer::Schemer;
use super::solver::{DeadEnd, Solver, Verdict};
use super::tuning::{FULL_BUDGET_STEPS, SLICE_STEPS};
use crate::math::Vec2;

/// What is being worked out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Thought {
    /// The computer God's plan.
    Scheming,
    /// Whether a human God's plan can be finished.
    Proving,
    /// A route for the ghost.
    Haunting,
}

/// The work done so far.
pub(super) enum Job {
    Scheme(Box<Schemer>),
    Solve(Box<Solver>),
}

/// How far a runner gets through a plan that has no known route.
#[derive(Clone, Serialize)]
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

impl GodsPlan {
    /// Does one slice of the job, and moves on to the next phase if that finishes it.
    pub(super) fn work_on(&mut self, thought: Thought) {
        match self.job.take().unwrap_or_else(|| self.new_job(thought)) {
            Job::Scheme(mut schemer) => match schemer.work() {
                Some(scheme) => {
                    (self.plan, self.proof) = scheme;
                    self.begin(Phase::Racing);
                }
                None => *self.job = Some(Job::Scheme(schemer)),
            },
            Job::Solve(mut solver) => match solver.work(&mut { SLICE_STEPS }) {
                Some(verdict) => self.accept(verdict, thought),
                None => *self.job = Some(Job::Solve(solver)),
            },
        }
    }

    /// A level that a God saved is played as it is, so the computer only looks for its route.
    fn new_job(&self, thought: Thought) -> Job {
        let difficulty = self.settings.difficulty;
        if thought == Thought::Scheming && !self.plan.level().planned {
            let (pieces, margin) = (difficulty.pieces(), difficulty.margin());
            return Job::Scheme(Box::new(Schemer::new(&self.plan, pieces, margin, self.seed)));
        }
        let exact = Rehearsal::new(self.plan.course(), 0.0);
        Job::Solve(Box::new(Solver::from_start(exact, FULL_BUDGET_STEPS)))
    }

    fn accept(&mut self, verdict: Verdict, thought: Thought) {
        self.setback = verdict.as_ref().err().map(|dead_end| self.setback_at(dead_end));
        self.proof = verdict.ok();
        match (thought, &self.setback) {
            (Thought::Proving, Some(setback)) => {
                self.editor.look_at(setback.reached(), &self.plan);
                self.begin(Phase::Editing);
            }
            (Thought::Haunting, None) => self.begin(Phase::Ghost { lingered: 0 }),
            _ => self.begin(Phase::Racing),
        }
    }

    fn setback_at(&self, dead_end: &DeadEnd) -> Setback {
        let trail = Rehearsal::new(self.plan.course(), 0.0).trail(&dead_end.best);
        let trail = trail.iter().map(|body| body.feet).collect();
        Setback { trail, out_of_budget: dead_end.out_of_budget }
    }
}
