//! What happens when things touch.

use super::enemy::{Aim, Enemy};
use super::projectile::Bullet;
use super::tuning::*;
use super::{Endless, Event, Out};
use crate::collide::Aabb;
use crate::games::interlopers::event::Kill;
use crate::games::interlopers::powerup::{Gift, PowerUp};
use crate::math::{Vec2, vec2};

impl Endless {
    pub(super) fn collect_powerups(&mut self, out: &mut Out) {
        let boxes: Vec<Aabb> = self.powerups.iter().map(PowerUp::bounds).collect();
        self.hash.rebuild(&boxes);
        let at = self.ship.at;
        for index in self.touching_ship() {
            match self.powerups.remove(index).gift {
                Gift::Health => {
                    let hearts = self.ship.heal(self.rules().hearts);
                    out.emit(Event::HealthPowerUp { hearts, at });
                }
                Gift::Shot => {
                    self.cannon.upgrades += 1;
                    out.emit(Event::ShotPowerUp { burst: self.cannon.burst(), at });
                }
            }
        }
    }

    pub(super) fn take_bullets(&mut self, out: &mut Out) {
        let boxes: Vec<Aabb> = self.bullets.iter().map(Bullet::bounds).collect();
        self.hash.rebuild(&boxes);
        for index in self.touching_ship().into_iter().take(self.ship.health as usize) {
            self.bullets.remove(index);
            self.ship.wound(1);
            out.emit(Event::PlayerHit(self.ship.at));
        }
    }

    /// Shots strike first, so an enemy that is shot down on the ship's nose costs nothing.
    pub(super) fn strike_enemies(&mut self, out: &mut Out) {
        let boxes: Vec<Aabb> = self.enemies.iter().map(Enemy::bounds).collect();
        self.hash.rebuild(&boxes);
        let mut shots = std::mem::take(&mut self.shots);
        shots.retain(|shot| !self.land_shot(shot.path(), out));
        self.shots = shots;
        for index in self.touching_ship() {
            self.ram(index, out);
        }
        self.enemies.retain(|enemy| enemy.health > 0);
    }

    /// Wounds the first living enemy on a shot's path, and returns whether there was one.
    fn land_shot(&mut self, path: Aabb, out: &mut Out) -> bool {
        let mut first: Option<(f32, usize)> = None;
        self.hash.query(path, |index| {
            let enemy = &self.enemies[index as usize];
            let found = Some((enemy.bounds().max.y, index as usize));
            if enemy.health > 0 && found > first {
                first = found;
            }
        });
        let Some((underside, index)) = first else { return false };
        let enemy = &mut self.enemies[index];
        enemy.health -= 1;
        enemy.flinch = FLINCH_TICKS;
        self.tally.shots_hit += 1;
        let at = vec2(path.centre().x, underside.min(path.max.y));
        out.emit(Event::Hit(enemy.species.figure().impact(enemy.health), at));
        if enemy.health == 0 {
            self.destroy(index, out);
        }
        true
    }

    fn ram(&mut self, index: usize, out: &mut Out) {
        let hearts = self.enemies[index].ramming_cost();
        if hearts > 0 && self.ship.is_alive() {
            self.ship.wound(hearts);
            out.emit(Event::Rammed { hearts, at: self.ship.at });
            self.destroy(index, out);
        }
    }

    fn destroy(&mut self, index: usize, out: &mut Out) {
        let enemy = &mut self.enemies[index];
        enemy.health = 0;
        self.tally.kills += 1;
        self.tally.score += u64::from(enemy.species.points());
        let at = enemy.at;
        let kill = Kill { figure: enemy.species.figure(), at, points: enemy.species.points() };
        out.emit(Event::EnemyDestroyed(kill));
        if self.rules().is_spiteful && at.distance(self.ship.at) >= SPITE_DISTANCE {
            let velocity = (self.ship.at - at).normalized() * SPITE_SPEED;
            self.bullets.push(Bullet {
                aim: Aim::AtShip,
                at,
                velocity,
                size: Vec2::splat(SPITE_SIZE),
            });
            out.emit(Event::EnemyFire(Aim::AtShip.report(), at));
        }
    }

    /// The broadphase's boxes that touch the ship, last first, so that each can be removed in turn.
    fn touching_ship(&self) -> Vec<usize> {
        let mut touching = Vec::new();
        self.hash.query(self.ship.bounds(), |index| {
            let place = touching.partition_point(|&other| other > index as usize);
            touching.insert(place, index as usize);
        });
        touching
    }
}
