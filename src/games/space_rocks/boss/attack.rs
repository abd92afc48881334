//! What motherships attack with.

use std::f32::consts::TAU;

use super::{Activity, Boss};
use crate::engine::Least;
use crate::games::space_rocks::enemy::EnemyKind;
use crate::games::space_rocks::event::{BossEvent, EnemyEvent};
use crate::games::space_rocks::rock::{Material, Rock, RockSize};
use crate::games::space_rocks::shot::Shot;
use crate::games::space_rocks::space::{MIDDLE, way};
use crate::games::space_rocks::tuning::*;
use crate::games::space_rocks::{Event, Out, SpaceRocks};
use crate::math::Vec2;

/// One attack. Those that are aimed go to where the ship was when they were announced.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::games::space_rocks) enum Attack {
    /// This many shots, side by side.
    Fan(u32),
    /// This many shots, all round.
    Ring(u32),
    /// This many splinters, all round. They melt before they reach the edges.
    Splinters(u32),
    Launch(RockSize, Material),
    /// A lit explosive, timed to go off as it arrives.
    Bomb,
    /// Flings all the steel on the field.
    Magnet,
    Summon(EnemyKind),
    Ram,
    /// Makes the star pull harder for a while.
    Flare,
}

impl Boss {
    /// Where an aimed attack leaves from: the open part that is nearest to its target.
    pub(in crate::games::space_rocks) fn muzzle(&self) -> Vec2 {
        let places = self.weak_points().map(|part| part.body.at);
        let nearest = places.least_by(|place| place.distance(self.target));
        nearest.unwrap_or(self.body.at)
    }
}

impl SpaceRocks {
    /// Makes the attack that has been announced.
    pub(super) fn attack(&mut self, boss: &mut Boss, out: &mut Out) {
        let attack = boss.next_attack();
        let centre = boss.body.at;
        boss.attacks_made += 1;
        boss.begin(Activity::Resting, boss.current_phase().rest);
        match attack {
            Attack::Fan(count) => self.fire_fan(boss, count),
            Attack::Ring(count) => self.fire_ring(boss, count),
            Attack::Splinters(count) => {
                self.throw_splinters(centre, count, boss.reach(), BOSS_SPLINTER_RANGE)
            }
            Attack::Launch(size, material) => self.launch(boss, size, material),
            Attack::Bomb => self.throw_bomb(boss),
            Attack::Magnet => self.fling_steel(boss.target),
            Attack::Summon(kind) => self.summon(kind, out),
            Attack::Ram => boss.begin(Activity::Ramming, RAM_TICKS),
            Attack::Flare => boss.flare = FLARE_TICKS,
        }
        out.emit(match attack {
            Attack::Fan(_) | Attack::Ring(_) | Attack::Splinters(_) => {
                Event::Enemy(EnemyEvent::Fire, boss.muzzle())
            }
            Attack::Flare => Event::Boss(BossEvent::StarFlared, MIDDLE),
            _ => Event::Boss(BossEvent::Attack, boss.muzzle()),
        });
    }

    fn fire_fan(&mut self, boss: &Boss, count: u32) {
        let from = boss.muzzle();
        let first = (boss.target - from).angle() - FAN_ANGLE * (count - 1) as f32 / 2.0;
        for index in 0..count {
            self.world.shots.push(Shot::hostile(from, first + FAN_ANGLE * index as f32));
        }
    }

    fn fire_ring(&mut self, boss: &Boss, count: u32) {
        let first = self.rng.range(0.0, TAU);
        for index in 0..count {
            let heading = first + TAU * index as f32 / count as f32;
            let from = boss.body.at + Vec2::from_angle(heading) * boss.reach();
            self.world.shots.push(Shot::hostile(from, heading));
        }
    }

    /// Throws a rock, or fires a shot if the field has enough of them.
    fn launch(&mut self, boss: &Boss, size: RockSize, material: Material) {
        let most = if material == Material::Steel { MOST_BOSS_STEEL } else { MOST_BOSS_ROCKS };
        if self.world.rocks.iter().filter(|rock| rock.material == material).count() >= most {
            return self.fire_fan(boss, 1);
        }
        let velocity = (boss.target - boss.muzzle()).normalized() * LAUNCH_SPEED;
        let rock = self.thrown_rock(boss, size, velocity);
        self.world.rocks.push(Rock { material, ..rock });
    }

    fn throw_bomb(&mut self, boss: &Boss) {
        let velocity =
            ((boss.target - boss.muzzle()) / BOMB_FUSE as f32).clamp_length(FASTEST_ROCK);
        let rock = self.thrown_rock(boss, RockSize::Medium, velocity);
        self.world.rocks.push(Rock {
            material: Material::Explosive,
            fuse: Some(BOMB_FUSE),
            ..rock
        });
    }

    fn thrown_rock(&mut self, boss: &Boss, size: RockSize, velocity: Vec2) -> Rock {
        let mut rock = Rock::new(size, boss.muzzle(), 0.0, 1.0, &mut self.rng);
        rock.body.velocity = velocity;
        rock
    }

    fn fling_steel(&mut self, target: Vec2) {
        for rock in self.world.rocks.iter_mut().filter(|rock| rock.material == Material::Steel) {
            rock.body.velocity = way(rock.body.at, target).normalized() * MAGNET_SPEED;
            rock.owner = None;
        }
    }

    /// Calls in an enemy, unless there are as many as there may be.
    fn summon(&mut self, kind: EnemyKind, out: &mut Out) {
        let most = if kind == EnemyKind::Mine { MOST_BOSS_MINES } else { 1 };
        if self.world.enemies.iter().filter(|enemy| enemy.kind == kind).count() < most {
            self.add_enemy(kind, out);
        }
    }
}
