//! The numbers of the campaign's rules, in pixels and ticks. Those of its ships, enemies, stages
//! and patterns are in the TOML files under `assets/interlopers/`.

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

// The ships.
pub(super) const HEARTS: u32 = 6;
/// The hearts that a ship regains between stages, on easy, normal and hard.
pub(super) const REPAIRS: [u32; 3] = [3, 1, 0];
/// The radius of a ship's hit circle.
pub(super) const CORE_RADIUS: f32 = 2.5;
/// Between two ships at the start.
pub(super) const WING_GAP: f32 = 80.0;
/// How long nothing can hurt a ship after a hit.
pub(super) const MERCY_TICKS: u32 = seconds(1.0);
/// A hit wipes out the bullets this near, so that the mercy does not end among them.
pub(super) const MERCY_RADIUS: f32 = 56.0;
pub(super) const LEVELS: usize = 5;
/// A focused seeker ignores what is further than this to either side of it.
pub(super) const SEEKER_LANE: f32 = 48.0;
/// How long a seeker steers for. After that it flies straight, so none circles for ever.
pub(super) const SEEKER_FUEL_TICKS: u32 = 70;

// Grazing and bombs.
/// A bullet grazes when its edge comes this near to a ship's centre.
pub(super) const GRAZE_RADIUS: f32 = 17.0;
pub(super) const FIRST_BOMBS: u32 = 2;
pub(super) const MOST_BOMBS: u32 = 3;
/// The grazes that charge the first bomb, and how many more each one after it needs.
pub(super) const FIRST_BOMB_GRAZES: u32 = 30;
pub(super) const EXTRA_BOMB_GRAZES: u32 = 20;
/// How long a bomb shields its ship. No second one can be set off meanwhile.
pub(super) const BOMB_TICKS: u32 = seconds(1.5);
/// To everything in the field.
pub(super) const BOMB_DAMAGE: u32 = 120;

// Reviving.
pub(super) const REVIVE_RADIUS: f32 = 36.0;
/// How long a partner must stay by the pod. A pilot's second rescue takes twice as long, and so on.
pub(super) const REVIVE_TICKS: u32 = seconds(1.5);
pub(super) const REVIVED_HEARTS: u32 = 2;
/// A pod drifts to this height, where it can be reached, at this many pixels a tick.
pub(super) const POD_HEIGHT: f32 = 280.0;
pub(super) const POD_SPEED: f32 = 0.6;

// Fairness.
/// Nothing fires from nearer to a ship than this.
pub(super) const SAFE_DISTANCE: f32 = 62.0;
/// How long an enemy waits outside the field, which gives time to warn of it.
pub(super) const ENTRY_TICKS: i32 = 40;
/// Little can fire at a ship above this line, so one that stays there for this long draws a bee.
pub(super) const HIDING_LINE: f32 = 100.0;
pub(super) const HIDING_TICKS: u32 = seconds(2.5);

// Bosses.
pub(super) const WARNING_TICKS: u32 = seconds(2.4);
pub(super) const ENTRANCE_TICKS: u32 = seconds(2.2);
/// How long a pattern's name shows before its first bullet.
pub(super) const ANNOUNCE_TICKS: u32 = seconds(1.4);
pub(super) const DEATH_TICKS: u32 = seconds(3.2);
pub(super) const BOSS_START: Vec2 = vec2(240.0, -120.0);
/// The share of the way to its route that a boss closes in a tick.
pub(super) const BOSS_EASE: f32 = 0.035;
/// The health of bosses and mid-stage enemies against two ships, in percent.
pub(super) const TWO_SHIP_HEALTH: u32 = 170;
/// From a boss's end to the next stage.
pub(super) const CLEARED_TICKS: u32 = seconds(4.5);

// Score.
/// The most time from one kill of a chain to the next.
pub(super) const CHAIN_TICKS: u32 = seconds(2.2);
/// Kills score one more time over for each this many of the chain, up to the most.
pub(super) const KILLS_PER_MULTIPLE: u32 = 8;
pub(super) const MOST_MULTIPLE: u32 = 6;
pub(super) const GRAZE_POINTS: u32 = 50;
/// For each bullet that is turned into points.
pub(super) const MOTE_POINTS: u32 = 10;
/// For a power-up that is not needed.
pub(super) const SPARE_POINTS: u32 = 5000;
/// These three are multiplied by the stage's number. A pattern's bonus falls to half over its time.
pub(super) const PATTERN_POINTS: u32 = 20_000;
pub(super) const BOSS_POINTS: u32 = 10_000;
pub(super) const UNTOUCHED_POINTS: u32 = 10_000;
/// For each heart at the end of a stage.
pub(super) const HEART_POINTS: u32 = 2000;

/// How long a stage's rest shows its message and quiets the music.
pub(super) const REST_TICKS: u32 = seconds(5.0);
