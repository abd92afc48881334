//! Tells early that a fall has no landing, which spares the search most of every pit.

use crate::games::gods_plan::body::Body;
use crate::games::gods_plan::course::Course;
use crate::games::gods_plan::level::{Cell, ROWS, tile_index};
use crate::games::gods_plan::tuning::*;

/// No fall carries further than this, in columns.
const FURTHEST_DRIFT: i32 = 10;
/// The most by which the slow top of a jump lengthens a fall, in ticks.
const HANG_TICKS: f32 = 6.0;

/// For each column, the lowest that feet can be and still land in it or touch its door.
#[derive(Clone)]
pub(super) struct Floors(Vec<f32>);

impl Floors {
    pub(super) fn new(course: &Course) -> Self {
        let level = &course.level;
        let lowest = |column| {
            let mut upwards = (-1..ROWS).rev().map(|row| Cell::new(column, row));
            let floor =
                upwards.find(|&cell| !level.is_wall(cell) && level.is_solid(cell.offset(0, 1)));
            floor.map_or(f32::MIN, |cell| cell.foot().y + LEDGE_CORRECTION)
        };
        let mut floors: Vec<f32> = (0..level.width()).map(lowest).collect();
        let at_door = &mut floors[level.door.column as usize];
        *at_door = at_door.max(level.door.foot().y + RUNNER_SIZE.y);
        for deck in course.movers.iter().filter(|it| !it.is_saw()).map(|it| it.reach()) {
            let first = tile_index(deck.min.x).max(0) as usize;
            for floor in floors.iter_mut().take(tile_index(deck.max.x) as usize + 1).skip(first) {
                *floor = floor.max(deck.max.y);
            }
        }
        Self(floors)
    }

    /// Whether a body is surely falling to its death. When in doubt, it says no.
    pub(super) fn are_out_of_reach(&self, body: &Body) -> bool {
        let can_reach = |column: i32| {
            let drop = self.0.get(column as usize).map_or(-1.0, |floor| floor - body.feet.y);
            let gap = (Cell::new(column, 0).centre().x - body.feet.x).abs()
                - (TILE + RUNNER_SIZE.x) / 2.0;
            drop >= 0.0 && gap <= RUN_SPEED * longest_fall(drop, body.velocity.y)
        };
        let here = body.cell().column;
        let mut outwards =
            (0..=FURTHEST_DRIFT).flat_map(|columns| [here + columns, here - columns]);
        body.velocity.y > 0.0 && body.grace <= 1 && !outwards.any(can_reach)
    }
}

/// At least as many ticks as it takes to fall `drop` pixels from this downward speed.
fn longest_fall(drop: f32, speed: f32) -> f32 {
    let final_speed = (speed * speed + 2.0 * FALLING_GRAVITY * drop).sqrt();
    let too_fast = (final_speed - TERMINAL_SPEED).max(0.0);
    let held_back = too_fast * too_fast / (2.0 * TERMINAL_SPEED);
    (final_speed - speed + held_back) / FALLING_GRAVITY
        + if speed < APEX_SPEED { HANG_TICKS } else { 1.0 }
}
