//! What the ships do to the enemy: shots, bombs and kills.

use super::Campaign;
use super::boss::Act;
use super::bullet::Mote;
use super::enemy::{Enemy, Id};
use super::tuning::*;
use super::weapon::Shot;
use crate::collide::Aabb;
use crate::games::interlopers::controls::BOMB;
use crate::games::interlopers::event::{Impact, Kill};
use crate::games::interlopers::powerup::PowerUp;
use crate::games::interlopers::tuning::FLINCH_TICKS;
use crate::games::interlopers::{Event, Out};
use crate::math::Vec2;

impl Campaign {
    /// All that shots can strike, with its hit box.
    pub(super) fn targets(&self) -> Vec<(Id, Aabb)> {
        let enemies = self.enemies.iter().filter(|enemy| enemy.is_in_field());
        let boss = self.boss.iter().filter(|boss| boss.act != Act::Dying);
        let boss = boss.map(|boss| (Id::BOSS, boss.bounds()));
        enemies.map(|enemy| (enemy.id, enemy.bounds())).chain(boss).collect()
    }

    pub(super) fn fire_weapons(&mut self, out: &mut Out) {
        for (seat, player) in self.players.iter_mut().enumerate() {
            if player.pull_trigger() {
                let volley = player.craft.volley(player.ship.at, self.level, player.is_focused());
                self.tally.shots_fired += volley.len() as u32;
                self.shots.extend(volley);
                let event =
                    Event::Fire { craft: player.craft, level: self.level, at: player.ship.at };
                out.by_seat(seat, |out| out.emit(event));
            }
        }
    }

    pub(super) fn set_off_bombs(&mut self, out: &mut Out) {
        for seat in 0..self.players.len() {
            let player = &mut self.players[seat];
            if !(player.is_flying() && player.bombs.is_ready() && player.controller.pressed(BOMB)) {
                continue;
            }
            player.bombs.stock -= 1;
            player.bombs.blast = BOMB_TICKS;
            player.mercy = player.mercy.max(BOMB_TICKS);
            let at = player.ship.at;
            let bullets = self.cash_in_bullets();
            out.by_seat(seat, |out| {
                out.emit(Event::Bomb { at, bullets, points: bullets * MOTE_POINTS })
            });
            for (id, _) in self.targets() {
                self.damage(id, BOMB_DAMAGE);
            }
        }
    }

    /// Turns every bullet into points, puts out the lasers, and returns how many bullets there were.
    fn cash_in_bullets(&mut self) -> u32 {
        let count = self.bullets.len() as u32;
        self.tally.add(count * MOTE_POINTS);
        self.motes.extend(self.bullets.drain(..).map(|bullet| Mote { at: bullet.at, age: 0 }));
        self.lasers.clear();
        count
    }

    /// Lands the shots, and then counts what they and any bomb have destroyed.
    pub(super) fn strike_enemies(&mut self, out: &mut Out) {
        let (ids, boxes): (Vec<Id>, Vec<Aabb>) = self.targets().into_iter().unzip();
        self.hash.rebuild(&boxes);
        for mut shot in std::mem::take(&mut self.shots) {
            let mut touched = Vec::new();
            self.hash.query(shot.path(), |index| touched.push(ids[index as usize]));
            touched.sort_unstable();
            if self.land(&mut shot, &touched, out) {
                self.shots.push(shot);
            }
        }
        let wrecks: Vec<Enemy> = self.enemies.extract_if(.., |enemy| enemy.health == 0).collect();
        for wreck in &wrecks {
            self.destroy(wreck, out);
        }
        self.finish_pattern(out);
    }

    /// Strikes what a shot has touched, and returns whether it flies on.
    fn land(&mut self, shot: &mut Shot, touched: &[Id], out: &mut Out) -> bool {
        for &id in touched {
            if shot.struck.contains(&id) {
                continue;
            }
            let Some(impact) = self.damage(id, shot.damage) else { continue };
            self.tally.shots_hit += u32::from(shot.struck.is_empty());
            shot.struck.push(id);
            out.emit(Event::Hit(impact, shot.at));
            if !shot.craft.weapon().pierces || impact == Impact::Blocked {
                return false;
            }
        }
        true
    }

    /// Hurts a target, unless it is already dead. Hurting a great one keeps the chain going.
    fn damage(&mut self, id: Id, damage: u32) -> Option<Impact> {
        if id == Id::BOSS {
            return self.damage_boss(damage);
        }
        let enemy = self.enemies.iter_mut().find(|enemy| enemy.id == id && enemy.health > 0)?;
        enemy.health = enemy.health.saturating_sub(damage);
        enemy.flinch = FLINCH_TICKS;
        if enemy.is_champion() {
            self.tally.chain.refresh();
        }
        Some(enemy.breed.kind.figure().impact(enemy.health))
    }

    fn damage_boss(&mut self, damage: u32) -> Option<Impact> {
        let boss = self.boss.as_mut()?;
        self.tally.chain.refresh();
        if boss.act != Act::Fighting || boss.is_shielded {
            return Some(Impact::Blocked);
        }
        boss.damage += damage;
        boss.flinch = FLINCH_TICKS;
        Some(Impact::Wound)
    }

    fn destroy(&mut self, enemy: &Enemy, out: &mut Out) {
        let multiple = self.tally.multiple();
        let points = self.tally.add_kill(enemy.breed.points);
        let figure = enemy.breed.kind.figure();
        out.emit(Event::EnemyDestroyed(Kill { figure, at: enemy.at, points }));
        if self.tally.multiple() > multiple {
            out.emit(Event::ChainGrew { multiple: multiple + 1 });
        }
        self.powerups.extend(enemy.gift.map(|gift| PowerUp { gift, at: enemy.at }));
        self.take_revenge(enemy, out);
        if enemy.is_champion() && !self.enemies.iter().any(Enemy::is_champion) {
            self.cash_in_bullets();
            self.skip_to_rest();
        }
    }

    /// Ends the boss's pattern, if it has been shot away.
    fn finish_pattern(&mut self, out: &mut Out) {
        let Some(boss) = &mut self.boss else { return };
        if boss.act != Act::Fighting || boss.damage < boss.pattern_health() {
            return;
        }
        let bonus = boss.bonus(self.progress.number());
        self.tally.add(bonus);
        self.tally.bonuses += u32::from(bonus > 0);
        out.emit(Event::PatternCleared { at: boss.at, bonus });
        boss.end_pattern();
        if boss.act == Act::Dying {
            let at = boss.at;
            self.destroy_boss(at, out);
        }
        self.cash_in_bullets();
    }

    fn destroy_boss(&mut self, at: Vec2, out: &mut Out) {
        let points = BOSS_POINTS * self.progress.number();
        self.tally.add(points);
        self.tally.kills += 1;
        out.emit(Event::BossDestroyed { at, points });
        for player in &mut self.players {
            player.mercy = DEATH_TICKS + CLEARED_TICKS;
        }
    }
}
