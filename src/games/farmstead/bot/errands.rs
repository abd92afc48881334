//! Where the bot wants to be when it has nothing to sow.

use super::Style;
use crate::games::farmstead::enemy::{Breed, Enemy, Role};
use crate::games::farmstead::farmer::Facing;
use crate::games::farmstead::world::{Mode, World};
use crate::math::Vec2;

/// With fewer enemies than this, it leaves the fort for raiders and archers.
const CROWD: usize = 24;
/// With fewer than this, it goes out for the harvest.
const LULL: usize = 7;
/// How far from a foe's edge it likes to be, in pixels: inside its own reach, outside the foe's.
const FENCING_GAP: f32 = 26.0;

pub(super) fn errand(world: &World, style: &Style) -> Vec2 {
    let at = world.farmer.at;
    let urgent = world.enemies.iter().filter_map(|it| Some((urgency(world, style, it)?, it)));
    match urgent.min_by_key(|&(urgency, _)| urgency) {
        Some((_, foe)) if !foe.is_open_to_plants() || foe.breed == Breed::Lobber => {
            fence(world, foe)
        }
        foe => {
            let ripe =
                world.standing_crops().filter(|crop| crop.is_ripe()).map(|it| it.cell.centre());
            let crop = ripe.min_by_key(|crop| crop.distance(at) as u32);
            let is_free = world.enemies.len() < LULL && world.boss().is_none();
            let fight = foe.map(|(_, foe)| fence(world, foe));
            crop.filter(|_| is_free && !world.plants.is_empty())
                .or(fight)
                .unwrap_or(world.map.start)
        }
    }
}

/// How soon it should go for an enemy, lowest first, if it should at all.
fn urgency(world: &World, style: &Style, enemy: &Enemy) -> Option<u32> {
    let is_quiet = world.enemies.len() < CROWD;
    let is_survival = matches!(world.mode, Mode::Survival(_));
    let (leash, weight) = match (enemy.breed, enemy.role) {
        (_, Role::Archer(_)) => (f32::INFINITY, 0.2),
        (_, Role::Guard(_) | Role::Captain) => return None,
        _ if enemy.is_warded() && is_survival => (f32::INFINITY, 0.3),
        _ if world.plants.is_empty() => (f32::INFINITY, 1.0),
        (Breed::Mole, _) => (200.0, 0.3),
        (Breed::Lobber, _) if is_quiet => (f32::INFINITY, 0.4),
        (breed, _) if breed.is_boss() && is_quiet => (f32::INFINITY, 0.5),
        (Breed::Skeleton | Breed::Slime, _) if is_quiet => (3.0 * style.patrol, 0.6),
        _ => (style.patrol, 1.0),
    };
    let is_in_leash = enemy.at.distance(world.map.start) < leash;
    is_in_leash.then(|| (enemy.at.distance(world.farmer.at) * weight) as u32)
}

/// The place from which to strike a foe.
fn fence(world: &World, foe: &Enemy) -> Vec2 {
    let weapon = world.farmer.weapon();
    let gap =
        weapon.sling_range.map_or(FENCING_GAP, |range| range / 2.0) + foe.breed.stats().radius;
    // A thrust is narrow, and must be lined up.
    let away = world.farmer.at - foe.at;
    let is_narrow = weapon.size.y < weapon.size.x;
    let away = if is_narrow { Facing::along(away).unit() * gap } else { away.clamp_length(gap) };
    world.map.open_ground_near(foe.at + away)
}
