//! Short Order's numbers. Lengths are in pixels, speeds in pixels a tick and times in ticks.

use std::ops::RangeInclusive;

use crate::engine::seconds;
use crate::math::{Vec2, vec2};

/// The sky above the information area.
pub(super) const FIELD: Vec2 = vec2(640.0, 324.0);

pub(super) const SHIP_Y: f32 = 300.0;
/// Its hit box; the sprite is 34×28.
pub(super) const SHIP_SIZE: Vec2 = vec2(18.0, 16.0);
pub(super) const SHIP_SPEED: f32 = 3.5;
/// Where its centre can go.
pub(super) const SHIP_RANGE: RangeInclusive<f32> = 17.0..=623.0;
/// How far from the middle each of two ships starts.
pub(super) const SHIP_SPACING: f32 = 60.0;
pub(super) const FIRST_SPARES: u32 = 3;
/// In the marathon and the Full Menu.
pub(super) const MOST_SPARES: u32 = 6;
pub(super) const RESPAWN_TICKS: u32 = seconds(1.0);
pub(super) const INVULNERABLE_TICKS: u32 = seconds(1.0);
/// The clear space that a new ship looks for around itself.
pub(super) const RESPAWN_CLEARANCE: f32 = 40.0;

pub(super) const SHOT_SIZE: Vec2 = vec2(4.0, 12.0);
pub(super) const SHOT_SPEED: f32 = 8.0;
/// Where a shot starts.
pub(super) const MUZZLE_Y: f32 = SHIP_Y - 14.0;
/// The least time from one shot to the next.
pub(super) const RELOAD_TICKS: u32 = 6;

pub(super) const FULL_ENERGY: u32 = 1000;
pub(super) const SHOT_COST: u32 = 40;
pub(super) const HIT_REFUND: u32 = 20;
/// At this much or less, the player is warned.
pub(super) const LOW_ENERGY: u32 = 200;

pub(super) const ENEMY_POINTS: u32 = 40;
pub(super) const POINTS_A_LIFE: u32 = 1000;

pub(super) const ENEMIES_A_WAVE: usize = 20;
pub(super) const ENEMY_SIZE: Vec2 = vec2(24.0, 20.0);
pub(super) const ENEMY_SHOT_SIZE: Vec2 = vec2(7.0, 9.0);
pub(super) const ENEMY_SHOT_SPEED: f32 = 2.6;
/// How far from straight down an enemy can aim, in radians.
pub(super) const WIDEST_AIM: f32 = 0.6;
/// The time from one enemy shot to the next.
pub(super) const ENEMY_RELOAD_TICKS: RangeInclusive<u32> = seconds(1.0)..=seconds(5.0);
/// How long an enemy glows before it fires.
pub(super) const ENEMY_WARNING_TICKS: u32 = 30;
/// An enemy below this holds its fire while another can shoot: there would be no time to dodge.
pub(super) const LOWEST_GUNNER_Y: f32 = 210.0;

/// From clearing a level to the start of the next.
pub(super) const INTERMISSION_TICKS: u32 = seconds(1.75);
/// What each lap of the marathon adds to the speed of enemies and their shots, as a share.
pub(super) const TEMPO_A_LAP: f32 = 0.25;
/// Any faster, and the gaps in some waves would outrun the ship.
pub(super) const TOP_TEMPO: f32 = 2.5;
/// Between the shots of a fan, where they reach the ship's row: too close to slip between.
pub(super) const VOLLEY_PITCH: f32 = 22.0;

// The Full Menu's energy and score.

pub(super) const FULL_MENU_REFUND: u32 = 30;
/// While there is something to fight, a unit of energy drains away in this many ticks, in each of
/// the three places.
pub(super) const DRAIN_TICKS: [u32; 3] = [10, 6, 5];
/// What each serving of a level brings, after the first.
pub(super) const SERVING_ENERGY: u32 = 120;
/// A new ship tops the energy up to this.
pub(super) const NEW_SHIP_ENERGY: u32 = 600;
pub(super) const FULL_MENU_POINTS_A_LIFE: u32 = 60_000;
/// The bonus for each per cent of a round's shots that hit.
pub(super) const ACCURACY_POINTS: u32 = 10;
/// From the start of a round to its first dishes: time to read its name.
pub(super) const READY_TICKS: u32 = seconds(2.0);
/// From clearing a round to the start of the next, and the same after a boss.
pub(super) const BILL_TICKS: u32 = seconds(3.0);
pub(super) const TRAVEL_TICKS: u32 = seconds(4.5);
/// A page of the ending turns by itself after this long.
pub(super) const PAGE_TICKS: u32 = seconds(7.0);

// Tickets and side orders.

pub(super) const TICKET_DISHES: RangeInclusive<usize> = 3..=4;
/// What a filled ticket pays for each of its dishes, before the multiplier.
pub(super) const TICKET_POINTS: u32 = 50;
pub(super) const TOP_MULTIPLIER: u32 = 8;
/// A shot that is fired this soon after a ticket appears cannot spoil it.
pub(super) const READING_TICKS: u32 = 20;
/// From the end of one ticket to the next.
pub(super) const FILLED_TICKS: u32 = seconds(0.5);
pub(super) const SPOILT_TICKS: u32 = seconds(1.25);
/// A ticket that is written at this much energy or less offers a refill.
pub(super) const HUNGRY_ENERGY: u32 = 450;
pub(super) const REFILL_ENERGY: u32 = 300;
/// How long a double or a piercing shot lasts.
pub(super) const SIDE_ORDER_TICKS: u32 = seconds(8.0);
pub(super) const FREEZE_TICKS: u32 = seconds(3.5);
/// From the ship's middle to each of a double shot's two.
pub(super) const DOUBLE_SHOT_OFFSET: f32 = 9.0;
/// Generous: the sprite is 30×30.
pub(super) const PICKUP_SIZE: Vec2 = vec2(34.0, 28.0);
pub(super) const SIDE_ORDER_SPEED: f32 = 1.5;

// The dishes that fight back. Each repeats a cycle, and is harmless in the first part of it.

pub(super) const SCOOP_SIZE: Vec2 = vec2(14.0, 13.0);
pub(super) const SCOOP_POINTS: u32 = 20;
pub(super) const SCOOP_SPEED: f32 = 1.0;
pub(super) const STEAM_RADIUS: f32 = 66.0;
pub(super) const STEAM_CYCLE: u32 = seconds(5.5);
pub(super) const STEAM_REST: u32 = seconds(1.5);
pub(super) const NOODLE_CYCLE: u32 = seconds(5.0);
pub(super) const NOODLE_REST: u32 = seconds(2.25);
pub(super) const NOODLE_LOWERING_TICKS: u32 = 45;
pub(super) const NOODLE_WIDTH: f32 = 10.0;
/// A noodle takes a sip of this much energy, every so many ticks.
pub(super) const SIP_ENERGY: u32 = 20;
pub(super) const SIP_TICKS: u32 = 8;
pub(super) const PAN_CYCLE: u32 = seconds(3.5);
pub(super) const PAN_REST: u32 = seconds(1.75);
pub(super) const RETURNED_SHOT_SPEED: f32 = 3.2;

// Bonus rounds.

pub(super) const BONUS_TICKS: u32 = seconds(21.0);
/// For reaching a bonus round's goal.
pub(super) const BONUS_POINTS: u32 = 3000;
pub(super) const TIPS: u32 = 60;
pub(super) const TIP_POINTS: u32 = 20;
pub(super) const TIP_SPEED: f32 = 2.6;
/// From one tip to the next.
pub(super) const TIP_TICKS: u32 = 18;
/// How many tickets the rush order asks for.
pub(super) const RUSH_TICKETS: u32 = 4;

// Bosses.

pub(super) const BOSS_ENTRANCE_TICKS: u32 = seconds(3.5);
/// Between two phases.
pub(super) const BOSS_RAGE_TICKS: u32 = seconds(1.75);
pub(super) const BOSS_DEATH_TICKS: u32 = seconds(3.5);
/// How long a boss shows an attack before it makes it.
pub(super) const WIND_UP_TICKS: u32 = 45;
/// A weak point closes after this long, or after this many hits.
pub(super) const OPEN_TICKS: u32 = seconds(2.5);
pub(super) const HITS_AN_OPENING: u32 = 4;
pub(super) const WEAK_POINT_SIZE: Vec2 = vec2(32.0, 26.0);
pub(super) const WEAK_POINT_REFUND: u32 = 60;
/// For each hit, before the multiplier.
pub(super) const WEAK_POINT_POINTS: u32 = 50;
/// For the first boss. The second pays twice this, and the third three times.
pub(super) const BOSS_POINTS: u32 = 2000;
