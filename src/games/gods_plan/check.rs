//! The proof that a level file can be finished, for `blitcade level check`.

use std::sync::Arc;

use super::course::Course;
use super::level::Level;
use super::route::Simulation;
use super::solver::{DeadEnd, Solver};
use super::tuning::FULL_BUDGET_STEPS;
use crate::text::ParseError;

/// An input script that wins the level in this text, or why there is none.
pub(crate) fn check_level(text: &str) -> Result<String, ParseError> {
    let course = Arc::new(Course::new(Level::parse(text)?));
    let verdict = Solver::from_start(Simulation::new(&course, 0.0), FULL_BUDGET_STEPS).finish();
    verdict.map(|route| route.script()).map_err(|end| ParseError::new(explain(&end, &course.level)))
}

/// Columns count from 1, as in a text editor.
fn explain(dead_end: &DeadEnd, level: &Level) -> String {
    let reached = dead_end.reached.cell().column + 1;
    let door = level.door.column + 1;
    let budget = match dead_end.out_of_budget {
        true => {
            format!("The budget of {FULL_BUDGET_STEPS} steps ran out, so there may still be one")
        }
        false => "The budget did not run out: every move was tried".to_owned(),
    };
    format!(
        "found no route within the time limit of {} s. A runner gets as far as column {reached}; \
         the door is in column {door}. {budget}",
        level.time_limit
    )
}
