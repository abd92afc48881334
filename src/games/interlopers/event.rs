//! What can happen in a tick.

use super::enemy::{Aim, Species};
use crate::engine;
use crate::math::Vec2;

/// Something that happened, and where.
#[derive(Clone)]
pub(super) enum Event {
    Wave,
    /// A wave has brought dragons.
    DragonWarning,
    Fire,
    EnemyFire(Aim, Vec2),
    /// A shot has struck an enemy, which may have survived it.
    Hit {
        species: Species,
        at: Vec2,
        is_fatal: bool,
    },
    EnemyDestroyed(Species, Vec2),
    /// One bullet has struck the ship.
    PlayerHit,
    Rammed {
        hearts: u32,
    },
    HealthPowerUp {
        hearts: u32,
    },
    ShotPowerUp,
    Lose,
}

impl engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Wave => "wave",
            Self::DragonWarning => "dragon_warning",
            Self::Fire => "fire",
            Self::EnemyFire(..) => "enemy_fire",
            Self::Hit { .. } => "hit",
            Self::EnemyDestroyed(..) => "enemy_destroyed",
            Self::PlayerHit => "player_hit",
            Self::Rammed { .. } => "rammed",
            Self::HealthPowerUp { .. } => "health_powerup",
            Self::ShotPowerUp => "shot_powerup",
            Self::Lose => "lose",
        }
    }
}
