//! The numbers of the endless mode's rules. Lengths are in pixels, times in ticks, speeds in pixels
//! a tick and angles in radians.

use std::ops::{Range, RangeInclusive};

use super::enemy::{Aim, Gun, Traits};
use crate::engine::seconds;
pub(super) use crate::games::interlopers::tuning::*;
use crate::math::{Vec2, vec2};

// The ship.
pub(super) const SHIP_SPEED: f32 = 3.0;
pub(super) const FULL_HEALTH: u32 = 10;
/// The hearts at which the player is warned.
pub(super) const LOW_HEALTH: u32 = 3;

// Its cannon.
/// From the last shot of one burst to the first of the next.
pub(super) const REST_TICKS: u32 = seconds(0.3);
/// A later start has this many shot power-ups for each hundred waves that it skips, as a run has.
pub(super) const UPGRADES_PER_100_WAVES: u32 = 29;
/// The shot power-ups at which its shots grow to each next size.
pub(super) const GROWTH_UPGRADES: [u32; 4] = [2, 5, 9, 14];
/// From one shot of a burst to the next.
pub(super) const BURST_GAP_TICKS: u32 = 4;
pub(super) const SHOT_VELOCITY: Vec2 = vec2(0.0, -8.0);

// Enemies.
pub(super) const POINTS_PER_DIFFICULTY: u32 = 1000;
/// From one bullet of a volley to the next.
pub(super) const VOLLEY_GAP_TICKS: u32 = 7;
/// The angle from one bullet of a sweep to the next.
pub(super) const SWEEP_STEP: f32 = 0.3;
/// How far outside the field a bullet is forgotten.
pub(super) const BULLET_MARGIN: f32 = 8.0;

pub(super) const DRONE: Traits = Traits {
    name: "drone",
    health: 1,
    difficulty: 1,
    size: vec2(16.0, 16.0),
    speed: 1.4,
    slant: 0.4..0.75,
    spacing: 25.0,
    largest_squad: 5,
    lead: 0.0,
    gun: Some(Gun {
        aim: Aim::Down,
        period: seconds(3.0),
        bullets: 1,
        muzzle: vec2(0.0, 8.0),
        bullet_speed: 1.75,
        bullet_size: 5.0,
    }),
};

pub(super) const BEE: Traits = Traits {
    name: "bee",
    health: 1,
    difficulty: 1,
    size: vec2(14.0, 14.0),
    speed: 3.8,
    slant: 0.6..0.9,
    spacing: 26.0,
    largest_squad: 6,
    lead: 110.0,
    gun: None,
};

pub(super) const FIGHTER: Traits = Traits {
    name: "fighter",
    health: 3,
    difficulty: 2,
    size: vec2(22.0, 20.0),
    speed: 1.35,
    slant: 0.4..0.7,
    spacing: 34.0,
    largest_squad: 5,
    lead: 0.0,
    gun: Some(Gun {
        aim: Aim::AtShip,
        period: seconds(2.0),
        bullets: 1,
        muzzle: vec2(0.0, 12.0),
        bullet_speed: 1.35,
        bullet_size: 5.0,
    }),
};

pub(super) const TURTLE: Traits = Traits {
    name: "turtle",
    health: 5,
    difficulty: 3,
    size: vec2(26.0, 26.0),
    speed: 0.95,
    slant: 0.35..0.65,
    spacing: 42.0,
    largest_squad: 3,
    lead: 0.0,
    gun: None,
};

pub(super) const DRAGON: Traits = Traits {
    name: "dragon",
    health: 10,
    difficulty: 10,
    size: vec2(52.0, 64.0),
    speed: 0.6,
    slant: 0.0..0.0,
    spacing: 130.0,
    largest_squad: 1,
    lead: 30.0,
    gun: Some(Gun {
        aim: Aim::Sweep,
        period: seconds(2.5),
        bullets: 5,
        muzzle: vec2(0.0, 26.0),
        bullet_speed: 1.6,
        bullet_size: 7.0,
    }),
};

// Waves.
pub(super) const WAVE_TICKS: u32 = seconds(2.0);
/// The first wave's budget of difficulty. Each wave after it has one more.
pub(super) const FIRST_BUDGET: u32 = 5;
/// The least and the most that a wave leans towards strong enemies, as the chance of each squad.
pub(super) const STRONG_SHARE: Range<f32> = 0.4..0.85;
/// That lean grows to its full strength over this many waves, so the first few are gentle.
pub(super) const GENTLE_WAVES: f32 = 14.0;
/// The share of strong squads that are fighters; the rest are turtles.
pub(super) const FIGHTER_SHARE: f32 = 0.72;
/// The share of weak squads that are drones; the rest are bees.
pub(super) const DRONE_SHARE: f32 = 0.6;
/// A squad has at most two members, and one more for each this much of the wave's budget.
pub(super) const BUDGET_PER_SQUAD_MEMBER: u32 = 5;
/// The most by which a squad comes later than the first of its wave.
pub(super) const STRAGGLE_TICKS: f32 = 70.0;
/// The share of the field's width from one squad to the next, which keeps them off each other.
pub(super) const SQUAD_STRIDE: Range<f32> = 0.33..0.43;
/// From coming into view to a squad's first shot.
pub(super) const FIRST_SHOT_TICKS: RangeInclusive<i32> = 24..=70;
/// From one member's first shot to the next one's.
pub(super) const RIPPLE_TICKS: i32 = 9;

// Dragons.
pub(super) const FIRST_DRAGON_WAVE: u32 = 9;
/// The waves from one dragon to the next, at first.
pub(super) const DRAGON_GAP_WAVES: RangeInclusive<i32> = 9..=12;
/// That gap closes by one wave in every this many, down to the least.
pub(super) const WAVES_PER_SHORTER_GAP: u32 = 30;
pub(super) const LEAST_DRAGON_GAP_WAVES: u32 = 3;
/// A wave with dragons has one, and one more for each this much of its budget.
pub(super) const BUDGET_PER_EXTRA_DRAGON: u32 = 55;
/// How long a dragon is announced for.
pub(super) const ALARM_TICKS: u32 = seconds(2.2);
/// The share of the way by which the sky reddens in a tick while a dragon lives.
pub(super) const DREAD_RATE: f32 = 0.02;

// Power-ups.
/// The chance of each of the two in a wave.
pub(super) const POWERUP_CHANCE: f32 = 0.5;
/// How far above the field they start.
pub(super) const POWERUP_LEAD: Range<f32> = 16.0..130.0;

/// The wave at which the music and the sky are at their fiercest.
pub(super) const FIERCEST_WAVE: u32 = 55;

// Twists.
/// The speed of the bullet that a spiteful enemy fires as it dies, and the side of its hit box.
pub(super) const SPITE_SPEED: f32 = 1.5;
pub(super) const SPITE_SIZE: f32 = 5.0;
/// It does not fire from nearer to the ship than this.
pub(super) const SPITE_DISTANCE: f32 = 60.0;
