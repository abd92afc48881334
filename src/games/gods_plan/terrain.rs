//! What a body can stand on or bump into at one moment: the course, less the blocks that have crumbled.

use std::sync::Arc;

use serde::Serialize;

use super::body::Body;
use super::course::Course;
use super::level::{Cell, Tile, Trap};
use super::mover::Mover;
use super::tuning::{CRUMBLE_TICKS, REGROW_TICKS};

/// A crumbling block that has been stood on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Crack {
    pub(super) cell: Cell,
    /// When it was first stood on.
    pub(super) since: u32,
}

/// The blocks that are crumbling or gone. The solver clones this at every step, so clones share
/// the list, and usually there is none.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub(super) struct Cracks(Option<Arc<[Crack]>>);

impl Cracks {
    pub(super) fn list(&self) -> &[Crack] {
        self.0.as_deref().unwrap_or_default()
    }

    /// Ticks since a block was first stood on, unless it is whole.
    pub(super) fn age(&self, cell: Cell, clock: u32) -> Option<u32> {
        self.list().iter().find(|crack| crack.cell == cell).map(|crack| clock - crack.since)
    }

    /// Cracks the blocks under `bodies`, and brings back those that are due and have nobody in the way.
    pub(super) fn update(&mut self, course: &Course, clock: u32, bodies: &[Body]) {
        let is_back = |crack: &Crack| {
            let is_in_the_way = |body: &Body| body.bounds().overlaps(crack.cell.bounds());
            clock - crack.since >= REGROW_TICKS && !bodies.iter().any(is_in_the_way)
        };
        if self.list().iter().any(is_back) {
            self.set(self.list().iter().copied().filter(|crack| !is_back(crack)).collect());
        }
        for cell in bodies.iter().filter(|body| body.grounded).flat_map(Body::cells_below) {
            let is_crumbling = course.level.tile(cell) == Tile::Trap(Trap::Crumbling);
            if is_crumbling && self.age(cell, clock).is_none() {
                self.set([self.list(), &[Crack { cell, since: clock }]].concat());
            }
        }
    }

    fn set(&mut self, list: Vec<Crack>) {
        self.0 = (!list.is_empty()).then(|| list.into());
    }
}

/// A course as it is at one tick.
#[derive(Clone, Copy)]
pub(super) struct Terrain<'a> {
    pub(super) course: &'a Course,
    pub(super) cracks: &'a Cracks,
    pub(super) clock: u32,
}

impl Terrain<'_> {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        self.course.level.tile(cell)
    }

    pub(super) fn is_solid(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Trap(Trap::Crumbling) => {
                self.cracks.age(cell, self.clock).is_none_or(|age| age < CRUMBLE_TICKS)
            }
            tile => tile.is_solid(),
        }
    }

    /// The platforms that come near to `x`.
    pub(super) fn platforms(&self, x: f32) -> impl Iterator<Item = &Mover> {
        self.course.near(x).movers.iter().filter(|mover| !mover.is_saw())
    }
}
