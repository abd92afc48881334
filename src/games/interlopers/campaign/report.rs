//! What the campaign tells of itself in state lines.

use super::Campaign;
use super::boss::Act;
use super::bullet::{LASER_LENGTH, LASER_RADIUS, Laser};
use super::progress::Scene;
use crate::engine::{Entity, Stat};
use crate::games::interlopers::accuracy;
use crate::games::interlopers::tuning::{SHIP_SIZE, SHOT_SIZE};
use crate::math::{Vec2, vec2};

/// `health` and `bombs` are those of all the ships together.
pub(super) fn stats(game: &Campaign) -> Vec<Stat> {
    let tally = &game.tally;
    let is_ending = matches!(game.progress.scene, Scene::Ending(_));
    let health: u32 = game.players.iter().map(|player| player.ship.health).sum();
    let bombs: u32 = game.players.iter().map(|player| player.bombs.stock).sum();
    vec![
        ("scene", if is_ending { "ending" } else { "play" }.into()),
        ("stage", game.progress.number().into()),
        ("pattern", game.boss.as_ref().map_or(0, |boss| boss.phase as u32 + 1).into()),
        ("health", health.into()),
        ("bombs", bombs.into()),
        ("level", game.level.into()),
        ("graze", tally.graze.into()),
        ("chain", tally.chain.kills.into()),
        ("best_chain", tally.chain.best.into()),
        ("bonuses", tally.bonuses.into()),
        ("shots_fired", tally.shots_fired.into()),
        ("shots_hit", tally.shots_hit.into()),
        ("shot_powerups", tally.shot_powerups.into()),
        ("accuracy", accuracy(tally.shots_hit, tally.shots_fired).into()),
        ("kills", tally.kills.into()),
    ]
}

pub(super) fn entities(game: &Campaign) -> Vec<Entity> {
    let living = |kind, at, size, hp| Entity { hp: Some(hp), ..Entity::new(kind, at, size) };
    let mut all = Vec::new();
    for ship in game.players.iter().map(|player| &player.ship) {
        all.push(living("player", ship.at, SHIP_SIZE, ship.health));
    }
    for boss in game.boss.iter().filter(|boss| boss.act != Act::Dying) {
        all.push(living("boss", boss.at, boss.spec.size, boss.health()));
    }
    for enemy in game.enemies.iter().filter(|enemy| enemy.age >= 0) {
        let kind = enemy.breed.kind;
        all.push(living(kind.name(), enemy.at, kind.size(), enemy.health));
    }
    all.extend(game.shots.iter().map(|shot| Entity::new("shot", shot.at, SHOT_SIZE)));
    for circle in game.bullets.iter().map(|bullet| bullet.circle()) {
        all.push(Entity::new("enemy_shot", circle.centre, Vec2::splat(2.0 * circle.radius)));
    }
    all.extend(game.lasers.iter().map(beam));
    all.extend(game.powerups.iter().map(|powerup| powerup.entity()));
    all
}

/// A laser as a long box, turned by its angle about its middle.
fn beam(laser: &Laser) -> Entity {
    let kind = if laser.is_burning() { "laser" } else { "laser_warning" };
    let angle = laser.heading_at(laser.age);
    let middle = laser.at + Vec2::from_angle(angle) * (LASER_LENGTH / 2.0);
    Entity {
        angle: Some(angle),
        ..Entity::new(kind, middle, vec2(LASER_LENGTH, 2.0 * LASER_RADIUS))
    }
}
