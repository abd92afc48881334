//! A level made ready to run on. Its turrets and clouds go by the clock alone, so a course never
//! changes: games share it, and the solver can ask about any moment.

use serde::Serialize;

use super::level::{Cell, Level, Piece, Tile, Trap, standing_box, tile_index};
use super::tuning::*;
use crate::collide::Aabb;
use crate::engine::TICKS_PER_SECOND;
use crate::math::{Vec2, vec2};

/// Within this many columns of a timed trap's reach, a jump can end inside it.
const NEAR_COLUMNS: i32 = 5;

/// What ends a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Doom {
    Spikes,
    Mine,
    Bullet,
    Lightning,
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
    /// The way that bullets fly: -1 or 1, towards the start.
    pub(super) heading: f32,
    /// When it first goes off.
    first: u32,
}

impl Emitter {
    /// The emitter that a piece is, if it is one.
    pub(super) fn new(level: &Level, piece: Piece) -> Option<Self> {
        let cell = piece.cell;
        let heading = if cell.column < level.start.column { 1 } else { -1 };
        let reach = match piece.trap {
            Trap::Turret => lane(level, cell, heading),
            Trap::Lightning => bolt(level, cell.centre(), cell.centre().y),
            _ => return None,
        };
        let first = FIRST_SHOT_TICKS + cell.column as u32 * 37 % FIRST_SHOT_TICKS;
        Some(Self { piece, reach, heading: heading as f32, first })
    }

    pub(super) fn is_turret(&self) -> bool {
        self.piece.trap == Trap::Turret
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
    pub(super) fn dangers(&self, clock: u32, mut visit: impl FnMut(Doom, Aabb)) {
        let Some(mut age) = self.since(clock) else { return };
        if !self.is_turret() {
            if age < BOLT_TICKS {
                visit(Doom::Lightning, self.reach);
            }
            return;
        }
        while age <= clock - self.first && age < self.flight_ticks() {
            visit(Doom::Bullet, Aabb::centred(self.bullet_at(age), BULLET_SIZE));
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
pub(super) fn lane(level: &Level, turret: Cell, heading: i32) -> Aabb {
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

/// The hit box of a trap where it stands.
pub(super) fn hit_box(Piece { trap, cell }: Piece) -> Aabb {
    match trap {
        Trap::Spikes => standing_box(cell.foot(), SPIKES_SIZE),
        Trap::Mine => standing_box(cell.foot(), MINE_SIZE),
        Trap::Glue => standing_box(cell.foot(), GLUE_SIZE),
        Trap::Turret | Trap::Block | Trap::Lightning => cell.bounds(),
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

/// A level with all its traps, and an index of the timed ones.
pub(super) struct Course {
    pub(super) level: Level,
    pub(super) emitters: Vec<Emitter>,
    /// For each column, the emitters that reach it or come near.
    near: Vec<Vec<Emitter>>,
}

impl Course {
    pub(super) fn new(level: Level) -> Self {
        let emitters: Vec<_> = level.traps().filter_map(|it| Emitter::new(&level, it)).collect();
        let mut near = vec![Vec::new(); level.width() as usize];
        for emitter in &emitters {
            let first = (tile_index(emitter.reach.min.x) - NEAR_COLUMNS).max(0);
            let last = (tile_index(emitter.reach.max.x) + NEAR_COLUMNS).min(level.width() - 1);
            (first..=last).for_each(|column| near[column as usize].push(*emitter));
        }
        Self { level, emitters, near }
    }

    /// The tick on which time runs out.
    pub(super) fn deadline(&self) -> u32 {
        self.level.time_limit * TICKS_PER_SECOND
    }

    pub(super) fn emitters_near(&self, x: f32) -> &[Emitter] {
        self.near.get(tile_index(x) as usize).map_or(&[], Vec::as_slice)
    }

    /// The spikes or the mine that `area` touches, leaving out the mines that are `spent`.
    pub(super) fn fixed_danger(&self, area: Aabb, spent: &[Cell]) -> Option<Piece> {
        let (first, last) = (Cell::at(area.min), Cell::at(area.max));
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
        let mut hit = self.fixed_danger(area, &[]).is_some();
        for emitter in self.emitters_near(area.min.x.max(0.0)) {
            if emitter.reach.grown(BULLET_SIZE.x).overlaps(area) {
                emitter.dangers(clock, |_, danger| hit |= danger.overlaps(area));
            }
        }
        hit
    }
}
