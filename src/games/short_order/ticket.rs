//! Order tickets: what one asks for, and how it is kept within reach.

use serde::Serialize;

use super::dish::Dish;
use super::pickup::SideOrder;
use super::tuning::*;
use super::wave::{Enemy, Wave};
use crate::math::Rng;

/// How a ticket stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Standing {
    Open,
    Filled,
    Spoilt,
}

/// An order for three or four dishes.
#[derive(Clone, Debug, Serialize)]
pub(super) struct Ticket {
    pub(super) dishes: Vec<Dish>,
    /// How many of them have been shot.
    pub(super) served: usize,
    /// What filling it drops.
    pub(super) reward: SideOrder,
    pub(super) standing: Standing,
    /// Ticks since its standing last changed.
    pub(super) age: u32,
}

impl Ticket {
    /// A ticket for dishes that are on screen, if there are enough of them.
    pub(super) fn write(wave: &Wave, energy: u32, rng: &mut Rng) -> Option<Self> {
        let mut stock = stock(wave);
        stock.retain(Enemy::is_on_screen);
        let length = match stock.len() {
            count if count < *TICKET_DISHES.start() => return None,
            // Neither length may leave one or two dishes that no ticket can ask for.
            3 | 6 | 9 => *TICKET_DISHES.start(),
            4 | 5 | 8 => *TICKET_DISHES.end(),
            _ => TICKET_DISHES.start() + usize::from(rng.chance(0.5)),
        };
        let dishes = (0..length).filter_map(|_| take_one(&mut stock, rng)).collect();
        let offer = *rng.pick(&SideOrder::ALL)?;
        let reward = if energy <= HUNGRY_ENERGY { SideOrder::Refill } else { offer };
        Some(Self { dishes, served: 0, reward, standing: Standing::Open, age: 0 })
    }

    /// The dish that it asks for next, while it is open.
    pub(super) fn wanted(&self) -> Option<Dish> {
        self.dishes.get(self.served).copied().filter(|_| self.standing == Standing::Open)
    }

    pub(super) fn close(&mut self, standing: Standing) {
        self.standing = standing;
        self.age = 0;
    }

    /// Whether it has been closed for long enough to make way for the next.
    pub(super) fn is_done(&self) -> bool {
        match self.standing {
            Standing::Open => false,
            Standing::Filled => self.age >= FILLED_TICKS,
            Standing::Spoilt => self.age >= SPOILT_TICKS,
        }
    }

    /// Replaces any dish still to come of which the wave has run out. Returns false if there are
    /// too few left for that.
    pub(super) fn restock(&mut self, wave: &Wave, rng: &mut Rng) -> bool {
        let mut stock = stock(wave);
        let mut missing = Vec::new();
        for index in self.served..self.dishes.len() {
            match stock.iter().position(|enemy| enemy.dish == self.dishes[index]) {
                Some(found) => drop(stock.remove(found)),
                None => missing.push(index),
            }
        }
        for index in missing {
            let Some(dish) = take_one(&mut stock, rng) else { return false };
            self.dishes[index] = dish;
        }
        true
    }
}

/// The enemies that a ticket can ask for.
fn stock(wave: &Wave) -> Vec<Enemy> {
    wave.enemies.iter().filter(|enemy| enemy.dish.can_be_ordered()).copied().collect()
}

/// Takes an enemy out of the stock: if it can, one that none of the others hides or shields.
fn take_one(stock: &mut Vec<Enemy>, rng: &mut Rng) -> Option<Dish> {
    let covers = |front: &Enemy, back: &Enemy| {
        let is_in_the_way = front.at.y > back.at.y && (front.at.x - back.at.x).abs() < ENEMY_SIZE.x;
        is_in_the_way || front.can_shield(back)
    };
    let is_exposed = |&index: &usize| !stock.iter().any(|other| covers(other, &stock[index]));
    let all: Vec<usize> = (0..stock.len()).collect();
    let exposed: Vec<usize> = all.iter().copied().filter(is_exposed).collect();
    let index = *rng.pick(if exposed.is_empty() { &all } else { &exposed })?;
    Some(stock.remove(index).dish)
}
