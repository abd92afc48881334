//! The searches that keep a party's level possible. They are done between ticks.

use serde::Serialize;

use super::tuning::PROOF_BUDGET_STEPS;
use super::{Party, Stage};
use crate::games::gods_plan::level::Piece;
use crate::games::gods_plan::plan::Plan;
use crate::games::gods_plan::route::{Route, Simulation};
use crate::games::gods_plan::solver::Solver;
use crate::games::gods_plan::tuning::{SLICE_STEPS, SURVEY_BUDGET_STEPS};

/// What the solver is asked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Question {
    /// Whether the bare level has a route, before the first round.
    Survey,
    /// Whether a route remains with this piece.
    Piece(Piece),
}

impl Party {
    /// Does one slice of the search. A clone starts it again, and comes to the same answer.
    pub(super) fn search(&mut self, question: Question) {
        let mut solver = match self.solver.take() {
            Some(solver) => solver,
            None => {
                let simulation = Simulation::new(self.plan_for(question).course(), self.margin);
                let old = self.round.proof.clone();
                if let Some(old) = old.filter(|it| simulation.arrives(simulation.start(), &it.0)) {
                    return self.answer(question, Some(old));
                }
                Box::new(Solver::from_start(simulation, question.budget_steps()))
            }
        };
        match solver.work(&mut { SLICE_STEPS }) {
            Some(verdict) => self.answer(question, verdict.ok()),
            None => *self.solver = Some(solver),
        }
    }

    fn plan_for(&self, question: Question) -> Plan {
        match question {
            Question::Survey => self.round.plan.clone(),
            Question::Piece(piece) => self.round.plan.with(piece),
        }
    }

    /// A level that has no route with room to spare is surveyed again without.
    fn answer(&mut self, question: Question, route: Option<Route>) {
        self.question = None;
        match (question, &mut self.stage) {
            (Question::Survey, _) if route.is_none() && self.margin > 0.0 => {
                self.margin = 0.0;
                self.question = Some(question);
            }
            (Question::Survey, _) => self.round.proof = route,
            (Question::Piece(piece), Stage::Placing(turn)) => turn.answer = Some((piece, route)),
            (Question::Piece(_), _) => {}
        }
    }
}

impl Question {
    fn budget_steps(self) -> u32 {
        if self == Self::Survey { SURVEY_BUDGET_STEPS } else { PROOF_BUDGET_STEPS }
    }
}
