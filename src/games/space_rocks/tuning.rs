//! Every number of the rules. Lengths are in pixels, times in ticks and angles in radians.

use std::ops::Range;

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

// The ship.

pub(super) const STARTING_LIVES: u32 = 3;
pub(super) const POINTS_FOR_A_LIFE: u32 = 10_000;
/// A turn starts slowly, so that a tap aims finely. In radians a tick.
pub(super) const SLOWEST_TURN: f32 = 0.035;
pub(super) const FASTEST_TURN: f32 = 0.085;
/// What a held turn gains each tick, in radians a tick.
pub(super) const TURN_GAIN: f32 = 0.008;
/// In pixels a tick, each tick.
pub(super) const ACCELERATION: f32 = 0.09;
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
    /// In small rocks.
    pub(super) mass: f32,
    /// How far its blast reaches, if it is explosive.
    pub(super) blast: f32,
}

pub(super) const BIG_ROCK: RockTuning =
    RockTuning { points: 20, speed: 0.4..0.65, spin: 0.014, radius: 32.0, mass: 4.0, blast: 96.0 };
pub(super) const MEDIUM_ROCK: RockTuning =
    RockTuning { points: 50, speed: 0.8..1.1, spin: 0.03, radius: 17.0, mass: 2.0, blast: 66.0 };
pub(super) const SMALL_ROCK: RockTuning =
    RockTuning { points: 100, speed: 1.3..1.8, spin: 0.06, radius: 9.0, mass: 1.0, blast: 44.0 };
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
/// For how long a ship that returns is shielded, at least, and the last of that, in which it blinks.
pub(super) const GRACE_TIME: u32 = seconds(2.0);
pub(super) const GRACE_WARNING: u32 = seconds(0.5);
/// A ship is clear if nothing would touch its shield in this time.
pub(super) const CLEAR_TIME: u32 = seconds(1.25);
/// Where ships start, from the middle, when that is not theirs. They are evenly far apart.
pub(super) const CORNER_HOMES: [Vec2; 4] =
    [vec2(-160.0, 90.0), vec2(160.0, -90.0), vec2(160.0, 90.0), vec2(-160.0, -90.0)];
/// Between two ships that start in the middle together.
pub(super) const PARTNER_GAP: f32 = 60.0;
/// A place is safe if nothing comes within this distance of it in this time.
pub(super) const SAFE_ROOM: f32 = 40.0;
pub(super) const SAFE_TIME: u32 = seconds(1.5);
/// Nor may anything be within this distance of the middle as the ship returns to it.
pub(super) const RESPAWN_ROOM: f32 = 60.0;
/// How far from the screen's edges the ship appears, so that it is easy to find.
pub(super) const ARRIVAL_MARGIN: f32 = 40.0;
/// Each level that a ship clears gives it one more.
pub(super) const JUMPS_A_SHIP: u32 = 3;
pub(super) const HYPERSPACE_COOL_DOWN: u32 = seconds(3.0);
/// For how long after a jump the gun cannot fire. Without it, jumping beats flying.
pub(super) const JUMP_GUN_REST: u32 = seconds(1.0);
pub(super) const SHORTEST_JUMP: f32 = 90.0;
/// For how long the place that a jump ends at stays clear.
pub(super) const JUMP_FORESIGHT: u32 = seconds(1.0);
/// How many random places are tried before the best of them has to do.
pub(super) const PLACES_TRIED: usize = 200;

// The shield.

/// The shield's energy is the time for which it can be held.
pub(super) const FULL_ENERGY: u32 = seconds(3.0);
/// What each knock costs on top.
pub(super) const KNOCK_ENERGY: u32 = seconds(0.3);
pub(super) const SHIELD_RADIUS: f32 = 18.0;

// Bounces and pushes.

/// Two discs bounce at this share of the sum of their radii, since most of an outline is further in.
pub(super) const BOUNCE_SHARE: f32 = 0.92;
/// How far two overlapping discs are moved apart each tick.
pub(super) const BOUNCE_NUDGE: f32 = 1.5;
/// A bounce at a lower closing speed, in pixels a tick, is silent and costs no energy.
pub(super) const FAINT_BOUNCE: f32 = 0.3;
/// The mass of a ship, a mine or a hunter, in small rocks.
pub(super) const CRAFT_MASS: f32 = 0.6;
/// The speed that a shot and a blast give a craft, in pixels a tick.
pub(super) const SHOT_PUSH: f32 = 0.6;
pub(super) const BLAST_PUSH: f32 = 2.5;
/// By how much a rock's speed returns to its usual range, in pixels a tick, each tick.
pub(super) const ROCK_SETTLING: f32 = 0.006;
/// In pixels a tick.
pub(super) const FASTEST_ROCK: f32 = 3.0;

// Ice, explosives, steel and the star.

pub(super) const SPLINTERS: u32 = 6;
/// In pixels a tick.
pub(super) const SPLINTER_SPEED: f32 = 3.0;
pub(super) const SPLINTER_RANGE: f32 = 96.0;
/// What ice that shatters scores on top of its size's points.
pub(super) const SHATTER_POINTS: u32 = 100;
/// From a hit to the blast, and from one blast to the next that it sets off.
pub(super) const FUSE: u32 = seconds(0.6);
pub(super) const CHAIN_FUSE: u32 = seconds(0.35);
/// How many times as fast as stone on level 1 steel is, when nothing has pushed it.
pub(super) const STEEL_PACE: f32 = 0.6;
/// How many times as hard as a craft steel of mass 1 is pushed.
pub(super) const STEEL_PUSH: f32 = 4.0;
/// A rock that is younger bounces off steel.
pub(super) const CRUSH_GRACE: u32 = seconds(0.4);
/// The health that a blast or steel takes, where a shot takes 1.
pub(super) const HEAVY_HIT: u32 = 8;
/// A chain goes on while each rock breaks within this time of the last.
pub(super) const CHAIN_TICKS: u32 = seconds(0.5);
/// What a rock that a blast or steel breaks scores on top for each link, and for how many at most.
pub(super) const CHAIN_POINTS: u32 = 20;
pub(super) const LONGEST_PAID_CHAIN: u32 = 15;
pub(super) const STAR_RADIUS: f32 = 22.0;
/// The time in which the star's pull builds up as a level starts.
pub(super) const GRAVITY_RISE: u32 = seconds(3.0);
/// How hard the star pulls each: the square of the speed of a round orbit, in pixels a tick.
pub(super) const SHIP_WEIGHT: f32 = 1.6;
pub(super) const ROCK_WEIGHT: f32 = 0.7;
pub(super) const SHOT_WEIGHT: f32 = 9.0;

// Crystals, canisters and comets.

pub(super) const PICKUP_RADIUS: f32 = 12.0;
/// In pixels a tick.
pub(super) const PICKUP_DRIFT: f32 = 0.25;
/// The chance that a rock which a player breaks drops a crystal.
pub(super) const CRYSTAL_CHANCE: f32 = 0.25;
pub(super) const CRYSTAL_LIFE: u32 = seconds(8.0);
pub(super) const CRYSTAL_ENERGY: u32 = seconds(0.5);
pub(super) const CRYSTAL_POINTS: u32 = 400;
pub(super) const FIRST_CANISTER: u32 = seconds(6.0);
pub(super) const CANISTER_GAP: u32 = seconds(22.0);
pub(super) const CANISTER_LIFE: u32 = seconds(12.0);
pub(super) const FIRST_COMET: u32 = seconds(40.0);
pub(super) const COMET_GAP: Range<u32> = seconds(18.0)..seconds(30.0);
/// Across the screen, in pixels a tick, and the most by which it climbs for each pixel across.
pub(super) const COMET_SPEED: f32 = 1.7;
pub(super) const COMET_SLANT: f32 = 0.2;
/// What a comet that is caught adds to the multiplier. One that is shot adds 1.
pub(super) const CAUGHT_COMET_STEPS: u32 = 2;

// What canisters hold.

/// The range of a shot where there are canisters. The long shot has that of `classic`.
pub(super) const SHORT_SHOT_RANGE: f32 = 260.0;
pub(super) const SPREAD_ANGLE: f32 = 0.2;
/// How far the side shots of a spread fly, as a share of the middle one's range.
pub(super) const SPREAD_RANGE: f32 = 0.6;
pub(super) const RAPID_RELOAD: u32 = 8;
pub(super) const MOST_RAPID_SHOTS: usize = 10;
/// The share of its speed that a ship with brakes loses in each tick without thrust.
pub(super) const BRAKING_DRAG: f32 = 0.04;
/// The drone's distance from its ship, and the time that it takes to go round.
pub(super) const DRONE_ORBIT: f32 = 27.0;
pub(super) const DRONE_LAP: u64 = seconds(2.5) as u64;
pub(super) const DRONE_RANGE: f32 = 130.0;
pub(super) const DRONE_RELOAD: u32 = seconds(0.9);

// Mines and hunters.

/// What sets a mine and a hunter apart.
pub(super) struct EnemyTuning {
    pub(super) points: u32,
    /// The hits that it takes.
    pub(super) health: u32,
    pub(super) radius: f32,
    /// How near a ship must come to wake it, and how near it wants to get.
    pub(super) sight: f32,
    pub(super) standoff: f32,
    /// In pixels a tick, and radians a tick.
    pub(super) speed: f32,
    pub(super) turn: f32,
    /// It points ahead of its prey as for a shot of this speed, in pixels a tick.
    pub(super) aims_for_speed: f32,
    /// From one coming to the next.
    pub(super) gap: u32,
}

pub(super) const MINE: EnemyTuning = EnemyTuning {
    points: 150,
    health: 1,
    radius: 9.0,
    sight: 150.0,
    standoff: 0.0,
    speed: 1.5,
    turn: 0.06,
    aims_for_speed: f32::INFINITY,
    gap: seconds(5.0),
};
pub(super) const HUNTER: EnemyTuning = EnemyTuning {
    points: 1500,
    health: 6,
    radius: 12.0,
    sight: f32::INFINITY,
    standoff: 130.0,
    speed: 1.6,
    turn: 0.05,
    aims_for_speed: 2.0 * ENEMY_SHOT_SPEED,
    gap: seconds(14.0),
};
/// For how long its place is marked before it can touch anything.
pub(super) const ENEMY_WARNING: u32 = seconds(1.0);
/// Its speed until it wakes, and the most that its velocity changes in a tick, in pixels a tick.
pub(super) const ENEMY_DRIFT: f32 = 0.3;
pub(super) const ENEMY_AGILITY: f32 = 0.04;
pub(super) const HUNTER_RELOAD: u32 = seconds(1.4);

// The course of `deluxe`.

pub(super) const MOST_DELUXE_PLAYERS: usize = 2;
/// The lives that a second player adds.
pub(super) const PARTNERS_LIVES: u32 = 2;
pub(super) const DELUXE_POINTS_FOR_A_LIFE: u32 = 80_000;
pub(super) const DELUXE_INTERLUDE: u32 = seconds(5.0);
/// A level's next wave comes when no more hits than this would clear its rocks.
pub(super) const LAST_OF_A_WAVE: u32 = 3;
/// The ships jump to the next sector when this much of the interlude is left.
pub(super) const SECTOR_JUMP_AT: u32 = seconds(2.0);
/// A level's bonus at its start in the first sector, and what each later sector adds.
pub(super) const FIRST_BONUS: u32 = 2500;
pub(super) const BONUS_A_SECTOR: u32 = 500;
/// The points that it loses at a time, and how often.
pub(super) const BONUS_DRAIN: u32 = 10;
pub(super) const BONUS_DRAIN_TICKS: u32 = 30;
pub(super) const MOST_MULTIPLIER: u32 = 5;

// Motherships.

/// One of a mothership's rings of parts.
pub(super) struct Ring {
    /// From the mothership's centre to each part's.
    pub(super) distance: f32,
    /// Of each part.
    pub(super) radius: f32,
    /// In radians a tick.
    pub(super) spin: f32,
}

impl Ring {
    /// No part of it is further from the mothership's centre.
    pub(super) const fn reach(&self) -> f32 {
        self.distance + self.radius
    }
}

/// The pods, the turrets and the core.
pub(super) const BOSS_RINGS: [Ring; 3] = [
    Ring { distance: 60.0, radius: 13.0, spin: 0.006 },
    Ring { distance: 39.0, radius: 12.0, spin: -0.011 },
    Ring { distance: 0.0, radius: 29.0, spin: 0.0 },
];
pub(super) const BOSS_ENTRANCE: u32 = seconds(3.0);
pub(super) const BOSS_DEATH: u32 = seconds(3.0);
/// Its pause when a phase ends.
pub(super) const PHASE_REST: u32 = seconds(2.0);
pub(super) const ATTACK_WARNING: u32 = seconds(0.8);
pub(super) const HIT_FLASH: u32 = 6;
/// The share of its health that a second player adds.
pub(super) const PARTNERS_TOUGHNESS: f32 = 0.5;
pub(super) const PART_POINTS: u32 = 500;
/// For the first. The second scores twice as much, and so on.
pub(super) const BOSS_POINTS: u32 = 2500;
/// How far its path goes from the middle on each axis, and the time of one lap.
pub(super) const BOSS_PATH: Vec2 = vec2(190.0, 105.0);
pub(super) const BOSS_LAP: u32 = seconds(26.0);
/// In pixels a tick.
pub(super) const BOSS_SPEED: f32 = 0.8;
pub(super) const BOSS_ENTRY_SPEED: f32 = 1.0;
pub(super) const RAM_SPEED: f32 = 3.2;
pub(super) const BOSS_AGILITY: f32 = 0.2;
/// It never flies so fast that it would reach its goal in less than this many ticks.
pub(super) const BOSS_EASING: f32 = 12.0;
pub(super) const RAM_TICKS: u32 = seconds(1.8);
/// Between two shots of a fan.
pub(super) const FAN_ANGLE: f32 = 0.3;
pub(super) const BOSS_SPLINTER_RANGE: f32 = 130.0;
/// In pixels a tick.
pub(super) const LAUNCH_SPEED: f32 = 1.7;
pub(super) const MAGNET_SPEED: f32 = 2.6;
/// For how long a rock that it has thrown passes through it.
pub(super) const LAUNCH_TICKS: u32 = seconds(1.0);
pub(super) const BOMB_FUSE: u32 = seconds(1.8);
/// It throws no more while there are this many of a material, and calls no more mines.
pub(super) const MOST_BOSS_ROCKS: usize = 5;
pub(super) const MOST_BOSS_STEEL: usize = 3;
pub(super) const MOST_BOSS_MINES: usize = 3;
pub(super) const FLARE_TICKS: u32 = seconds(2.5);
pub(super) const FLARE_GRAVITY: f32 = 3.0;

// Duels.

pub(super) const KILLS_TO_WIN: u32 = 5;
pub(super) const KILL_POINTS: u32 = 1000;
pub(super) const DUEL_CANISTER_GAP: u32 = seconds(10.0);
/// How often a rock is added, while fewer than this many hits would clear the field.
pub(super) const DUEL_ROCK_GAP: u32 = seconds(4.0);
pub(super) const DUEL_LEAST_HITS: u32 = 12;
