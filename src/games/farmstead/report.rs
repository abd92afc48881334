//! What a world tells of itself in state lines.

use super::blasts::Blast;
use super::enemy::Enemy;
use super::missiles::Missile;
use super::plants::Plant;
use super::world::{Scene, World};
use crate::collide::Aabb;
use crate::engine::{Entity, Stat, Value};
use crate::math::Vec2;

/// In the order of `Breed::COMMON`, and of `Species`.
const ENEMY_KINDS: [&str; 8] =
    ["zombie", "brute", "skeleton", "werewolf", "slime", "knight", "mole", "lobber"];
#[rustfmt::skip]
const PLANT_KINDS: [&str; 11] = [
    "plant_shooter", "plant_sniper", "plant_rapid", "plant_healer", "plant_poison", "plant_frost",
    "plant_spark", "plant_hailpod", "plant_thunderhead", "plant_firethorn", "plant_bloodroot",
];
const SEED_STATS: [&str; 7] = ["seed1", "seed2", "seed3", "seed4", "seed5", "seed6", "seed7"];
const OFFER_STATS: [&str; 3] = ["offer1", "offer2", "offer3"];

impl World {
    pub(super) fn stats(&self) -> Vec<Stat> {
        let farmer = &self.farmer;
        let corner = self.camera().corner;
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
            ("chicken_ready", u32::from(self.hens_left() > 0).into()),
            ("camera_x", Value::Number(corner.x.round() as i64)),
            ("camera_y", Value::Number(corner.y.round() as i64)),
            ("chosen_seed", (farmer.chosen as u32 + 1).into()),
        ];
        stats.extend(SEED_STATS.into_iter().zip(farmer.seeds.map(Value::from)));
        stats.extend([("tools", farmer.tools.total().into()), ("harvest", farmer.harvest.into())]);
        if let Scene::Market(market) = self.scene {
            stats.extend(OFFER_STATS.into_iter().zip(market.offers.map(|it| it.spec().id.into())));
        }
        stats
    }

    fn scene_name(&self) -> &'static str {
        match self.scene {
            Scene::Play => "play",
            Scene::Cutscene(..) => "cutscene",
            Scene::Reward(_) | Scene::Market(_) => "reward",
            Scene::Finale(_) => "finale",
        }
    }

    pub(super) fn entities(&self) -> Vec<Entity> {
        let farmer = &self.farmer;
        let mut all = Vec::new();
        if farmer.health > 0 {
            all.push(Entity {
                hp: Some(farmer.health),
                ..entity("player", farmer.at, farmer.bounds())
            });
        }
        all.extend(self.plants.iter().map(plant));
        all.extend(self.enemies.iter().map(enemy));
        all.extend(self.missiles.iter().map(missile));
        all.extend(self.blasts.iter().filter(|it| it.is_hostile()).map(blast));
        all.extend(self.coop.running.iter().map(|hen| entity("chicken", hen.at, hen.bounds())));
        all.extend(self.standing_crops().map(|crop| Entity {
            hp: Some(crop.is_ripe().into()),
            ..entity("crop", crop.cell.centre(), crop.bounds())
        }));
        all
    }
}

fn entity(kind: &'static str, at: Vec2, bounds: Aabb) -> Entity {
    let size = bounds.size();
    Entity::new(kind, at, Vec2::new(size.x.round(), size.y.round()))
}

fn plant(plant: &Plant) -> Entity {
    let kind = if plant.is_grown() { PLANT_KINDS[plant.species as usize] } else { "seed" };
    let plain = entity(kind, plant.at(), plant.bounds());
    Entity { hp: Some(plant.health), tier: Some(plant.tier), ..plain }
}

fn enemy(enemy: &Enemy) -> Entity {
    let kind = ENEMY_KINDS.get(enemy.breed as usize).unwrap_or(&"boss");
    Entity { hp: Some(enemy.health), ..entity(kind, enemy.at, enemy.bounds()) }
}

fn missile(missile: &Missile) -> Entity {
    let kind = if missile.kind.is_hostile() { "arrow" } else { "shot" };
    entity(kind, missile.at, missile.bounds())
}

fn blast(blast: &Blast) -> Entity {
    entity("blast", blast.at, blast.area().bounds())
}
