//! What an enemy is. What it does is in `behaviour`, `squad`, `raiders`, `boss_fight` and `crowd`.

use serde::Serialize;

use super::damage::Source;
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Rng, Vec2};

/// A kind of enemy. The bosses come last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Breed {
    Zombie,
    Brute,
    Skeleton,
    Werewolf,
    Slime,
    Knight,
    Mole,
    Lobber,
    GourdKing,
    Thresher,
    CometLich,
}

impl Breed {
    /// Those that waves are made of.
    pub(super) const COMMON: [Self; 8] = [
        Self::Zombie,
        Self::Brute,
        Self::Skeleton,
        Self::Werewolf,
        Self::Slime,
        Self::Knight,
        Self::Mole,
        Self::Lobber,
    ];

    pub(super) fn stats(self) -> &'static BreedStats {
        &BREEDS[self as usize]
    }
}

/// What an enemy is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Activity {
    Rising,
    Standing,
    Walking,
    Attacking,
    WindingUp,
    Charging,
    /// A mole, underground.
    Burrowing,
    /// A boss, between two phases.
    Roaring,
    /// A boss that is beaten.
    Dying,
}

/// An enemy's part in the fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Role {
    Loner,
    /// Waits in the tutorial until the farmer comes close.
    Practice,
    /// The squad's archer at this post of the ring, and its guard.
    Archer(u8),
    Guard(u8),
    /// The squad's knight.
    Captain,
    /// One of the horde that plants cannot harm.
    Warded,
    /// Raised by a boss, and so worth nothing.
    Minion,
}

/// One of the undead. Its timers are in ticks.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Enemy {
    pub(super) breed: Breed,
    pub(super) role: Role,
    /// Picks its clothes and puts it out of step with the others.
    pub(super) look: u8,
    /// How many moves a boss has made in this phase.
    pub(super) turn: u8,
    pub(super) at: Vec2,
    /// The unit vector of the way that it faces and charges.
    pub(super) heading: Vec2,
    /// The speed at which it is being knocked back.
    pub(super) shove: Vec2,
    pub(super) health: u32,
    pub(super) full_health: u32,
    pub(super) activity: Activity,
    /// How long it has been at its activity, unless that is standing, walking or burrowing.
    pub(super) busy: u32,
    /// Counts down to when it may attack.
    pub(super) pause: u32,
    /// These count down to when it is no longer white, slow, still, and easier to hurt.
    pub(super) flash: u32,
    pub(super) chill: u32,
    pub(super) stunned: u32,
    pub(super) frail: u32,
}

impl Enemy {
    /// One that is about to climb out of the ground.
    pub(super) fn new(breed: Breed, at: Vec2, rng: &mut Rng) -> Self {
        Self {
            breed,
            role: Role::Loner,
            look: rng.next_u32() as u8,
            turn: 0,
            at,
            heading: Vec2::ZERO,
            shove: Vec2::ZERO,
            health: breed.stats().health,
            full_health: breed.stats().health,
            activity: Activity::Rising,
            busy: 0,
            pause: 0,
            flash: 0,
            chill: 0,
            stunned: 0,
            frail: 0,
        }
    }

    /// The same, with this percentage of its health.
    pub(super) fn toughened(self, percent: u32) -> Self {
        let health = self.full_health * percent / 100;
        Self { health, full_health: health, ..self }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, Vec2::splat(2.0 * self.breed.stats().radius))
    }

    /// The experience and the points for killing it.
    pub(super) fn worth(&self) -> u32 {
        if self.role == Role::Minion { 0 } else { self.breed.stats().worth }
    }

    pub(super) fn is_in_squad(&self) -> bool {
        matches!(self.role, Role::Archer(_) | Role::Guard(_) | Role::Captain)
    }

    /// Whether a ward keeps plants from harming it.
    pub(super) fn is_warded(&self) -> bool {
        self.is_in_squad()
            || self.role == Role::Warded
            || self.boss_phase().is_some_and(|phase| phase.is_warded)
    }

    /// The percentage by which it is hurt more than usual.
    pub(super) fn frailty(&self) -> u32 {
        let is_exposed = self.boss_phase().is_some_and(|phase| phase.is_warded);
        u32::from(self.frail > 0) * FRAIL_PERCENT + u32::from(is_exposed) * EXPOSED_PERCENT
    }

    /// Whether anything can harm it now.
    pub(super) fn is_vulnerable(&self) -> bool {
        let is_on_show =
            matches!(self.activity, Activity::Rising | Activity::Roaring | Activity::Dying);
        self.health > 0 && !(is_on_show && self.breed.is_boss())
    }

    pub(super) fn is_open_to_plants(&self) -> bool {
        self.is_vulnerable() && self.activity != Activity::Burrowing && !self.is_warded()
    }

    pub(super) fn is_open_to(&self, source: Source) -> bool {
        match source {
            // The hen comes by itself, and would win the horde for a farmer who does nothing.
            Source::Hen if self.role == Role::Warded => false,
            _ if source.is_from_plants() => self.is_open_to_plants(),
            _ => self.is_vulnerable(),
        }
    }

    pub(super) fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.busy = 0;
    }

    /// Knocks it back: the larger it is, the less. Nothing moves a boss.
    pub(super) fn push(&mut self, shove: Vec2) {
        if !self.breed.is_boss() {
            let lightness = (LIGHT_RADIUS / self.breed.stats().radius).min(1.0);
            self.shove = (self.shove + shove * lightness).clamp_length(CHARGE_SPEED);
        }
    }

    /// Answers a blow: it flashes and is knocked back, and a mole is driven up.
    pub(super) fn recoil(&mut self, shove: Vec2) {
        self.push(shove);
        self.flash = FLASH_TICKS;
        if self.activity == Activity::Burrowing {
            self.begin(Activity::Rising);
        }
    }

    /// Holds it still for some ticks, unless it is a boss.
    pub(super) fn stun(&mut self, ticks: u32) {
        if !self.breed.is_boss() {
            self.stunned = self.stunned.max(ticks);
        }
    }
}
