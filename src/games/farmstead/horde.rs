//! Horde mode: a fort of grown plants in a field that is sized to hold all the zombies.
//! Some of them are warded against plants, so the fort cannot win without the farmer.

use std::f32::consts::TAU;

use super::enemy::{Activity, Breed, Enemy, Role};
use super::map::{Cell, Map, Tile};
use super::plants::Plant;
use super::species::Species;
use super::tuning::*;
use super::world::{Mode, World};
use crate::math::{Vec2, vec2};

/// A field of four by three, with an oval of farmland in the middle.
pub(super) fn field(zombies: u32) -> Map {
    let unit = ((zombies as f32 * HORDE_TILES_EACH + HORDE_SPARE_TILES) / 12.0).sqrt();
    let columns = (unit * 4.0) as i32;
    let rows = (unit * 3.0) as i32;
    let start = Cell { x: columns / 2, y: rows / 2 }.centre();
    let mut map = Map { columns, rows, start, tiles: Vec::new(), crop_cells: Vec::new() };
    map.tiles = map.cells().map(|cell| tile(&map, cell)).collect();
    map
}

fn tile(map: &Map, cell: Cell) -> Tile {
    // Solid things stand in even columns and rows only, so they never close anything off.
    let has_room = cell.x % 2 == 0 && cell.y % 2 == 0 && remoteness(map, cell) > FORT_CLEARING;
    match cell.noise() % 64 {
        _ if cell.x % (map.columns - 1) == 0 || cell.y % (map.rows - 1) == 0 => Tile::Fence,
        _ if remoteness(map, cell) <= 1.0 => Tile::Farmland,
        0 if has_room => Tile::Tree,
        1 if has_room => Tile::Rock,
        2 | 3 if has_room => Tile::Grave,
        4 => Tile::Flowers,
        _ => Tile::Grass,
    }
}

/// How far out a cell is: 0 in the middle of the fort and 1 on its rim.
fn remoteness(map: &Map, cell: Cell) -> f32 {
    let tiles = (cell.centre() - map.start) / TILE;
    vec2(tiles.x / FORT_RADII.x, tiles.y / FORT_RADII.y).length()
}

impl World {
    pub(super) fn horde(zombies: u32, seed: u64) -> Self {
        let mut world = Self::empty(Mode::Horde(zombies), seed);
        world.grow_fort();
        world.scatter_zombies(zombies);
        world
    }

    /// A fence of sparks, poison and frost behind it, then guns, and healers round the farmer.
    fn grow_fort(&mut self) {
        for post in 0..FORT_SPARKS {
            let way = Vec2::from_angle(post as f32 * TAU / FORT_SPARKS as f32);
            let rim = vec2(way.x * (FORT_RADII.x - 0.6), way.y * (FORT_RADII.y - 0.6));
            self.plants.push(Plant::grown(Species::Spark, Cell::at(self.map.start + rim * TILE)));
        }
        for cell in self.map.cells().filter(|cell| (cell.x + cell.y) % 2 == 0) {
            let choices: &[Species] = match remoteness(&self.map, cell) {
                ..0.1 | 0.86.. => continue,
                ..0.32 => &[Species::Healer],
                ..0.6 => &[Species::Shooter, Species::Sniper, Species::Rapid],
                _ => &[Species::Poison, Species::Rapid, Species::Poison, Species::Frost],
            };
            if self.plants.iter().all(|plant| plant.cell != cell) {
                self.plants.push(Plant::grown(choices[self.plants.len() % choices.len()], cell));
            }
        }
    }

    /// One to a tile, in the order of the rows, so that neighbours are close in memory too.
    fn scatter_zombies(&mut self, zombies: u32) {
        let map = &self.map;
        let is_open = |&cell: &Cell| !map.is_solid(cell) && remoteness(map, cell) > FORT_CLEARING;
        let mut tiles_left = map.cells().filter(is_open).count() as u32;
        self.enemies.reserve_exact(zombies as usize);
        for cell in map.cells().filter(is_open) {
            if self.rng.below(tiles_left) < zombies - self.enemies.len() as u32 {
                let aside = vec2(self.rng.range(-1.0, 1.0), self.rng.range(-1.0, 1.0));
                let at = cell.centre() + aside * (TILE / 2.0 - WALL_GAP);
                let zombie = Enemy::new(Breed::Zombie, at, &mut self.rng);
                let is_warded = self.enemies.len().is_multiple_of(HORDE_WARDED_EVERY);
                let role = if is_warded { Role::Warded } else { Role::Loner };
                self.enemies.push(Enemy { activity: Activity::Walking, role, ..zombie });
            }
            tiles_left -= 1;
        }
    }
}
