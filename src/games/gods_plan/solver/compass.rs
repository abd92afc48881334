//! How far each place is from the door, for a runner who could fly.

use std::collections::VecDeque;

use crate::games::gods_plan::body::Body;
use crate::games::gods_plan::level::{Cell, Level, ROWS};
use crate::games::gods_plan::tuning::TILE;

/// The columns to cross from each cell to the door, round walls. Climbing counts for nothing, so
/// no runner can do better.
pub(super) struct Compass {
    /// Column by column, each with a row for the open sky above the level.
    columns_left: Vec<[Option<u16>; ROWS as usize + 1]>,
    door_x: f32,
}

impl Compass {
    pub(super) fn new(level: &Level) -> Self {
        let mut columns_left = vec![[None; _]; level.width() as usize];
        let mut frontier = VecDeque::from([(level.door, 0)]);
        while let Some((cell, distance)) = frontier.pop_front() {
            if level.is_solid(cell) || !(-1..ROWS).contains(&cell.row) {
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
        Self { columns_left, door_x: level.door.centre().x }
    }

    /// In pixels. Where walls shut the door off, it is the straight distance.
    pub(super) fn distance(&self, body: &Body) -> f32 {
        let Cell { column, row } = body.cell();
        let row = row.clamp(-1, ROWS - 1);
        let by_way_of = |column: i32| {
            let onwards = self.columns_left.get(column as usize)?[(row + 1) as usize]?;
            Some(
                f32::from(onwards) * TILE + (Cell::new(column, row).centre().x - body.feet.x).abs(),
            )
        };
        let shortest = (column - 1..=column + 1).filter_map(by_way_of).reduce(f32::min);
        shortest.unwrap_or((self.door_x - body.feet.x).abs())
    }
}
