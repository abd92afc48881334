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
/// How long a swing shows, and holds the way that he faces.
pub(super) const SWING_TICKS: u32 = 14;
pub(super) const PLANTING_REACH: f32 = 110.0;

/// What a farmer's weapon can do.
pub(super) struct WeaponStats {
    pub(super) label: &'static str,
    pub(super) damage: u32,
    /// From the start of one swing to the next.
    pub(super) cool_down: u32,
    /// What a swing covers: its depth and its width, and how far ahead of him its middle is.
    pub(super) size: Vec2,
    pub(super) ahead: f32,
    pub(super) shove: f32,
    /// How far it picks out a target for a stone, if it throws them.
    pub(super) sling_range: Option<f32>,
}

/// The blade, the pitchfork and the sling.
#[rustfmt::skip]
pub(super) static WEAPONS: [WeaponStats; 3] = [
    WeaponStats { label: "Blade", damage: 10, cool_down: 30, size: vec2(42.0, 52.0), ahead: 17.0, shove: 3.6, sling_range: None },
    WeaponStats { label: "Pitchfork", damage: 20, cool_down: 44, size: vec2(70.0, 20.0), ahead: 33.0, shove: 4.4, sling_range: None },
    WeaponStats { label: "Sling", damage:  8, cool_down: 24, size: vec2(16.0, 20.0), ahead: 10.0, shove: 1.6, sling_range: Some(150.0) },
];
/// The speed of a stone, a crescent and a returned arrow.
pub(super) const THROWN_SPEED: f32 = 6.0;

// Tools. Each number is for one copy.
pub(super) const SCYTHE_RANGE: f32 = 30.0;
pub(super) const SCYTHE_GROWTH: f32 = 10.0;
pub(super) const WHETSTONE_PERCENT: u32 = 100;
pub(super) const GLOVES_PERCENT: u32 = 40;
pub(super) const SPURS_DAMAGE: u32 = 12;
pub(super) const SPURS_RANGE: f32 = 26.0;
pub(super) const SPURS_PERIOD: u32 = 4;
pub(super) const BOOTS_SPEED: f32 = 0.2;
pub(super) const SICKLE_DAMAGE: u32 = 8;
pub(super) const SICKLE_RANGE: f32 = 90.0;
pub(super) const SICKLE_PIERCES: u32 = 8;
pub(super) const CRESCENT_SIZE: Vec2 = vec2(20.0, 20.0);
pub(super) const LEECH_HEALING: u32 = 2;
pub(super) const PAN_STUN: u32 = 9;
pub(super) const PAN_DAMAGE: u32 = 30;
pub(super) const PAN_RANGE: f32 = 180.0;
pub(super) const ICE_PICK_TICKS: u32 = seconds(2.0);
pub(super) const COAT_PERCENT: u32 = 15;
pub(super) const COAT_DAMAGE: u32 = 25;
pub(super) const COAT_RANGE: f32 = 60.0;
pub(super) const EGG_PERIOD: u32 = 6;
/// How far from the hen's track an egg rolls.
pub(super) const EGG_ROLL: f32 = 90.0;
pub(super) const WIRE_LEAPS: u32 = 2;
pub(super) const SCARECROW_TICKS: u32 = seconds(4.0);
/// From when it falls to when a dash leaves the next.
pub(super) const SCARECROW_REST: u32 = seconds(6.0);
pub(super) const SCARECROW_RANGE: f32 = 170.0;
pub(super) const FERTILISER_PERCENT: u32 = 40;
pub(super) const WATERING_PERCENT: u32 = 40;
pub(super) const WATERING_RANGE: f32 = 84.0;
pub(super) const TRELLIS_RANGE: f32 = 0.15;
pub(super) const BELLOWS_SHOVE: f32 = 1.2;
pub(super) const BRAMBLE_DAMAGE: u32 = 6;
pub(super) const BEES_A_HIVE: u32 = 2;
pub(super) const BEE_DAMAGE: u32 = 4;
pub(super) const BEE_RANGE: f32 = 14.0;
pub(super) const BEE_PERIOD: u32 = 8;
pub(super) const BEE_ORBIT: f32 = 38.0;
pub(super) const BEE_LAP: u32 = seconds(1.8);
pub(super) const LANTERN_DAMAGE: u32 = 4;
pub(super) const LANTERN_RANGE: f32 = 72.0;
pub(super) const LANTERN_PERIOD: u32 = seconds(0.5);
pub(super) const KNIFE_PERCENT: u32 = 50;
/// How many ticks of growth a seed has in one.
pub(super) const CLOCHE_GROWTH: u32 = 5;
pub(super) const BASKET_HEALING: u32 = 3;
/// The shove of the spurs, the lantern and the coat.
pub(super) const GEAR_SHOVE: f32 = 0.8;

// Crops and the market.
/// On the first morning a crop takes from this to twice this.
pub(super) const FIRST_RIPENING: u32 = seconds(15.0);
pub(super) const RIPENING_TICKS: u32 = seconds(70.0);
pub(super) const PICKING_REACH: f32 = 20.0;
pub(super) const CROP_POINTS: u32 = 15;
pub(super) const MOST_HARVEST: u32 = 999;
/// Of repairs, a seed and other tools.
pub(super) const PRICES: [u32; 3] = [4, 3, 2];
pub(super) const REPAIR_HEALING: u32 = 40;

// Levels and seeds.
/// The experience that level 1 takes, and how much more each level takes than the last.
pub(super) const FIRST_LEVEL_XP: u32 = 40;
pub(super) const LEVEL_XP_STEP: u32 = 110;
/// In the order of the keys.
pub(super) const STARTING_SEEDS: [u32; 7] = [2, 1, 1, 1, 1, 1, 2];
pub(super) const MOST_SEEDS: u32 = 99;
pub(super) const REWARD_SEEDS: u32 = 2;
/// How long a menu that opens in play ignores keys and clicks.
pub(super) const MENU_GRACE: u32 = seconds(0.5);
/// How long the HUD says what a seed does after it is chosen.
pub(super) const CAPTION_TICKS: u32 = seconds(3.0);

// The chicken.
pub(super) const CHICKEN_SPEED: f32 = 7.0;
/// Half its picture's width: it starts and ends this far outside the map.
pub(super) const CHICKEN_HALF: f32 = 64.0;
/// On a very wide map it starts no farther than this from the farmer.
pub(super) const CHICKEN_RUN_UP: f32 = 960.0;
pub(super) const CHICKEN_SHOVE: f32 = 6.0;
/// For each tick in which it touches a boss.
pub(super) const CHICKEN_BOSS_DAMAGE: u32 = 10;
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
/// How far lightning leaps from one enemy to the next.
pub(super) const LEAP_RANGE: f32 = 56.0;
pub(super) const THUNDER_LEAPS: u32 = 3;
pub(super) const HAIL_RADIUS: f32 = 30.0;
pub(super) const HAIL_CHILL: u32 = seconds(1.5);
/// The cosine of half the angle of a firethorn's cone.
pub(super) const FLAME_COSINE: f32 = 0.75;

// The powers of the top tier.
pub(super) const TOP_TIER: u32 = 3;
/// The angle between a shooter's three shots, in radians.
pub(super) const SHOOTER_FAN: f32 = 0.24;
pub(super) const SNIPER_PIERCES: u32 = 6;
pub(super) const RAPID_SHOVE: f32 = 1.4;
/// Plants are mended by the healing divided by this.
pub(super) const MENDING_DIVISOR: u32 = 3;
pub(super) const FRAIL_TICKS: u32 = seconds(2.0);
/// How much more a frail enemy is hurt.
pub(super) const FRAIL_PERCENT: u32 = 30;
pub(super) const FREEZE_TICKS: u32 = seconds(0.8);
/// How far a spark strikes by itself.
pub(super) const SPARK_STRIKE: f32 = 48.0;

/// What a tier makes of a plant.
pub(super) struct TierStats {
    pub(super) health_percent: u32,
    pub(super) power_percent: u32,
}

pub(super) static TIERS: [TierStats; TOP_TIER as usize] = [
    TierStats { health_percent: 100, power_percent: 100 },
    TierStats { health_percent: 170, power_percent: 200 },
    TierStats { health_percent: 240, power_percent: 250 },
];

/// What a kind of plant can do.
pub(super) struct SpeciesStats {
    pub(super) health: u32,
    pub(super) range: f32,
    /// How much each tier adds to the range.
    pub(super) range_a_tier: f32,
    /// From one act to the next.
    pub(super) period: u32,
    /// The health that one act takes or gives.
    pub(super) power: u32,
    pub(super) shot_speed: f32,
}

/// Shooter, sniper, rapid, healer, poison, frost, spark; hailpod, thunderhead, firethorn, bloodroot.
#[rustfmt::skip]
pub(super) static SPECIES: [SpeciesStats; 11] = [
    SpeciesStats { health:  60, range: 130.0, range_a_tier:  0.0, period:  54, power:  7, shot_speed:  4.0 },
    SpeciesStats { health:  40, range: 230.0, range_a_tier:  0.0, period: 170, power: 24, shot_speed: 11.0 },
    SpeciesStats { health:  50, range:  84.0, range_a_tier:  8.0, period:  11, power:  2, shot_speed:  5.0 },
    SpeciesStats { health:  50, range:  72.0, range_a_tier:  6.0, period:  75, power:  2, shot_speed:  0.0 },
    SpeciesStats { health:  70, range:  64.0, range_a_tier:  6.0, period:  45, power:  4, shot_speed:  0.0 },
    SpeciesStats { health:  70, range:  84.0, range_a_tier: 22.0, period:  30, power:  0, shot_speed:  0.0 },
    SpeciesStats { health:  60, range: 144.0, range_a_tier:  0.0, period:   6, power:  3, shot_speed:  0.0 },
    SpeciesStats { health: 100, range: 140.0, range_a_tier:  0.0, period:  60, power: 10, shot_speed:  4.0 },
    SpeciesStats { health:  80, range: 190.0, range_a_tier:  0.0, period: 120, power: 16, shot_speed:  0.0 },
    SpeciesStats { health: 100, range:  84.0, range_a_tier:  4.0, period:  18, power:  3, shot_speed:  0.0 },
    SpeciesStats { health: 110, range:  76.0, range_a_tier:  6.0, period:  45, power:  4, shot_speed:  0.0 },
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

/// Zombie, brute, skeleton, werewolf, slime, knight, mole, lobber, and the three bosses. A boss's
/// damage is its charge's, its reach is its bolts', and its phases have their own pauses.
#[rustfmt::skip]
pub(super) static BREEDS: [BreedStats; 11] = [
    BreedStats { health: 40, speed: 0.58, radius:  8.0, damage:  7, reach:  20.0, warning: 20, pause: 36, worth: 10 },
    BreedStats { health: 80, speed: 0.48, radius: 12.0, damage: 14, reach:  28.0, warning: 28, pause: 44, worth: 20 },
    BreedStats { health: 20, speed: 0.66, radius:  7.0, damage:  6, reach: 150.0, warning: 36, pause: 90, worth: 12 },
    BreedStats { health: 40, speed: 1.40, radius: 10.0, damage: 16, reach:  24.0, warning: 13, pause: 40, worth: 20 },
    BreedStats { health: 80, speed: 0.38, radius: 10.0, damage: 10, reach:  20.0, warning: 22, pause: 26, worth: 18 },
    BreedStats { health: 80, speed: 0.70, radius: 11.0, damage: 10, reach:  28.0, warning: 22, pause: 44, worth: 30 },
    BreedStats { health: 30, speed: 0.60, radius:  8.0, damage:  8, reach:  20.0, warning: 20, pause: 36, worth: 25 },
    BreedStats { health: 30, speed: 0.50, radius:  9.0, damage:  0, reach: 280.0, warning: 36, pause: 170, worth: 25 },
    BreedStats { health: 4500, speed: 0.80, radius: 30.0, damage: 20, reach: 260.0, warning: 50, pause: 0, worth: 1000 },
    BreedStats { health: 14_000, speed: 0.90, radius: 32.0, damage: 22, reach: 260.0, warning: 46, pause: 0, worth: 2000 },
    BreedStats { health: 30_000, speed: 0.90, radius: 28.0, damage: 22, reach: 280.0, warning: 44, pause: 0, worth: 3000 },
];

/// What a kind of blast does.
pub(super) struct BlastStats {
    pub(super) radius: f32,
    /// From its warning to its blow.
    pub(super) fuse: u32,
    /// To the farmer or, for each copy of its tool, to enemies.
    pub(super) damage: u32,
    pub(super) plant_damage: u32,
}

/// Pumpkin, slam, spikes, comet, egg, shards, compost.
#[rustfmt::skip]
pub(super) static BLASTS: [BlastStats; 7] = [
    BlastStats { radius: 26.0, fuse: 80, damage: 12, plant_damage: 14 },
    BlastStats { radius: 72.0, fuse: 50, damage: 22, plant_damage: 14 },
    BlastStats { radius: 17.0, fuse: 40, damage: 16, plant_damage: 14 },
    BlastStats { radius: 34.0, fuse: 70, damage: 20, plant_damage: 30 },
    BlastStats { radius: 48.0, fuse: 50, damage: 60, plant_damage:  0 },
    BlastStats { radius: 36.0, fuse:  6, damage: 14, plant_damage:  0 },
    BlastStats { radius: 60.0, fuse: 10, damage: 60, plant_damage:  0 },
];
pub(super) const BLAST_SHOVE: f32 = 2.0;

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

// Moles and lobbers.
/// A mole stays above ground while the farmer is this close.
pub(super) const MOLE_SHYNESS: f32 = 110.0;
pub(super) const BURROW_SPEED: f32 = 0.9;
pub(super) const MOLE_GNAWING_REACH: f32 = 12.0;
pub(super) const GNAW_DAMAGE: u32 = 6;
pub(super) const GNAW_PERIOD: u32 = 40;
pub(super) const LOB_RANGE: f32 = 460.0;

// Bosses.
pub(super) const FIRST_BOSS_DAY: u32 = 10;
pub(super) const BOSS_EVERY: u32 = 5;
/// How far from the farmer one rises.
pub(super) const BOSS_ARRIVAL: f32 = 210.0;
pub(super) const BOSS_ENTRANCE: u32 = seconds(2.5);
pub(super) const ROAR_TICKS: u32 = seconds(1.2);
pub(super) const BOSS_DEATH: u32 = seconds(3.0);
/// How much more a boss that is warded against plants is hurt by all else. Without it, a farmer
/// who has built towers would have to swing for minutes.
pub(super) const EXPOSED_PERCENT: u32 = 700;
pub(super) const BOSS_FOLLOW_THROUGH: u32 = 30;
pub(super) const BOSS_CHARGE_TICKS: u32 = 56;
/// To a plant, for each flash that it spends under a charge.
pub(super) const TRAMPLE_DAMAGE: u32 = 8;
pub(super) const BOLT_SPEED: f32 = 2.4;
pub(super) const BOLT_DAMAGE: u32 = 10;
/// Between the bolts of a fan, and between rows of spikes, in radians.
pub(super) const BOSS_FAN_STEP: f32 = 0.26;
pub(super) const FURROW_ANGLE: f32 = 0.55;
/// A row of spikes: how many, how far apart, and how long from one to the next.
pub(super) const FURROW_LENGTH: u32 = 11;
pub(super) const FURROW_STEP: f32 = 28.0;
pub(super) const FURROW_GAP: u32 = 4;
/// How far from the farmer a barrage may land, and how long from one blast to the next.
pub(super) const BARRAGE_SPREAD: f32 = 90.0;
pub(super) const BARRAGE_GAP: u32 = 10;
pub(super) const SUMMON_RING: f32 = 56.0;
pub(super) const MOST_MINIONS: usize = 12;

// The squad.
/// The percentage of its kind's health that each of them has.
pub(super) const SQUAD_TOUGHNESS: u32 = 140;
/// How many bolts an archer looses at once, and the angle between them in radians.
pub(super) const SQUAD_VOLLEY: u32 = 3;
pub(super) const SQUAD_VOLLEY_STEP: f32 = 0.4;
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
/// How many ticks the sun moves in one, while it is behind the waves.
pub(super) const SUN_HURRY: u32 = 4;
/// The share of the day from which lanterns burn.
pub(super) const LANTERN_HOUR: f32 = 0.55;
/// Surviving it ends the season, for these points.
pub(super) const LAST_DAY: u32 = 20;
pub(super) const SEASON_POINTS: u32 = 10_000;
/// Each day after this one adds a percentage to enemies' health, for so many days at most.
pub(super) const TOUGHER_AFTER: u32 = 7;
pub(super) const TOUGHER_PERCENT: u32 = 100;
pub(super) const MOST_TOUGHER_DAYS: u32 = 200;
/// A random wave has a mole or a lobber for each so many days, up to a limit.
pub(super) const DAYS_A_RAIDER: u32 = 7;
pub(super) const MOST_RAIDERS: u32 = 12;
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
pub(super) const WAVE_WORTH: u32 = 12;

/// How many zombies, brutes, skeletons, werewolves, slimes, knights, moles and lobbers rise together.
pub(super) type Wave = [u32; 8];

/// The waves of days 1 to 11. The squad is the one wave of its day, and is not listed.
#[rustfmt::skip]
pub(super) static SCRIPT: [&[Wave]; 11] = [
    &[[5, 0, 0, 0, 0, 0, 0, 0]],
    &[[6, 0, 0, 0, 0, 0, 0, 0], [5, 2, 0, 0, 0, 0, 0, 1]],
    &[[7, 0, 2, 0, 0, 0, 0, 0], [6, 2, 3, 0, 0, 0, 1, 0]],
    &[[8, 2, 0, 2, 0, 0, 0, 0], [8, 1, 3, 3, 0, 0, 1, 1]],
    &[[0; 8]],
    &[[10, 0, 0, 0, 4, 0, 0, 0], [8, 3, 4, 0, 2, 0, 0, 1], [8, 0, 0, 4, 3, 0, 1, 0]],
    &[[12, 2, 0, 0, 0, 2, 1, 0], [8, 0, 5, 3, 4, 0, 0, 0], [12, 4, 0, 2, 0, 3, 0, 1]],
    &[[30, 0, 0, 0, 0, 0, 0, 0], [0, 0, 4, 10, 4, 0, 2, 0], [16, 5, 5, 0, 4, 2, 0, 1]],
    &[[12, 6, 8, 0, 5, 0, 0, 2], [16, 0, 0, 6, 6, 4, 0, 0], [16, 6, 6, 4, 0, 3, 2, 0]],
    &[[20, 0, 10, 0, 10, 0, 2, 0], [10, 10, 0, 0, 0, 8, 0, 1], [24, 4, 6, 10, 4, 2, 0, 0]],
    &[[30, 6, 6, 0, 0, 0, 0, 2], [0, 0, 8, 10, 8, 0, 0, 0], [14, 8, 0, 0, 6, 6, 2, 0], [16, 4, 4, 4, 2, 2, 0, 0]],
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
/// One zombie in this many is warded against plants, from the first on.
pub(super) const HORDE_WARDED_EVERY: usize = 30;
pub(super) const MOST_HORDE: u32 = 100_000;
