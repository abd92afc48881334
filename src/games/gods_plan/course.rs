//! A level made ready to run on. Its turrets, clouds and movers go by the clock alone, so a course
//! never changes: games share it, and the solver can ask about any moment.

use serde::Serialize;

use super::level::{Cell, Level, Piece, Tile, Trap, standing_box, tile_index};
use super::mover::{Mover, hit_box_at};
use super::tuning::*;
use crate::collide::Aabb;
use crate::engine::TICKS_PER_SECOND;
use crate::math::{Vec2, vec2};

/// Within this many columns of a timed trap's reach, a jump can end inside it.
const NEAR_COLUMNS: i32 = 5;

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum DeathCause {
    Spikes,
    Mine,
    Bullet,
    Lightning,
    Saw,
    /// By God in person, or by what He throws.
    Caught,
    Halo,
    Fist,
    Fall,
    Late,
    LeftBehind,
}

/// A turret or a cloud.
#[derive(Clone, Copy, Debug)]
pub(super) struct Emitter {
    pub(super) piece: Piece,
    /// All that its bullets or its bolt can touch.
    pub(super) reach: Aabb,
    /// The way that bullets fly: -1 or 1.
    pub(super) heading: f32,
    /// When it first goes off.
    first: u32,
}

impl Emitter {
    /// The emitter that a piece is, if it is one.
    pub(super) fn new(level: &Level, piece: Piece) -> Option<Self> {
        let cell = piece.cell;
        let to_start = if cell.column < level.start.column { 1 } else { -1 };
        let heading = if piece.trap == Trap::RearTurret { -to_start } else { to_start };
        let reach = match piece.trap {
            Trap::Turret | Trap::RearTurret => lane(level, cell, heading),
            Trap::Lightning => bolt(level, cell.centre(), cell.centre().y),
            _ => return None,
        };
        let first = FIRST_SHOT_TICKS + cell.column as u32 * 37 % FIRST_SHOT_TICKS;
        Some(Self { piece, reach, heading: heading as f32, first })
    }

    pub(super) fn is_turret(&self) -> bool {
        self.piece.trap.is_turret()
    }

    /// Ticks since it last went off, if it has.
    pub(super) fn since(&self, clock: u32) -> Option<u32> {
        clock.checked_sub(self.first).map(|ticks| ticks % TRAP_PERIOD)
    }

    /// Ticks until it next goes off: at least one.
    pub(super) fn until(&self, clock: u32) -> u32 {
        self.since(clock).map_or_else(|| self.first - clock, |since| TRAP_PERIOD - since)
    }

    /// Visits the hit box of each of its bullets, or of its bolt.
    pub(super) fn dangers(&self, clock: u32, mut visit: impl FnMut(DeathCause, Aabb)) {
        let Some(mut age) = self.since(clock) else { return };
        if !self.is_turret() {
            if age < BOLT_TICKS {
                visit(DeathCause::Lightning, self.reach);
            }
            return;
        }
        while age <= clock - self.first && age < self.flight_ticks() {
            visit(DeathCause::Bullet, Aabb::centred(self.bullet_at(age), BULLET_SIZE));
            age += TRAP_PERIOD;
        }
    }

    /// How long a bullet flies.
    pub(super) fn flight_ticks(&self) -> u32 {
        (self.reach.size().x / BULLET_SPEED) as u32
    }

    /// Where a bullet is, `age` ticks after it was fired.
    pub(super) fn bullet_at(&self, age: u32) -> Vec2 {
        let flown = TILE / 2.0 + age as f32 * BULLET_SPEED;
        vec2(self.piece.cell.centre().x + self.heading * flown, self.reach.centre().y)
    }
}

/// The strip from a turret's muzzle to the first wall.
fn lane(level: &Level, turret: Cell, heading: i32) -> Aabb {
    let is_open = |&step: &i32| !level.is_solid(turret.offset(heading * step, 0));
    let length = (1..=BULLET_RANGE_TILES).take_while(is_open).count() as f32 * TILE;
    let centre = turret.centre() + vec2(heading as f32 * (TILE + length) / 2.0, -2.0);
    Aabb::centred(centre, vec2(length, BULLET_SIZE.y))
}

/// A bolt from the height `top` down to the first floor below `target`.
pub(super) fn bolt(level: &Level, target: Vec2, top: f32) -> Aabb {
    let floor = level.resting_place(Cell::at(target)).foot().y;
    standing_box(vec2(target.x, floor), vec2(BOLT_WIDTH, floor - top))
}

/// The hit box of a trap in its own cell.
pub(super) fn hit_box(Piece { trap, cell }: Piece) -> Aabb {
    match trap {
        Trap::Spikes => standing_box(cell.foot(), SPIKES_SIZE),
        Trap::Mine => standing_box(cell.foot(), MINE_SIZE),
        Trap::Glue => standing_box(cell.foot(), GLUE_SIZE),
        Trap::Spring => standing_box(cell.foot(), SPRING_SIZE),
        Trap::ConveyorLeft | Trap::ConveyorRight => standing_box(cell.foot(), CONVEYOR_SIZE),
        Trap::Coffee => Aabb::centred(cell.centre(), COFFEE_SIZE),
        Trap::Saw | Trap::Platform => hit_box_at(trap, cell.centre()),
        Trap::Turret | Trap::RearTurret | Trap::Block | Trap::Crumbling | Trap::Lightning => {
            cell.bounds()
        }
    }
}

/// Lightning that a human God has called down.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Smite {
    pub(super) bolt: Aabb,
    /// When the warning ends.
    pub(super) strikes: u32,
}

impl Smite {
    pub(super) fn is_striking(&self, clock: u32) -> bool {
        (self.strikes..self.strikes + BOLT_TICKS).contains(&clock)
    }
}

/// The timed traps that reach a column, or come near.
#[derive(Clone, Default)]
pub(super) struct Nearby {
    emitters: Vec<Emitter>,
    pub(super) movers: Vec<Mover>,
    /// The ticks after which they all repeat, or 0 if there are none.
    pub(super) period: u32,
}

/// A level with all its traps, and an index of the timed ones.
pub(super) struct Course {
    pub(super) level: Level,
    pub(super) emitters: Vec<Emitter>,
    pub(super) movers: Vec<Mover>,
    /// For each column.
    near: Vec<Nearby>,
}

impl Course {
    pub(super) fn new(level: Level) -> Self {
        let emitters: Vec<_> = level.traps().filter_map(|it| Emitter::new(&level, it)).collect();
        let movers: Vec<_> = level.traps().filter_map(|it| Mover::new(&level, it)).collect();
        let mut near = vec![Nearby::default(); level.width() as usize];
        for emitter in &emitters {
            for column in columns_near(&mut near, emitter.reach) {
                column.emitters.push(*emitter);
                column.period = TRAP_PERIOD;
            }
        }
        for mover in &movers {
            for column in columns_near(&mut near, mover.reach()) {
                column.movers.push(*mover);
                column.period = column.period.max(mover.period);
            }
        }
        Self { level, emitters, movers, near }
    }

    /// The tick on which time runs out.
    pub(super) fn deadline(&self) -> u32 {
        self.level.time_limit * TICKS_PER_SECOND
    }

    pub(super) fn near(&self, x: f32) -> &Nearby {
        &self.near[(tile_index(x).max(0) as usize).min(self.near.len() - 1)]
    }

    /// The spikes or the mine that `area` touches, leaving out the mines that are `spent`.
    pub(super) fn fixed_danger(&self, area: Aabb, spent: &[Cell]) -> Option<Piece> {
        let first = Cell::at(area.min);
        let last = Cell::at(area.max);
        for column in first.column..=last.column {
            for cell in (first.row..=last.row).map(|row| Cell::new(column, row)) {
                if let Tile::Trap(trap @ (Trap::Spikes | Trap::Mine)) = self.level.tile(cell)
                    && hit_box(Piece { trap, cell }).overlaps(area)
                    && !spent.contains(&cell)
                {
                    return Some(Piece { trap, cell });
                }
            }
        }
        None
    }

    /// Whether anything deadly touches `area` at this time.
    pub(super) fn is_deadly(&self, area: Aabb, clock: u32) -> bool {
        let near = self.near(area.min.x);
        let mut hit = self.fixed_danger(area, &[]).is_some();
        for emitter in &near.emitters {
            if emitter.reach.grown(BULLET_SIZE.x).overlaps(area) {
                emitter.dangers(clock, |_, danger| hit |= danger.overlaps(area));
            }
        }
        hit || near.movers.iter().any(|it| it.is_saw() && it.hit_box(clock).overlaps(area))
    }
}

/// The entries of the columns from which a jump can end inside `reach`.
fn columns_near(columns: &mut [Nearby], reach: Aabb) -> &mut [Nearby] {
    let first = (tile_index(reach.min.x) - NEAR_COLUMNS).max(0) as usize;
    let last = ((tile_index(reach.max.x) + NEAR_COLUMNS) as usize).min(columns.len() - 1);
    &mut columns[first..=last]
}
