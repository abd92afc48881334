//! The bot: it builds a fort in the middle of the map, fights from it, and goes out for raiders
//! and for the harvest.
//!
//! A few times a second it picks an errand. On every other tick it scores the nine ways to step by
//! how well each serves the errand and how much danger it leads into.

mod danger;
mod errands;
mod gardening;
mod style;

pub(super) use style::Style;

use self::danger::Dangers;
use self::errands::errand;
use self::gardening::{Sowing, next_sowing};
use super::Farmstead;
use super::controls::*;
use super::enemy::Enemy;
use super::farmer::Facing;
use super::paths::Paths;
use super::tuning::*;
use super::world::{Scene, World};
use crate::engine::{Bot, Least, Scratch};
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// How far ahead it imagines a step, in ticks, and in how many strides.
const FORESIGHT: f32 = 10.0;
const STRIDES: u32 = 3;
/// How often it thinks about its errand, in ticks.
const PLANNING_PERIOD: u64 = 12;
/// Below this health it calls the chicken on anyone.
const DESPERATE: u32 = 35;
/// How many enemies in the chicken's way are worth calling it for.
const WORTH_A_CHICKEN: usize = 14;
/// The danger at which it dashes.
const PANIC: f32 = 3.5;

/// Plays the farmer.
#[derive(Clone)]
pub(crate) struct FarmBot {
    style: &'static Style,
    paths: Scratch<Paths>,
    /// Whether `paths` are the tutorial's.
    in_tutorial: bool,
    sowing: Option<Sowing>,
    goal: Option<Vec2>,
    /// The directions that it chose on the last tick.
    steering: Input,
}

impl Default for FarmBot {
    fn default() -> Self {
        Self::with_style(Style::ALL_ROUND)
    }
}

impl Bot<Farmstead> for FarmBot {
    fn play(&mut self, game: &Farmstead, _seat: usize) -> Input {
        if self.in_tutorial != game.tutorial.is_some() {
            *self = Self { in_tutorial: game.tutorial.is_some(), ..Self::with_style(self.style) };
        }
        let world = game.world();
        // A press needs a tick without the key before it.
        let may_press = game.ticks.is_multiple_of(2);
        match world.scene {
            Scene::Play => self.farm(world, game.ticks),
            _ if !may_press => Input::IDLE,
            Scene::Cutscene(..) => Input::IDLE.with_if(CONFIRM, game.ticks.is_multiple_of(20)),
            Scene::Reward(reward) => {
                Input::IDLE.with(seed(self.style.seed_among(&reward.offers, world) as usize))
            }
            Scene::Market(market) => self.style.shop(&market, world),
            Scene::Finale(finale) => Input::IDLE.with(if finale.retires { CONFIRM } else { RIGHT }),
        }
    }
}

impl FarmBot {
    pub(super) fn with_style(style: &'static Style) -> Self {
        Self {
            style,
            paths: Scratch::default(),
            in_tutorial: false,
            sowing: None,
            goal: None,
            steering: Input::IDLE,
        }
    }

    fn farm(&mut self, world: &World, ticks: u64) -> Input {
        if self.goal.is_none() || ticks.is_multiple_of(PLANNING_PERIOD) {
            self.sowing = next_sowing(world, self.style);
            self.goal = Some(self.sowing.map_or_else(|| errand(world, self.style), Sowing::at));
        }
        let may_press = ticks.is_multiple_of(2);
        if may_press {
            self.steering = self.steer(world).with_if(CHICKEN, needs_chicken(world));
        }
        let input =
            if may_press { self.steering } else { self.steering.without(CHICKEN).without(DASH) };
        let at = world.farmer.at;
        let on_screen = |point: Vec2| point - world.camera().corner;
        if let Some(facing) = best_swing(world) {
            return input.with(ATTACK).pointing_at(on_screen(at + facing.unit() * TILE));
        }
        match self.sowing.take_if(|it| may_press && it.at().distance(at) < 4.0 * TILE) {
            Some(it) => {
                input.with(seed(it.species as usize)).with(PLANT).pointing_at(on_screen(it.at()))
            }
            None => input,
        }
    }

    fn steer(&mut self, world: &World) -> Input {
        let at = world.farmer.at;
        let goal = self.goal.filter(|goal| at.distance(*goal) >= FARMER_SPEED * 4.0);
        let wish = goal.map_or(Vec2::ZERO, |goal| self.paths.heading(&world.map, at, goal));
        let dangers = Dangers::around(world);
        let reach = FARMER_SPEED * FORESIGHT;
        let cost = |way: Vec2| {
            let stride = way.normalized() * (reach / STRIDES as f32);
            let to = (0..STRIDES).fold(at, |at, _| world.map.walk(at, stride));
            dangers.at(to) + ((to - at) / reach).distance(wish) * 0.5
        };
        let ways = [0.0, -1.0, 1.0].into_iter().flat_map(|y| [0.0, -1.0, 1.0].map(|x| vec2(x, y)));
        let way = ways.least_by(|&way| cost(way)).unwrap_or(Vec2::ZERO);
        let dashes = world.farmer.dash_timer == 0 && way != Vec2::ZERO && dangers.at(at) > PANIC;
        let across = Input::IDLE.with_if(LEFT, way.x < 0.0).with_if(RIGHT, way.x > 0.0);
        across.with_if(UP, way.y < 0.0).with_if(DOWN, way.y > 0.0).with_if(DASH, dashes)
    }
}

/// The swing that would hit the most, if it can swing and any would hit.
fn best_swing(world: &World) -> Option<Facing> {
    let farmer = &world.farmer;
    if farmer.swing_timer > 1 {
        return None;
    }
    let reach = farmer.weapon().sling_range.unwrap_or(5.0 * TILE);
    let is_near = |it: &&Enemy| (it.at - farmer.at).length_squared() < reach * reach;
    let near: Vec<_> =
        world.enemies.iter().filter(is_near).filter(|it| it.is_vulnerable()).collect();
    let hits = |&facing: &Facing| {
        let is_hit = |it: &&&Enemy| {
            farmer.swing_touches(facing, it.bounds().grown(-2.0))
                || farmer.can_sling_at(facing, it.at)
        };
        near.iter().filter(is_hit).map(|it| if it.is_open_to_plants() { 1 } else { 4 }).sum::<u32>()
    };
    let best = [Facing::Down, Facing::Up, Facing::Right, Facing::Left].into_iter().max_by_key(hits);
    best.filter(|facing| hits(facing) > 0)
}

fn needs_chicken(world: &World) -> bool {
    let in_its_way = |enemy: &&Enemy| (enemy.at.y - world.farmer.at.y).abs() < CHICKEN_HALF;
    let enough = if world.farmer.health < DESPERATE { 2 } else { WORTH_A_CHICKEN };
    world.hens_left() > 0
        && world.coop.running.is_empty()
        && world.enemies.iter().filter(in_its_way).count() >= enough
}
