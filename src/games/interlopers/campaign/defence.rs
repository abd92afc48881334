//! What touches the ships: bullets, lasers, bodies, power-ups and each other's pods.

use super::Campaign;
use super::boss::Act;
use super::bullet::{LASER_RADIUS, LASER_WARNING_TICKS};
use super::tuning::*;
use crate::collide::{Aabb, Circle};
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::games::interlopers::{Event, Out};
use crate::math::Vec2;

impl Campaign {
    pub(super) fn collect_powerups(&mut self, out: &mut Out) {
        for seat in 0..self.players.len() {
            let ship = &self.players[seat].ship;
            if !ship.is_alive() {
                continue;
            }
            let at = ship.at;
            let bounds = ship.bounds();
            let boxes: Vec<Aabb> = self.powerups.iter().map(PowerUp::bounds).collect();
            self.hash.rebuild(&boxes);
            for index in self.found_in(bounds).into_iter().rev() {
                match self.powerups.remove(index).gift {
                    Gift::Health => self.heal_ships(at, out),
                    Gift::Shot => self.raise_level(at, out),
                }
            }
        }
    }

    /// A power-up serves both ships, so partners never race for one.
    fn heal_ships(&mut self, at: Vec2, out: &mut Out) {
        let mut hearts = 0;
        for player in self.players.iter_mut().filter(|player| player.is_flying()) {
            hearts = hearts.max(player.ship.heal(HEARTS));
        }
        out.emit(Event::HealthPowerUp { hearts, at });
        if hearts == 0 {
            self.pay_for_spare(at, out);
        }
    }

    fn raise_level(&mut self, at: Vec2, out: &mut Out) {
        self.tally.shot_powerups += 1;
        if self.level == LEVELS as u32 {
            self.pay_for_spare(at, out);
        } else {
            self.level += 1;
        }
        out.emit(Event::LevelPowerUp { level: self.level, at });
    }

    fn pay_for_spare(&mut self, at: Vec2, out: &mut Out) {
        self.tally.add(SPARE_POINTS);
        out.emit(Event::SparePowerUp { points: SPARE_POINTS, at });
    }

    /// Hurts each ship that is touched, and pays for what only comes near.
    pub(super) fn take_fire(&mut self, out: &mut Out) {
        for laser in self.lasers.iter().filter(|laser| laser.age == LASER_WARNING_TICKS) {
            out.emit(Event::LaserLit(laser.at));
        }
        for seat in 0..self.players.len() {
            if !self.players[seat].is_vulnerable() {
                continue;
            }
            let core = self.players[seat].core();
            let at = core.centre;
            let near = self.bullets_near(at);
            let is_shot = near.iter().any(|&index| self.bullets[index].circle().overlaps(core));
            if is_shot || self.is_burnt(at) {
                self.hurt(seat, Event::PlayerHit(at), out);
            } else if self.is_rammed(core) {
                self.hurt(seat, Event::Rammed { hearts: 1, at }, out);
            } else {
                self.graze(seat, &near, out);
            }
        }
    }

    /// The indices of the bullets that graze or strike a ship at `at`, in order.
    fn bullets_near(&mut self, at: Vec2) -> Vec<usize> {
        let boxes: Vec<Aabb> = self.bullets.iter().map(|bullet| bullet.circle().bounds()).collect();
        self.hash.rebuild(&boxes);
        let halo = Circle::new(at, GRAZE_RADIUS);
        let mut near = self.found_in(halo.bounds());
        near.retain(|&index| self.bullets[index].circle().overlaps(halo));
        near
    }

    /// The indices of the broadphase's boxes that touch `area`, in order.
    fn found_in(&self, area: Aabb) -> Vec<usize> {
        let mut found = Vec::new();
        self.hash.query(area, |index| found.push(index as usize));
        found.sort_unstable();
        found
    }

    fn is_burnt(&self, at: Vec2) -> bool {
        let reach = Circle::new(at, CORE_RADIUS + LASER_RADIUS);
        self.lasers.iter().any(|it| it.is_burning() && it.beam_at(it.age).overlaps_circle(reach))
    }

    /// A boss that is still flying in harms nobody.
    fn is_rammed(&self, core: Circle) -> bool {
        let boss =
            self.boss.iter().filter(|boss| matches!(boss.act, Act::Announcing | Act::Fighting));
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_in_field());
        let mut bodies = enemies.map(|enemy| enemy.bounds()).chain(boss.map(|boss| boss.bounds()));
        bodies.any(|body| core.overlaps_box(body))
    }

    fn hurt(&mut self, seat: usize, event: Event, out: &mut Out) {
        let player = &mut self.players[seat];
        let at = player.ship.at;
        player.ship.wound(1);
        player.mercy = MERCY_TICKS;
        out.emit(event);
        if !player.is_flying() {
            out.emit(Event::ShipLost(at));
        }
        self.bullets.retain(|bullet| bullet.at.distance(at) > MERCY_RADIUS);
        self.tally.chain.end();
        self.tally.stage_hits += 1;
        if let Some(boss) = &mut self.boss {
            boss.is_flawless = false;
        }
    }

    /// A pattern that has outlasted its time pays for no grazes, so nothing is won by sparing it.
    fn graze(&mut self, seat: usize, near: &[usize], out: &mut Out) {
        if self.boss.as_ref().is_some_and(|boss| boss.time_left() == 0) {
            return;
        }
        let player = &mut self.players[seat];
        for &index in near {
            let bullet = &mut self.bullets[index];
            if bullet.is_grazed {
                continue;
            }
            bullet.is_grazed = true;
            self.tally.graze += 1;
            self.tally.add(GRAZE_POINTS);
            out.emit(Event::Graze(player.ship.at.lerp(bullet.at, 0.6)));
            if player.bombs.add_graze() {
                out.emit(Event::BombCharged(player.ship.at));
            }
        }
    }

    /// A pod comes back to life once a partner has stayed beside it for long enough.
    pub(super) fn revive_pods(&mut self, out: &mut Out) {
        for seat in 0..self.players.len() {
            let pod = self.players[seat].ship.at;
            let is_attended = self.ships().any(|ship| ship.distance(pod) < REVIVE_RADIUS);
            let player = &mut self.players[seat];
            if player.is_flying() || !is_attended {
                continue;
            }
            player.rescue += 1;
            if player.rescue_progress() >= 1.0 {
                player.revive();
                out.emit(Event::Revived(pod));
            }
        }
    }
}
