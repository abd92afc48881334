//! The enemy's fire: which guns go off in a tick, and what leaves them.

use std::f32::consts::{FRAC_PI_2, TAU};

use super::Campaign;
use super::boss::Act;
use super::bullet::{Bullet, LASER_WARNING_TICKS, Laser};
use super::enemy::{Enemy, Id};
use super::gun::{Aim, DEGREE, Form, Gun, Muzzle, Volley};
use super::tuning::SAFE_DISTANCE;
use crate::games::interlopers::event::Report;
use crate::games::interlopers::tuning::FIELD;
use crate::games::interlopers::{Event, Out};
use crate::math::{Vec2, vec2};

/// An enemy or the boss, as its guns see it.
#[derive(Clone, Copy)]
pub(super) struct Shooter {
    id: Id,
    pub(super) guns: &'static [Gun],
    pub(super) at: Vec2,
    /// The clock of its guns, in ticks; negative before they start.
    pub(super) clock: i32,
    /// The clock of its orbiting muzzles, in ticks.
    age: f32,
    /// 1, or -1 if its guns are mirrored.
    sign: f32,
}

impl Shooter {
    fn of(enemy: &Enemy, guns: &'static [Gun]) -> Self {
        let age = enemy.age as f32;
        Self { id: enemy.id, guns, at: enemy.at, clock: enemy.age, age, sign: enemy.sign }
    }

    pub(super) fn muzzles(&self, gun: &'static Gun) -> impl Iterator<Item = Muzzle> + use<> {
        gun.muzzles(self.age, self.sign)
    }
}

impl Campaign {
    /// All that have guns in the field.
    pub(super) fn shooters(&self) -> Vec<Shooter> {
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_in_field());
        let enemies = enemies.map(|enemy| Shooter::of(enemy, &enemy.breed.guns));
        enemies.chain(self.boss_shooter()).collect()
    }

    fn boss_shooter(&self) -> Option<Shooter> {
        let boss = self.boss.as_ref()?;
        let clock = match boss.act {
            Act::Announcing => boss.clock as i32 - super::tuning::ANNOUNCE_TICKS as i32,
            Act::Fighting => boss.clock as i32,
            Act::Entering | Act::Dying => return None,
        };
        let guns = &boss.pattern().guns;
        Some(Shooter { id: Id::BOSS, guns, at: boss.at, clock, age: boss.age as f32, sign: 1.0 })
    }

    /// Whether anything may fire from here: it is in view, and neither near a ship nor below one.
    pub(super) fn is_fair(&self, muzzle: Vec2) -> bool {
        let is_clear = |ship: Vec2| muzzle.y < ship.y && muzzle.distance(ship) >= SAFE_DISTANCE;
        FIELD.contains(muzzle) && self.ships().all(is_clear)
    }

    pub(super) fn fire_enemy_guns(&mut self, out: &mut Out) {
        self.burst_shells(out);
        for shooter in self.shooters() {
            let Ok(clock) = u32::try_from(shooter.clock) else { continue };
            for gun in shooter.guns {
                if let Some(volley) = gun.volley(clock, self.difficulty) {
                    self.fire(&shooter, gun, volley, out);
                }
            }
        }
        self.raise_shield();
    }

    /// Fires what an enemy fires as it dies.
    pub(super) fn take_revenge(&mut self, enemy: &Enemy, out: &mut Out) {
        let shooter = Shooter::of(enemy, &enemy.breed.revenge);
        for gun in shooter.guns {
            if let Some(volley) = gun.volley(0, self.difficulty) {
                self.fire(&shooter, gun, volley, out);
            }
        }
    }

    /// A laser follows its owner, and does not light if by then it would be unfair.
    pub(super) fn move_lasers(&mut self) {
        let shooters = self.shooters();
        for mut laser in std::mem::take(&mut self.lasers) {
            let Some(owner) = shooters.iter().find(|it| it.id == laser.owner) else { continue };
            laser.at = owner.at + laser.offset;
            laser.age += 1;
            let is_withheld = laser.age == LASER_WARNING_TICKS && !self.is_fair(laser.at);
            if !laser.is_spent() && !is_withheld {
                self.lasers.push(laser);
            }
        }
    }

    fn raise_shield(&mut self) {
        let Some(shooter) = self.boss_shooter() else { return };
        let mut muzzles = shooter.guns.iter().flat_map(|gun| shooter.muzzles(gun));
        let is_silenced = muzzles.any(|muzzle| !self.is_fair(shooter.at + muzzle.offset));
        if let Some(boss) = &mut self.boss {
            boss.is_shielded = is_silenced && boss.act == Act::Fighting;
        }
    }

    fn burst_shells(&mut self, out: &mut Out) {
        let shells: Vec<Bullet> =
            self.bullets.extract_if(.., |it| it.bursting().is_some()).collect();
        for shell in shells {
            let shooter = Shooter {
                id: Id::BOSS,
                guns: &[],
                at: shell.at,
                clock: 0,
                age: 0.0,
                sign: shell.sign,
            };
            if let Some(gun) = shell.bursting() {
                self.fire(&shooter, gun, Volley::default(), out);
            }
        }
    }

    /// One volley from each of a gun's muzzles.
    fn fire(&mut self, shooter: &Shooter, gun: &'static Gun, volley: Volley, out: &mut Out) {
        for muzzle in shooter.muzzles(gun) {
            let at = shooter.at + muzzle.offset;
            if !self.is_fair(at) {
                continue;
            }
            let sign = gun.sign(muzzle, volley);
            let heading = self.aim(gun.aim, at) + sign * gun.deflection(volley);
            let hue = gun.hue(volley);
            let bullet =
                Bullet { gun, hue, at, velocity: Vec2::ZERO, sign, age: 0, is_grazed: false };
            let sweep = sign * gun.sweep * DEGREE;
            let laser =
                Laser { owner: shooter.id, hue, offset: muzzle.offset, at, heading, sweep, age: 0 };
            match gun.form {
                Form::Ring | Form::Fan => self.scatter(bullet, heading),
                Form::Wall => self.drop_wall(bullet, volley),
                Form::Laser => self.aim_lasers(gun, &laser),
            }
            out.emit(Event::EnemyFire(report(gun), at));
        }
    }

    /// The direction that a gun's angle is measured from, in radians.
    fn aim(&mut self, aim: Aim, muzzle: Vec2) -> f32 {
        match aim {
            Aim::Down => FRAC_PI_2,
            Aim::Ship => (self.nearest_ship(muzzle) - muzzle).angle(),
            Aim::Anywhere => self.rng.range(0.0, TAU),
        }
    }

    fn scatter(&mut self, bullet: Bullet, heading: f32) {
        let velocities = bullet.gun.velocities(heading, self.difficulty);
        self.bullets.extend(velocities.into_iter().map(|velocity| Bullet { velocity, ..bullet }));
    }

    fn drop_wall(&mut self, bullet: Bullet, volley: Volley) {
        let velocity = vec2(0.0, bullet.gun.speed.on(self.difficulty));
        for at in bullet.gun.wall(volley, self.difficulty) {
            if self.is_fair(at) {
                self.bullets.push(Bullet { at, velocity, ..bullet });
            }
        }
    }

    fn aim_lasers(&mut self, gun: &Gun, middle: &Laser) {
        for direction in gun.directions(self.difficulty) {
            self.lasers.push(Laser { heading: middle.heading + direction, ..middle.clone() });
        }
    }
}

/// How a gun sounds.
fn report(gun: &Gun) -> Report {
    use super::bullet::Shape::*;
    match gun.bullet {
        _ if gun.form == Form::Laser => Report::Laser,
        Globe | Flame => Report::Roar,
        Needle | Dart => Report::Snap,
        Ring | Orb => Report::Drip,
        Star | Rice | Pellet => Report::Chime,
    }
}
