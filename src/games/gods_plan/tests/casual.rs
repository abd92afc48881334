//! A player with a person's timing, whom the week is tuned against.

use super::*;
use crate::games::casual::REACTION_TICKS;
use crate::games::gods_plan::route::{Route, Simulation};
use crate::games::gods_plan::solver::Solver;
use crate::games::gods_plan::week::CHOICES;
use crate::math::Rng;

/// The most by which his keys are early or late, in ticks.
const TIMING_ERROR: i32 = 3;
/// How far ahead he thinks, in steps of the solver.
const FORESIGHT_STEPS: u32 = 2500;

/// A route from where he stands that leaves room for error, or failing that, one that does not.
fn look_ahead(round: &Round) -> Route {
    let search = |margin| {
        let state = round.race.state_of(&round.race.runners[0]);
        let solver =
            Solver::new(Simulation::new(round.plan.course(), margin), state, FORESIGHT_STEPS);
        solver.finish().unwrap_or_else(|dead_end| dead_end.best)
    };
    Some(search(5.0)).filter(|route| !route.0.is_empty()).unwrap_or_else(|| search(0.0))
}

/// Whether he wins a level of the week at his first try.
pub(super) fn wins(stage: usize, seed: u64) -> bool {
    let mut round = on_base(CHOICES[stage].id, 0, &[("god", "none")]);
    let mut rng = Rng::new(seed);
    let mut route = Route::default();
    let mut played = REACTION_TICKS;
    let mut error = 0;
    round.play(u32::MAX, |game, _| {
        if game.race.runners[0].body.grounded && played >= REACTION_TICKS {
            route = look_ahead(game);
            played = 0;
            error = rng.between(0, TIMING_ERROR) - rng.between(0, TIMING_ERROR);
        }
        played += 1;
        route.keys((played - 1).saturating_add_signed(error)).input()
    });
    round.game.status() == Status::Won
}

#[test]
fn he_nearly_always_gets_through_monday_morning_and_seldom_through_friday_unharmed() {
    let tries = seeds(20).count();
    assert!(seeds(20).filter(|&seed| wins(0, seed)).count() * 10 >= tries * 9);
    assert!(seeds(20).filter(|&seed| (12..15).all(|stage| wins(stage, seed))).count() * 3 <= tries);
}
