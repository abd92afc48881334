//! What a world tells of itself in state lines.

use super::world::{Scene, World};
use crate::collide::Aabb;
use crate::engine::{Entity, Stat, Value};

/// In the order of `Breed::ALL` and `Crop::ALL`.
const ENEMY_KINDS: [&str; 6] = ["zombie", "brute", "skeleton", "werewolf", "slime", "knight"];
#[rustfmt::skip]
const PLANT_KINDS: [&str; 7] = [
    "plant_shooter", "plant_sniper", "plant_rapid", "plant_healer", "plant_poison", "plant_frost",
    "plant_spark",
];
const SEED_STATS: [&str; 7] = ["seed1", "seed2", "seed3", "seed4", "seed5", "seed6", "seed7"];

impl World {
    pub(super) fn stats(&self) -> Vec<Stat> {
        let (farmer, corner) = (&self.farmer, self.camera().corner);
        let mut stats = vec![
            ("day", self.calendar.day.into()),
            ("health", farmer.health.into()),
            ("level", farmer.level.into()),
            ("xp", farmer.xp.into()),
            ("kills", self.kills.into()),
            ("enemies", (self.enemies.len() as u32).into()),
            ("plants", (self.plants.len() as u32).into()),
            ("scene", self.scene_name().into()),
            ("days_survived", (self.calendar.day - 1).into()),
            ("chicken_ready", u32::from(!self.coop.called).into()),
            ("camera_x", Value::Number(corner.x.round() as i64)),
            ("camera_y", Value::Number(corner.y.round() as i64)),
            ("chosen_seed", (farmer.chosen as u32 + 1).into()),
        ];
        stats.extend(SEED_STATS.into_iter().zip(farmer.seeds.map(Value::from)));
        stats
    }

    fn scene_name(&self) -> &'static str {
        match self.scene {
            Scene::Play => "play",
            Scene::Cutscene(..) => "cutscene",
            Scene::Reward(_) => "reward",
        }
    }

    pub(super) fn entities(&self) -> Vec<Entity> {
        let mut all = Vec::new();
        let mut add = |kind, bounds: Aabb, at, hp| {
            let size = bounds.size();
            all.push(Entity {
                hp,
                w: size.x.round(),
                h: size.y.round(),
                ..Entity::new(kind, at, size)
            });
        };
        if self.farmer.health > 0 {
            add("player", self.farmer.bounds(), self.farmer.at, Some(self.farmer.health));
        }
        for plant in &self.plants {
            let kind = if plant.is_grown() { PLANT_KINDS[plant.crop as usize] } else { "seed" };
            add(kind, plant.bounds(), plant.at(), Some(plant.health));
        }
        for enemy in &self.enemies {
            add(ENEMY_KINDS[enemy.breed as usize], enemy.bounds(), enemy.at, Some(enemy.health));
        }
        for missile in &self.missiles {
            add(missile.crop.map_or("arrow", |_| "shot"), missile.bounds(), missile.at, None);
        }
        self.coop.running.iter().for_each(|hen| add("chicken", hen.bounds(), hen.at, None));
        all
    }
}
