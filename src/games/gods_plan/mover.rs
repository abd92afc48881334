//! Saws and platforms, which go to and fro along a rail by the clock alone.

use super::level::{Axis, Cell, Level, Piece, Tile, Trap};
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// A saw or a platform.
#[derive(Clone, Copy, Debug)]
pub(super) struct Mover {
    pub(super) piece: Piece,
    /// The centres of the rail's first and last cells.
    pub(super) ends: [Vec2; 2],
    /// The ticks of a trip there and back.
    pub(super) period: u32,
    /// How far into that trip it is when a race starts, in ticks.
    head_start: u32,
}

impl Mover {
    /// The mover that a piece is, if it is one. It starts in its own cell, heading right or down.
    pub(super) fn new(level: &Level, piece: Piece) -> Option<Self> {
        if !matches!(piece.trap, Trap::Saw | Trap::Platform) {
            return None;
        }
        let cell = piece.cell;
        let axis = [Axis::Horizontal, Axis::Vertical].into_iter().find(|&axis| {
            [-1, 1].iter().any(|&way| level.tile(along(cell, axis, way)) == Tile::Rail(axis))
        });
        let [before, after] = [-1, 1].map(|way| travel(level, cell, axis, way));
        let ends =
            [-before, after].map(|n| along(cell, axis.unwrap_or(Axis::Horizontal), n).centre());
        let length = before + after;
        let period = if length <= SHORT_TRIP_TILES { TRAP_PERIOD } else { 2 * TRAP_PERIOD };
        let head_start = period / 2 * before as u32 / length.max(1) as u32;
        Some(Self { piece, ends, period, head_start })
    }

    pub(super) fn is_saw(&self) -> bool {
        self.piece.trap == Trap::Saw
    }

    /// Its place on the rail at a time.
    pub(super) fn centre(&self, clock: u32) -> Vec2 {
        let phase = (clock + self.head_start) % self.period;
        let outward = phase.min(self.period - phase);
        self.ends[0].lerp(self.ends[1], outward as f32 / (self.period / 2) as f32)
    }

    pub(super) fn hit_box(&self, clock: u32) -> Aabb {
        hit_box_at(self.piece.trap, self.centre(clock))
    }

    /// All that it touches on its way.
    pub(super) fn reach(&self) -> Aabb {
        let [first, last] = self.ends.map(|end| hit_box_at(self.piece.trap, end));
        Aabb::new(first.min, last.max)
    }
}

/// The hit box of a saw or a platform at a point of its rail. A platform's top is level with that of
/// a block in its cell.
pub(super) fn hit_box_at(trap: Trap, centre: Vec2) -> Aabb {
    if trap == Trap::Saw {
        Aabb::centred(centre, SAW_SIZE)
    } else {
        Aabb::centred(centre - vec2(0.0, (TILE - PLATFORM_SIZE.y) / 2.0), PLATFORM_SIZE)
    }
}

fn along(cell: Cell, axis: Axis, steps: i32) -> Cell {
    match axis {
        Axis::Horizontal => cell.offset(steps, 0),
        Axis::Vertical => cell.offset(0, steps),
    }
}

/// How many tiles a mover goes one `way` from its cell: along its rail, or with none, through the air.
fn travel(level: &Level, cell: Cell, rail: Option<Axis>, way: i32) -> i32 {
    let is_track = |&steps: &i32| match rail {
        Some(axis) => level.tile(along(cell, axis, way * steps)) == Tile::Rail(axis),
        None => steps <= DEFAULT_TRAVEL_TILES && !level.is_solid(cell.offset(way * steps, 0)),
    };
    (1..=MAX_TRAVEL_TILES).take_while(is_track).count() as i32
}
