//! What can happen in a tick, in either mode.

use super::figure::Figure;
use super::options::Craft;
use crate::engine;
use crate::math::Vec2;

/// Something that happened, and where.
#[derive(Clone, Copy)]
pub(super) enum Event {
    /// A ship has fired, with a weapon that has grown to `level`, from 1 to 5.
    Fire {
        craft: Craft,
        level: u32,
        at: Vec2,
    },
    EnemyFire(Report, Vec2),
    /// A shot has struck an enemy.
    Hit(Impact, Vec2),
    EnemyDestroyed(Kill),
    /// One bullet, or a laser, has struck a ship.
    PlayerHit(Vec2),
    Rammed {
        hearts: u32,
        at: Vec2,
    },
    HealthPowerUp {
        hearts: u32,
        at: Vec2,
    },
    /// `wreck` is where the ship was, unless an event has already told of its loss.
    Lose {
        wreck: Option<Vec2>,
    },

    // Only in the endless mode.
    Wave,
    /// A wave has brought dragons.
    DragonWarning,
    ShotPowerUp {
        burst: u32,
        at: Vec2,
    },

    // Only in the campaign.
    StageStarted,
    /// The rest has begun.
    Radio,
    LevelPowerUp {
        level: u32,
        at: Vec2,
    },
    /// A power-up that was not needed has paid points.
    SparePowerUp {
        points: u32,
        at: Vec2,
    },
    Graze(Vec2),
    BombCharged(Vec2),
    Bomb {
        at: Vec2,
        bullets: u32,
        points: u32,
    },
    ChainGrew {
        multiple: u32,
    },
    LaserLit(Vec2),
    ShipLost(Vec2),
    Revived(Vec2),
    BossWarning,
    BossAppeared,
    PatternStarted(Vec2),
    /// `bonus` is 0 if it took too long, or cost a heart.
    PatternCleared {
        at: Vec2,
        bonus: u32,
    },
    BossDestroyed {
        at: Vec2,
        points: u32,
    },
    /// The dying boss has blown apart.
    StageCleared(Vec2),
    Win,
}

/// How an enemy's gun sounds.
#[derive(Clone, Copy)]
pub(super) enum Report {
    Drip,
    Snap,
    Roar,
    Chime,
    /// A laser takes aim.
    Laser,
}

/// How a shot has landed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Impact {
    Wound,
    /// A wound in something hard.
    Shell,
    Fatal,
    /// It has done no harm.
    Blocked,
}

/// An enemy's end.
#[derive(Clone, Copy)]
pub(super) struct Kill {
    pub(super) figure: &'static Figure,
    pub(super) at: Vec2,
    pub(super) points: u32,
}

impl engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Fire { .. } => "fire",
            Self::EnemyFire(..) => "enemy_fire",
            Self::Hit(Impact::Blocked, _) => "blocked",
            Self::Hit(..) => "hit",
            Self::EnemyDestroyed(_) => "enemy_destroyed",
            Self::PlayerHit(_) => "player_hit",
            Self::Rammed { .. } => "rammed",
            Self::HealthPowerUp { .. } => "health_powerup",
            Self::ShotPowerUp { .. } | Self::LevelPowerUp { .. } => "shot_powerup",
            Self::Lose { .. } => "lose",
            Self::Wave => "wave",
            Self::DragonWarning => "dragon_warning",
            _ => self.campaign_name(),
        }
    }
}

impl Event {
    /// The name of an event that only the campaign has.
    fn campaign_name(&self) -> &'static str {
        match self {
            Self::StageStarted => "stage_started",
            Self::Radio => "rest",
            Self::SparePowerUp { .. } => "spare_powerup",
            Self::Graze(_) => "graze",
            Self::BombCharged(_) => "bomb_charged",
            Self::Bomb { .. } => "bomb",
            Self::ChainGrew { .. } => "chain_grew",
            Self::LaserLit(_) => "laser",
            Self::ShipLost(_) => "ship_lost",
            Self::Revived(_) => "revived",
            Self::BossWarning => "boss_warning",
            Self::BossAppeared => "boss_appeared",
            Self::PatternStarted(_) => "pattern_started",
            Self::PatternCleared { .. } => "pattern_cleared",
            Self::BossDestroyed { .. } => "boss_destroyed",
            Self::StageCleared(_) => "stage_cleared",
            Self::Win => "win",
            _ => unreachable!("`name` has named it"),
        }
    }
}
