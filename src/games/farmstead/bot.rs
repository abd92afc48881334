//! The bot: it plants round the middle of the map, stays among its plants, and fences.
//!
//! Each tick it picks an errand, then scores the nine ways to step by how well each serves the
//! errand and how much danger it leads into.

use super::Farmstead;
use super::controls::*;
use super::enemy::{Breed, Doing, Enemy};
use super::farmer::Facing;
use super::map::{Cell, Tile};
use super::paths::Paths;
use super::plants::Crop;
use super::tuning::*;
use super::world::{Scene, World};
use crate::collide::{Aabb, Segment};
use crate::engine::{Bot, Scratch};
use crate::input::Input;
use crate::math::{Vec2, vec2};

/// How far ahead it imagines a step, in ticks.
const FORESIGHT: f32 = 10.0;
/// Enemies farther than this are no danger yet.
const HORIZON: f32 = 200.0;
/// How far from home it goes out to meet an enemy that would come by itself.
const PATROL: f32 = 110.0;
/// With fewer enemies than this, it goes farther out after those that harm plants.
const CROWD: usize = 16;
/// Where it likes its foe: within the blade's reach, and outside the foe's.
const FENCING_GAP: f32 = 36.0;
/// Below this health it rests by a healer, and below the second it calls the chicken on anyone.
const WEARY: u32 = 55;
const DESPERATE: u32 = 35;
/// How many enemies in the chicken's way are worth calling it for.
const WORTH_A_CHICKEN: usize = 12;
/// The danger at which it dashes.
const PANIC: f32 = 4.0;

/// Plays the farmer.
#[derive(Clone, Default)]
pub(crate) struct Farmhand {
    /// Plays without planting, to measure what plants are worth.
    pub(super) barehanded: bool,
    paths: Scratch<Paths>,
    /// Whether `paths` are the tutorial's.
    in_tutorial: bool,
}

impl Bot<Farmstead> for Farmhand {
    fn play(&mut self, game: &Farmstead, _seat: usize) -> Input {
        if std::mem::replace(&mut self.in_tutorial, game.tutorial.is_some()) != self.in_tutorial {
            self.paths = Scratch::default();
        }
        // A press needs a tick without the key before it.
        let (world, may_press) = (game.world(), game.ticks.is_multiple_of(2));
        match world.scene {
            Scene::Play => self.farm(world, may_press),
            Scene::Cutscene(..) => Input::IDLE.with_if(CONFIRM, game.ticks.is_multiple_of(20)),
            Scene::Reward(reward) => {
                let best = reward.offers.into_iter().min_by_key(|&crop| plenty(world, crop));
                Input::IDLE.with_if(seed(best.unwrap_or(Crop::Shooter) as usize), may_press)
            }
        }
    }
}

impl Farmhand {
    fn farm(&mut self, world: &World, may_press: bool) -> Input {
        let at = world.farmer.at;
        let near: Vec<_> = world.enemies.iter().filter(|it| it.at.distance(at) < HORIZON).collect();
        let sowing = next_sowing(world).filter(|_| !self.barehanded);
        let goal = sowing.map_or_else(|| errand(world), |(_, cell)| cell.centre());
        let input =
            self.step(world, goal, &near).with_if(CHICKEN, may_press && needs_chicken(world));
        let screen = |point: Vec2| point - world.camera().corner;
        match (best_swing(world, &near), sowing) {
            (Some(facing), _) => input.with(ATTACK).pointing_at(screen(at + facing.unit() * TILE)),
            (None, Some((crop, cell))) if may_press && cell.centre().distance(at) < 3.0 * TILE => {
                input.with(seed(crop as usize)).with(PLANT).pointing_at(screen(cell.centre()))
            }
            (None, _) => input,
        }
    }

    fn step(&mut self, world: &World, goal: Vec2, near: &[&Enemy]) -> Input {
        let at = world.farmer.at;
        let is_there = at.distance(goal) < FARMER_SPEED * 4.0;
        let wish = if is_there { Vec2::ZERO } else { self.paths.heading(&world.map, at, goal) };
        let cost = |way: Vec2| {
            let step = way.normalized() * FARMER_SPEED;
            let to = (0..FORESIGHT as u32).fold(at, |at, _| world.map.walk(at, step));
            danger(world, near, to) + ((to - at) / (FARMER_SPEED * FORESIGHT)).distance(wish) * 0.5
        };
        let ways = [0.0, -1.0, 1.0].into_iter().flat_map(|y| [0.0, -1.0, 1.0].map(|x| vec2(x, y)));
        let best = ways.map(|way| (cost(way), way)).min_by(|a, b| a.0.total_cmp(&b.0));
        let way = best.map_or(Vec2::ZERO, |(_, way)| way);
        let dashes =
            world.farmer.dash_timer == 0 && way != Vec2::ZERO && danger(world, near, at) > PANIC;
        let across = Input::IDLE.with_if(LEFT, way.x < 0.0).with_if(RIGHT, way.x > 0.0);
        across.with_if(UP, way.y < 0.0).with_if(DOWN, way.y > 0.0).with_if(DASH, dashes)
    }
}

/// How bad it would be to stand at `point`: about 1 for each blow that is likely to land.
fn danger(world: &World, near: &[&Enemy], point: Vec2) -> f32 {
    let within = |distance: f32, reach: f32| ((reach - distance) / 10.0).clamp(0.0, 2.0);
    let off_line = |from: Vec2, line: Vec2| {
        Segment::new(from, from + line).closest_point(point).distance(point)
    };
    let from_enemy = |enemy: &&Enemy| match (enemy.breed, enemy.doing) {
        (Breed::Skeleton, _) => 0.0,
        (_, Doing::WindingUp | Doing::Charging) => {
            2.0 * within(off_line(enemy.at, enemy.heading * HORIZON), 32.0)
        }
        (breed, _) => within(enemy.at.distance(point), breed.stats().reach + 12.0),
    };
    let arrows = world.missiles.iter().filter(|missile| missile.crop.is_none());
    let from_arrows = arrows.map(|arrow| within(off_line(arrow.at, arrow.velocity * 24.0), 16.0));
    near.iter().map(from_enemy).chain(from_arrows).sum()
}

/// Where to be when there is nothing to plant: by a healer, at a foe, or at home.
fn errand(world: &World) -> Vec2 {
    let (at, home) = (world.farmer.at, world.map.start);
    let healer = world.plants.iter().find(|plant| plant.crop == Crop::Healer);
    if let Some(healer) = healer.filter(|_| world.farmer.health < WEARY) {
        return healer.at();
    }
    let leash = |enemy: &Enemy| match enemy.breed {
        _ if world.plants.is_empty() => f32::INFINITY,
        Breed::Skeleton | Breed::Slime if world.enemies.len() < CROWD => 3.0 * PATROL,
        Breed::Skeleton | Breed::Slime => 1.5 * PATROL,
        _ => PATROL,
    };
    let foes = world.enemies.iter().filter(|enemy| enemy.at.distance(home) < leash(enemy));
    let urgency = |enemy: &&Enemy| (enemy.at.distance(at) / leash(enemy).min(HORIZON) * 1e3) as u32;
    foes.min_by_key(urgency).map_or(home, |foe| {
        world.map.open_ground_near(foe.at + (at - foe.at).clamp_length(FENCING_GAP))
    })
}

/// The seed to plant next, and the free farmland for it: near home, chequered, with sparks apart.
fn next_sowing(world: &World) -> Option<(Crop, Cell)> {
    let crop = Crop::ALL.into_iter().find(|&crop| world.farmer.seeds[crop as usize] > 0)?;
    let home = world.map.start;
    let is_free = |&cell: &Cell| {
        world.map.tile(cell) == Some(Tile::Farmland)
            && world.plants.iter().all(|it| it.cell != cell)
    };
    let crowding = |at: Vec2| {
        let kin = world.plants.iter().filter(|plant| plant.crop == crop && crop == Crop::Spark);
        kin.map(|spark| (4.0 * TILE - spark.at().distance(at)).max(0.0)).sum::<f32>()
    };
    let cost = |cell: &Cell| {
        let off_pattern = ((cell.x + cell.y + 1) % 2) as f32 * 2.0 * TILE;
        (cell.centre().distance(home) + 2.0 * crowding(cell.centre()) + off_pattern) as u32
    };
    let plots = Cell::covering(Aabb::centred(home, Vec2::splat(16.0 * TILE))).filter(is_free);
    plots.min_by_key(cost).map(|cell| (crop, cell))
}

/// How well off it is for a kind of plant already, for choosing rewards.
fn plenty(world: &World, crop: Crop) -> usize {
    let planted = world.plants.iter().filter(|plant| plant.crop == crop).count();
    (planted + 1) * [2, 2, 3, 4, 2, 6, 3][crop as usize]
}

/// The swing that would hit the most, if it can swing and any would hit.
fn best_swing(world: &World, near: &[&Enemy]) -> Option<Facing> {
    let hits = |facing: &Facing| {
        let area = facing.swing_area(world.farmer.at).grown(-2.0);
        near.iter().filter(|enemy| enemy.bounds().overlaps(area)).count()
    };
    let best = [Facing::Down, Facing::Up, Facing::Right, Facing::Left].into_iter().max_by_key(hits);
    best.filter(|facing| world.farmer.swing_timer <= 1 && hits(facing) > 0)
}

fn needs_chicken(world: &World) -> bool {
    let in_its_way = |enemy: &&Enemy| (enemy.at.y - world.farmer.at.y).abs() < CHICKEN_HALF;
    let enough = if world.farmer.health < DESPERATE { 2 } else { WORTH_A_CHICKEN };
    !world.coop.called && world.enemies.iter().filter(in_its_way).count() >= enough
}
