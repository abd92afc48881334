//! What an enemy is. What it does is in `behaviour`, `squad` and `crowd`.

use serde::Serialize;

use super::event::{Event, Harm, Out};
use super::tuning::{BREEDS, BreedStats, CHARGE_SPEED, FLASH_TICKS, LIGHT_RADIUS};
use crate::collide::Aabb;
use crate::math::{Rng, Vec2};

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(crate) enum Breed {
    Zombie,
    Brute,
    Skeleton,
    Werewolf,
    Slime,
    Knight,
}

impl Breed {
    pub(super) const ALL: [Self; 6] =
        [Self::Zombie, Self::Brute, Self::Skeleton, Self::Werewolf, Self::Slime, Self::Knight];

    pub(super) fn stats(self) -> &'static BreedStats {
        &BREEDS[self as usize]
    }
}

/// What an enemy is busy with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Doing {
    Rising,
    Standing,
    Walking,
    Attacking,
    WindingUp,
    Charging,
}

/// Whose orders an enemy follows.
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
}

/// One of the undead. Its timers are in ticks.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Enemy {
    pub(super) breed: Breed,
    pub(super) role: Role,
    /// Picks its clothes and puts it out of step with the others.
    pub(super) look: u8,
    pub(super) at: Vec2,
    /// The unit vector of the way that it faces and charges.
    pub(super) heading: Vec2,
    /// The speed at which it is being knocked back.
    pub(super) shove: Vec2,
    pub(super) health: u32,
    pub(super) doing: Doing,
    /// How long it has been rising, attacking, winding up or charging.
    pub(super) busy: u32,
    /// These three count down to 0: until it may attack, is no longer white, and is no longer slow.
    pub(super) pause: u32,
    pub(super) flash: u32,
    pub(super) chill: u32,
}

impl Enemy {
    /// One that is about to climb out of the ground.
    pub(super) fn new(breed: Breed, at: Vec2, rng: &mut Rng) -> Self {
        Self {
            breed,
            role: Role::Loner,
            look: rng.next_u32() as u8,
            at,
            heading: Vec2::ZERO,
            shove: Vec2::ZERO,
            health: breed.stats().health,
            doing: Doing::Rising,
            busy: 0,
            pause: 0,
            flash: 0,
            chill: 0,
        }
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, Vec2::splat(2.0 * self.breed.stats().radius))
    }

    pub(super) fn begin(&mut self, doing: Doing) {
        (self.doing, self.busy) = (doing, 0);
    }

    /// Takes health and knocks it back: the larger it is, the less. A dead one is left alone.
    pub(super) fn hurt(&mut self, damage: u32, shove: Vec2, harm: Harm, out: &mut Out) {
        if self.health == 0 {
            return;
        }
        let lightness = (LIGHT_RADIUS / self.breed.stats().radius).min(1.0);
        self.shove = (self.shove + shove * lightness).clamp_length(CHARGE_SPEED);
        (self.health, self.flash) = (self.health.saturating_sub(damage), FLASH_TICKS);
        out.emit(Event::EnemyHit(self.breed, self.at, harm));
    }
}
