//! Farmstead's numbers. Distances are in pixels, speeds in pixels a tick and times in ticks.

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

pub(super) const TILE: f32 = 24.0;
/// How close anyone's centre can come to a solid tile. No step is as long, so none passes through.
pub(super) const WALL_GAP: f32 = 7.0;
/// How far past the fence the camera may look, which keeps the farmer clear of the HUD.
pub(super) const CAMERA_MARGIN: f32 = 48.0;
/// How long the key that loads must be held.
pub(super) const LOAD_HOLD: u32 = seconds(0.5);
/// How often a held `confirm` counts again.
pub(super) const CONFIRM_REPEAT: u32 = seconds(0.75);

// The farmer.
pub(super) const FARMER_SIZE: Vec2 = vec2(12.0, 14.0);
pub(super) const FARMER_HEALTH: u32 = 100;
pub(super) const FARMER_SPEED: f32 = 1.6;
/// How long after a hit he cannot be hit again.
pub(super) const FARMER_GRACE: u32 = 20;
pub(super) const STEP_TICKS: u32 = 16;
pub(super) const DASH_SPEED: f32 = 5.0;
pub(super) const DASH_TICKS: u32 = 11;
/// From the start of one dash to the next.
pub(super) const DASH_COOL_DOWN: u32 = seconds(1.2);
pub(super) const SWING_DAMAGE: u32 = 10;
/// From the start of one swing to the next.
pub(super) const SWING_COOL_DOWN: u32 = seconds(0.5);
/// How long a swing shows, and holds the way that he faces.
pub(super) const SWING_TICKS: u32 = 14;
/// What a swing covers: its depth ahead and its width. It starts a little behind his centre.
pub(super) const SWING_SIZE: Vec2 = vec2(42.0, 52.0);
pub(super) const SWING_AHEAD: f32 = 17.0;
pub(super) const SWING_SHOVE: f32 = 3.6;
pub(super) const PLANTING_REACH: f32 = 110.0;

// Levels and seeds.
/// The experience that level 1 takes, and how much more each level takes than the last.
pub(super) const FIRST_LEVEL_XP: u32 = 40;
pub(super) const LEVEL_XP_STEP: u32 = 45;
/// In the order of the keys.
pub(super) const STARTING_SEEDS: [u32; 7] = [2, 1, 1, 1, 1, 1, 2];
pub(super) const MOST_SEEDS: u32 = 99;
pub(super) const REWARD_SEEDS: u32 = 2;
/// How long the reward menu ignores keys and clicks.
pub(super) const REWARD_DEAF: u32 = seconds(0.5);

// The chicken.
pub(super) const CHICKEN_SPEED: f32 = 7.0;
/// Half its picture's width: it starts and ends this far outside the map.
pub(super) const CHICKEN_HALF: f32 = 64.0;
/// On a very wide map it starts no farther than this from the farmer.
pub(super) const CHICKEN_RUN_UP: f32 = 960.0;
pub(super) const CHICKEN_SHOVE: f32 = 6.0;
/// It comes by itself when a hit leaves less health than this.
pub(super) const RESCUE_HEALTH: u32 = FARMER_HEALTH / 4;

// Plants.
pub(super) const GROWING_TICKS: u32 = seconds(10.0);
pub(super) const PLANT_SIZE: Vec2 = vec2(16.0, 16.0);
/// From a plant's centre to its mouth, when it faces right.
pub(super) const MUZZLE: Vec2 = vec2(9.0, -4.0);
pub(super) const SHOT_SIZE: Vec2 = vec2(6.0, 6.0);
/// How far a shot or an arrow flies, as a share of the range that it was fired at.
pub(super) const OVERSHOOT: f32 = 1.4;
/// The shove of a shot, for each point of its damage.
pub(super) const SHOT_SHOVE: f32 = 0.08;
/// The share of its speed that a chilled enemy keeps.
pub(super) const CHILLED_PACE: f32 = 0.7;
pub(super) const CHILL_TICKS: u32 = 36;
/// How many earlier sparks a new one joins itself to.
pub(super) const SPARK_LINKS: usize = 2;

/// What a kind of plant can do.
pub(super) struct CropStats {
    pub(super) health: u32,
    pub(super) range: f32,
    /// From one act to the next.
    pub(super) period: u32,
    /// The health that one act takes or gives.
    pub(super) power: u32,
    pub(super) shot_speed: f32,
}

/// In the order of the keys: shooter, sniper, rapid, healer, poison, frost, spark.
pub(super) static CROPS: [CropStats; 7] = [
    CropStats { health: 60, range: 130.0, period: 54, power: 7, shot_speed: 4.0 },
    CropStats { health: 40, range: 230.0, period: 170, power: 24, shot_speed: 11.0 },
    CropStats { health: 50, range: 84.0, period: 11, power: 2, shot_speed: 5.0 },
    CropStats { health: 50, range: 72.0, period: 75, power: 2, shot_speed: 0.0 },
    CropStats { health: 70, range: 64.0, period: 45, power: 4, shot_speed: 0.0 },
    CropStats { health: 70, range: 84.0, period: 30, power: 0, shot_speed: 0.0 },
    CropStats { health: 60, range: 144.0, period: 6, power: 3, shot_speed: 0.0 },
];

/// What a kind of enemy can do.
pub(super) struct BreedStats {
    pub(super) health: u32,
    pub(super) speed: f32,
    /// Half the side of its hit box.
    pub(super) radius: f32,
    pub(super) damage: u32,
    /// From its centre to its target's, to start an attack.
    pub(super) reach: f32,
    /// From the start of an attack to the blow.
    pub(super) warning: u32,
    /// From the end of an attack to the next.
    pub(super) pause: u32,
    /// The experience and the points for killing it. Random waves are bought at this price too.
    pub(super) worth: u32,
}

/// Zombie, brute, skeleton, werewolf, slime, knight.
#[rustfmt::skip]
pub(super) static BREEDS: [BreedStats; 6] = [
    BreedStats { health: 40, speed: 0.58, radius:  8.0, damage:  7, reach:  20.0, warning: 20, pause: 36, worth: 10 },
    BreedStats { health: 80, speed: 0.48, radius: 12.0, damage: 14, reach:  28.0, warning: 28, pause: 44, worth: 20 },
    BreedStats { health: 20, speed: 0.66, radius:  7.0, damage:  6, reach: 150.0, warning: 36, pause: 90, worth: 12 },
    BreedStats { health: 40, speed: 1.40, radius: 10.0, damage: 16, reach:  24.0, warning: 13, pause: 40, worth: 20 },
    BreedStats { health: 80, speed: 0.38, radius: 10.0, damage: 10, reach:  20.0, warning: 22, pause: 26, worth: 18 },
    BreedStats { health: 80, speed: 0.70, radius: 11.0, damage: 10, reach:  28.0, warning: 22, pause: 44, worth: 30 },
];

// Enemies.
/// How long one takes to climb out of the ground.
pub(super) const RISING_TICKS: u32 = 40;
/// From a blow to the end of the attack.
pub(super) const FOLLOW_THROUGH: u32 = 14;
/// How far a target may have stepped out of reach and still be struck.
pub(super) const LUNGE: f32 = 6.0;
pub(super) const FLASH_TICKS: u32 = 6;
/// The share of a shove that is left a tick later, and the speed at which it has died away.
pub(super) const SHOVE_DECAY: f32 = 0.8;
pub(super) const LEAST_SHOVE: f32 = 0.1;
/// Enemies up to this radius take a shove in full; larger ones take less.
pub(super) const LIGHT_RADIUS: f32 = 8.0;
/// The room that an enemy likes to have all round its hit box.
pub(super) const ELBOW_ROOM: f32 = 2.0;
/// The share of an overlap that each of two enemies gives way by in a tick, and the most in all.
pub(super) const JOSTLE: f32 = 0.25;
pub(super) const MOST_JOSTLE: f32 = 1.5;
/// An enemy that is this deep into the one ahead of it waits, so a crowd builds up no pressure.
pub(super) const QUEUE_DEPTH: f32 = 3.0;
pub(super) const ARROW_SPEED: f32 = 2.8;
pub(super) const CHARGE_RANGE: f32 = 130.0;
pub(super) const CHARGE_WARNING: u32 = 42;
pub(super) const CHARGE_SPEED: f32 = 4.4;
pub(super) const CHARGE_TICKS: u32 = 44;
pub(super) const CHARGE_DAMAGE: u32 = 22;
pub(super) const CHARGE_PAUSE: u32 = seconds(1.8);

// The squad.
pub(super) const SQUAD_DAY: u32 = 5;
pub(super) const SQUAD_POSTS: usize = 4;
pub(super) const SQUAD_RING: f32 = 135.0;
/// How far from the farmer its archers rise.
pub(super) const SQUAD_ARRIVAL: f32 = 200.0;
/// An archer that the farmer comes this close to falls back, and the knight charges.
pub(super) const SQUAD_ALARM: f32 = 85.0;
/// The pace of all who are taking up a position: well below the farmer's.
pub(super) const SQUAD_SPEED: f32 = 1.0;
/// How far in front of its archer a guard stands.
pub(super) const GUARD_GAP: f32 = 36.0;
/// How close to its position is close enough.
pub(super) const POST_SLACK: f32 = 5.0;

// Days.
pub(super) const DAY_TICKS: u32 = seconds(90.0);
pub(super) const REST_TICKS: u32 = seconds(5.0);
/// The longest wait from one wave to the next.
pub(super) const WAVE_GAP: u32 = seconds(16.0);
pub(super) const DUSK_TICKS: u32 = seconds(1.0);
pub(super) const DAWN_HEALING: u32 = 20;
/// For each day of its number, when a day is survived.
pub(super) const DAY_POINTS: u32 = 50;
/// No wave rises closer to the farmer than this.
pub(super) const SPAWN_CLEARANCE: f32 = 200.0;
/// How many rise round one spot, and how far from it.
pub(super) const PACK_SIZE: usize = 6;
pub(super) const PACK_SPREAD: f32 = 50.0;
/// No wave is added to more enemies than this.
pub(super) const CROWD_LIMIT: usize = 3000;
pub(super) const RANDOM_WAVES: u32 = 4;
/// The worth of a random wave is this times the square of the day.
pub(super) const WAVE_WORTH: u32 = 6;

/// How many zombies, brutes, skeletons, werewolves, slimes and knights rise together.
pub(super) type Wave = [u32; 6];

/// The waves of days 1 to 11. The squad is the one wave of its day, and is not listed.
pub(super) static SCRIPT: [&[Wave]; 11] = [
    &[[5, 0, 0, 0, 0, 0]],
    &[[6, 0, 0, 0, 0, 0], [5, 2, 0, 0, 0, 0]],
    &[[7, 0, 2, 0, 0, 0], [6, 2, 3, 0, 0, 0]],
    &[[8, 2, 0, 2, 0, 0], [8, 1, 3, 3, 0, 0]],
    &[[0; 6]],
    &[[10, 0, 0, 0, 4, 0], [8, 3, 4, 0, 2, 0], [8, 0, 0, 4, 3, 0]],
    &[[12, 2, 0, 0, 0, 2], [8, 0, 5, 3, 4, 0], [12, 4, 0, 2, 0, 3]],
    &[[30, 0, 0, 0, 0, 0], [0, 0, 4, 10, 4, 0], [16, 5, 5, 0, 4, 2]],
    &[[12, 6, 8, 0, 5, 0], [16, 0, 0, 6, 6, 4], [16, 6, 6, 4, 0, 3]],
    &[[20, 0, 10, 0, 10, 0], [10, 10, 0, 0, 0, 8], [24, 4, 6, 10, 4, 2]],
    &[[40, 6, 6, 0, 0, 0], [0, 0, 12, 12, 8, 0], [14, 8, 0, 0, 8, 8], [24, 6, 8, 6, 4, 4]],
];

// The tutorial and the horde.
/// A practice enemy stands still until the farmer is this close.
pub(super) const PRACTICE_NOTICE: f32 = 90.0;
pub(super) const PRACTICE_RETURN: u32 = seconds(5.0);
/// The size of the horde's map: tiles for each zombie, and tiles for the fort.
pub(super) const HORDE_TILES_EACH: f32 = 1.25;
pub(super) const HORDE_SPARE_TILES: f32 = 1200.0;
/// Half the width and half the height of the fort's oval, in tiles.
pub(super) const FORT_RADII: Vec2 = vec2(6.6, 4.4);
/// No zombie starts inside the oval that is this many times the fort's.
pub(super) const FORT_CLEARING: f32 = 1.35;
pub(super) const FORT_SPARKS: usize = 18;
pub(super) const MOST_HORDE: u32 = 100_000;
