//! A stage's boss, from its entrance to its end.

use serde::Serialize;

use super::content::{BossSpec, Pattern, ROUTES};
use super::tuning::*;
use crate::collide::Aabb;
use crate::math::Vec2;

/// What a boss is doing. It can be hurt only while it fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Act {
    Entering,
    /// Showing the name of its next pattern.
    Announcing,
    Fighting,
    Dying,
}

/// The boss in the field.
#[derive(Clone, Serialize)]
pub(super) struct Boss {
    #[serde(skip)]
    pub(super) spec: &'static BossSpec,
    pub(super) at: Vec2,
    /// Ticks since it appeared.
    pub(super) age: u32,
    pub(super) act: Act,
    /// Ticks since its act began.
    pub(super) clock: u32,
    /// The index of its pattern.
    pub(super) phase: usize,
    /// The damage that this pattern has taken.
    pub(super) damage: u32,
    /// Its health against that in the files, in percent.
    toughness: u32,
    /// Whether no ship has been hit during this pattern.
    pub(super) is_flawless: bool,
    /// It cannot be hurt while a ship is so near, or so high, that it must hold its fire.
    pub(super) is_shielded: bool,
    /// Ticks for which it still shows its last wound.
    pub(super) flinch: u32,
}

impl Boss {
    /// A boss above the field, which will begin with the pattern at index `phase`.
    pub(super) fn new(spec: &'static BossSpec, phase: usize, toughness: u32) -> Self {
        Self {
            spec,
            at: BOSS_START,
            age: 0,
            act: Act::Entering,
            clock: 0,
            phase,
            damage: 0,
            toughness,
            is_flawless: true,
            is_shielded: false,
            flinch: 0,
        }
    }

    pub(super) fn pattern(&self) -> &'static Pattern {
        &self.spec.patterns[self.phase]
    }

    pub(super) fn bounds(&self) -> Aabb {
        Aabb::centred(self.at, self.spec.size)
    }

    /// The damage that ends this pattern.
    pub(super) fn pattern_health(&self) -> u32 {
        self.pattern().health * self.toughness / 100
    }

    /// What is left of this pattern and those to come.
    pub(super) fn health(&self) -> u32 {
        let patterns = self.spec.patterns[self.phase..].iter();
        let full: u32 = patterns.map(|pattern| pattern.health * self.toughness / 100).sum();
        full.saturating_sub(self.damage)
    }

    /// Ticks until this pattern's bonus lapses.
    pub(super) fn time_left(&self) -> u32 {
        let spent = if self.act == Act::Fighting { self.clock } else { 0 };
        self.pattern().time.ticks().saturating_sub(spent)
    }

    /// What clearing this pattern now would pay in stage `number`.
    pub(super) fn bonus(&self, number: u32) -> u32 {
        if !self.is_flawless || self.time_left() == 0 {
            return 0;
        }
        let percent = 50 + 50 * self.time_left() / self.pattern().time.ticks();
        PATTERN_POINTS * number * percent / 100
    }

    /// Moves for a tick, and goes on to its next act when one has had its time.
    pub(super) fn fly(&mut self) {
        self.age += 1;
        self.clock += 1;
        self.flinch = self.flinch.saturating_sub(1);
        match self.act {
            Act::Entering if self.clock >= ENTRANCE_TICKS => self.begin(Act::Announcing),
            Act::Announcing if self.clock >= ANNOUNCE_TICKS => self.begin(Act::Fighting),
            _ => {}
        }
        if self.act != Act::Dying {
            let route = &ROUTES[&self.pattern().route];
            let along = if self.act == Act::Fighting { self.clock as f32 } else { 0.0 };
            self.at = self.at.lerp(route.place(along % route.duration()), BOSS_EASE);
        }
    }

    /// Goes on to its next pattern, or to its death after the last.
    pub(super) fn end_pattern(&mut self) {
        if self.phase + 1 == self.spec.patterns.len() {
            self.begin(Act::Dying);
        } else {
            self.phase += 1;
            self.damage = 0;
            self.is_flawless = true;
            self.begin(Act::Announcing);
        }
    }

    fn begin(&mut self, act: Act) {
        self.act = act;
        self.clock = 0;
        self.is_shielded = false;
    }
}
