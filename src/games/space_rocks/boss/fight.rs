//! The course of a fight with a mothership: its entrance, its attacks in turn, its wounds and its end.

use super::{Activity, Boss};
use crate::games::space_rocks::damage::Hit;
use crate::games::space_rocks::event::BossEvent;
use crate::games::space_rocks::space::MIDDLE;
use crate::games::space_rocks::tuning::*;
use crate::games::space_rocks::{Event, Out, SpaceRocks};

impl SpaceRocks {
    pub(in crate::games::space_rocks) fn run_boss(&mut self, out: &mut Out) {
        let Some(mut boss) = self.world.boss.take() else { return };
        if boss.age == 0 {
            out.emit(Event::Boss(BossEvent::Appeared, boss.body.at));
        }
        let prey = self.nearest_ship(boss.body.at).map_or(MIDDLE, |ship| ship.at);
        boss.fly(prey);
        match boss.activity {
            Activity::Dying if boss.timer == 0 => return self.destroy_boss(&boss, out),
            Activity::Dying => self.clear_dangers(out),
            _ if boss.timer > 0 => {}
            Activity::Entering | Activity::Ramming => {
                boss.begin(Activity::Resting, boss.current_phase().rest)
            }
            Activity::Resting => {
                boss.target = prey;
                boss.begin(Activity::Announcing, ATTACK_WARNING);
                out.emit(Event::Boss(BossEvent::Charging, boss.body.at));
            }
            Activity::Announcing => self.attack(&mut boss, out),
        }
        self.world.boss = Some(boss);
    }

    /// Hits a part. Returns whether it was hurt, which takes a player's hit on the outermost ring.
    pub(in crate::games::space_rocks) fn hit_boss(
        &mut self,
        index: usize,
        hit: Hit,
        out: &mut Out,
    ) -> bool {
        let Some(boss) = &mut self.world.boss else { return false };
        if hit.by.is_none() || !boss.is_open(&boss.parts[index]) {
            return false;
        }
        let at = boss.disc_of(&boss.parts[index]).body.at;
        let part = &mut boss.parts[index];
        part.health = part.health.saturating_sub(hit.force());
        part.flash = HIT_FLASH;
        if part.health > 0 {
            out.emit(Event::Boss(BossEvent::Hit, at));
            return true;
        }
        boss.end_phase_if_stripped();
        self.award(PART_POINTS, out);
        self.drop_crystal(at);
        out.emit(Event::Boss(BossEvent::PartDestroyed { points: PART_POINTS }, at));
        true
    }

    fn destroy_boss(&mut self, boss: &Boss, out: &mut Out) {
        let points = BOSS_POINTS * boss.sector.number();
        self.award(points, out);
        out.emit(Event::Boss(BossEvent::Destroyed { points }, boss.body.at));
    }
}

impl Boss {
    fn end_phase_if_stripped(&mut self) {
        if self.weak_points().next().is_some() {
            return;
        }
        self.flare = 0;
        if self.phase + 1 == BOSS_RINGS.len() {
            self.begin(Activity::Dying, BOSS_DEATH);
        } else {
            self.phase += 1;
            self.attacks_made = 0;
            self.begin(Activity::Resting, PHASE_REST);
        }
    }
}
