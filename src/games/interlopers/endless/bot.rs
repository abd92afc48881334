//! The bot. A few times a second it tries a handful of moves against all that is near, and takes
//! the one that best trades danger against getting to a power-up or under a target.

use super::Endless;
use super::enemy::Enemy;
use super::tuning::*;
use crate::collide::Aabb;
use crate::engine::{Bot, Least};
use crate::games::interlopers::controls::flying;
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::games::interlopers::ship::Ship;
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// How long it keeps to a decision, in ticks.
const DECISION_TICKS: u32 = 5;
/// How far it looks ahead, in ticks.
const HORIZON: f32 = 36.0;
/// How far it looks around, in pixels.
const SIGHT: f32 = 150.0;
/// The moves that it tries in each direction: whether focused, and for how many ticks.
const STRIDES: [(bool, f32); 4] = [(true, 5.0), (false, 5.0), (false, 12.0), (false, 26.0)];
/// The room that it wants round its hit box, in pixels, and the cost of a heart that comes so near.
/// Costs are in pixels of distance from its goal, and fall off with the time to the blow.
const CLEARANCES: [(f32, f32); 2] = [(1.0, 9000.0), (7.0, 700.0)];
/// It shuns this much of the field's rim, where it can be cornered: pixels, and the cost of each.
const RIM: (f32, f32) = (45.0, 1.5);
/// Where it waits.
const HOME: Vec2 = vec2(240.0, 290.0);
/// It fetches no power-up that is above this line or further away than this, in pixels.
const FETCH_CEILING: f32 = 130.0;
const FETCH_RANGE: f32 = 220.0;

/// Flies the ship.
#[derive(Clone, Default)]
pub(in crate::games::interlopers) struct Pilot {
    input: Input,
    /// Ticks until it decides again.
    wait: u32,
}

/// Something that hurts, taken to fly straight on.
struct Threat {
    bounds: Aabb,
    velocity: Vec2,
    hearts: f32,
}

/// Holding a direction for a while, and then standing still.
struct Move {
    stick: Vec2,
    is_focused: bool,
    ticks: f32,
}

impl Bot<Endless> for Pilot {
    fn play(&mut self, game: &Endless, _seat: usize) -> Input {
        if self.wait == 0 {
            *self = Self { input: decide(game), wait: DECISION_TICKS };
        }
        self.wait -= 1;
        self.input
    }
}

fn decide(game: &Endless) -> Input {
    let threats = threats(game);
    let goal = goal(game);
    let sticks = (0..9).map(|i| vec2((i % 3 - 1) as f32, (i / 3 - 1) as f32));
    let moves = sticks
        .flat_map(|stick| STRIDES.map(|(is_focused, ticks)| Move { stick, is_focused, ticks }));
    let best = moves.least_by(|choice| choice.cost(&game.ship, &threats, goal));
    best.map_or(Input::IDLE, |choice| flying(choice.stick, choice.is_focused))
}

fn threats(game: &Endless) -> Vec<Threat> {
    let bullets = game.bullets.iter().map(|bullet| (bullet.bounds(), bullet.velocity, 1));
    let enemies = game.enemies.iter().map(|e| (e.bounds(), e.velocity, e.ramming_cost()));
    bullets
        .chain(enemies)
        .filter(|(bounds, ..)| bounds.centre().distance(game.ship.at) < SIGHT)
        .map(|(bounds, velocity, hearts)| Threat { bounds, velocity, hearts: hearts as f32 })
        .collect()
}

/// Where it would like to be: at a power-up, or else where its shots will meet an enemy.
fn goal(game: &Endless) -> Vec2 {
    let ship = &game.ship;
    let distance = |place: &Vec2| place.distance(ship.at);
    let is_wanted = |up: &&PowerUp| {
        let is_useful = up.gift == Gift::Shot || ship.health < game.rules().hearts;
        is_useful && up.at.y > FETCH_CEILING && up.at.distance(ship.at) < FETCH_RANGE
    };
    let is_ahead = |enemy: &&Enemy| (FIELD.min.y..ship.at.y - SIGHT / 3.0).contains(&enemy.at.y);
    let firing_place = |enemy: &Enemy| {
        let flight = (ship.at.y - enemy.at.y) / (enemy.velocity.y - SHOT_VELOCITY.y);
        vec2(enemy.place_after(flight).x, HOME.y)
    };
    let prize = game.powerups.iter().filter(is_wanted).map(|up| up.at).least_by(distance);
    let target = || game.enemies.iter().filter(is_ahead).map(firing_place).least_by(distance);
    prize.or_else(target).unwrap_or(HOME)
}

impl Move {
    fn cost(&self, ship: &Ship, threats: &[Threat], goal: Vec2) -> f32 {
        let speed = if self.is_focused { FOCUS_SPEED } else { SHIP_SPEED };
        let end = ship.at + self.stick.normalized() * speed * self.ticks;
        if end != end.clamp(Ship::range().min, Ship::range().max) {
            return f32::INFINITY;
        }
        let open = FIELD.grown(-RIM.0);
        let mut cost = end.distance(goal) + end.distance(end.clamp(open.min, open.max)) * RIM.1;
        for (room, price) in CLEARANCES {
            let body = ship.bounds().grown(room);
            let danger = |threat: &Threat| {
                let ticks = self.time_of_blow(body, end - ship.at, threat)?;
                Some(threat.hearts * price / (ticks + DECISION_TICKS as f32))
            };
            cost += threats.iter().filter_map(danger).sum::<f32>();
        }
        cost
    }

    /// The ticks until `threat` touches `body`, which this move carries by `travel`.
    fn time_of_blow(&self, body: Aabb, travel: Vec2, threat: &Threat) -> Option<f32> {
        let closing = travel - threat.velocity * self.ticks;
        let rest = HORIZON - self.ticks;
        let on_the_way = body.sweep(closing, threat.bounds).map(|share| share * self.ticks);
        on_the_way.or_else(|| {
            let share = body.moved(closing).sweep(threat.velocity * -rest, threat.bounds)?;
            Some(self.ticks + share * rest)
        })
    }
}
