//! The choice of which enemy fires, and when.

use serde::Serialize;

use super::tuning::*;
use super::wave::{Enemy, EnemyId, Wave};
use crate::math::{Rng, Vec2, vec2};

/// Where a gunner's shots go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Aim {
    Down,
    AtShip,
}

/// One turn to fire, which passes from enemy to enemy. A round may have several.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Gunner {
    pub(super) aim: Aim,
    /// Whether it fires even when every enemy is low or out of sight.
    insists: bool,
    /// Ticks until its next shot.
    pub(super) reload: u32,
    /// The enemy that is about to fire.
    pub(super) enemy: Option<EnemyId>,
}

impl Gunner {
    /// The gunners of a round. Every second one aims.
    pub(super) fn crew(count: u32, rng: &mut Rng) -> Vec<Self> {
        let gunner = |index: u32| Self {
            aim: if index.is_multiple_of(2) { Aim::Down } else { Aim::AtShip },
            insists: false,
            // A tick more, because the round's first tick already counts it down.
            reload: reload_time(rng).max(ENEMY_RELOAD_TICKS.start() + 1),
            enemy: None,
        };
        (0..count).map(gunner).collect()
    }

    /// Makes it fire on time, from wherever the enemies are.
    pub(super) fn insist(&mut self) {
        self.insists = true;
    }

    /// How near it is to firing, from 0 to 1.
    pub(super) fn charge(&self) -> f32 {
        1.0 - self.reload as f32 / ENEMY_WARNING_TICKS as f32
    }

    /// Counts down to the next shot, and returns where it starts when it is due. The enemy is
    /// chosen early, so that it can glow as a warning, and again if it dies meanwhile.
    pub(super) fn fire(&mut self, wave: &Wave, rng: &mut Rng) -> Option<Vec2> {
        self.reload = self.reload.saturating_sub(1);
        if self.reload > ENEMY_WARNING_TICKS {
            return None;
        }
        let chosen = self.enemy.and_then(|id| wave.find(id));
        if chosen.is_none() && !self.insists {
            self.reload = ENEMY_WARNING_TICKS;
        }
        let enemy = chosen.or_else(|| self.choose(wave, rng))?;
        if self.reload > 0 {
            self.enemy = Some(enemy.id);
            return None;
        }
        self.enemy = None;
        self.reload = reload_time(rng);
        Some(enemy.at + vec2(0.0, ENEMY_SIZE.y / 2.0))
    }

    /// An enemy that will be in plain sight and well above the ship when it fires.
    fn choose<'a>(&self, wave: &'a Wave, rng: &mut Rng) -> Option<&'a Enemy> {
        let is_fair = |enemy: &&Enemy| {
            let at = wave.forecast(enemy, self.reload);
            SHIP_RANGE.contains(&at.x) && (0.0..LOWEST_GUNNER_Y).contains(&at.y)
        };
        let fair: Vec<&Enemy> = wave.enemies.iter().filter(is_fair).collect();
        if fair.is_empty() && self.insists {
            rng.pick(&wave.enemies)
        } else {
            rng.pick(&fair).copied()
        }
    }
}

fn reload_time(rng: &mut Rng) -> u32 {
    rng.between(*ENEMY_RELOAD_TICKS.start() as i32, *ENEMY_RELOAD_TICKS.end() as i32) as u32
}
