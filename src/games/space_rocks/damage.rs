//! What a hit does to each piece, and what it scores.

use std::f32::consts::TAU;

use serde::Serialize;

use super::contacts::Piece;
use super::event::{EnemyEvent, RockEvent, RunEvent, ShipEvent};
use super::rock::{Material, Rock};
use super::shot::{Shot, Source};
use super::space::{Body, Hazard};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::engine::Outcome;
use crate::math::Vec2;

/// What a piece is hit with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Weapon {
    Shot,
    /// Whatever it has run into.
    Hull,
    Blast,
    Steel,
}

/// One blow to a piece.
#[derive(Clone, Copy)]
pub(super) struct Hit {
    /// The seat that scores for it.
    pub(super) by: Option<usize>,
    pub(super) weapon: Weapon,
    /// The unit vector along which it pushes.
    pub(super) heading: Vec2,
}

impl Hit {
    /// The health that it takes from a hunter or from a mothership's part.
    pub(super) fn force(self) -> u32 {
        match self.weapon {
            Weapon::Shot | Weapon::Hull => 1,
            Weapon::Blast | Weapon::Steel => HEAVY_HIT,
        }
    }
}

/// An explosion, which hits all that it touches in one tick.
#[derive(Clone, Copy, Serialize)]
pub(super) struct Blast {
    pub(super) disc: Hazard,
    /// The seat that set it off.
    pub(super) owner: Option<usize>,
}

impl SpaceRocks {
    /// Hits a piece, which keeps its place in its list. Returns whether that did anything.
    pub(super) fn damage(&mut self, piece: Piece, hit: Hit, out: &mut Out) -> bool {
        match piece {
            Piece::Ship(seat) => self.hit_ship(seat, hit, out),
            Piece::Saucer => self.hit_saucer(hit, out),
            Piece::Enemy(index) => self.hit_enemy(index, hit, out),
            Piece::Rock(index) => self.hit_rock(index, hit, out),
            Piece::BossPart(index) => return self.hit_boss(index, hit, out),
            Piece::Pickup(index) => self.shoot_comet(index, out),
            Piece::Blast(_) | Piece::Shot(_) | Piece::EnemyShot(_) | Piece::Star => return false,
        }
        true
    }

    /// Adds points, and the lives that they earn.
    pub(super) fn award(&mut self, points: u32, out: &mut Out) {
        let Some(every) = self.rules.points_for_a_life else {
            self.score.points += u64::from(points);
            return;
        };
        for _ in 0..self.score.add(points, every) {
            self.lives += 1;
            out.emit(Event::Run(RunEvent::ExtraLife));
        }
    }

    /// Awards points for something that there is no end of, and returns how many. A duel pays
    /// none, and nor does dragging out the fight with a mothership.
    pub(super) fn earn(&mut self, points: u32, out: &mut Out) -> u32 {
        let is_stalling = self.world.boss.is_some() && self.is_overtime();
        let points = if self.rules.is_versus || is_stalling { 0 } else { points };
        self.award(points, out);
        points
    }

    /// Replaces a rock whose fuse has burnt down with its blast.
    pub(super) fn explode(&mut self, index: usize, out: &mut Out) {
        let Rock { size, body, owner, .. } = self.world.rocks[index];
        let radius = size.tuning().blast;
        self.world.blasts.push(Blast { disc: Hazard { body, radius }, owner });
        self.break_rock(index, Hit { by: owner, weapon: Weapon::Blast, heading: Vec2::ZERO }, out);
        out.emit(Event::Rock(RockEvent::Exploded { radius }, body.at));
    }

    /// A ring of splinters that start `from` pixels out from `centre`, and fly `range` more.
    pub(super) fn throw_splinters(&mut self, centre: Vec2, count: u32, from: f32, range: f32) {
        let first = self.rng.range(0.0, TAU);
        for index in 0..count {
            let heading = Vec2::from_angle(first + TAU * index as f32 / count as f32);
            let body = Body { at: centre + heading * from, velocity: heading * SPLINTER_SPEED };
            self.world.shots.push(Shot::new(Source::Ice, body, range));
        }
    }

    /// Takes the price of a knock from a ship's shield.
    pub(super) fn knock_shield(&mut self, seat: usize, at: Vec2, out: &mut Out) {
        if let Some(ship) = &mut self.players[seat].ship {
            ship.drain(KNOCK_ENERGY);
            out.emit(Event::Ship(ShipEvent::Bounced, at));
        }
    }

    fn hit_ship(&mut self, seat: usize, hit: Hit, out: &mut Out) {
        let Some(ship) = &mut self.players[seat].ship else { return };
        if !ship.is_shielded() {
            return self.lose_ship(seat, hit.by, out);
        }
        ship.body.velocity += hit.heading * push(hit.weapon);
        let at = ship.body.at - hit.heading * SHIELD_RADIUS;
        self.knock_shield(seat, at, out);
    }

    fn lose_ship(&mut self, seat: usize, by: Option<usize>, out: &mut Out) {
        let Some(ship) = self.players[seat].ship.take() else { return };
        self.players[seat].absence = 0;
        let killer = by.filter(|&killer| self.rules.is_versus && killer != seat);
        out.emit(Event::Ship(
            ShipEvent::Destroyed { seat, angle: ship.angle, killer },
            ship.body.at,
        ));
        if let Some(killer) = killer {
            self.players[killer].kills += 1;
        }
        if self.rules.is_versus {
            return;
        }
        self.lives -= 1;
        if self.lives == 0 && self.has_won {
            self.outcome = Some(Outcome::Won);
        } else if self.lives == 0 {
            self.outcome = Some(Outcome::Lost);
            out.emit(Event::Run(RunEvent::Lose));
        }
    }

    fn hit_saucer(&mut self, hit: Hit, out: &mut Out) {
        let Some(saucer) = self.world.saucer.take() else { return };
        let points = hit.by.map(|_| self.earn(saucer.size.tuning().points, out));
        out.emit(Event::Enemy(
            EnemyEvent::SaucerDestroyed { size: saucer.size, points },
            saucer.body.at,
        ));
    }

    fn hit_enemy(&mut self, index: usize, hit: Hit, out: &mut Out) {
        let enemy = &mut self.world.enemies[index];
        enemy.health = enemy.health.saturating_sub(hit.force());
        enemy.body.velocity += hit.heading * push(hit.weapon);
        let kind = enemy.kind;
        let at = enemy.body.at;
        if enemy.health > 0 {
            return out.emit(Event::Enemy(EnemyEvent::Hit, at));
        }
        let points = hit.by.map_or(0, |_| self.earn(kind.tuning().points, out));
        self.drop_crystal(at);
        out.emit(Event::Enemy(EnemyEvent::Destroyed { kind, points }, at));
    }

    fn hit_rock(&mut self, index: usize, hit: Hit, out: &mut Out) {
        let rock = &mut self.world.rocks[index];
        match rock.material {
            Material::Stone | Material::Ice => self.break_rock(index, hit, out),
            Material::Steel => {
                rock.body.velocity +=
                    hit.heading * (push(hit.weapon) * STEEL_PUSH / rock.size.tuning().mass);
                rock.owner = hit.by;
                out.emit(Event::Rock(
                    RockEvent::SteelPushed,
                    rock.body.at - hit.heading * rock.size.tuning().radius,
                ));
            }
            Material::Explosive => {
                let ticks = if hit.weapon == Weapon::Blast { CHAIN_FUSE } else { FUSE };
                if rock.fuse.is_none() {
                    out.emit(Event::Rock(RockEvent::FuseLit, rock.body.at));
                }
                rock.fuse = Some(rock.fuse.map_or(ticks, |left| left.min(ticks)));
                rock.owner = rock.owner.or(hit.by);
            }
        }
    }

    fn break_rock(&mut self, index: usize, hit: Hit, out: &mut Out) {
        self.world.rocks[index].is_gone = true;
        let rock = self.world.rocks[index];
        let at = rock.body.at;
        let halves = rock.halves(self.level.pace(), &mut self.rng);
        self.world.rocks.extend(halves.iter().flatten());
        if rock.shatters() {
            self.throw_splinters(at, SPLINTERS, 0.0, SPLINTER_RANGE);
        }
        if self.rules.drops_crystals && hit.by.is_some() && self.rng.chance(CRYSTAL_CHANCE) {
            self.drop_crystal(at);
        }
        if hit.by.is_some_and(|seat| seat < self.options.players) {
            let is_crushed = hit.weapon == Weapon::Steel;
            self.tally.count_rock(if is_crushed { Material::Steel } else { rock.material });
        }
        let points = hit.by.map(|_| self.earn(self.rock_points(&rock, hit), out));
        out.emit(Event::Rock(
            RockEvent::Destroyed { size: rock.size, material: rock.material, points },
            at,
        ));
    }

    /// A rock that a blast or steel breaks scores more, the longer the chain is.
    fn rock_points(&self, rock: &Rock, hit: Hit) -> u32 {
        let links = if hit.weapon == Weapon::Shot {
            0
        } else {
            self.tally.chain.kills.min(LONGEST_PAID_CHAIN)
        };
        let splinters = if rock.shatters() { SHATTER_POINTS } else { 0 };
        rock.size.tuning().points + splinters + links * CHAIN_POINTS
    }
}

/// The speed that a hit gives a shielded ship or an enemy, in pixels a tick.
fn push(weapon: Weapon) -> f32 {
    if weapon == Weapon::Blast { BLAST_PUSH } else { SHOT_PUSH }
}
