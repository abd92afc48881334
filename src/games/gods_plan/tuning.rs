//! The numbers of God's Plan. Lengths are in pixels, times in ticks, speeds in pixels a tick, and
//! accelerations in pixels a tick each tick, unless a name or a comment says otherwise.

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

/// The side of a tile.
pub(super) const TILE: f32 = 20.0;

// Running.
pub(super) const RUNNER_SIZE: Vec2 = vec2(12.0, 24.0);
pub(super) const RUN_SPEED: f32 = 2.5;
pub(super) const RUN_ACCELERATION: f32 = 0.36;
pub(super) const BRAKING: f32 = 0.56;
pub(super) const AIR_ACCELERATION: f32 = 0.32;

// Jumping. A full jump rises 2.6 tiles and carries 5.
pub(super) const JUMP_SPEED: f32 = 5.0;
pub(super) const RISING_GRAVITY: f32 = 0.26;
/// While rising with the key let go, which is what makes a tap a hop.
pub(super) const RELEASED_GRAVITY: f32 = 0.8;
/// While slower than [`APEX_SPEED`] with the key held: a moment to aim in.
pub(super) const APEX_GRAVITY: f32 = 0.15;
pub(super) const APEX_SPEED: f32 = 0.7;
pub(super) const FALLING_GRAVITY: f32 = 0.36;
pub(super) const TERMINAL_SPEED: f32 = 6.5;
/// How long after leaving a ledge a jump still works.
pub(super) const GRACE_TICKS: u8 = 6;
/// How long before landing a press still counts.
pub(super) const BUFFER_TICKS: u8 = 7;
/// How far a head is steered round a corner.
pub(super) const CORNER_CORRECTION: u8 = 5;
/// How far feet are lifted onto a ledge that they just missed.
pub(super) const LEDGE_CORRECTION: f32 = 4.0;

// Several runners.
pub(super) const MAX_RUNNERS: usize = 4;
pub(super) const START_SPACING: f32 = 14.0;
pub(super) const OFF_SCREEN_TICKS: u32 = seconds(3.0);
/// How far feet may have been below a head and still land on it.
pub(super) const HEAD_TOLERANCE: f32 = 4.0;
pub(super) const COUNTDOWN_TICKS: u32 = seconds(3.0);
pub(super) const EMOTE_TICKS: u32 = seconds(1.5);

// The camera.
pub(super) const LOOK_AHEAD: f32 = 90.0;
pub(super) const CHASE_LOOK_AHEAD: f32 = 10.0;
/// How fast the look ahead swings over when the leader turns.
pub(super) const LOOK_SPEED: f32 = 2.0;
/// The share of the way to its target that the camera goes each tick.
pub(super) const CAMERA_EASE: f32 = 0.14;

// Fixed traps. Their hit boxes stand on the bottom of their cells.
pub(super) const SPIKES_SIZE: Vec2 = vec2(14.0, 11.0);
pub(super) const MINE_SIZE: Vec2 = vec2(14.0, 7.0);
pub(super) const GLUE_SIZE: Vec2 = vec2(20.0, 5.0);
/// The shares of running speed and of jump speed that glue leaves.
pub(super) const GLUE_SPEED_SHARE: f32 = 0.5;
pub(super) const GLUE_JUMP_SHARE: f32 = 0.74;
pub(super) const SPRING_SIZE: Vec2 = vec2(16.0, 8.0);
/// It throws a runner 6 tiles up, whatever is held.
pub(super) const SPRING_SPEED: f32 = 8.2;
pub(super) const CONVEYOR_SIZE: Vec2 = vec2(20.0, 2.0);
pub(super) const CONVEYOR_SPEED: f32 = 1.3;
pub(super) const COFFEE_SIZE: Vec2 = vec2(18.0, 18.0);

// Crumbling blocks. Both times count from the first step on one.
pub(super) const CRUMBLE_TICKS: u32 = seconds(0.5);
pub(super) const REGROW_TICKS: u32 = seconds(3.0);

// Saws and platforms.
pub(super) const SAW_SIZE: Vec2 = vec2(14.0, 14.0);
pub(super) const PLATFORM_SIZE: Vec2 = vec2(52.0, 8.0);
/// How far one with no rail travels each way, and the furthest that one follows a rail, in tiles.
pub(super) const DEFAULT_TRAVEL_TILES: i32 = 2;
pub(super) const MAX_TRAVEL_TILES: i32 = 12;
/// A trip of up to this many tiles and back takes one [`TRAP_PERIOD`], and a longer one two.
pub(super) const SHORT_TRIP_TILES: i32 = 5;

// The chase. God is never further behind the leader than `CHASE_MAX_GAP`.
pub(super) const CHASE_ENTRANCE_TICKS: u32 = seconds(2.0);
pub(super) const CHASE_MAX_GAP: f32 = 150.0;
/// How long God takes to sink out of sight when He has lost.
pub(super) const DEFEAT_TICKS: u32 = seconds(3.0);
/// For each of the three attacks.
pub(super) const CHASE_SPEEDS: [f32; 3] = [0.9, 1.0, 1.4];
/// How far ahead of the leader God's bolt lands: where he will be if he keeps running.
pub(super) const CHASE_BOLT_LEAD: f32 = RUN_SPEED * (WARNING_TICKS + 4) as f32;
pub(super) const HALO_SIZE: Vec2 = vec2(22.0, 6.0);
pub(super) const HALO_SPEED: f32 = 7.0;
pub(super) const HALO_TICKS: u32 = seconds(1.8);
pub(super) const FIST_WIDTH: f32 = 56.0;
/// How far ahead of the leader the fist lands: where he will be if he slows down.
pub(super) const FIST_LEAD: f32 = 36.0;

// Timed traps. Turrets and clouds share one period, so the whole course repeats with it.
pub(super) const TRAP_PERIOD: u32 = seconds(3.0);
/// Each first goes off between this time and twice it, by its column.
pub(super) const FIRST_SHOT_TICKS: u32 = seconds(1.0);
pub(super) const BULLET_SIZE: Vec2 = vec2(8.0, 6.0);
pub(super) const BULLET_SPEED: f32 = 3.0;
pub(super) const BULLET_RANGE_TILES: i32 = 32;
pub(super) const WARNING_TICKS: u32 = seconds(0.8);
pub(super) const BOLT_TICKS: u32 = seconds(0.35);
pub(super) const BOLT_WIDTH: f32 = 12.0;

// God. Values for each difficulty run from easy to hard.
pub(super) const PIECES: [usize; 3] = [7, 12, 20];
/// How far the computer God grows each trap's hit box when it proves a layout.
pub(super) const MARGINS: [f32; 3] = [7.0, 5.0, 3.0];
/// The columns on each side of the start and of the door that take no piece.
pub(super) const CLEAR_OF_START: i32 = 3;
pub(super) const CLEAR_OF_DOOR: i32 = 2;
pub(super) const SMITE_COOL_DOWN: u32 = seconds(8.0);
pub(super) const FIRST_SMITE_TICKS: u32 = seconds(1.0);
/// For this long, live lightning cannot strike the columns that stay clear round the start.
pub(super) const SAFE_START_TICKS: u32 = seconds(5.0);
pub(super) const AIM_SPEED: f32 = 6.0;

// The editor.
pub(super) const SCROLL_SPEED: f32 = 9.0;
/// A piece that is dragged this near to a side of the screen scrolls it.
pub(super) const SCROLL_EDGE: f32 = 16.0;
pub(super) const REPEAT_DELAY: u32 = 14;
pub(super) const REPEAT_PERIOD: u32 = 3;
pub(super) const UNDO_DEPTH: usize = 64;
pub(super) const NOTICE_TICKS: u32 = seconds(3.0);
/// How long a failed try or the ghost's arrival stays on screen.
pub(super) const LINGER_TICKS: u32 = seconds(1.2);

/// How long a page of the story stays if no key turns it.
pub(super) const PAGE_TICKS: u32 = seconds(5.0);

// The solver. A step is one choice of keys, played for `KEY_TICKS`.
pub(super) const KEY_TICKS: u32 = 4;
/// For `level check`, a human God's layout and the ghost.
pub(super) const FULL_BUDGET_STEPS: u32 = 4_000_000;
/// For the computer God's first look at a level.
pub(super) const SURVEY_BUDGET_STEPS: u32 = 1_000_000;
/// For each piece that the computer God tries.
pub(super) const PIECE_BUDGET_STEPS: u32 = 30_000;
/// For a bot that has been knocked off its route. It is spent inside a tick, twice at most.
pub(super) const DETOUR_BUDGET_STEPS: u32 = 2_500;
/// Between two frames of the window.
pub(super) const SLICE_STEPS: u32 = 4_000;
/// A search that has taken this many slices shows its progress, and can be cancelled.
pub(super) const LONG_SEARCH_SLICES: u32 = 80;

// Score, before it is multiplied by 1, 2 or 3 for the difficulty.
pub(super) const ARRIVAL_POINTS: u64 = 1000;
pub(super) const POINTS_A_SECOND: u64 = 120;
pub(super) const HURRY_SECONDS: u32 = 10;

// Abilities.
pub(super) const LOW_GRAVITY_SHARE: f32 = 0.55;
/// How long nothing hurts a runner whose shield has just broken.
pub(super) const SHIELD_TICKS: u32 = seconds(1.5);
