//! Where the bot sows its seeds.

use super::Style;
use crate::collide::Aabb;
use crate::games::farmstead::map::{Cell, Tile};
use crate::games::farmstead::plants::Plant;
use crate::games::farmstead::species::Species;
use crate::games::farmstead::tuning::TILE;
use crate::games::farmstead::world::World;
use crate::math::Vec2;

/// A seed, and the cell that it is meant for.
#[derive(Clone, Copy)]
pub(super) struct Sowing {
    pub(super) species: Species,
    cell: Cell,
}

impl Sowing {
    pub(super) fn at(self) -> Vec2 {
        self.cell.centre()
    }
}

/// A seed goes beside a partner if it should cross, or else on its own kind, or else on free land.
pub(super) fn next_sowing(world: &World, style: &Style) -> Option<Sowing> {
    let mut held = Species::SEEDS.into_iter().filter(|&it| world.farmer.seeds[it as usize] > 0);
    let species = held.next().filter(|_| style.sows)?;
    let cell = beside_a_partner(world, style, species)
        .or_else(|| plant_to_raise(world, species))
        .or_else(|| free_plot(world, species))?;
    Some(Sowing { species, cell })
}

fn is_free(world: &World, cell: Cell) -> bool {
    world.map.tile(cell) == Some(Tile::Farmland) && world.plant_in(cell).is_none()
}

/// A free cell beside a plant that `species` would cross with, and that nothing else is beside.
fn beside_a_partner(world: &World, style: &Style, species: Species) -> Option<Cell> {
    let is_single = |plant: &&Plant| {
        let hybrid = species.crossed_with(plant.species);
        let is_courted = |it: &Plant| it.cell.is_beside(plant.cell) && !it.is_grown();
        style.crosses && hybrid.is_some() && !world.plants.iter().any(is_courted)
    };
    let sides =
        |plant: &Plant| [(1, 0), (-1, 0), (0, 1), (0, -1)].map(|(x, y)| plant.cell.step(x, y));
    world.plants.iter().filter(is_single).flat_map(sides).find(|&cell| is_free(world, cell))
}

/// The plant that is nearest the top tier. Sparks wait until there are enough for a fence.
fn plant_to_raise(world: &World, species: Species) -> Option<Cell> {
    let kin = || world.plants.iter().filter(|plant| plant.species.is_raised_by(species));
    let is_fence_short = species == Species::Spark && kin().count() < 3;
    let best = kin()
        .filter(|plant| !plant.is_top_tier())
        .max_by_key(|it| (it.species.is_hybrid(), it.tier));
    best.filter(|_| !is_fence_short).map(|plant| plant.cell)
}

/// Near home, chequered, and with sparks apart.
fn free_plot(world: &World, species: Species) -> Option<Cell> {
    let home = world.map.start;
    let crowding = |at: Vec2| {
        let sparks =
            world.plants.iter().filter(|it| it.species == species && species == Species::Spark);
        sparks.map(|spark| (4.0 * TILE - spark.at().distance(at)).max(0.0)).sum::<f32>()
    };
    let cost = |cell: &Cell| {
        let off_pattern = ((cell.x + cell.y + 1) % 2) as f32 * 4.0 * TILE;
        (cell.centre().distance(home) + 2.0 * crowding(cell.centre()) + off_pattern) as u32
    };
    let around = Cell::covering(Aabb::centred(home, Vec2::splat(16.0 * TILE)));
    around.filter(|&cell| is_free(world, cell)).min_by_key(cost)
}
