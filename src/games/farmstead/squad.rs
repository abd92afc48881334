//! Day 5's squad: archers that ring the farmer, a guard before each, and a knight who avenges them.
//!
//! Plants cannot harm any of them. A guard loses its ward with its archer, and the knight with the
//! last archer.

use std::f32::consts::TAU;

use super::behaviour::Plan;
use super::enemy::{Breed, Enemy, Role};
use super::map::Map;
use super::tuning::*;
use super::world::World;
use crate::math::Vec2;

/// Where the living archers are, by post.
pub(super) struct Squad {
    archers: [Option<Vec2>; SQUAD_POSTS],
}

impl Squad {
    pub(super) fn muster(enemies: &[Enemy]) -> Self {
        let mut archers = [None; SQUAD_POSTS];
        for enemy in enemies {
            if let Role::Archer(post) = enemy.role {
                archers[usize::from(post)] = Some(enemy.at);
            }
        }
        Self { archers }
    }

    /// Makes a loner of a guard whose archer is dead, and of a knight who has none left.
    pub(super) fn dismiss_if_broken(&self, enemy: &mut Enemy) {
        let is_broken = match enemy.role {
            Role::Guard(post) => self.archers[usize::from(post)].is_none(),
            Role::Captain => self.archers.iter().all(Option::is_none),
            _ => false,
        };
        if is_broken {
            enemy.role = Role::Loner;
        }
    }

    /// What its role tells an enemy to do.
    pub(super) fn orders(&self, enemy: &Enemy, farmer: Vec2, map: &Map) -> Option<Plan> {
        let can_attack =
            || enemy.pause == 0 && enemy.at.distance(farmer) <= enemy.breed.stats().reach;
        let place = match enemy.role {
            Role::Loner | Role::Practice | Role::Warded | Role::Minion => return None,
            Role::Archer(post) => return Some(archer_orders(enemy, post, farmer, map)),
            Role::Captain if self.is_threatened(farmer)? => return avenge(enemy, farmer),
            Role::Captain => farmer + (enemy.at - farmer).normalized() * CHARGE_RANGE,
            Role::Guard(post) => {
                let archer = self.archers[usize::from(post)]?;
                archer + ((farmer - archer) / 2.0).clamp_length(GUARD_GAP)
            }
        };
        Some(if can_attack() { Plan::Attack } else { take_up(enemy, map.open_ground_near(place)) })
    }

    /// Whether the farmer is closing on an archer, if there are any.
    fn is_threatened(&self, farmer: Vec2) -> Option<bool> {
        let is_near = self.archers.iter().flatten().map(|at| at.distance(farmer) < SQUAD_ALARM);
        is_near.reduce(|a, b| a || b)
    }
}

/// The unit vector from the farmer to a post of the ring.
fn bearing(post: u8) -> Vec2 {
    Vec2::from_angle((f32::from(post) + 0.5) * TAU / SQUAD_POSTS as f32)
}

/// It shoots from a safe distance, and between shots goes back to its post. Cornered, it fights.
fn archer_orders(archer: &Enemy, post: u8, farmer: Vec2, map: &Map) -> Plan {
    let distance = archer.at.distance(farmer);
    let is_pressed = distance < SQUAD_ALARM;
    let way = if is_pressed { (archer.at - farmer).normalized() } else { bearing(post) };
    let plan = take_up(archer, map.open_ground_near(farmer + way * SQUAD_RING));
    let is_fleeing = is_pressed && matches!(plan, Plan::Walk(..));
    let can_shoot = archer.pause == 0 && distance <= archer.breed.stats().reach;
    if can_shoot && !is_fleeing { Plan::Attack } else { plan }
}

fn avenge(knight: &Enemy, farmer: Vec2) -> Option<Plan> {
    let in_range = knight.at.distance(farmer) <= CHARGE_SPEED * CHARGE_TICKS as f32;
    (knight.pause == 0 && in_range).then_some(Plan::Charge)
}

fn take_up(enemy: &Enemy, place: Vec2) -> Plan {
    if enemy.at.distance(place) > POST_SLACK { Plan::Walk(place, SQUAD_SPEED) } else { Plan::Stand }
}

impl World {
    /// The squad rises all round the farmer.
    pub(super) fn raise_squad(&mut self) {
        for post in 0..SQUAD_POSTS as u8 {
            self.enlist(Breed::Skeleton, Role::Archer(post), bearing(post) * SQUAD_ARRIVAL);
            let before_it = bearing(post) * (SQUAD_ARRIVAL - GUARD_GAP);
            self.enlist(Breed::Brute, Role::Guard(post), before_it);
        }
        self.enlist(Breed::Knight, Role::Captain, Vec2::new(SQUAD_ARRIVAL, 0.0));
    }

    /// Where the fence leaves no room at `offset` from the farmer, it rises on another side.
    fn enlist(&mut self, breed: Breed, role: Role, offset: Vec2) {
        let farmer = self.farmer.at;
        let sides = [0.0, 0.25, -0.25, 0.5].map(|turn| offset.rotated(turn * TAU));
        let places = sides.map(|offset| self.map.open_ground_near(farmer + offset));
        let roomy = places.into_iter().find(|at| at.distance(farmer) >= SQUAD_RING);
        let enemy = Enemy::new(breed, roomy.unwrap_or(places[3]), &mut self.rng);
        self.enemies.push(Enemy { role, ..enemy.toughened(SQUAD_TOUGHNESS) });
    }
}
