//! What can happen in a tick.

use super::rock::RockSize;
use super::saucer::SaucerSize;
use crate::math::Vec2;

/// Something that happened, with where. `points` are there when the player's shot did it.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Fire(Vec2),
    EnemyFire(SaucerSize, Vec2),
    RockDestroyed { size: RockSize, at: Vec2, points: Option<u32> },
    SaucerAnnounced(Vec2),
    SaucerAppeared,
    SaucerDestroyed { size: SaucerSize, at: Vec2, points: Option<u32> },
    PlayerDestroyed { at: Vec2, angle: f32 },
    Respawn(Vec2),
    Hyperspace { from: Vec2, to: Vec2 },
    HyperspaceReady,
    ExtraLife,
    LevelCleared,
    LevelStarted,
    Lose,
}

impl crate::engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Fire(_) => "fire",
            Self::EnemyFire(..) => "enemy_fire",
            Self::RockDestroyed { .. } => "rock_destroyed",
            Self::SaucerAnnounced(_) => "saucer_announced",
            Self::SaucerAppeared => "saucer_appeared",
            Self::SaucerDestroyed { .. } => "saucer_destroyed",
            Self::PlayerDestroyed { .. } => "player_destroyed",
            Self::Respawn(_) => "respawn",
            Self::Hyperspace { .. } => "hyperspace",
            Self::HyperspaceReady => "hyperspace_ready",
            Self::ExtraLife => "extra_life",
            Self::LevelCleared => "level_cleared",
            Self::LevelStarted => "level_started",
            Self::Lose => "lose",
        }
    }
}
