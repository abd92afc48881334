//! What Short Order tells of itself in state lines.

use super::ShortOrder;
use super::dish::Dish;
use super::pickup::{Pickup, Prize};
use super::round::Scene;
use super::tuning::*;
use super::wave::Enemy;
use crate::collide::Aabb;
use crate::engine::{Column, Entity, Stat};

pub(super) fn stats(game: &ShortOrder) -> Vec<Stat> {
    let (scene, time) = match game.scene {
        Scene::Ending { time, .. } => ("ending", time),
        Scene::Play | Scene::Cleared { .. } => ("play", game.ticks),
    };
    vec![
        ("level", game.round.number.into()),
        ("lives", game.lives().into()),
        ("energy", game.energy.into()),
        ("shots_fired", game.aim.fired.into()),
        ("accuracy", game.aim.percent().into()),
        (Column::PLAY_TIME.stat, (time as u32).into()),
        ("stage", game.place().stage().into()),
        ("multiplier", game.multiplier.into()),
        ("wanted", game.wanted().map_or("none", Dish::id).into()),
        ("scene", scene.into()),
    ]
}

pub(super) fn entities(game: &ShortOrder) -> Vec<Entity> {
    let flying = game.ships.iter().filter(|ship| ship.is_flying());
    let mut all: Vec<Entity> = flying.map(|it| Entity::new("player", it.at(), SHIP_SIZE)).collect();
    all.extend(game.wave.enemies.iter().map(enemy));
    all.extend(game.shots.iter().map(|shot| Entity::new("shot", shot.at, SHOT_SIZE)));
    all.extend(game.missiles.iter().map(|it| Entity::new("enemy_shot", it.at, ENEMY_SHOT_SIZE)));
    all.extend(game.hazards.iter().filter_map(|it| it.forecast(0)).map(|it| boxed("hazard", it)));
    all.extend(game.pickups.iter().map(pickup));
    if let Some(boss) = &game.boss {
        all.push(Entity { hp: Some(boss.total_health()), ..boxed("boss", boss.bounds()) });
        let open = boss.open_part(0);
        all.extend(open.map(|part| Entity::new("weak_point", boss.at(part), WEAK_POINT_SIZE)));
    }
    all
}

fn enemy(enemy: &Enemy) -> Entity {
    Entity { dish: Some(enemy.dish.id()), ..Entity::new("enemy", enemy.at, enemy.dish.size()) }
}

fn pickup(pickup: &Pickup) -> Entity {
    let kind = if pickup.prize == Prize::Tip { "tip" } else { "side_order" };
    Entity::new(kind, pickup.at, PICKUP_SIZE)
}

fn boxed(kind: &'static str, bounds: Aabb) -> Entity {
    Entity::new(kind, bounds.centre(), bounds.size())
}
