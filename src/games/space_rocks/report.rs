//! What the game tells of itself in state lines.

use super::SpaceRocks;
use super::boss::Boss;
use super::enemy::Enemy;
use super::pickup::Pickup;
use super::rock::{Material, Rock};
use super::rules::{Defence, Mode};
use super::ship::Ship;
use super::shot::{Shot, Source};
use super::space::{Hazard, MIDDLE};
use crate::engine::{Column, Entity, Stat};
use crate::math::Vec2;

const KILLS: [&str; 4] = ["kills_1", "kills_2", "kills_3", "kills_4"];
/// In the order of [`Material`].
const ROCKS: [&str; 4] = ["rocks_stone", "rocks_ice", "rocks_explosive", "rocks_crushed"];

pub(super) fn stats(game: &SpaceRocks) -> Vec<Stat> {
    let mut stats = ship_stats(game);
    stats.extend([
        ("scene", game.scene.name().into()),
        ("accuracy", game.tally.aim.percent().into()),
        ("best_chain", game.tally.chain.best.into()),
        (Column::PLAY_TIME.stat, game.tally.play_ticks.into()),
    ]);
    if let Some(sector) = game.sector {
        stats.push(("sector", sector.number().into()));
        stats.push(("multiplier", game.bonus.multiplier.into()));
        stats.push(("bonus", game.bonus.points.into()));
        stats.extend(ROCKS.into_iter().zip(game.tally.rocks.map(Into::into)));
    }
    if game.options.mode == Mode::Duel {
        stats.push(("winner", game.winner().map_or(0, |seat| seat as u32 + 1).into()));
        stats.extend(KILLS.into_iter().zip(game.players.iter().map(|it| it.kills.into())));
    }
    stats
}

/// The first seat's ship stands for all. While it is away, these are those of the next one.
fn ship_stats(game: &SpaceRocks) -> Vec<Stat> {
    let ship = game.ship(0).unwrap_or(Ship::new(MIDDLE));
    let has_shield = game.rules.defence == Defence::Shield;
    vec![
        ("level", game.level.number.into()),
        ("lives", game.lives.into()),
        ("shield", if has_shield { ship.energy } else { ship.grace }.into()),
        ("cool_down", ship.cool_down.into()),
        ("jumps", if has_shield { 0 } else { ship.jumps }.into()),
    ]
}

pub(super) fn entities(game: &SpaceRocks) -> Vec<Entity> {
    let mut all: Vec<Entity> = game.ships().map(|(_, it)| ship(&it)).collect();
    all.extend(game.world.rocks.iter().map(rock));
    all.extend(
        game.world.saucer.map(|it| Entity::new(it.size.kind(), it.body.at, it.hull().size())),
    );
    all.extend(game.world.shots.iter().map(shot));
    all.extend(game.world.enemies.iter().filter(|it| it.is_solid()).map(enemy));
    all.extend(game.world.boss.iter().flat_map(boss));
    all.extend(game.star().map(|star| round("star", star.hazard())));
    all.extend(game.world.pickups.iter().map(pickup));
    all
}

fn ship(ship: &Ship) -> Entity {
    Entity { angle: Some(ship.angle), ..Entity::new("player", ship.body.at, ship.hull().size()) }
}

fn rock(rock: &Rock) -> Entity {
    let entity = Entity::new(rock.size.kind(), rock.body.at, rock.hull().size());
    Entity { material: Some(rock.material.name()), ..entity }
}

fn shot(shot: &Shot) -> Entity {
    let material = (shot.source == Source::Ice).then(|| Material::Ice.name());
    Entity { material, ..round(shot.kind(), shot.hazard()) }
}

fn enemy(enemy: &Enemy) -> Entity {
    let entity = round(enemy.kind.name(), enemy.hazard());
    Entity { hp: Some(enemy.health), angle: Some(enemy.angle), ..entity }
}

/// The whole mothership, and then each part that can be hurt now.
fn boss(boss: &Boss) -> Vec<Entity> {
    let health = boss.parts.iter().map(|part| part.health).sum();
    let whole = round("boss", Hazard { body: boss.body, radius: boss.reach() });
    let mut all = vec![Entity { hp: Some(health), ..whole }];
    for part in boss.parts.iter().filter(|part| boss.is_open(part)) {
        all.push(Entity { hp: Some(part.health), ..round("boss_part", boss.disc_of(part)) });
    }
    all
}

fn pickup(pickup: &Pickup) -> Entity {
    round(pickup.prize.kind(), pickup.disc())
}

fn round(kind: &'static str, disc: Hazard) -> Entity {
    Entity::new(kind, disc.body.at, Vec2::splat(2.0 * disc.radius))
}
