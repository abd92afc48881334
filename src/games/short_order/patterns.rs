//! How enemies move.
//!
//! A position is a function of an enemy's slot and the wave's time alone. So nothing drifts, a
//! destroyed enemy leaves its gap, and the bot and the tests can look ahead exactly. Time is in
//! ticks of the first lap and lengths are in pixels. The numbers here are the patterns' shapes;
//! the tests prove that each leaves the ship a way through and brings every enemy within reach.

use std::f32::consts::TAU;

use serde::Serialize;

use super::tuning::{ENEMIES_A_WAVE, FIELD, SHIP_Y};
use crate::engine::smoothstep;
use crate::math::{Vec2, cos, sin, vec2};

/// How far past an edge an enemy goes, out of sight, before it comes back at the other one.
const MARGIN: f32 = 16.0;
/// One trip across the field, and one down it.
const LAP: Vec2 = vec2(FIELD.x + 2.0 * MARGIN, FIELD.y + 2.0 * MARGIN);
/// The y of the highest row.
const TOP: f32 = 36.0;
/// Waves that step down rest on this many rungs, the last of which is the ship's row.
const RUNGS: f32 = 13.0;
/// The middle of a carousel, and the four round it.
const CAROUSEL_SLOTS: usize = 5;
const PATROL_SLOTS: usize = 4;
const JUGGLING_SLOTS: usize = 6;
/// How many follow one another in each string of the parade.
const PARADE_STRING: usize = 5;
/// The y of the highest conveyor belt's dishes, and the distance from one belt to the next.
pub(super) const TOP_BELT_Y: f32 = 72.0;
pub(super) const BELT_GAP: f32 = 56.0;

/// A formation and its movement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Pattern {
    LevelFlight,
    MarchingBlock,
    TravellingWave,
    CrossingRows,
    TurningRing,
    FallingColumns,
    DivingFormation,
    Hail,
    FigureEight,
    Carousels,
    Patrol,
    Belts,
    Juggling,
    Parade,
}

impl Pattern {
    /// How many enemies it has room for.
    pub(super) fn slots(self) -> usize {
        match self {
            Self::Carousels => 3 * CAROUSEL_SLOTS,
            Self::Patrol => PATROL_SLOTS,
            Self::Juggling => JUGGLING_SLOTS,
            Self::Parade => 6 * PARADE_STRING,
            _ => ENEMIES_A_WAVE,
        }
    }

    /// The centre of the enemy in `slot` at `time`.
    pub(super) fn position(self, slot: usize, time: f32) -> Vec2 {
        let pattern = match self {
            Self::LevelFlight => level_flight,
            Self::MarchingBlock => marching_block,
            Self::TravellingWave => travelling_wave,
            Self::CrossingRows => crossing_rows,
            Self::TurningRing => turning_ring,
            Self::FallingColumns => falling_columns,
            Self::DivingFormation => diving_formation,
            Self::Hail => hail,
            Self::FigureEight => figure_eight,
            Self::Carousels => carousels,
            Self::Patrol => patrol,
            Self::Belts => belts,
            Self::Juggling => juggling,
            Self::Parade => parade,
        };
        pattern(slot, time)
    }
}

/// Three rows fly right, the middle one offset by half a gap.
fn level_flight(slot: usize, time: f32) -> Vec2 {
    let (row, column) = seven_six_seven(slot);
    let along = (column + if row == 1.0 { 0.5 } else { 0.0 }) * LAP.x / 7.0;
    vec2(wrap(32.0 + along + time, LAP.x), 52.0 + 42.0 * row)
}

/// Four rows of five swing together, and step down at each turn.
fn marching_block(slot: usize, time: f32) -> Vec2 {
    let (row, column) = ((slot / 5) as f32, (slot % 5) as f32);
    let stagger = if row % 2.0 == 0.0 { -12.0 } else { 12.0 };
    let x = FIELD.x / 2.0 + (column - 2.0) * 100.0 + stagger + 50.0 * zigzag(time / 180.0);
    vec2(x, rung_y(2.0 * row + steps(time / 90.0, 0.2)))
}

/// A line flies right through a wave that travels too. Its troughs reach the ship's row only now
/// and then, and never near the sides, so they cannot pin the ship to a wall.
fn travelling_wave(slot: usize, time: f32) -> Vec2 {
    let x = wrap(slot as f32 * LAP.x / ENEMIES_A_WAVE as f32 + 1.1 * time, LAP.x);
    let swell = 0.5 - 0.5 * cos(time / 420.0 * TAU);
    let inland = smoothstep((x.min(FIELD.x - x) - 40.0) / 100.0);
    let depth = 170.0 + (SHIP_Y - TOP - 170.0) * swell * inland;
    vec2(x, TOP + depth * (0.5 + 0.5 * sin((x - 0.4 * time) / LAP.x * 2.0 * TAU)))
}

/// Four rows of five fly in opposite directions, and step down together.
fn crossing_rows(slot: usize, time: f32) -> Vec2 {
    let (row, column) = ((slot / 5) as f32, (slot % 5) as f32);
    let speed = if row % 2.0 == 0.0 { 0.9 } else { -0.9 };
    let x = wrap(50.0 + column * LAP.x / 5.0 + speed * time, LAP.x);
    vec2(x, rung_y(2.0 * row + steps(time / 75.0, 0.25)))
}

/// A ring turns as it drifts from side to side, and sinks until it rolls along the ship's row.
fn turning_ring(slot: usize, time: f32) -> Vec2 {
    const RADIUS: f32 = 104.0;
    let sunk = 0.5 - 0.5 * cos(time / 520.0 * TAU);
    let x = FIELD.x / 2.0 + 180.0 * sin(time / 900.0 * TAU);
    let centre = vec2(x, TOP + RADIUS + (SHIP_Y - TOP - 2.0 * RADIUS) * sunk);
    centre + Vec2::from_angle((slot as f32 / ENEMIES_A_WAVE as f32 + time / 480.0) * TAU) * RADIUS
}

/// Three columns shiver, and take turns to fall and stop.
fn falling_columns(slot: usize, time: f32) -> Vec2 {
    let (column, place) = seven_six_seven(slot);
    let shiver = 5.0 * sin(time / 4.0 + place * 2.0);
    let x = 130.0 + 190.0 * column + 26.0 * sin(time / 70.0 + column * 2.0) + shiver;
    let fallen = 38.0 * steps(time / 70.0 + column / 3.0, 0.4);
    vec2(x, wrap(16.0 + 27.0 * place + fallen, LAP.y))
}

/// Two rows sway. One after another swoops out of the bottom and drops back into its place.
fn diving_formation(slot: usize, time: f32) -> Vec2 {
    const TURN: f32 = 50.0;
    let (row, column) = ((slot / 10) as f32, (slot % 10) as f32);
    let sway = 36.0 * sin(time / 300.0 * TAU);
    let home = vec2(FIELD.x / 2.0 + (column - 4.5) * 54.0 + sway, 50.0 + 40.0 * row);
    let since_first_turn = (time - 90.0 - scattered(slot) * TURN).max(0.0);
    let dive = smoothstep(since_first_turn % (TURN * ENEMIES_A_WAVE as f32) / 230.0);
    let inwards = if column < 4.5 { 1.0 } else { -1.0 };
    let swerve = inwards * (70.0 * sin(dive * TAU / 2.0) + 30.0 * sin(dive * 2.0 * TAU));
    vec2(home.x + swerve, wrap(home.y + dive * LAP.y, LAP.y))
}

/// Each drops down a lane of its own, and waits above the field for as long again.
fn hail(slot: usize, time: f32) -> Vec2 {
    let cycle = 2.0 * LAP.y;
    let fallen = (3.0 * time - slot as f32 * cycle / ENEMIES_A_WAVE as f32).max(0.0) % cycle;
    vec2(35.0 + 30.0 * scattered(slot), if fallen < LAP.y { fallen - MARGIN } else { -MARGIN })
}

/// A train runs round a wide figure of eight, well above the ship.
fn figure_eight(slot: usize, time: f32) -> Vec2 {
    let angle = (slot as f32 / ENEMIES_A_WAVE as f32 + time / 1100.0) * TAU;
    vec2(FIELD.x / 2.0 + 270.0 * sin(angle), 122.0 + 70.0 * sin(2.0 * angle))
}

/// Three wheels sway. The first slot of each is its middle, and the others turn round that.
fn carousels(slot: usize, time: f32) -> Vec2 {
    let wheel = (slot / CAROUSEL_SLOTS) as f32;
    let seat = slot % CAROUSEL_SLOTS;
    let x = 130.0 + 190.0 * wheel + 46.0 * sin(time / 520.0 * TAU);
    let middle = vec2(x, 112.0 + 18.0 * sin(time / 300.0 * TAU + 2.0 * wheel));
    if seat == 0 {
        return middle;
    }
    let turns = seat as f32 / (CAROUSEL_SLOTS - 1) as f32 + time / 560.0 + wheel / 8.0;
    middle + Vec2::from_angle(turns * TAU) * 50.0
}

/// A few guards pace slowly from side to side, below the high formations.
fn patrol(slot: usize, time: f32) -> Vec2 {
    let phase = (slot as f32 + 0.3) / PATROL_SLOTS as f32 + time / 1300.0;
    vec2(FIELD.x / 2.0 + 270.0 * zigzag(phase), 190.0 + 7.0 * sin(time / 25.0 + slot as f32))
}

/// Three conveyor belts, of which the middle one runs the other way.
fn belts(slot: usize, time: f32) -> Vec2 {
    let (row, place) = seven_six_seven(slot);
    let along = place * LAP.x / 7.0 + belt_travel(row as usize, time);
    vec2(wrap(40.0 + along, LAP.x), TOP_BELT_Y + BELT_GAP * row)
}

/// How far a conveyor belt has run to the right. They are counted from the top.
pub(super) fn belt_travel(belt: usize, time: f32) -> f32 {
    [0.9, -0.7, 0.5][belt] * time
}

/// A row is tossed up and down beneath a boss.
fn juggling(slot: usize, time: f32) -> Vec2 {
    let x = 95.0 + 90.0 * slot as f32 + 40.0 * sin(time / 420.0 * TAU);
    vec2(x, 226.0 - 26.0 * sin(time / 32.0 + 1.3 * slot as f32).abs())
}

/// Strings cross the field once each, from left and right in turn, on ever deeper curves.
fn parade(slot: usize, time: f32) -> Vec2 {
    let string = slot / PARADE_STRING;
    let start = 170.0 * string as f32 + 24.0 * (slot % PARADE_STRING) as f32;
    let along = (2.0 * (time - start)).clamp(0.0, LAP.x + 2.0 * MARGIN) - 2.0 * MARGIN;
    let bends = 0.5 + 0.5 * (string / 2) as f32;
    let y = 130.0 + 70.0 * sin(along / FIELD.x * bends * TAU + string as f32 * 2.4);
    vec2(if string.is_multiple_of(2) { along } else { FIELD.x - along }, y)
}

/// A scoop that was thrown up at `from`, and bounces along the ship's row from wall to wall.
/// `speed` is to the right.
pub(super) fn bounce(from: Vec2, speed: f32, time: f32) -> Vec2 {
    const HALF_BOUNCE: f32 = 100.0;
    let top = (from.y - 30.0).clamp(TOP, 130.0);
    let first_depth = ((from.y - top) / (SHIP_Y - top)).clamp(0.0, 1.0);
    let from_top = (time / HALF_BOUNCE - first_depth.sqrt() + 1.0).rem_euclid(2.0) - 1.0;
    let reach = FIELD.x / 2.0 - 20.0;
    let phase = (from.x + speed * time - 20.0) / (4.0 * reach);
    let x = FIELD.x / 2.0 + reach * zigzag(phase.rem_euclid(1.0));
    vec2(x, top + (SHIP_Y - top) * from_top * from_top)
}

/// The line, and the place in it, in three lines of 7, 6 and 7.
fn seven_six_seven(slot: usize) -> (f32, f32) {
    match slot {
        0..7 => (0.0, slot as f32),
        7..13 => (1.0, slot as f32 - 7.0),
        _ => (2.0, slot as f32 - 13.0),
    }
}

/// The slots in an order that jumps about.
fn scattered(slot: usize) -> f32 {
    ((slot * 7 + 3) % ENEMIES_A_WAVE) as f32
}

/// The y of a rung. The step after the last one goes out at the bottom and in at the top.
fn rung_y(rung: f32) -> f32 {
    let (rung, last) = (rung % RUNGS, RUNGS - 1.0);
    if rung <= last {
        TOP + (SHIP_Y - TOP) * rung / last
    } else {
        wrap(SHIP_Y + (rung - last) * (LAP.y + TOP - SHIP_Y), LAP.y)
    }
}

/// A coordinate brought back into one lap, which starts just outside the field.
fn wrap(coordinate: f32, lap: f32) -> f32 {
    (coordinate + MARGIN).rem_euclid(lap) - MARGIN
}

/// A staircase: rests, then climbs by 1 in the last share `moving` of each unit of `phase`.
fn steps(phase: f32, moving: f32) -> f32 {
    phase.floor() + smoothstep((phase.fract() - (1.0 - moving)) / moving)
}

/// From -1 to 1 and back at a steady speed, once for each unit of `phase`.
fn zigzag(phase: f32) -> f32 {
    1.0 - 4.0 * (phase.fract() - 0.5).abs()
}
