//! How a runner moves. Play and the solver both use this, which is what makes a route a proof.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::level::{Cell, Level, ROWS, Tile, Trap, standing_box, tile_index};
use super::route::Keys;
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Vec2, approach, vec2};

/// A body that only touches a tile is not in it.
const SKIN: f32 = 0.02;
const HALF_WIDTH: f32 = RUNNER_SIZE.x / 2.0;

/// The ways in which cheats bend the physics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Powers {
    pub(super) double_jump: bool,
    pub(super) low_gravity: bool,
}

/// What happened to a body in one tick.
#[derive(Clone, Copy, Default)]
pub(super) struct Stride {
    pub(super) jumped: bool,
    pub(super) landed: bool,
}

/// A runner as the physics sees one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub(super) struct Body {
    /// The middle of the hit box's bottom edge.
    pub(super) feet: Vec2,
    pub(super) velocity: Vec2,
    pub(super) grounded: bool,
    pub(super) glued: bool,
    /// Whether the jump key was down in the last tick.
    pub(super) jump_held: bool,
    /// Ticks left in which a jump works without ground.
    pub(super) grace: u8,
    /// Ticks left in which a press waits for ground.
    pub(super) buffer: u8,
    /// Whether the second jump of a double jump has been used.
    flapped: bool,
}

impl Body {
    /// A body at rest with its feet here.
    pub(super) fn at(feet: Vec2, level: &Level) -> Self {
        Self { feet, grounded: level.is_solid(Cell::at(feet + vec2(0.0, 1.0))), ..Self::default() }
    }

    pub(super) fn bounds(&self) -> Aabb {
        standing_box(self.feet, RUNNER_SIZE)
    }

    /// The cell that its feet are in.
    pub(super) fn cell(&self) -> Cell {
        Cell::at(self.feet - vec2(0.0, SKIN))
    }

    pub(super) fn has_fallen(&self) -> bool {
        self.feet.y > ROWS as f32 * TILE + RUNNER_SIZE.y
    }

    pub(super) fn is_at_door(&self, level: &Level) -> bool {
        self.bounds().overlaps(level.door.bounds())
    }

    /// Moves on by a tick.
    pub(super) fn step(&mut self, keys: Keys, level: &Level, powers: Powers) -> Stride {
        let was_grounded = self.grounded;
        self.glued = self.touches_glue(level);
        self.steer(keys.direction.into());
        let jumped = self.jump(keys.jump, powers);
        if !jumped {
            self.fall(powers);
        }
        self.move_across(level);
        self.move_up_or_down(level);
        Stride { jumped, landed: self.grounded && !was_grounded }
    }

    fn touches_glue(&self, level: &Level) -> bool {
        let cell = self.cell();
        let is_glue = |column| level.tile(Cell { column, ..cell }) == Tile::Trap(Trap::Glue);
        cell.foot().y - self.feet.y < GLUE_SIZE.y && self.columns().any(is_glue)
    }

    fn steer(&mut self, direction: f32) {
        let top = if self.glued { RUN_SPEED * GLUE_SPEED_SHARE } else { RUN_SPEED };
        let acceleration = match self.grounded {
            true if direction == 0.0 || direction * self.velocity.x < 0.0 => BRAKING,
            true => RUN_ACCELERATION,
            false => AIR_ACCELERATION,
        };
        self.velocity.x = approach(self.velocity.x, direction * top, acceleration).clamp(-top, top);
    }

    /// Starts a jump if a fresh press meets fresh ground. Returns whether it did.
    fn jump(&mut self, held: bool, powers: Powers) -> bool {
        let pressed = held && !self.jump_held;
        self.jump_held = held;
        self.buffer = if pressed { BUFFER_TICKS } else { self.buffer.saturating_sub(1) };
        self.grace = if self.grounded { GRACE_TICKS + 1 } else { self.grace.saturating_sub(1) };
        self.flapped &= !self.grounded;
        let flaps = pressed && self.grace == 0 && powers.double_jump && !self.flapped;
        let jumps = flaps || (self.buffer > 0 && self.grace > 0);
        if jumps {
            self.velocity.y = -JUMP_SPEED * if self.glued { GLUE_JUMP_SHARE } else { 1.0 };
            (self.buffer, self.grace, self.flapped) = (0, 0, flaps);
        }
        jumps
    }

    fn fall(&mut self, powers: Powers) {
        let gravity = match (self.jump_held, self.velocity.y) {
            (true, speed) if speed.abs() < APEX_SPEED => APEX_GRAVITY,
            (true, ..0.0) => RISING_GRAVITY,
            (false, ..0.0) => RELEASED_GRAVITY,
            _ => FALLING_GRAVITY,
        };
        let share = if powers.low_gravity { LOW_GRAVITY_SHARE } else { 1.0 };
        self.velocity.y = (self.velocity.y + gravity * share).min(TERMINAL_SPEED);
    }

    /// Runs on, and onto a ledge that the feet only just miss.
    fn move_across(&mut self, level: &Level) {
        let mut lifted = *self;
        if self.slide_x(self.velocity.x, level) {
            return;
        }
        let shortfall = self.feet.y - self.cell().bounds().min.y;
        let climbs = shortfall <= LEDGE_CORRECTION && self.velocity.y >= 0.0;
        if climbs && lifted.slide_y(-shortfall, level) && lifted.slide_x(self.velocity.x, level) {
            *self = lifted;
        } else {
            self.velocity.x = 0.0;
        }
    }

    /// Rises or falls, and slips round a corner that the head only just catches.
    fn move_up_or_down(&mut self, level: &Level) {
        let (before, speed) = (*self, self.velocity.y);
        let is_free = self.slide_y(speed, level);
        self.grounded = !is_free && speed > 0.0;
        if is_free {
            return;
        }
        match (speed < 0.0).then(|| before.round_corner(level)).flatten() {
            Some(feet) => self.feet = feet,
            None => self.velocity.y = 0.0,
        }
    }

    /// Where it rises to after the least sideways nudge that clears its head.
    fn round_corner(&self, level: &Level) -> Option<Vec2> {
        let nudges = (1..=CORNER_CORRECTION).map(f32::from).flat_map(|pixels| [pixels, -pixels]);
        nudges.filter(|nudge| nudge * self.velocity.x >= 0.0).find_map(|nudge| {
            let mut body = *self;
            let clears = body.slide_x(nudge, level) && body.slide_y(self.velocity.y, level);
            clears.then_some(body.feet)
        })
    }

    /// Moves sideways by less than a tile. Returns false if a wall stopped it short.
    pub(super) fn slide_x(&mut self, distance: f32, level: &Level) -> bool {
        let side = distance.signum();
        let edge = self.feet.x + side * (HALF_WIDTH - SKIN);
        let column = tile_index(edge + distance);
        let wall = |row| level.is_solid(Cell::new(column, row));
        let is_blocked = column != tile_index(edge) && self.rows().any(wall);
        let stop = (column as f32 + 0.5 - side / 2.0) * TILE - side * HALF_WIDTH;
        self.feet.x = if is_blocked { stop } else { self.feet.x + distance };
        !is_blocked
    }

    /// Moves down by less than a tile. Returns false if a floor or a ceiling stopped it short.
    pub(super) fn slide_y(&mut self, distance: f32, level: &Level) -> bool {
        let (side, reach) = if distance < 0.0 { (-1.0, RUNNER_SIZE.y) } else { (1.0, 0.0) };
        let edge = self.feet.y - reach - side * SKIN;
        let row = tile_index(edge + distance);
        let barrier = |column| level.is_solid(Cell::new(column, row));
        let is_blocked = self.columns().any(barrier);
        let face = (row as f32 + 0.5 - side / 2.0) * TILE + reach;
        // A start under a low ceiling leaves the head inside it, which must not sink the feet.
        let stop = if distance < 0.0 { face.min(self.feet.y) } else { face };
        self.feet.y = if is_blocked { stop } else { self.feet.y + distance };
        !is_blocked
    }

    fn columns(&self) -> RangeInclusive<i32> {
        tile_index(self.feet.x - (HALF_WIDTH - SKIN))
            ..=tile_index(self.feet.x + (HALF_WIDTH - SKIN))
    }

    fn rows(&self) -> RangeInclusive<i32> {
        tile_index(self.feet.y - RUNNER_SIZE.y + SKIN)..=tile_index(self.feet.y - SKIN)
    }
}
