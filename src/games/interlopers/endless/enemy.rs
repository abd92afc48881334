//! The five enemies: how they fly and how they fire.

use std::f32::consts::FRAC_PI_2;
use std::ops::Range;

use serde::Serialize;

use super::projectile::Bullet;
use super::tuning::*;
use crate::collide::Aabb;
use crate::games::interlopers::event::Report;
use crate::games::interlopers::figure::{self, Figure};
use crate::math::{Vec2, vec2};

/// A kind of enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Species {
    Drone,
    Bee,
    Fighter,
    Turtle,
    Dragon,
}

/// What all of a species have in common, in the units of `tuning`.
pub(super) struct Traits {
    /// Its kind in state lines.
    pub(super) name: &'static str,
    pub(super) health: u32,
    /// What it costs of a wave's budget.
    pub(super) difficulty: u32,
    /// Its hit box.
    pub(super) size: Vec2,
    pub(super) speed: f32,
    /// How far to either side of straight down it flies.
    pub(super) slant: Range<f32>,
    /// Between neighbours in a squad.
    pub(super) spacing: f32,
    pub(super) largest_squad: u32,
    /// How much further above the field it starts, which gives time to warn of it.
    pub(super) lead: f32,
    pub(super) gun: Option<Gun>,
}

/// An enemy's weapon.
pub(super) struct Gun {
    pub(super) aim: Aim,
    /// From the start of one volley to the start of the next.
    pub(super) period: u32,
    /// In a volley.
    pub(super) bullets: u32,
    /// Where bullets start, from the enemy's centre.
    pub(super) muzzle: Vec2,
    pub(super) bullet_speed: f32,
    /// The side of a bullet's hit box.
    pub(super) bullet_size: f32,
}

/// Where a gun points.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Aim {
    Down,
    AtShip,
    /// Across a downward fan, and back again in the next volley.
    Sweep,
}

impl Aim {
    pub(super) fn report(self) -> Report {
        match self {
            Self::Down => Report::Drip,
            Self::AtShip => Report::Snap,
            Self::Sweep => Report::Roar,
        }
    }
}

impl Species {
    pub(super) fn traits(self) -> &'static Traits {
        match self {
            Self::Drone => &DRONE,
            Self::Bee => &BEE,
            Self::Fighter => &FIGHTER,
            Self::Turtle => &TURTLE,
            Self::Dragon => &DRAGON,
        }
    }

    pub(super) fn figure(self) -> &'static Figure {
        match self {
            Self::Drone => &figure::DRONE,
            Self::Bee => &figure::BEE,
            Self::Fighter => &figure::FIGHTER,
            Self::Turtle => &figure::TURTLE,
            Self::Dragon => &figure::DRAGON,
        }
    }

    /// What a kill scores.
    pub(super) fn points(self) -> u32 {
        self.traits().difficulty * POINTS_PER_DIFFICULTY
    }
}

/// One enemy.
#[derive(Clone, Serialize)]
pub(super) struct Enemy {
    pub(super) species: Species,
    pub(super) at: Vec2,
    pub(super) velocity: Vec2,
    pub(super) health: u32,
    /// Ticks since its first shot; negative until then. It runs only while the enemy is in view.
    pub(super) clock: i32,
    /// Ticks for which it still shows its last wound.
    pub(super) flinch: u32,
}

impl Enemy {
    /// An enemy that first fires `delay` ticks after it has come into view.
    pub(super) fn new(species: Species, at: Vec2, velocity: Vec2, delay: i32) -> Self {
        let health = species.traits().health;
        let mut enemy = Self { species, at, velocity, health, clock: -delay, flinch: 0 };
        enemy.bounce();
        enemy
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, self.species.traits().size)
    }

    /// Whether all of its picture is below the field.
    pub(super) fn has_left(&self) -> bool {
        self.at.y - self.species.traits().size.y > FIELD.max.y
    }

    /// Whether it is down to half of its health, or less.
    pub(super) fn is_badly_hurt(&self) -> bool {
        self.health * 2 <= self.species.traits().health
    }

    /// The hearts that ramming it costs.
    pub(super) fn ramming_cost(&self) -> u32 {
        self.health.div_ceil(2)
    }

    /// Moves for a tick.
    pub(super) fn fly(&mut self) {
        self.at += self.velocity;
        self.bounce();
        self.clock += i32::from(self.at.y >= FIELD.min.y);
        self.flinch = self.flinch.saturating_sub(1);
    }

    /// Where it will be after `ticks`.
    pub(super) fn place_after(&self, ticks: f32) -> Vec2 {
        Self::new(self.species, self.at + self.velocity * ticks, self.velocity, 0).at
    }

    /// The bullet that it fires in this tick, if it does. Nothing fires from out of sight.
    pub(super) fn fire(&self, ship: Vec2) -> Option<Bullet> {
        let gun = self.species.traits().gun.as_ref()?;
        let clock = u32::try_from(self.clock).ok()?;
        let at = self.at + gun.muzzle;
        let volley = clock / gun.period;
        let since = clock % gun.period;
        let number = since / VOLLEY_GAP_TICKS;
        let is_due = since.is_multiple_of(VOLLEY_GAP_TICKS) && number < gun.bullets;
        (is_due && FIELD.contains(at)).then(|| {
            let velocity = gun.heading(ship - at, volley, number) * gun.bullet_speed;
            Bullet { aim: gun.aim, at, velocity, size: Vec2::splat(gun.bullet_size) }
        })
    }

    /// How near it is to firing: 0 at rest, rising to 1 for as long as a volley lasts.
    pub(super) fn wind_up(&self) -> f32 {
        let Some(gun) = &self.species.traits().gun else { return 0.0 };
        let wait = match u32::try_from(self.clock).map(|clock| clock % gun.period) {
            Ok(since) if since <= (gun.bullets - 1) * VOLLEY_GAP_TICKS => 0,
            Ok(since) => gun.period - since,
            Err(_) => self.clock.unsigned_abs(),
        };
        WIND_UP_TICKS.saturating_sub(wait) as f32 / WIND_UP_TICKS as f32
    }

    /// Mirrors it back into the field if it has crossed a side.
    fn bounce(&mut self) {
        let half = self.species.traits().size.x / 2.0;
        let inside = self.at.x.clamp(FIELD.min.x + half, FIELD.max.x - half);
        if inside != self.at.x {
            self.at.x = 2.0 * inside - self.at.x;
            self.velocity.x = -self.velocity.x;
        }
    }
}

impl Gun {
    /// The direction of bullet `number` of a volley.
    fn heading(&self, to_ship: Vec2, volley: u32, number: u32) -> Vec2 {
        match self.aim {
            Aim::AtShip if to_ship != Vec2::ZERO => to_ship.normalized(),
            Aim::AtShip | Aim::Down => vec2(0.0, 1.0),
            Aim::Sweep => {
                let steps = number as f32 - (self.bullets - 1) as f32 / 2.0;
                let way = if volley.is_multiple_of(2) { 1.0 } else { -1.0 };
                Vec2::from_angle(FRAC_PI_2 + way * steps * SWEEP_STEP)
            }
        }
    }
}
