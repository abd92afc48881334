//! The numbers that both modes share. Lengths are in pixels, times in ticks and speeds in pixels a
//! tick.

use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// Where play happens. The panel has the rest of the screen.
pub(super) const FIELD: Aabb = Aabb::new(Vec2::ZERO, vec2(480.0, 360.0));

// The ship.
pub(super) const SHIP_START: Vec2 = vec2(240.0, 300.0);
pub(super) const SHIP_SIZE: Vec2 = Vec2::splat(5.0);
pub(super) const FOCUS_SPEED: f32 = 1.4;
/// How near its centre may come to the field's edge.
pub(super) const SHIP_MARGIN: f32 = 10.0;
/// The share of a full bank by which it rolls in a tick.
pub(super) const BANK_RATE: f32 = 0.14;
/// How long it shows that it was hurt.
pub(super) const HURT_TICKS: u32 = 24;
pub(super) const SHOT_SIZE: Vec2 = vec2(8.0, 12.0);
/// Where shots start, from the ship's centre.
pub(super) const SHIP_MUZZLE: Vec2 = vec2(0.0, -6.0);

// Enemies.
/// How long an enemy shows that it was hit.
pub(super) const FLINCH_TICKS: u32 = 5;
/// How long a muzzle glows before it fires.
pub(super) const WIND_UP_TICKS: u32 = 26;

// Power-ups.
pub(super) const HEALING: u32 = 3;
pub(super) const POWERUP_SIZE: Vec2 = vec2(36.0, 32.0);
pub(super) const POWERUP_VELOCITY: Vec2 = vec2(0.0, 1.3);
