//! A runner, and how runners push and stand on each other.

use serde::Serialize;

use super::body::{Body, Powers};
use super::controls::EMOTES;
use super::course::DeathCause;
use super::event::{Event, Outbox, PieceEvent};
use super::level::{Cell, Level, Tile};
use super::route::Keys;
use super::terrain::Terrain;
use super::tuning::*;
use crate::collide::{Aabb, SpatialHash};
use crate::input::Controller;
use crate::math::{Vec2, vec2};

/// A speech bubble.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(super) struct Emote {
    pub(super) index: usize,
    /// It is gone at 0.
    pub(super) ticks_left: u32,
}

impl Emote {
    /// The emote whose key has just gone down.
    pub(super) fn pressed(controller: &Controller) -> Option<usize> {
        EMOTES.iter().position(|&action| controller.pressed(action))
    }

    pub(super) fn update(&mut self, pressed: Option<usize>, out: &mut Outbox) {
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if let Some(index) = pressed {
            *self = Self { index, ticks_left: EMOTE_TICKS };
            out.emit(Event::Emote(index));
        }
    }
}

/// One who is trying to get to work. Times are on the run's clock.
#[derive(Clone, Debug, Default, Serialize)]
pub(super) struct Runner {
    pub(super) body: Body,
    /// How and when it ended, if it has.
    pub(super) death: Option<(DeathCause, u32)>,
    pub(super) faces_left: bool,
    /// The direction that is held, which in a skid is not the way that it moves.
    pub(super) leaning: i8,
    /// When it last jumped or landed, for squash and stretch.
    pub(super) bounced: Option<u32>,
    /// The spring that last threw it, and when.
    pub(super) spring: Option<(Cell, u32)>,
    /// For how many ticks it has been off screen.
    pub(super) unseen: u32,
    pub(super) shielded: bool,
    /// No trap hurts it before this time.
    pub(super) safe_until: u32,
    pub(super) emote: Emote,
}

impl Runner {
    /// Runners side by side at the start. Where there is no safe ground, they share a place.
    pub(super) fn line_up(count: usize, level: &Level) -> Vec<Self> {
        let is_safe = |feet: &Vec2| {
            [-0.5, 0.5].into_iter().all(|side| {
                let cell = Cell::at(*feet + vec2(side * RUNNER_SIZE.x, -1.0));
                let is_open = matches!(level.tile(cell), Tile::Air | Tile::Start);
                is_open && level.is_solid(cell.offset(0, 1)) && !level.is_solid(cell.offset(0, -1))
            })
        };
        let start = level.start.foot();
        let beside = [-1.0, 1.0, -2.0, 2.0, 3.0].map(|n| start + vec2(n * START_SPACING, 0.0));
        let places = [start].into_iter().chain(beside.into_iter().filter(is_safe));
        let runner = |feet| Self { body: Body::at(feet, level), ..Self::default() };
        places.chain(std::iter::repeat(start)).take(count).map(runner).collect()
    }

    pub(super) fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Its hit box, which for a dead runner is nowhere.
    pub(super) fn hit_box(&self) -> Aabb {
        let nowhere = Aabb::new(Vec2::splat(1.0), Vec2::ZERO);
        if self.is_alive() { self.body.bounds() } else { nowhere }
    }

    pub(super) fn step(&mut self, keys: Keys, terrain: Terrain, powers: Powers, out: &mut Outbox) {
        let was_glued = self.body.glued;
        let step = self.body.step(keys, terrain, powers);
        let feet = self.body.feet;
        self.leaning = keys.direction;
        self.faces_left = keys.direction < 0 || (keys.direction == 0 && self.faces_left);
        if step.jumped || step.landed {
            self.bounced = Some(terrain.clock);
            out.emit(if step.jumped { Event::Jump(feet) } else { Event::Land(feet) });
        }
        if let Some(cell) = step.spring {
            self.spring = Some((cell, terrain.clock));
            out.emit(Event::Piece(PieceEvent::Sprung, cell.foot()));
        }
        if self.body.glued && !was_glued {
            out.emit(Event::Glued(feet));
        }
    }

    /// A trap has touched it.
    pub(super) fn hurt(&mut self, cause: DeathCause, clock: u32, out: &mut Outbox) {
        if std::mem::take(&mut self.shielded) {
            self.safe_until = clock + SHIELD_TICKS;
            out.emit(Event::ShieldBroke(self.body.bounds().centre()));
        } else if clock >= self.safe_until {
            self.die(cause, clock, out);
        }
    }

    pub(super) fn die(&mut self, cause: DeathCause, clock: u32, out: &mut Outbox) {
        if self.is_alive() {
            self.death = Some((cause, clock));
            out.emit(Event::Died(self.body.bounds().centre(), cause));
        }
    }
}

/// Parts the runners that overlap. `before` is where their feet were a tick ago.
pub(super) fn separate_runners(
    runners: &mut [Runner],
    before: &[Vec2],
    terrain: Terrain,
    hash: &mut SpatialHash,
) {
    // Parting one pair can press another together, so a queue needs a round for each runner.
    for round in 0..runners.len() {
        let boxes: Vec<Aabb> = runners.iter().map(Runner::hit_box).collect();
        let mut pairs = hash.pairs(&boxes).to_vec();
        pairs.sort_unstable();
        for (a, b) in pairs {
            let mut pair = [a as usize, b as usize];
            pair.sort_by(|&a, &b| before[a].y.total_cmp(&before[b].y));
            let [high, low] = pair;
            let Ok([upper, lower]) = runners.get_disjoint_mut([high, low]) else { continue };
            let upper = &mut upper.body;
            let lower = &mut lower.body;
            if before[high].y > before[low].y - RUNNER_SIZE.y + HEAD_TOLERANCE {
                push_apart(upper, lower, (before[high].x - before[low].x).signum(), terrain);
            } else {
                let carried = if round == 0 { lower.feet.x - before[low].x } else { 0.0 };
                stand_on(upper, lower, carried, terrain);
            }
        }
    }
}

/// Each gives way by half, or one by all if the other is against a wall. `side` is 1 if the first
/// belongs on the right, and -1 if on the left.
fn push_apart(first: &mut Body, second: &mut Body, side: f32, terrain: Terrain) {
    let overlap = |first: &Body, second: &Body| {
        (RUNNER_SIZE.x - side * (first.feet.x - second.feet.x)).clamp(0.0, RUNNER_SIZE.x)
    };
    first.slide_x(side * overlap(first, second) / 2.0, terrain);
    second.slide_x(-side * overlap(first, second), terrain);
    first.slide_x(side * overlap(first, second), terrain);
}

/// Lifts one body onto the head of another, which carries it along by `carried` pixels.
fn stand_on(upper: &mut Body, lower: &mut Body, carried: f32, terrain: Terrain) {
    let overlap = |upper: &Body, lower: &Body| (upper.feet.y - lower.bounds().min.y).max(0.0);
    if !upper.slide_y(-overlap(upper, lower), terrain) {
        lower.slide_y(overlap(upper, lower), terrain);
        lower.velocity.y = lower.velocity.y.max(0.0);
    }
    upper.slide_x(carried, terrain);
    if upper.velocity.y >= 0.0 {
        upper.velocity.y = lower.velocity.y.max(0.0);
        upper.grounded = true;
    }
}
