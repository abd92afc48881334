//! The solver's verdict on the level in hand, worked out a little in each tick.

use std::sync::Arc;

use crate::engine::seconds;
use crate::games::gods_plan::course::Course;
use crate::games::gods_plan::route::{Route, Simulation};
use crate::games::gods_plan::solver::{DeadEnd, Solver};
use crate::games::gods_plan::tuning::SURVEY_BUDGET_STEPS;
use crate::math::Vec2;

/// The solver's steps in one tick: under a millisecond's worth.
const STEPS_A_TICK: u32 = 800;
/// How often a search that goes on shows how far it has come, in ticks.
const REPORT_TICKS: u32 = seconds(0.25);

/// What is known of the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Finding {
    /// The search has only just begun, and the trail is of the level before.
    Unknown,
    /// The search goes on, and has come as far as the trail.
    Searching,
    Solved,
    /// A person has finished it, which the solver has not.
    FinishedByHand,
    /// Every move was tried.
    Impossible,
    /// The budget ran out.
    GaveUp,
}

/// A search that starts over at each change.
#[derive(Clone)]
pub(super) struct LiveVerdict {
    pub(super) finding: Finding,
    /// The way to the door, or else to the foothold that is nearest to it.
    pub(super) route: Route,
    /// The runner's feet in each tick of the route. It is never empty.
    pub(super) trail: Arc<[Vec2]>,
    simulation: Simulation,
    solver: Option<Box<Solver>>,
    ticks: u32,
}

impl LiveVerdict {
    pub(super) fn new(course: &Arc<Course>) -> Self {
        let simulation = Simulation::new(course, 0.0);
        Self {
            finding: Finding::Unknown,
            route: Route::default(),
            trail: [course.level.start.foot()].into(),
            solver: Some(Box::new(Solver::from_start(simulation.clone(), SURVEY_BUDGET_STEPS))),
            simulation,
            ticks: 0,
        }
    }

    /// Starts on a changed level. The old trail stays for the moment, so that it does not flicker.
    pub(super) fn restart(&mut self, course: &Arc<Course>) {
        *self = Self { trail: Arc::clone(&self.trail), ..Self::new(course) };
    }

    pub(super) fn tick(&mut self) {
        let Some(solver) = &mut self.solver else { return };
        self.ticks += 1;
        match solver.work(&mut { STEPS_A_TICK }) {
            Some(Ok(route)) => self.conclude(Finding::Solved, route),
            Some(Err(DeadEnd { best, out_of_budget: true, .. })) => {
                self.conclude(Finding::GaveUp, best)
            }
            Some(Err(DeadEnd { best, .. })) => self.conclude(Finding::Impossible, best),
            None if self.ticks.is_multiple_of(REPORT_TICKS) => {
                let best = solver.dead_end(false).best;
                self.show(Finding::Searching, best);
            }
            None => {}
        }
    }

    /// Takes a person's run from the start to the door as proof, if the solver has none.
    pub(super) fn accept(&mut self, route: Route) {
        if self.finding != Finding::Solved {
            self.conclude(Finding::FinishedByHand, route);
        }
    }

    /// The share of its budget that the search has spent, while it goes on.
    pub(super) fn progress(&self) -> Option<f32> {
        self.solver.as_ref().map(|solver| solver.progress())
    }

    fn conclude(&mut self, finding: Finding, route: Route) {
        self.solver = None;
        self.show(finding, route);
    }

    fn show(&mut self, finding: Finding, route: Route) {
        self.trail = self.simulation.trail(&route).iter().map(|body| body.feet).collect();
        self.finding = finding;
        self.route = route;
    }
}

impl Finding {
    /// Its name in state lines.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Unknown | Self::Searching => "searching",
            Self::Solved | Self::FinishedByHand => "found",
            Self::Impossible | Self::GaveUp => "none",
        }
    }
}
