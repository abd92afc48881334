//! The course of `deluxe`: each level's bonus, and the jumps from sector to sector.

use serde::Serialize;

use super::ending::Scene;
use super::event::{RockEvent, RunEvent};
use super::sector::{LAST_LEVEL, Sector};
use super::space::Body;
use super::tuning::*;
use super::{Event, Out, SpaceRocks, World};
use crate::engine::{Request, Story};

/// What clearing the level pays.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Bonus {
    /// They drain with time.
    pub(super) points: u32,
    /// Comets raise it.
    pub(super) multiplier: u32,
}

impl Default for Bonus {
    fn default() -> Self {
        Self { points: 0, multiplier: 1 }
    }
}

impl Bonus {
    /// The bonus at the start of a level in this sector.
    pub(super) fn of(sector: Sector) -> Self {
        Self { points: FIRST_BONUS + BONUS_A_SECTOR * sector as u32, multiplier: 1 }
    }

    pub(super) fn total(self) -> u32 {
        self.points * self.multiplier
    }

    pub(super) fn multiply(&mut self, steps: u32) {
        self.multiplier = (self.multiplier + steps).min(MOST_MULTIPLIER);
    }
}

impl SpaceRocks {
    /// Runs the level, pays for it once it is clear, and moves on to the next sector or the ending.
    pub(super) fn advance_campaign(&mut self, out: &mut Out) {
        if self.outcome.is_some() {
            return;
        }
        if self.is_level_clear() {
            self.clear_dangers(out);
            self.award(self.bonus.total(), out);
        } else if self.level.interlude == 0 {
            self.drain_bonus();
            self.send_wave(out);
            self.send_enemies(out);
            self.send_canister(CANISTER_GAP, out);
            self.send_comet(out);
        }
        self.advance_level(out);
        if self.ticks_to_sector_jump() == Some(0) {
            self.leave_sector(out);
        }
    }

    /// In the interlude between two sectors, the ticks until the jump; negative after it.
    pub(super) fn ticks_to_sector_jump(&self) -> Option<i32> {
        let is_between = self.level.interlude > 0 && self.level.place_in_sector() == 1;
        (is_between && self.sector.is_some())
            .then(|| self.level.interlude as i32 - SECTOR_JUMP_AT as i32)
    }

    /// Whether the players have stayed so long that what comes again and again no longer pays.
    pub(super) fn is_overtime(&self) -> bool {
        self.sector.is_some() && self.bonus.points == 0
    }

    /// Takes away the rocks, the enemies and their shots.
    pub(super) fn clear_dangers(&mut self, out: &mut Out) {
        for rock in self.world.rocks.drain(..) {
            out.emit(Event::Rock(RockEvent::Vanished, rock.body.at));
        }
        for enemy in self.world.enemies.drain(..) {
            out.emit(Event::Rock(RockEvent::Vanished, enemy.body.at));
        }
        self.world.shots.retain(|shot| shot.owner().is_some());
    }

    fn drain_bonus(&mut self) {
        let is_fighting = self.world.boss.as_ref().is_none_or(|boss| boss.is_solid());
        if is_fighting && self.level.age.is_multiple_of(BONUS_DRAIN_TICKS) {
            self.bonus.points = self.bonus.points.saturating_sub(BONUS_DRAIN);
        }
    }

    fn leave_sector(&mut self, out: &mut Out) {
        self.world = World::default();
        if self.level.number == LAST_LEVEL + 1 {
            self.has_won = true;
            self.scene = Scene::Ending(Story::default());
            out.emit(Event::Run(RunEvent::Win));
        } else {
            self.enter_sector(out);
        }
    }

    /// Puts the ships at their places in the level's sector, at rest.
    pub(super) fn enter_sector(&mut self, out: &mut Out) {
        let sector = Sector::of_level(self.level.number);
        self.sector = Some(sector);
        for seat in 0..self.players.len() {
            let home = self.home(seat);
            if let Some(ship) = &mut self.players[seat].ship {
                ship.body = Body::still(home);
            }
        }
        out.requests.push(Request::Remember { key: sector.memory_key(), value: "yes" });
        out.emit(Event::Run(RunEvent::SectorEntered));
    }
}
