//! One level's enemies, and the choice of which of them fires and when.

use serde::Serialize;

use super::patterns::Dish;
use super::tuning::*;
use crate::math::{Rng, Vec2, vec2};

/// A living enemy.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Enemy {
    /// Its place in the pattern, from 0 to 19.
    pub(super) slot: usize,
    pub(super) at: Vec2,
}

/// The enemies of a level.
#[derive(Clone, Serialize)]
pub(super) struct Wave {
    /// From 1.
    pub(super) level: u32,
    /// In ticks.
    pub(super) age: u32,
    pub(super) enemies: Vec<Enemy>,
    /// Ticks until the next enemy shot.
    pub(super) reload: u32,
    /// The slot of the enemy that is about to fire.
    pub(super) gunner: Option<usize>,
}

impl Wave {
    pub(super) fn new(level: u32, rng: &mut Rng) -> Self {
        let place = |slot| Enemy { slot, at: Dish::of_level(level).position(slot, 0.0) };
        let enemies = (0..ENEMIES_A_WAVE).map(place).collect();
        // A tick more, because the wave's first tick already counts it down.
        let reload = reload_time(rng).max(ENEMY_RELOAD_TICKS.start() + 1);
        Self { level, age: 0, enemies, reload, gunner: None }
    }

    pub(super) fn dish(&self) -> Dish {
        Dish::of_level(self.level)
    }

    /// How much faster than the first lap of the menu this wave is.
    pub(super) fn tempo(&self) -> f32 {
        let laps = (self.level - 1) / Dish::MENU.len() as u32;
        (1.0 + TEMPO_A_LAP * laps as f32).min(TOP_TEMPO)
    }

    pub(super) fn shot_speed(&self) -> f32 {
        ENEMY_SHOT_SPEED * self.tempo()
    }

    /// Where the enemy in `slot` will be in `ticks` ticks.
    pub(super) fn forecast(&self, slot: usize, ticks: u32) -> Vec2 {
        self.dish().position(slot, (self.age + ticks) as f32 * self.tempo())
    }

    pub(super) fn advance(&mut self) {
        self.age += 1;
        for index in 0..self.enemies.len() {
            self.enemies[index].at = self.forecast(self.enemies[index].slot, 0);
        }
    }

    /// Counts down to the next shot, and returns where it starts when it is due. The gunner is
    /// chosen early, so that it can glow as a warning, and again if it dies meanwhile.
    pub(super) fn fire(&mut self, rng: &mut Rng) -> Option<Vec2> {
        self.reload = self.reload.saturating_sub(1);
        if self.reload > ENEMY_WARNING_TICKS {
            return None;
        }
        let chosen = self.enemies.iter().find(|enemy| Some(enemy.slot) == self.gunner).copied();
        let gunner = chosen.or_else(|| self.choose_gunner(rng))?;
        self.gunner = (self.reload > 0).then_some(gunner.slot);
        (self.reload == 0).then(|| {
            self.reload = reload_time(rng);
            gunner.at + vec2(0.0, ENEMY_SIZE.y / 2.0)
        })
    }

    /// One that will be in plain sight and well above the ship when it fires, or else any.
    fn choose_gunner(&self, rng: &mut Rng) -> Option<Enemy> {
        let mut fair = self.enemies.clone();
        fair.retain(|enemy| {
            let at = self.forecast(enemy.slot, self.reload);
            SHIP_RANGE.contains(&at.x) && (0.0..LOWEST_GUNNER_Y).contains(&at.y)
        });
        rng.pick(if fair.is_empty() { &self.enemies } else { &fair }).copied()
    }
}

fn reload_time(rng: &mut Rng) -> u32 {
    rng.between(*ENEMY_RELOAD_TICKS.start() as i32, *ENEMY_RELOAD_TICKS.end() as i32) as u32
}
