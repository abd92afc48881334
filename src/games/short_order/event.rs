//! What happens in Short Order, and where.

use super::dish::Dish;
use super::hazard::HazardKind;
use super::pickup::SideOrder;
use crate::engine;
use crate::math::Vec2;

/// A dish that a shot has destroyed.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Kill {
    pub(super) dish: Dish,
    pub(super) at: Vec2,
    pub(super) points: u32,
    /// How far sideways the shot had been steered, in pixels.
    pub(super) steered: f32,
}

/// Something that happened in a tick.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Event {
    RoundStart,
    /// Dishes have come in the course of a round.
    Serving,
    Fire(Vec2),
    LowEnergy,
    EnemyFire(Vec2),
    EnemyDestroyed(Kill),
    ShotsCollided(Vec2),
    ShotBlocked(Vec2),
    ShotReturned(Vec2),
    EnergyStolen(Vec2),
    EnergyRegained {
        at: Vec2,
        amount: u32,
    },
    PlayerDestroyed(Vec2),
    Respawn(Vec2),
    ExtraLife,
    HazardWarning(Vec2),
    HazardStruck {
        at: Vec2,
        kind: HazardKind,
    },
    Order(OrderEvent),
    Boss(BossEvent),
    LevelCleared,
    Win,
    Lose,
}

/// Something that happened to a ticket or its reward.
#[derive(Clone, Copy, Debug)]
pub(crate) enum OrderEvent {
    Printed,
    /// `count` is how many of the ticket's dishes have now been served.
    Served {
        at: Vec2,
        seat: usize,
        count: usize,
    },
    Filled {
        at: Vec2,
        points: u32,
    },
    Spoilt(Vec2),
    SideCaught {
        at: Vec2,
        side: SideOrder,
    },
    TipCaught {
        at: Vec2,
        points: u32,
    },
}

/// Something that a boss did or suffered.
#[derive(Clone, Copy, Debug)]
pub(crate) enum BossEvent {
    Appeared,
    WindUp(Vec2),
    Opened(Vec2),
    Hit {
        at: Vec2,
        points: u32,
    },
    /// It has lost a phase, which may be its last.
    PhaseLost(Vec2),
    Destroyed {
        at: Vec2,
        points: u32,
    },
}

impl engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::RoundStart => "round_start",
            Self::Serving => "serving",
            Self::Fire(_) => "fire",
            Self::LowEnergy => "low_energy",
            Self::EnemyFire(_) => "enemy_fire",
            Self::EnemyDestroyed(_) => "enemy_destroyed",
            Self::ShotsCollided(_) => "shots_collided",
            Self::ShotBlocked(_) => "shot_blocked",
            Self::ShotReturned(_) => "shot_returned",
            Self::EnergyStolen(_) => "energy_stolen",
            Self::EnergyRegained { .. } => "energy_regained",
            Self::PlayerDestroyed(_) => "player_destroyed",
            Self::Respawn(_) => "respawn",
            Self::ExtraLife => "extra_life",
            Self::HazardWarning(_) => "hazard_warning",
            Self::HazardStruck { .. } => "hazard_struck",
            Self::LevelCleared => "level_cleared",
            Self::Win => "win",
            Self::Lose => "lose",
            Self::Order(event) => event.name(),
            Self::Boss(event) => event.name(),
        }
    }
}

impl OrderEvent {
    fn name(&self) -> &'static str {
        match self {
            Self::Printed => "ticket_printed",
            Self::Served { .. } => "dish_served",
            Self::Filled { .. } => "ticket_filled",
            Self::Spoilt(_) => "ticket_spoilt",
            Self::SideCaught { .. } => "side_order_caught",
            Self::TipCaught { .. } => "tip_caught",
        }
    }
}

impl BossEvent {
    fn name(&self) -> &'static str {
        match self {
            Self::Appeared => "boss_appeared",
            Self::WindUp(_) => "boss_wind_up",
            Self::Opened(_) => "boss_opened",
            Self::Hit { .. } => "boss_hit",
            Self::PhaseLost(_) => "boss_phase_lost",
            Self::Destroyed { .. } => "boss_destroyed",
        }
    }
}
