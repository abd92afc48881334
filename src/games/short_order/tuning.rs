//! Short Order's numbers. Lengths are in pixels, speeds in pixels a tick and times in ticks.

use std::ops::RangeInclusive;

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

/// The sky above the information area.
pub(super) const FIELD: Vec2 = vec2(640.0, 324.0);

pub(super) const SHIP_Y: f32 = 300.0;
/// Its hit box; the sprite is 34×28.
pub(super) const SHIP_SIZE: Vec2 = vec2(18.0, 16.0);
pub(super) const SHIP_SPEED: f32 = 3.5;
/// Where its centre can go.
pub(super) const SHIP_RANGE: RangeInclusive<f32> = 17.0..=623.0;
/// Counting the one in play.
pub(super) const FIRST_LIVES: u32 = 4;
pub(super) const RESPAWN_TICKS: u32 = seconds(1.0);
pub(super) const INVULNERABLE_TICKS: u32 = seconds(1.0);
/// The clear space that a new ship looks for around itself.
pub(super) const RESPAWN_CLEARANCE: f32 = 40.0;

pub(super) const SHOT_SIZE: Vec2 = vec2(4.0, 12.0);
pub(super) const SHOT_SPEED: f32 = 8.0;
/// Where a shot starts.
pub(super) const MUZZLE_Y: f32 = SHIP_Y - 14.0;
/// The least time from one shot to the next.
pub(super) const RELOAD_TICKS: u32 = 6;

pub(super) const FULL_ENERGY: u32 = 1000;
pub(super) const SHOT_COST: u32 = 40;
pub(super) const HIT_REFUND: u32 = 20;
/// At this much or less, the player is warned.
pub(super) const LOW_ENERGY: u32 = 200;

pub(super) const ENEMY_POINTS: u32 = 40;
pub(super) const POINTS_A_LIFE: u32 = 1000;

pub(super) const ENEMIES_A_WAVE: usize = 20;
pub(super) const ENEMY_SIZE: Vec2 = vec2(24.0, 20.0);
pub(super) const ENEMY_SHOT_SIZE: Vec2 = vec2(7.0, 9.0);
pub(super) const ENEMY_SHOT_SPEED: f32 = 2.6;
/// The time from one enemy shot to the next.
pub(super) const ENEMY_RELOAD_TICKS: RangeInclusive<u32> = seconds(1.0)..=seconds(5.0);
/// How long an enemy glows before it fires.
pub(super) const ENEMY_WARNING_TICKS: u32 = 30;
/// An enemy below this holds its fire while another can shoot: there would be no time to dodge.
pub(super) const LOWEST_GUNNER_Y: f32 = 210.0;

/// From clearing a level to the start of the next.
pub(super) const INTERMISSION_TICKS: u32 = seconds(1.75);
/// What each lap of the marathon adds to the speed of enemies and their shots, as a share.
pub(super) const TEMPO_A_LAP: f32 = 0.25;
/// Any faster, and the gaps in some waves would outrun the ship.
pub(super) const TOP_TEMPO: f32 = 2.5;
