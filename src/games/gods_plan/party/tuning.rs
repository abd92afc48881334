//! The numbers of the party match. Times are in ticks.

use crate::engine::seconds;

pub(super) const MAX_SEATS: usize = 5;

// Points.
pub(super) const POINTS_TO_WIN: u32 = 5;
pub(super) const ARRIVAL_POINTS: u32 = 1;
/// God's, when some runners die but not all, and when all do.
pub(super) const SOME_DIED_POINTS: u32 = 2;
pub(super) const ALL_DIED_POINTS: u32 = 1;

// The score for the board: so much for each point, and for each by which the match is won.
pub(super) const SCORE_A_POINT: u64 = 1000;
pub(super) const SCORE_A_POINT_OF_LEAD: u64 = 400;

// God's turn.
pub(super) const HAND_SIZE: usize = 5;
pub(super) const PIECES_A_TURN: usize = 3;
pub(super) const PLACING_TICKS: u32 = seconds(20.0);
/// What is left of the time once the last piece is down: enough to take it back.
pub(super) const SECOND_THOUGHTS_TICKS: u32 = seconds(2.0);
/// The last seconds of the turn tick.
pub(super) const HURRY_TICKS: u32 = seconds(5.0);
/// The solver's budget for one piece, in steps.
pub(super) const PROOF_BUDGET_STEPS: u32 = 150_000;

// The screens in between.
pub(super) const HANDOVER_TICKS: u32 = seconds(1.5);
/// The end of a race is watched for this long, before the table comes.
pub(super) const AFTERMATH_TICKS: u32 = seconds(1.0);
pub(super) const TABLE_TICKS: u32 = seconds(4.5);
pub(super) const PODIUM_TICKS: u32 = seconds(6.0);
/// Neither of those two can be skipped before this time.
pub(super) const MIN_READING_TICKS: u32 = seconds(2.0);

// The bots as runners. Values for each difficulty run from easy to hard.
/// The most by which one is late off the mark.
pub(super) const SLOWEST_START_TICKS: [u32; 3] = [70, 45, 25];
/// How long one keeps going, at least and at most, before it may slip again.
pub(super) const STEADY_TICKS: [i32; 2] = [30, 90];
/// The chance that it then stops for a moment, and for how long.
pub(super) const DAWDLE_CHANCE: [f32; 3] = [0.8, 0.5, 0.2];
pub(super) const DAWDLE_TICKS: u32 = 14;
/// The chance that it instead fails to change its keys, and for how long.
pub(super) const LAPSE_CHANCE: [f32; 3] = [0.12, 0.08, 0.04];
pub(super) const LAPSE_TICKS: u32 = 14;

// The bots as God.
/// How fast one moves the pointer, in pixels a tick.
pub(super) const HAND_SPEED: f32 = 16.0;
/// When in a race one first throws lightning, at the earliest and at the latest. Some never get to.
pub(super) const FIRST_BOLT_TICKS: [u32; 2] = [seconds(4.0), seconds(36.0)];
/// How far above the route a cloud hangs, in rows.
pub(super) const CLOUD_ROWS: i32 = 5;
