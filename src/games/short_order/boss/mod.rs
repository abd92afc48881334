//! A boss: where its parts are, which of them is open, and how far the fight has come.
//!
//! A fight is a list of moves. Each is a wind-up, an attack, and then perhaps an opening.

mod attack;
mod fight;
mod roster;

use serde::Serialize;

pub(super) use self::roster::BossKind;

use self::attack::{Attack, slam_of};
use self::roster::{Build, Move, Phase, TASTING};
use super::tuning::*;
use crate::collide::Aabb;
use crate::engine::smoothstep;
use crate::math::{Vec2, cos, sin, vec2};

/// How far to each side of the middle a boss flies, in pixels.
const SWAY: f32 = 170.0;
/// How long a part takes to drop at the end of a slam's warning, and to rise again, in ticks.
const DROP_TICKS: u32 = 10;
const RECOVERY_TICKS: u32 = 36;
/// When the body lands, the hands stay up here, clear of the ship.
const LOWEST_HAND_Y: f32 = 232.0;
/// The hit box of a closed hand.
const HAND_SIZE: Vec2 = vec2(28.0, 36.0);

/// A part that can attack and open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Left,
    Right,
    Core,
}

/// What a shot meets on a boss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Surface {
    Armour,
    Pan,
    WeakPoint,
}

/// What a boss is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Activity {
    Entering,
    /// The move with this index in its phase.
    Moving(usize),
    /// Open, because a ticket has been filled.
    Tasting,
    /// Between two phases.
    Raging,
    Dying,
}

/// The boss in play.
#[derive(Clone, Serialize)]
pub(super) struct Boss {
    pub(super) kind: BossKind,
    /// From 0.
    pub(super) phase: usize,
    /// The hits that are left of this phase.
    pub(super) health: u32,
    pub(super) activity: Activity,
    /// Ticks since the activity began.
    pub(super) age: u32,
    /// The hits that it has taken in this opening.
    pub(super) hits: u32,
    /// Ticks since it was last hurt.
    pub(super) since_hit: u32,
    /// How far through its flight from side to side it is, in radians.
    sway: f32,
    /// The x of the ship when the move began.
    target: f32,
    /// Whether a ticket has been filled that it has yet to taste.
    is_served: bool,
}

impl Boss {
    pub(super) fn new(kind: BossKind) -> Self {
        Self {
            kind,
            phase: 0,
            health: kind.build().phases[0].health,
            activity: Activity::Entering,
            age: 0,
            hits: 0,
            since_hit: u32::MAX,
            sway: 0.0,
            target: FIELD.x / 2.0,
            is_served: false,
        }
    }

    pub(super) fn build(&self) -> &'static Build {
        self.kind.build()
    }

    pub(super) fn current_phase(&self) -> &'static Phase {
        &self.build().phases[self.phase]
    }

    /// The hits that are left of all its phases.
    pub(super) fn total_health(&self) -> u32 {
        let later = self.build().phases[self.phase + 1..].iter().map(|phase| phase.health);
        self.health + later.sum::<u32>()
    }

    pub(super) fn is_fighting(&self) -> bool {
        self.current_move().is_some()
    }

    pub(super) fn is_dying(&self) -> bool {
        self.activity == Activity::Dying
    }

    /// Whether a ticket should be written now.
    pub(super) fn takes_orders(&self) -> bool {
        let is_busy = self.is_served || !matches!(self.activity, Activity::Moving(_));
        self.current_phase().takes_orders && !is_busy
    }

    /// Makes it open, for a filled ticket.
    pub(super) fn taste(&mut self) {
        self.is_served = true;
    }

    fn current_move(&self) -> Option<Move> {
        match self.activity {
            Activity::Moving(index) => Some(self.current_phase().moves[index]),
            Activity::Tasting => Some(TASTING),
            Activity::Entering | Activity::Raging | Activity::Dying => None,
        }
    }

    /// The part that is about to attack, and how near it is to that, from 0 to 1.
    pub(super) fn wind_up(&self) -> Option<(Part, f32)> {
        let step = self.current_move().filter(|_| self.activity != Activity::Tasting)?;
        (self.age < WIND_UP_TICKS).then(|| (step.from, self.age as f32 / WIND_UP_TICKS as f32))
    }

    /// The part that this move opens, and the age at which it does.
    pub(super) fn opening(&self) -> Option<(Part, u32)> {
        let step = self.current_move()?;
        Some((step.opens?, WIND_UP_TICKS + step.attack.ticks(step.from)))
    }

    /// The part that will be open in `ticks` ticks, unless hits close it sooner.
    pub(super) fn open_part(&self, ticks: u32) -> Option<Part> {
        let (part, start) = self.opening().filter(|_| self.hits < HITS_AN_OPENING)?;
        (start..start + OPEN_TICKS).contains(&(self.age + ticks)).then_some(part)
    }

    /// Where a part will be in `ticks` ticks.
    pub(super) fn forecast(&self, part: Part, ticks: u32) -> Vec2 {
        let build = self.build();
        let sway = self.sway + self.pace() * ticks as f32;
        let hover = vec2(FIELD.x / 2.0 + SWAY * sin(sway), build.height + 5.0 * sin(5.0 * sway));
        let above = vec2(0.0, -self.entrance_height());
        let core = self.lunge(Part::Core, hover + above, build.body.max.y, ticks);
        let side = match part {
            Part::Core => return core,
            Part::Left => -1.0,
            Part::Right => 1.0,
        };
        let swing = vec2(build.swing.x * cos(4.0 * sway), build.swing.y * side * sin(4.0 * sway));
        let rest = core + vec2(side * build.hand.x, build.hand.y) + swing;
        let clear_of_ground = vec2(rest.x, rest.y.min(LOWEST_HAND_Y));
        self.lunge(part, clear_of_ground, HAND_SIZE.y / 2.0, ticks)
    }

    pub(super) fn at(&self, part: Part) -> Vec2 {
        self.forecast(part, 0)
    }

    fn pace(&self) -> f32 {
        if self.is_fighting() { self.current_phase().pace } else { 0.0 }
    }

    /// How far above its place it still is as it enters, in pixels.
    fn entrance_height(&self) -> f32 {
        let share = self.age as f32 / (0.7 * BOSS_ENTRANCE_TICKS as f32);
        if self.activity == Activity::Entering { 240.0 * (1.0 - smoothstep(share)) } else { 0.0 }
    }

    /// Where a slam takes a part from `rest`: over its target, down to the ground and back. The
    /// part reaches `depth` pixels below its centre.
    fn lunge(&self, part: Part, rest: Vec2, depth: f32, ticks: u32) -> Vec2 {
        let is_slam = |step: Move| matches!(step.attack, Attack::Slam) && step.from == part;
        if !self.current_move().is_some_and(is_slam) {
            return rest;
        }
        let shape = slam_of(part).shape();
        let age = (self.age + ticks) as f32;
        let drop_start = (shape.warning - DROP_TICKS) as f32;
        let poised = rest.lerp(vec2(self.target, rest.y - 20.0), smoothstep(age / drop_start));
        let dropped = ((age - drop_start) / DROP_TICKS as f32).clamp(0.0, 1.0);
        let landed = poised.lerp(vec2(self.target, SHIP_Y + 10.0 - depth), dropped * dropped);
        let since_landing = age - (shape.warning + shape.deadly) as f32;
        landed.lerp(rest, smoothstep(since_landing / RECOVERY_TICKS as f32))
    }

    /// The hit box of its body.
    pub(super) fn bounds(&self) -> Aabb {
        self.build().body.moved(self.at(Part::Core))
    }

    /// All that a shot can meet on it. An open core has a clear lane beneath it.
    pub(super) fn surfaces(&self) -> Vec<(Surface, Aabb)> {
        let open = self.open_part(0);
        let weak_point = open.map(|part| Aabb::centred(self.at(part), WEAK_POINT_SIZE));
        let mut surfaces = Vec::from_iter(weak_point.map(|bounds| (Surface::WeakPoint, bounds)));
        for hand in [Part::Left, Part::Right].into_iter().filter(|&hand| Some(hand) != open) {
            let surface =
                if self.build().pan == Some(hand) { Surface::Pan } else { Surface::Armour };
            surfaces.push((surface, Aabb::centred(self.at(hand), HAND_SIZE)));
        }
        let body = self.bounds();
        if let (Some(Part::Core), Some(core)) = (open, weak_point) {
            let lane = core.grown(SHOT_SIZE.x);
            surfaces.push((Surface::Armour, Aabb::new(body.min, vec2(lane.min.x, body.max.y))));
            surfaces.push((Surface::Armour, Aabb::new(vec2(lane.max.x, body.min.y), body.max)));
        } else {
            surfaces.push((Surface::Armour, body));
        }
        surfaces
    }

    /// Moves on by a tick within its activity.
    pub(super) fn advance(&mut self) {
        self.age += 1;
        self.sway += self.pace();
        self.since_hit = self.since_hit.saturating_add(1);
    }

    fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.age = 0;
        self.hits = 0;
    }

    /// What it does next, once its activity is over. Dying is never over.
    fn next_activity(&self) -> Option<Activity> {
        let (is_over, next_move) = match self.activity {
            Activity::Entering => (self.age >= BOSS_ENTRANCE_TICKS, 0),
            Activity::Raging => (self.age >= BOSS_RAGE_TICKS, 0),
            Activity::Dying => return None,
            Activity::Tasting => (self.is_move_over(), 0),
            Activity::Moving(_) if self.is_served => return Some(Activity::Tasting),
            Activity::Moving(index) => (self.is_move_over(), index + 1),
        };
        is_over.then(|| Activity::Moving(next_move % self.current_phase().moves.len()))
    }

    fn is_move_over(&self) -> bool {
        let Some(step) = self.current_move() else { return true };
        self.age >= WIND_UP_TICKS + step.attack.ticks(step.from) && self.open_part(0).is_none()
    }

    /// Takes a hit. Returns whether that has cost it a phase.
    fn hurt(&mut self) -> bool {
        self.health -= 1;
        self.hits += 1;
        self.since_hit = 0;
        if self.health > 0 {
            return false;
        }
        if let Some(next) = self.build().phases.get(self.phase + 1) {
            self.phase += 1;
            self.health = next.health;
            self.begin(Activity::Raging);
        } else {
            self.begin(Activity::Dying);
        }
        true
    }
}
