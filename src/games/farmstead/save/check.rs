//! The checks on a loaded world that no single value of a save can make.

use std::collections::{BTreeMap, BTreeSet};

use crate::games::farmstead::enemy::Enemy;
use crate::games::farmstead::map::{Cell, Tile};
use crate::games::farmstead::plants::Plant;
use crate::games::farmstead::world::{Mode, Scene, World};

/// The limit on pairs of enemies that share a tile. The largest horde has about a tenth of this.
const MAX_CROWDING: usize = 2_000_000;

/// Everyone must be on open ground, each plant on farmland of its own, and the tutorial's farmer alive.
pub(super) fn check(world: &World) -> Result<(), String> {
    let walkers = world.enemies.iter().map(|enemy| ("an enemy", enemy.at));
    for (who, at) in walkers.chain([("the farmer", world.farmer.at)]) {
        if world.map.is_solid(Cell::at(at)) {
            return Err(format!("{who} is at [{}, {}], which is not open ground", at.x, at.y));
        }
    }
    let mut planted = BTreeSet::new();
    for &Plant { cell, .. } in &world.plants {
        let is_taken = !planted.insert((cell.x, cell.y));
        if is_taken || world.map.tile(cell) != Some(Tile::Farmland) {
            let Cell { x, y } = cell;
            return Err(format!("a plant is in column {x}, row {y}, which is not free farmland"));
        }
    }
    if world.mode == Mode::Tutorial && world.farmer.health == 0 {
        return Err("the farmer's `health` cannot be 0 in the tutorial".to_owned());
    }
    check_seeds(world)?;
    check_crowding(&world.enemies)
}

/// Hybrids have no seeds.
fn check_seeds(world: &World) -> Result<(), String> {
    let mut seeds = vec![world.farmer.chosen];
    if let Scene::Reward(reward) = world.scene {
        seeds.extend(reward.offers);
    }
    match seeds.into_iter().find(|seed| seed.is_hybrid()) {
        Some(hybrid) => Err(format!("{} is a hybrid, and has no seed to choose", hybrid.label())),
        None => Ok(()),
    }
}

/// A tick takes time and memory for each pair of enemies that touch.
fn check_crowding(enemies: &[Enemy]) -> Result<(), String> {
    let mut counts = BTreeMap::new();
    let mut pairs = 0;
    for enemy in enemies {
        let Cell { x, y } = Cell::at(enemy.at);
        let count = counts.entry((x, y)).or_insert(0);
        pairs += *count;
        *count += 1;
        if pairs > MAX_CROWDING {
            return Err(format!("too many enemies stand in column {x}, row {y}"));
        }
    }
    Ok(())
}
