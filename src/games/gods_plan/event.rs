//! What can happen in a tick.

use super::course::DeathCause;
use super::party::PartyEvent;
use crate::engine;
use crate::math::Vec2;

/// Something that happened, with its place in the world if it has one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Jump(Vec2),
    Land(Vec2),
    Glued(Vec2),
    Piece(PieceEvent, Vec2),
    Chase(ChaseEvent, Vec2),
    /// The seconds until the race starts, down to 0.
    Countdown(u32),
    Died(Vec2, DeathCause),
    ShieldBroke(Vec2),
    MineBlew(Vec2),
    Shot(Vec2),
    BulletSpent(Vec2),
    Rumble(Vec2),
    Strike(Vec2),
    Emote(usize),
    /// One of the last seconds has gone.
    Hurry,
    Win(Vec2),
    Lose,
    Party(PartyEvent),
    Picked,
    Placed(Vec2),
    Removed(Vec2),
    Refused,
    /// The story has turned to this page.
    Page(u32),
}

impl engine::Event for Event {
    fn name(&self) -> &'static str {
        match self {
            Self::Jump(_) => "jump",
            Self::Land(_) => "land",
            Self::Glued(_) => "glued",
            Self::Piece(event, _) => event.name(),
            Self::Chase(event, _) => event.name(),
            Self::Countdown(_) => "countdown",
            Self::Died(..) => "runner_died",
            Self::ShieldBroke(_) => "shield_broke",
            Self::MineBlew(_) => "explosion",
            Self::Shot(_) => "turret_fire",
            Self::BulletSpent(_) => "bullet_spent",
            Self::Rumble(_) => "lightning_warning",
            Self::Strike(_) => "lightning_strike",
            Self::Emote(_) => "emote",
            Self::Hurry => "hurry",
            Self::Win(_) => "win",
            Self::Lose => "lose",
            Self::Party(event) => event.name(),
            Self::Picked => "pick",
            Self::Placed(_) => "place",
            Self::Removed(_) => "remove",
            Self::Refused => "refuse",
            Self::Page(_) => "page",
        }
    }
}

/// What a runner has done to a harmless piece.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum PieceEvent {
    Sprung,
    /// A crumbling block has been stood on.
    Cracked,
    Crumbled,
    Coffee,
}

impl PieceEvent {
    fn name(self) -> &'static str {
        match self {
            Self::Sprung => "spring",
            Self::Cracked => "crack",
            Self::Crumbled => "crumble",
            Self::Coffee => "coffee",
        }
    }
}

/// What God does in a chase.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum ChaseEvent {
    GodAppeared,
    HaloThrown,
    FistLanded,
    /// A runner has outrun Him.
    GodBeaten,
}

impl ChaseEvent {
    fn name(self) -> &'static str {
        match self {
            Self::GodAppeared => "boss_appeared",
            Self::HaloThrown => "halo_thrown",
            Self::FistLanded => "fist_landed",
            Self::GodBeaten => "boss_destroyed",
        }
    }
}

/// Where a tick puts its events and requests.
pub(super) type Outbox = engine::Outbox<Event>;
