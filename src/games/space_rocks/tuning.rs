//! Every number of the rules. Lengths are in pixels, times in ticks and angles in radians.

use std::ops::Range;

use crate::engine::seconds;

// The ship.

pub(super) const STARTING_LIVES: u32 = 3;
pub(super) const POINTS_FOR_A_LIFE: u32 = 10_000;
/// A turn starts slowly, so that a tap aims finely. In radians a tick.
pub(super) const SLOWEST_TURN: f32 = 0.035;
pub(super) const FASTEST_TURN: f32 = 0.085;
/// What a held turn gains each tick, in radians a tick.
pub(super) const TURN_GAIN: f32 = 0.008;
/// In pixels a tick, each tick.
pub(super) const THRUST: f32 = 0.09;
/// The share of its speed that the ship loses each tick.
pub(super) const DRAG: f32 = 0.009;
/// In pixels a tick.
pub(super) const TOP_SPEED: f32 = 4.5;
/// The size of the ship's hull beside its picture.
pub(super) const SHIP_HULL_SCALE: f32 = 0.8;
/// No part of the ship's hull is further from its centre.
pub(super) const SHIP_RADIUS: f32 = 13.0;

// Shots.

pub(super) const MOST_SHOTS: usize = 6;
/// In pixels a tick, on top of the ship's own speed ahead.
pub(super) const SHOT_SPEED: f32 = 7.5;
/// Three quarters of the screen's width.
pub(super) const SHOT_RANGE: f32 = 480.0;
/// How far ahead of the ship's centre a shot starts. Its first step takes it past the nose.
pub(super) const MUZZLE: f32 = 7.0;
/// In pixels a tick.
pub(super) const ENEMY_SHOT_SPEED: f32 = 2.8;
pub(super) const ENEMY_SHOT_RANGE: f32 = 400.0;
pub(super) const SHOT_RADIUS: f32 = 2.0;

// Rocks.

/// What sets one size of rock apart.
pub(super) struct RockTuning {
    pub(super) points: u32,
    /// In pixels a tick, on level 1.
    pub(super) speed: Range<f32>,
    /// The fastest that it tumbles, in radians a tick.
    pub(super) spin: f32,
    /// No part of it is further from its centre.
    pub(super) radius: f32,
}

pub(super) const BIG_ROCK: RockTuning =
    RockTuning { points: 20, speed: 0.4..0.65, spin: 0.014, radius: 32.0 };
pub(super) const MEDIUM_ROCK: RockTuning =
    RockTuning { points: 50, speed: 0.8..1.1, spin: 0.03, radius: 17.0 };
pub(super) const SMALL_ROCK: RockTuning =
    RockTuning { points: 100, speed: 1.3..1.8, spin: 0.06, radius: 9.0 };
/// How far each half of a broken rock veers from its course.
pub(super) const SPLIT_ANGLE: Range<f32> = 0.35..1.3;

// Levels.

pub(super) const FIRST_LEVEL_ROCKS: u32 = 4;
/// How many small rocks take the place of each big one, under the twist of that name.
pub(super) const GRAVEL_A_ROCK: u32 = 3;
pub(super) const LAST_PRACTICE_LEVEL: u32 = 50;
/// The share by which rocks are faster with each level, and at most.
pub(super) const HASTE_A_LEVEL: f32 = 0.03;
pub(super) const MOST_HASTE: f32 = 0.75;
/// From a level's last rock to the next level's first.
pub(super) const INTERLUDE: u32 = seconds(2.0);
/// The least distance from the ship to the centre of a new rock.
pub(super) const NEW_ROCK_DISTANCE: f32 = 155.0;
/// New rocks keep that distance from the ship's course for this long too.
pub(super) const NEW_ROCK_FORESIGHT: u32 = seconds(0.5);
/// The time in which the heartbeat reaches its fastest if no rock is broken.
pub(super) const SUSPENSE_TIME: u32 = seconds(100.0);
/// The share of its quickening that breaking all of the rocks brings.
pub(super) const SUSPENSE_OF_ROCKS: f32 = 0.7;

// Saucers.

/// What sets one size of saucer apart.
pub(super) struct SaucerTuning {
    pub(super) points: u32,
    /// Across the screen, in pixels a tick.
    pub(super) speed: f32,
    /// From one shot to the next.
    pub(super) reload: u32,
    /// No part of it is further from its centre.
    pub(super) radius: f32,
}

pub(super) const BIG_SAUCER: SaucerTuning =
    SaucerTuning { points: 200, speed: 1.55, reload: seconds(0.9), radius: 18.0 };
pub(super) const SMALL_SAUCER: SaucerTuning =
    SaucerTuning { points: 1000, speed: 1.9, reload: seconds(1.25), radius: 12.0 };
/// From one saucer's coming to the next one's, at no menace and at full menace.
pub(super) const SAUCER_GAP: (u32, u32) = (seconds(20.0), seconds(6.0));
/// The share by which a gap may be longer or shorter.
pub(super) const SAUCER_GAP_JITTER: f32 = 0.08;
/// The chance that a saucer is small, at no menace and at full menace.
pub(super) const SMALL_SAUCER_CHANCE: (f32, f32) = (0.15, 0.85);
/// Menace runs from 0 to 1, and grows with each level and with each saucer that has come.
pub(super) const MENACE_A_LEVEL: f32 = 0.08;
pub(super) const MENACE_A_SAUCER: f32 = 0.025;
/// For how long a saucer's way in is marked before it comes.
pub(super) const SAUCER_WARNING: u32 = seconds(0.75);
/// The room that a saucer looks for at its way in.
pub(super) const SAUCER_ENTRY_ROOM: f32 = 70.0;
/// For how long a saucer keeps to a course.
pub(super) const WANDER_TIME: u32 = seconds(1.1);
/// How fast a wandering saucer climbs or dives, in pixels a tick.
pub(super) const WANDER_CLIMB: f32 = 0.9;
/// How far ahead the small saucer looks, and the room that it wants round its edge.
pub(super) const DODGE_FORESIGHT: u32 = seconds(0.6);
pub(super) const DODGE_ROOM: f32 = 12.0;
/// The climbs that it tries, in pixels a tick, and the shares of its speed across.
pub(super) const DODGE_CLIMBS: [f32; 7] = [0.0, -0.7, 0.7, -1.4, 1.4, -2.1, 2.1];
pub(super) const DODGE_THROTTLES: [f32; 2] = [1.0, 0.4];
/// The most that a saucer's velocity changes in a tick, in pixels a tick.
pub(super) const SAUCER_AGILITY: f32 = 0.3;

// Coming back, and hyperspace.

pub(super) const RESPAWN_DELAY: u32 = seconds(2.0);
/// How much longer the ship waits for the middle to be safe.
pub(super) const RESPAWN_PATIENCE: u32 = seconds(5.0);
pub(super) const SHIELD_TIME: u32 = seconds(2.0);
/// A place is safe if nothing comes within this distance of it in this time.
pub(super) const SAFE_ROOM: f32 = 40.0;
pub(super) const SAFE_TIME: u32 = seconds(1.5);
/// Nor may anything be within this distance of the middle as the ship returns to it.
pub(super) const RESPAWN_ROOM: f32 = 60.0;
/// The radius that a saucer counts as having when the safest place is chosen.
pub(super) const SAUCER_BERTH: f32 = 90.0;
/// Between the places that are compared to find the safest.
pub(super) const REFUGE_SPACING: usize = 20;
/// How far from the screen's edges the ship appears, so that it is easy to find.
pub(super) const ARRIVAL_MARGIN: f32 = 40.0;
pub(super) const HYPERSPACE_COOL_DOWN: u32 = seconds(3.0);
pub(super) const SHORTEST_JUMP: f32 = 90.0;
/// For how long the place that a jump ends at stays clear.
pub(super) const JUMP_FORESIGHT: u32 = seconds(1.0);
/// How many random places are tried before the best of them has to do.
pub(super) const PLACES_TRIED: usize = 200;
