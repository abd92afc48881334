//! God in person, who follows the leader through a level with `chase = true` and attacks him.
//! Play and the solver both use this.

use serde::Serialize;

use super::course::{DeathCause, bolt};
use super::level::{Level, standing_box};
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

/// What God attacks with: one for each third of the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Weapon {
    /// It lands ahead of the leader, who must slow down.
    Bolt,
    /// It skims the ground from behind, and must be jumped.
    Halo,
    /// It lands on a leader who does not keep running.
    Fist,
}

/// One attack, from its warning on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Attack {
    pub(super) weapon: Weapon,
    /// Where a bolt or the fist lands, or where the halo sets off.
    pub(super) at: Vec2,
    /// When the warning ends.
    pub(super) strikes: u32,
}

impl Attack {
    /// What it will touch first, or touches at this time.
    pub(super) fn area(&self, level: &Level, clock: u32) -> Aabb {
        match self.weapon {
            Weapon::Bolt => standing_box(self.at, vec2(BOLT_WIDTH, self.at.y)),
            Weapon::Fist => standing_box(self.at, vec2(FIST_WIDTH, self.at.y)),
            Weapon::Halo => {
                let flown = clock.saturating_sub(self.strikes) as f32 * HALO_SPEED;
                Aabb::centred(self.at + vec2(level.heading() * flown, 0.0), HALO_SIZE)
            }
        }
    }

    pub(super) fn is_striking(&self, clock: u32) -> bool {
        let ticks = if self.weapon == Weapon::Halo { HALO_TICKS } else { BOLT_TICKS };
        (self.strikes..self.strikes + ticks).contains(&clock)
    }
}

/// Where God is, and what He is doing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub(super) struct Chase {
    /// The x of His front. All that is behind it dies.
    pub(super) front: f32,
    /// The height of the ground that the leader last stood on.
    floor: f32,
    pub(super) attack: Option<Attack>,
}

impl Chase {
    /// The chase at its start, if the level has one.
    pub(super) fn of(level: &Level) -> Option<Self> {
        let start = level.start.foot();
        let front = start.x - level.heading() * CHASE_MAX_GAP;
        level.chase.then_some(Self { front, floor: start.y, attack: None })
    }

    /// How many thirds of the way God has come, from 0 to 3.
    pub(super) fn thirds(&self, level: &Level) -> f32 {
        level.progress(self.front + level.heading() * CHASE_MAX_GAP) * 3.0
    }

    pub(super) fn weapon(&self, level: &Level) -> Weapon {
        [Weapon::Bolt, Weapon::Halo, Weapon::Fist][(self.thirds(level) as usize).min(2)]
    }

    /// Moves on by a tick, after a leader whose feet are here.
    pub(super) fn update(&mut self, level: &Level, clock: u32, feet: Vec2, is_grounded: bool) {
        let way = level.heading();
        let weapon = self.weapon(level);
        let speed = if clock < CHASE_ENTRANCE_TICKS { 0.0 } else { CHASE_SPEEDS[weapon as usize] };
        self.front = way * (way * self.front + speed).max(way * feet.x - CHASE_MAX_GAP);
        if is_grounded {
            self.floor = feet.y;
        }
        if clock.is_multiple_of(TRAP_PERIOD) {
            let at = self.aim(weapon, level, feet);
            self.attack = Some(Attack { weapon, at, strikes: clock + WARNING_TICKS });
        }
    }

    fn aim(&self, weapon: Weapon, level: &Level, feet: Vec2) -> Vec2 {
        let ground_ahead = |lead: f32| {
            let target = feet + vec2(level.heading() * lead, -TILE / 2.0);
            vec2(target.x, bolt(level, target, 0.0).max.y)
        };
        match weapon {
            Weapon::Bolt => ground_ahead(CHASE_BOLT_LEAD),
            Weapon::Fist => ground_ahead(FIST_LEAD),
            Weapon::Halo => vec2(self.front, self.floor - TILE / 2.0),
        }
    }

    /// Visits the hit boxes of God Himself and of His attack.
    pub(super) fn dangers(
        &self,
        level: &Level,
        clock: u32,
        mut visit: impl FnMut(DeathCause, Aabb),
    ) {
        let size = vec2(CHASE_MAX_GAP, 2.0 * level.bounds().max.y);
        let centre = vec2(self.front - level.heading() * size.x / 2.0, size.y / 4.0);
        visit(DeathCause::Caught, Aabb::centred(centre, size));
        if let Some(attack) = self.attack.filter(|attack| attack.is_striking(clock)) {
            let cause = [DeathCause::Lightning, DeathCause::Halo, DeathCause::Fist];
            visit(cause[attack.weapon as usize], attack.area(level, clock));
        }
    }
}
