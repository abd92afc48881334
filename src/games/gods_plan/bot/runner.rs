//! The bot as a runner. It follows a route for as long as all goes as simulated, and finds another
//! when it is pushed, or when lightning is called down. Its own searches are short enough for a tick.

use crate::games::gods_plan::Round;
use crate::games::gods_plan::course::Smite;
use crate::games::gods_plan::route::{Keys, Route, SimState, Simulation};
use crate::games::gods_plan::solver::Solver;
use crate::games::gods_plan::tuning::DETOUR_BUDGET_STEPS;

/// The room that it likes to leave round traps, in pixels, since it may be pushed again.
const CAUTION: f32 = 3.0;
/// How long it follows a route that stops short of the door before it searches again.
const PARTIAL_ROUTE_TICKS: u32 = 20;

/// A route, and the bot's place on it.
#[derive(Clone, Default)]
pub(in super::super) struct RunnerBot {
    route: Route,
    /// How many of its ticks have been played.
    played: u32,
    /// Whether the route stops short of the door.
    is_partial: bool,
    /// What the next tick should find.
    expected: Option<(SimState, Option<Smite>)>,
}

impl RunnerBot {
    pub(in super::super) fn steer(&mut self, round: &Round, seat: usize) -> Keys {
        let race = &round.race;
        let Some(runner) = race.runners.get(seat).filter(|runner| runner.is_alive()) else {
            return Keys::default();
        };
        let mut now = race.state_of(runner);
        let plain = Simulation::new(round.plan.course(), 0.0);
        let simulation = Simulation { powers: race.powers, smite: race.smite, ..plain };
        if self.expected.is_none() || race.clock == 0 {
            *self = Self { route: round.proof.clone().unwrap_or_default(), ..Self::default() };
        }
        let is_stale = self.is_partial && self.played >= PARTIAL_ROUTE_TICKS;
        if is_stale || self.expected != Some((now.clone(), race.smite)) {
            self.reconsider(&simulation, &now);
        }
        let keys = self.route.keys(self.played);
        simulation.advance(&mut now, keys);
        self.played += 1;
        self.expected = Some((now, race.smite));
        keys
    }

    /// Keeps the route if it still arrives. Otherwise takes a careful one, or a daring one, or the
    /// one that gets furthest.
    fn reconsider(&mut self, simulation: &Simulation, now: &SimState) {
        let rest = self.route.0.get(self.played as usize..).unwrap_or_default();
        if simulation.arrives(now.clone(), rest) {
            return;
        }
        let search = |margin| {
            let simulation = Simulation { margin, ..simulation.clone() };
            Solver::new(simulation, now.clone(), DETOUR_BUDGET_STEPS).finish()
        };
        let verdict = search(CAUTION).or_else(|_| search(0.0));
        self.is_partial = verdict.is_err();
        self.route = verdict.unwrap_or_else(|dead_end| dead_end.best);
        self.played = 0;
    }
}
