//! The bot as a runner. It follows a route for as long as all goes as rehearsed, and finds another
//! when it is pushed, or when lightning is called down.

use crate::games::gods_plan::GodsPlan;
use crate::games::gods_plan::course::Smite;
use crate::games::gods_plan::route::{Keys, Moment, Rehearsal, Route};
use crate::games::gods_plan::solver::Solver;
use crate::games::gods_plan::tuning::{DETOUR_BUDGET_STEPS, FULL_BUDGET_STEPS};

/// The room that it likes to leave round traps, in pixels, since it may be pushed again.
const CAUTION: f32 = 3.0;
/// How long it waits, when it has found no route, before it looks again.
const PATIENCE_TICKS: u32 = 30;

/// A route, and the pilot's place on it.
#[derive(Clone, Default)]
pub(super) struct Pilot {
    route: Route,
    /// How many of its ticks have been played.
    played: u32,
    /// What the next tick should find.
    expected: Option<(Moment, Option<Smite>)>,
}

impl Pilot {
    pub(super) fn steer(&mut self, game: &GodsPlan, seat: usize) -> Keys {
        let run = &game.race;
        let Some(runner) = run.runners.get(seat).filter(|runner| runner.is_alive()) else {
            return Keys::default();
        };
        let mut now = Moment { body: runner.body, clock: run.clock };
        let plain = Rehearsal::new(game.plan.course(), 0.0);
        let rehearsal = Rehearsal { powers: run.powers, smite: run.smite, ..plain };
        if self.expected.is_none() {
            self.route = game.proof.clone().unwrap_or_default();
        }
        let is_stale = self.played > self.route.0.len() as u32 + PATIENCE_TICKS;
        if is_stale || self.expected != Some((now, run.smite)) {
            self.reconsider(&rehearsal, now, game.proof.is_some());
        }
        let keys = self.route.keys(self.played);
        rehearsal.advance(&mut now, keys);
        (self.played, self.expected) = (self.played + 1, Some((now, run.smite)));
        keys
    }

    /// Keeps the route if it still arrives. Otherwise takes a careful one, or a daring one, or the
    /// one that gets furthest.
    fn reconsider(&mut self, rehearsal: &Rehearsal, now: Moment, is_proved: bool) {
        let rest = self.route.0.get(self.played as usize..).unwrap_or_default();
        if rehearsal.arrives(now, rest) {
            return;
        }
        let is_unexplored = self.expected.is_none() && !is_proved;
        let budget = if is_unexplored { FULL_BUDGET_STEPS } else { DETOUR_BUDGET_STEPS };
        let careful = Rehearsal { margin: CAUTION, ..rehearsal.clone() };
        let verdict = Solver::new(careful, now, DETOUR_BUDGET_STEPS).finish();
        let verdict = verdict.or_else(|_| Solver::new(rehearsal.clone(), now, budget).finish());
        (self.route, self.played) = (verdict.unwrap_or_else(|dead_end| dead_end.best), 0);
    }
}
