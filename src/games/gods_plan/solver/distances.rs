//! How far each place is from the door, for a runner who could fly.

use std::collections::VecDeque;

use crate::games::gods_plan::body::Body;
use crate::games::gods_plan::level::{Cell, Level, ROWS};
use crate::games::gods_plan::route::{SimState, Simulation};
use crate::games::gods_plan::tuning::TILE;

/// The search's estimate of the way that is left.
#[derive(Clone)]
pub(super) struct Distances {
    to_door: DistanceField,
    /// The way to the cup, if one must be picked up, and the pixels from there to the door.
    by_cup: Option<(DistanceField, f32)>,
}

impl Distances {
    pub(super) fn new(simulation: &Simulation) -> Self {
        let level = &simulation.course.level;
        let to_door = DistanceField::new(level, level.door);
        let by_cup = simulation.cup.map(|cup| {
            let onwards = to_door.distance(&Body::at(cup.cell.foot(), level));
            (DistanceField::new(level, cup.cell), onwards)
        });
        Self { to_door, by_cup }
    }

    /// In pixels.
    pub(super) fn left(&self, state: &SimState) -> f32 {
        self.left_from(&state.body, state.needs_cup)
    }

    /// Whether a step to one `side`, -1 or 1, shortens the way.
    pub(super) fn falls_towards(&self, state: &SimState, side: i8) -> bool {
        let mut aside = state.body;
        aside.feet.x += f32::from(side);
        self.left_from(&aside, state.needs_cup) < self.left(state)
    }

    fn left_from(&self, body: &Body, needs_cup: bool) -> f32 {
        match &self.by_cup {
            Some((to_cup, onwards)) if needs_cup => to_cup.distance(body) + onwards,
            _ => self.to_door.distance(body),
        }
    }
}

/// The columns to cross from each cell to a goal, round walls. Climbing counts for nothing, so
/// no runner can do better.
#[derive(Clone)]
struct DistanceField {
    /// Column by column, each with a row for the open sky above the level.
    columns_left: Vec<[Option<u16>; ROWS as usize + 1]>,
    goal_x: f32,
}

impl DistanceField {
    fn new(level: &Level, goal: Cell) -> Self {
        let mut columns_left = vec![[None; _]; level.width() as usize];
        let mut frontier = VecDeque::from([(goal, 0)]);
        while let Some((cell, distance)) = frontier.pop_front() {
            if level.is_wall(cell) || !(-1..ROWS).contains(&cell.row) {
                continue;
            }
            let entry = &mut columns_left[cell.column as usize][(cell.row + 1) as usize];
            if entry.is_none() {
                *entry = Some(distance);
                for way in [-1, 1] {
                    frontier.push_front((cell.offset(0, way), distance));
                    frontier.push_back((cell.offset(way, 0), distance + 1));
                }
            }
        }
        Self { columns_left, goal_x: goal.centre().x }
    }

    /// In pixels. Where walls shut the goal off, it is the straight distance.
    fn distance(&self, body: &Body) -> f32 {
        let Cell { column, row } = body.cell();
        let row = row.clamp(-1, ROWS - 1);
        let by_way_of = |column: i32| {
            let onwards = self.columns_left.get(column as usize)?[(row + 1) as usize]?;
            Some(
                f32::from(onwards) * TILE + (Cell::new(column, row).centre().x - body.feet.x).abs(),
            )
        };
        let shortest = (column - 1..=column + 1).filter_map(by_way_of).reduce(f32::min);
        shortest.unwrap_or((self.goal_x - body.feet.x).abs())
    }
}
