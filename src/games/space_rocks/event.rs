//! What can happen in a tick.

use super::enemy::EnemyKind;
use super::pickup::Prize;
use super::rock::{Material, RockSize};
use super::saucer::SaucerSize;
use crate::math::Vec2;

/// Something that happened, and where.
#[derive(Clone, Copy)]
pub(crate) enum Event {
    Ship(ShipEvent, Vec2),
    Rock(RockEvent, Vec2),
    Enemy(EnemyEvent, Vec2),
    Boss(BossEvent, Vec2),
    Run(RunEvent),
}

/// What a player's ship did, or what was done to it.
#[derive(Clone, Copy)]
pub(crate) enum ShipEvent {
    Fire {
        heading: Vec2,
    },
    DroneFire,
    /// A shot has hit something that it cannot hurt.
    ShotDeflected,
    Collected {
        prize: Prize,
        points: u32,
    },
    Hyperspace {
        from: Vec2,
    },
    HyperspaceReady,
    ShieldRaised,
    /// It has been knocked, and has come to no harm.
    Bounced,
    /// It has no jump or no energy left to answer the key with.
    DefenceEmpty,
    /// `killer` is the seat that has the kill in a duel.
    Destroyed {
        seat: usize,
        angle: f32,
        killer: Option<usize>,
    },
    Respawn,
}

/// What happened to a rock, or to something else adrift.
#[derive(Clone, Copy)]
pub(crate) enum RockEvent {
    /// `points` are there when a player did it.
    Destroyed {
        size: RockSize,
        material: Material,
        points: Option<u32>,
    },
    Arrived,
    Bounced,
    SteelPushed,
    FuseLit,
    Exploded {
        radius: f32,
    },
    /// The star has swallowed it.
    Burned,
    /// It has been taken away at the end of a level.
    Vanished,
    CanisterAppeared,
    CometAppeared,
}

/// What a saucer, a mine or a hunter did, or what was done to it.
#[derive(Clone, Copy)]
pub(crate) enum EnemyEvent {
    SaucerAnnounced,
    SaucerAppeared,
    SaucerFire(SaucerSize),
    /// `points` are there when a player did it.
    SaucerDestroyed {
        size: SaucerSize,
        points: Option<u32>,
    },
    Announced,
    Woke,
    /// A hunter or a mothership has fired.
    Fire,
    Hit,
    Destroyed {
        kind: EnemyKind,
        points: u32,
    },
}

/// What a mothership did, or what was done to it.
#[derive(Clone, Copy)]
pub(crate) enum BossEvent {
    Appeared,
    Charging,
    Attack,
    StarFlared,
    Hit,
    PartDestroyed { points: u32 },
    Destroyed { points: u32 },
}

/// A step in the course of a run.
#[derive(Clone, Copy)]
pub(crate) enum RunEvent {
    ExtraLife,
    LevelCleared,
    LevelStarted,
    SectorEntered,
    ChoiceMoved,
    Win,
    Lose,
}

impl crate::engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Ship(event, _) => event.name(),
            Self::Rock(event, _) => event.name(),
            Self::Enemy(event, _) => event.name(),
            Self::Boss(event, _) => event.name(),
            Self::Run(event) => event.name(),
        }
    }
}

impl ShipEvent {
    fn name(self) -> &'static str {
        match self {
            Self::Fire { .. } => "fire",
            Self::DroneFire => "drone_fire",
            Self::ShotDeflected => "shot_deflected",
            Self::Collected { .. } => "collected",
            Self::Hyperspace { .. } => "hyperspace",
            Self::HyperspaceReady => "hyperspace_ready",
            Self::ShieldRaised => "shield_raised",
            Self::Bounced => "bounced",
            Self::DefenceEmpty => "defence_empty",
            Self::Destroyed { .. } => "player_destroyed",
            Self::Respawn => "respawn",
        }
    }
}

impl RockEvent {
    fn name(self) -> &'static str {
        match self {
            Self::Destroyed { .. } => "rock_destroyed",
            Self::Arrived => "rock_arrived",
            Self::Bounced => "rocks_bounced",
            Self::SteelPushed => "steel_pushed",
            Self::FuseLit => "fuse_lit",
            Self::Exploded { .. } => "exploded",
            Self::Burned => "burned",
            Self::Vanished => "vanished",
            Self::CanisterAppeared => "canister_appeared",
            Self::CometAppeared => "comet_appeared",
        }
    }
}

impl EnemyEvent {
    fn name(self) -> &'static str {
        match self {
            Self::SaucerAnnounced => "saucer_announced",
            Self::SaucerAppeared => "saucer_appeared",
            Self::SaucerFire(_) | Self::Fire => "enemy_fire",
            Self::SaucerDestroyed { .. } => "saucer_destroyed",
            Self::Announced => "enemy_announced",
            Self::Woke => "enemy_woke",
            Self::Hit => "enemy_hit",
            Self::Destroyed { .. } => "enemy_destroyed",
        }
    }
}

impl BossEvent {
    fn name(self) -> &'static str {
        match self {
            Self::Appeared => "boss_appeared",
            Self::Charging => "boss_charging",
            Self::Attack => "boss_attack",
            Self::StarFlared => "star_flared",
            Self::Hit => "boss_hit",
            Self::PartDestroyed { .. } => "part_destroyed",
            Self::Destroyed { .. } => "boss_destroyed",
        }
    }
}

impl RunEvent {
    fn name(self) -> &'static str {
        match self {
            Self::ExtraLife => "extra_life",
            Self::LevelCleared => "level_cleared",
            Self::LevelStarted => "level_started",
            Self::SectorEntered => "sector_entered",
            Self::ChoiceMoved => "choice_moved",
            Self::Win => "win",
            Self::Lose => "lose",
        }
    }
}
