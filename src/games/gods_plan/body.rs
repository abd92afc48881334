//! How a runner moves. Play and the solver both use this, which is what makes a route a proof.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::level::{Cell, Level, ROWS, Tile, Trap, standing_box, tile_index};
use super::route::Keys;
use super::terrain::Terrain;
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
pub(super) struct StepEvents {
    pub(super) jumped: bool,
    pub(super) landed: bool,
    /// The spring that threw it.
    pub(super) spring: Option<Cell>,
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
    /// Whether it is rising from a spring, which letting go of the key does not cut short.
    pub(super) sprung: bool,
}

impl Body {
    /// A body at rest with its feet here.
    pub(super) fn at(feet: Vec2, level: &Level) -> Self {
        Self { feet, grounded: level.is_solid(Cell::at(feet + vec2(0.0, 1.0))), ..Self::default() }
    }

    pub(super) fn bounds(&self) -> Aabb {
        standing_box(self.feet, RUNNER_SIZE)
    }

    /// The cells just below its feet.
    pub(super) fn cells_below(&self) -> impl Iterator<Item = Cell> + use<> {
        let row = tile_index(self.feet.y + SKIN);
        self.columns().map(move |column| Cell::new(column, row))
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
    pub(super) fn step(&mut self, keys: Keys, terrain: Terrain, powers: Powers) -> StepEvents {
        let was_grounded = self.grounded;
        if was_grounded {
            self.ride(terrain);
        }
        self.glued = self.touching(terrain, Trap::Glue, GLUE_SIZE).is_some();
        self.steer(keys.direction.into());
        let jumped = self.jump(keys.jump, powers);
        if !jumped {
            self.fall(powers);
        }
        self.move_across(terrain);
        let height = self.feet.y;
        self.move_up_or_down(terrain);
        self.land_on_platform(height, terrain);
        let spring = self.bounce(terrain);
        StepEvents { jumped, landed: self.grounded && !was_grounded, spring }
    }

    /// The cell of a trap of this size that lies on the floor, if the feet are in one.
    fn touching(&self, terrain: Terrain, trap: Trap, size: Vec2) -> Option<Cell> {
        let cell = self.cell();
        if cell.foot().y - self.feet.y >= size.y {
            return None;
        }
        let mut cells = self.columns().map(|column| Cell { column, ..cell });
        cells.find(|&cell| terrain.tile(cell) == Tile::Trap(trap))
    }

    /// Goes along with the conveyor or the platform that it stands on.
    fn ride(&mut self, terrain: Terrain) {
        let is_on = |trap| self.touching(terrain, trap, CONVEYOR_SIZE).is_some();
        let belt = f32::from(is_on(Trap::ConveyorRight)) - f32::from(is_on(Trap::ConveyorLeft));
        if belt != 0.0 {
            self.slide_x(belt * CONVEYOR_SPEED, terrain);
        }
        let before = terrain.clock - 1;
        let platform =
            terrain.platforms(self.feet.x).find(|it| self.is_on(it.hit_box(before), 0.0));
        if let Some(platform) = platform
            && !self.cells_below().any(|cell| terrain.is_solid(cell))
        {
            let shift = platform.centre(terrain.clock) - platform.centre(before);
            self.slide_x(shift.x, terrain);
            self.slide_y(shift.y, terrain);
        }
    }

    /// Whether it stands on top of `deck`, with more than `overlap` pixels of its width.
    pub(super) fn is_on(&self, deck: Aabb, overlap: f32) -> bool {
        (self.feet.y - deck.min.y).abs() < SKIN && self.is_over(deck, overlap)
    }

    fn is_over(&self, deck: Aabb, overlap: f32) -> bool {
        (self.feet.x - deck.centre().x).abs() < deck.size().x / 2.0 + HALF_WIDTH - overlap
    }

    /// A platform stops only feet that come down on it from the height `from`.
    fn land_on_platform(&mut self, from: f32, terrain: Terrain) {
        for platform in terrain.platforms(self.feet.x) {
            let deck = platform.hit_box(terrain.clock);
            let has_crossed = from <= deck.min.y + LEDGE_CORRECTION && self.feet.y >= deck.min.y;
            let lands = has_crossed && self.velocity.y >= 0.0 && self.is_over(deck, 0.0);
            if lands && self.slide_y(deck.min.y - self.feet.y - SKIN / 2.0, terrain) {
                self.velocity.y = 0.0;
                self.grounded = true;
            }
        }
    }

    /// Takes off from a spring, if it has come to one. Returns the spring's cell.
    fn bounce(&mut self, terrain: Terrain) -> Option<Cell> {
        self.sprung &= self.velocity.y < 0.0;
        let spring = self.touching(terrain, Trap::Spring, SPRING_SIZE);
        if spring.is_none() || self.velocity.y < 0.0 {
            return None;
        }
        self.velocity.y = -SPRING_SPEED;
        self.sprung = true;
        self.grounded = false;
        self.grace = 0;
        spring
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
            self.buffer = 0;
            self.grace = 0;
            self.flapped = flaps;
        }
        jumps
    }

    fn fall(&mut self, powers: Powers) {
        let gravity = match (self.jump_held, self.velocity.y) {
            _ if self.sprung => RISING_GRAVITY,
            (true, speed) if speed.abs() < APEX_SPEED => APEX_GRAVITY,
            (true, ..0.0) => RISING_GRAVITY,
            (false, ..0.0) => RELEASED_GRAVITY,
            _ => FALLING_GRAVITY,
        };
        let share = if powers.low_gravity { LOW_GRAVITY_SHARE } else { 1.0 };
        self.velocity.y = (self.velocity.y + gravity * share).min(TERMINAL_SPEED);
    }

    /// Runs on, and onto a ledge that the feet only just miss.
    fn move_across(&mut self, terrain: Terrain) {
        let mut lifted = *self;
        if self.slide_x(self.velocity.x, terrain) {
            return;
        }
        let shortfall = self.feet.y - self.cell().bounds().min.y;
        let climbs = shortfall <= LEDGE_CORRECTION && self.velocity.y >= 0.0;
        if climbs && lifted.slide_y(-shortfall, terrain) && lifted.slide_x(self.velocity.x, terrain)
        {
            *self = lifted;
        } else {
            self.velocity.x = 0.0;
        }
    }

    /// Rises or falls, and slips round a corner that the head only just catches.
    fn move_up_or_down(&mut self, terrain: Terrain) {
        let before = *self;
        let speed = self.velocity.y;
        let is_free = self.slide_y(speed, terrain);
        self.grounded = !is_free && speed > 0.0;
        if is_free {
            return;
        }
        match (speed < 0.0).then(|| before.round_corner(terrain)).flatten() {
            Some(feet) => self.feet = feet,
            None => self.velocity.y = 0.0,
        }
    }

    /// Where it rises to after the least sideways nudge that clears its head.
    fn round_corner(&self, terrain: Terrain) -> Option<Vec2> {
        let nudges = (1..=CORNER_CORRECTION).map(f32::from).flat_map(|pixels| [pixels, -pixels]);
        nudges.filter(|nudge| nudge * self.velocity.x >= 0.0).find_map(|nudge| {
            let mut body = *self;
            let clears = body.slide_x(nudge, terrain) && body.slide_y(self.velocity.y, terrain);
            clears.then_some(body.feet)
        })
    }

    /// Moves sideways by less than a tile. Returns false if a wall stopped it short.
    pub(super) fn slide_x(&mut self, distance: f32, terrain: Terrain) -> bool {
        let side = distance.signum();
        let edge = self.feet.x + side * (HALF_WIDTH - SKIN);
        let column = tile_index(edge + distance);
        let wall = |row| terrain.is_solid(Cell::new(column, row));
        let is_blocked = column != tile_index(edge) && self.rows().any(wall);
        let stop = (column as f32 + 0.5 - side / 2.0) * TILE - side * HALF_WIDTH;
        self.feet.x = if is_blocked { stop } else { self.feet.x + distance };
        !is_blocked
    }

    /// Moves down by less than a tile. Returns false if a floor or a ceiling stopped it short.
    pub(super) fn slide_y(&mut self, distance: f32, terrain: Terrain) -> bool {
        let side = if distance < 0.0 { -1.0 } else { 1.0 };
        let reach = if distance < 0.0 { RUNNER_SIZE.y } else { 0.0 };
        let edge = self.feet.y - reach - side * SKIN;
        let row = tile_index(edge + distance);
        let barrier = |column| terrain.is_solid(Cell::new(column, row));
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
