//! Motherships: a core inside two turning rings of parts, which are shot off from the outside in.

mod attack;
mod fight;
mod roster;

use std::f32::consts::TAU;

use serde::Serialize;

pub(super) use self::attack::Attack;
use self::roster::{Blueprint, Motion, Phase, ROSTER};
use super::sector::Sector;
use super::space::{Body, FIELD, Hazard, MIDDLE};
use super::tuning::*;
use crate::math::{Vec2, cos, sin, vec2};

/// What a mothership is doing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Activity {
    Entering,
    Resting,
    /// Showing the attack that it is about to make.
    Announcing,
    Ramming,
    Dying,
}

/// A pod, a turret or the core.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Part {
    /// The index of its ring, which is also that of the phase in which it can be hurt.
    pub(super) ring: usize,
    /// Its place round the ring, in radians.
    bearing: f32,
    pub(super) health: u32,
    /// The ticks for which it still shows its last hit.
    pub(super) flash: u32,
}

/// A mothership in play. It keeps to the screen, and does not wrap.
#[derive(Clone, Serialize)]
pub(super) struct Boss {
    pub(super) sector: Sector,
    pub(super) body: Body,
    /// Those that have been shot off stay in the list, with no health.
    pub(super) parts: Vec<Part>,
    /// From 0.
    pub(super) phase: usize,
    pub(super) activity: Activity,
    /// The ticks until the activity ends.
    pub(super) timer: u32,
    /// Where the attack that it has announced is aimed.
    pub(super) target: Vec2,
    attacks_made: usize,
    /// The ticks for which the star still flares.
    flare: u32,
    /// How many times the health of one player's fight its parts have.
    toughness: f32,
    /// In ticks.
    pub(super) age: u32,
}

impl Boss {
    /// A sector's mothership, above the screen.
    pub(super) fn new(sector: Sector, players: usize) -> Self {
        let mut boss = Self {
            sector,
            body: Body::still(vec2(MIDDLE.x, -BOSS_RINGS[0].reach())),
            parts: Vec::new(),
            phase: 0,
            activity: Activity::Entering,
            timer: BOSS_ENTRANCE,
            target: MIDDLE,
            attacks_made: 0,
            flare: 0,
            toughness: 1.0 + PARTNERS_TOUGHNESS * (players - 1) as f32,
            age: 0,
        };
        for (ring, phase) in boss.blueprint().phases.iter().enumerate() {
            for index in 0..phase.parts {
                let bearing = TAU * index as f32 / phase.parts as f32;
                boss.parts.push(Part { ring, bearing, health: boss.full_health(phase), flash: 0 });
            }
        }
        boss
    }

    pub(super) fn blueprint(&self) -> &'static Blueprint {
        &ROSTER[self.sector as usize]
    }

    pub(super) fn current_phase(&self) -> &'static Phase {
        &self.blueprint().phases[self.phase]
    }

    /// Whether it can hurt and be hurt.
    pub(super) fn is_solid(&self) -> bool {
        !matches!(self.activity, Activity::Entering | Activity::Dying)
    }

    pub(super) fn is_open(&self, part: &Part) -> bool {
        self.is_solid() && part.ring == self.phase && part.health > 0
    }

    /// The attack that it is about to make.
    pub(super) fn announced(&self) -> Option<Attack> {
        (self.activity == Activity::Announcing).then(|| self.next_attack())
    }

    /// The share of this phase's health that is left.
    pub(super) fn health_share(&self) -> f32 {
        let phase = self.current_phase();
        let ring = self.parts.iter().filter(|part| part.ring == self.phase);
        let left: u32 = ring.map(|part| part.health).sum();
        left as f32 / (phase.parts * self.full_health(phase)) as f32
    }

    /// How many times its usual pull the star has.
    pub(super) fn gravity(&self) -> f32 {
        if self.flare > 0 { FLARE_GRAVITY } else { 1.0 }
    }

    /// No part of it is further from its centre, in pixels.
    pub(super) fn reach(&self) -> f32 {
        BOSS_RINGS[self.phase].reach()
    }

    /// The direction from its centre to a part, in radians.
    pub(super) fn angle_of(&self, part: &Part) -> f32 {
        part.bearing + BOSS_RINGS[part.ring].spin * self.age as f32
    }

    /// Where a part is, and how it moves.
    pub(super) fn disc_of(&self, part: &Part) -> Hazard {
        let ring = &BOSS_RINGS[part.ring];
        let arm = Vec2::from_angle(self.angle_of(part)) * ring.distance;
        let velocity = self.body.velocity + vec2(-arm.y, arm.x) * ring.spin;
        Hazard { body: Body { at: self.body.at + arm, velocity }, radius: ring.radius }
    }

    /// The part with this index, if it is there and its centre is on the screen.
    pub(super) fn disc(&self, index: usize) -> Option<Hazard> {
        let part = &self.parts[index];
        Some(self.disc_of(part)).filter(|disc| part.health > 0 && FIELD.contains(disc.body.at))
    }

    pub(super) fn hazards(&self) -> impl Iterator<Item = Hazard> {
        (0..self.parts.len()).filter_map(|index| self.disc(index))
    }

    /// The parts that can be hurt now.
    pub(super) fn weak_points(&self) -> impl Iterator<Item = Hazard> {
        self.parts.iter().filter(|part| self.is_open(part)).map(|part| self.disc_of(part))
    }

    /// Moves on by a tick. `prey` is where the nearest ship is.
    pub(super) fn fly(&mut self, prey: Vec2) {
        self.age += 1;
        self.timer = self.timer.saturating_sub(1);
        self.flare = self.flare.saturating_sub(1);
        for part in &mut self.parts {
            part.flash = part.flash.saturating_sub(1);
        }
        let area = FIELD.grown(-self.reach());
        let way = self.goal(prey).clamp(area.min, area.max) - self.body.at;
        // It slows down as it nears its goal, so that it never overshoots.
        let wanted = (way / BOSS_EASING).clamp_length(self.top_speed());
        self.body.velocity += (wanted - self.body.velocity).clamp_length(BOSS_AGILITY);
        self.body.at += self.body.velocity;
    }

    fn goal(&self, prey: Vec2) -> Vec2 {
        let lap = TAU * self.age.saturating_sub(BOSS_ENTRANCE) as f32 / BOSS_LAP as f32;
        match self.current_phase().motion {
            _ if self.activity == Activity::Ramming => self.target,
            _ if self.activity == Activity::Dying || self.announced() == Some(Attack::Ram) => {
                self.body.at
            }
            Motion::Patrol => MIDDLE + vec2(sin(lap) * BOSS_PATH.x, -cos(2.0 * lap) * BOSS_PATH.y),
            Motion::Orbit => MIDDLE + vec2(sin(lap) * BOSS_PATH.x, -cos(lap) * BOSS_PATH.y),
            Motion::Hold => MIDDLE,
            Motion::Chase => prey,
        }
    }

    /// In pixels a tick.
    fn top_speed(&self) -> f32 {
        match self.activity {
            Activity::Entering => BOSS_ENTRY_SPEED,
            Activity::Ramming => RAM_SPEED,
            _ => BOSS_SPEED,
        }
    }

    fn next_attack(&self) -> Attack {
        let attacks = self.current_phase().attacks;
        attacks[self.attacks_made % attacks.len()]
    }

    fn begin(&mut self, activity: Activity, ticks: u32) {
        self.activity = activity;
        self.timer = ticks;
    }

    fn full_health(&self, phase: &Phase) -> u32 {
        (phase.health as f32 * self.toughness) as u32
    }
}
