//! A boss's part of a tick, and what a hit on its weak point does.

use super::{Activity, Part};
use crate::games::short_order::event::{BossEvent, Event};
use crate::games::short_order::shots::Shot;
use crate::games::short_order::tuning::*;
use crate::games::short_order::{Out, ShortOrder};

impl ShortOrder {
    pub(in crate::games::short_order) fn run_boss(&mut self, out: &mut Out) {
        let Some(boss) = &mut self.boss else { return };
        boss.advance();
        if boss.is_dying() {
            return self.let_boss_die(out);
        }
        // A lost phase ends its dangers. They are swept here, when no shot is being resolved.
        let is_raging = boss.activity == Activity::Raging;
        if let Some(next) = boss.next_activity() {
            self.begin_move(next, out);
        } else if is_raging {
            self.sweep_field();
        } else {
            self.continue_move(out);
        }
    }

    fn begin_move(&mut self, activity: Activity, out: &mut Out) {
        let target = self.choose_victim();
        let Some(boss) = &mut self.boss else { return };
        boss.begin(activity);
        boss.target = target;
        boss.is_served = false;
        if let Some(step) = boss.current_move().filter(|_| activity != Activity::Tasting) {
            out.emit(Event::Boss(BossEvent::WindUp(boss.at(step.from))));
            self.announce_attack(step.attack, step.from, target, out);
        }
    }

    fn continue_move(&mut self, out: &mut Out) {
        let Some(boss) = &self.boss else { return };
        let Some(step) = boss.current_move() else { return };
        let Some(ticks) = boss.age.checked_sub(WIND_UP_TICKS) else { return };
        if ticks < step.attack.ticks(step.from) {
            self.make_attack(step.attack, boss.at(step.from), ticks, out);
        } else if let Some((part, _)) = boss.opening().filter(|&(_, start)| start == boss.age) {
            out.emit(Event::Boss(BossEvent::Opened(boss.at(part))));
        }
    }

    fn let_boss_die(&mut self, out: &mut Out) {
        self.sweep_field();
        if let Some(boss) = self.boss.take_if(|boss| boss.age >= BOSS_DEATH_TICKS) {
            let points = BOSS_POINTS * self.place().stage();
            out.emit(Event::Boss(BossEvent::Destroyed { at: boss.bounds().centre(), points }));
            self.award(points, out);
            self.add_spare(out);
        }
    }

    /// A shot has met the weak point, which an earlier shot of this tick may have closed.
    pub(in crate::games::short_order) fn strike_boss(&mut self, shot: Shot, out: &mut Out) {
        let Some(part) = self.boss.as_ref().and_then(|boss| boss.open_part(0)) else { return };
        self.count_hit(shot);
        let Some(boss) = &mut self.boss else { return };
        let points = WEAK_POINT_POINTS * self.multiplier;
        out.emit(Event::Boss(BossEvent::Hit { at: boss.at(part), points }));
        if boss.hurt() {
            out.emit(Event::Boss(BossEvent::PhaseLost(boss.at(Part::Core))));
        }
        self.gain_energy(WEAK_POINT_REFUND);
        self.award(points, out);
    }
}
