//! The enemies' part of a tick: dishes move, fire and steal, and hazards strike.

use super::event::Event;
use super::gunner::Aim;
use super::hazard::{Hazard, HazardKind};
use super::menu::Course;
use super::missile::{Missile, MissileKind};
use super::tuning::*;
use super::{Out, ShortOrder};
use crate::math::{Vec2, vec2};

/// What a geyser throws: how many pieces, how fast, and from what height, well above the ship.
const GEYSER_POPCORN: u32 = 6;
const GEYSER_SPEED: f32 = 2.2;
pub(super) const GEYSER_TOP: f32 = 200.0;

impl ShortOrder {
    pub(super) fn move_enemies(&mut self, out: &mut Out) {
        self.missiles.retain_mut(Missile::advance);
        self.wave.advance();
        if self.wave.frozen == 0 {
            self.let_gunners_fire(out);
            self.let_noodles_steal(out);
        }
    }

    fn let_gunners_fire(&mut self, out: &mut Out) {
        // In a level, the last few dishes do not fire for the whole crew. None fires while burners
        // leave the ship no room to dodge.
        let is_range_lit = self.hazards.iter().any(|hazard| hazard.kind == HazardKind::Burner);
        let manned = match self.course() {
            _ if is_range_lit => 0,
            Course::Wave => self.gunners.len(),
            _ => self.gunners.len().min(self.wave.enemies.len()),
        };
        for index in 0..manned {
            let Some(at) = self.gunners[index].fire(&self.wave, &mut self.rng) else { continue };
            let volley = self.volley(self.gunners[index].aim, at);
            self.missiles.extend(volley);
            out.emit(Event::EnemyFire(at));
        }
        for gunner in &mut self.gunners[manned..] {
            gunner.enemy = None;
        }
    }

    /// What a gunner fires from `at`. An aimed volley is one shot, but from the marathon's third
    /// lap it is a fan that gains two with each lap, until no ship can outrun it.
    fn volley(&self, aim: Aim, at: Vec2) -> Vec<Missile> {
        let speed = ENEMY_SHOT_SPEED * self.tempo();
        if aim == Aim::Down {
            return vec![Missile::falling(MissileKind::Sauce, at, speed)];
        }
        let each_side = self.laps().saturating_sub(1) as i32;
        let aimed = |place: i32| {
            let x = self.nearest_ship(at.x) + place as f32 * VOLLEY_PITCH;
            Missile::aimed(MissileKind::Mustard, at, x, speed, 0.0)
        };
        (-each_side..=each_side).map(aimed).collect()
    }

    fn let_noodles_steal(&mut self, out: &mut Out) {
        if !self.wave.age.is_multiple_of(SIP_TICKS) {
            return;
        }
        for index in 0..self.wave.enemies.len() {
            let Some(fork) = self.wave.fork(&self.wave.enemies[index], 0) else { continue };
            if self.ships.iter().any(|ship| ship.is_vulnerable() && ship.bounds().overlaps(fork)) {
                self.wave.enemies[index].stolen += self.spend_energy(SIP_ENERGY, out);
                out.emit(Event::EnergyStolen(fork.centre()));
            }
        }
    }

    /// Announces the place's hazard when it is due, and lets each strike after its warning.
    pub(super) fn run_hazards(&mut self, out: &mut Out) {
        if self.is_hazard_due() {
            let x = self.choose_victim();
            let hazards = Hazard::of_place(self.place(), x, &mut self.rng);
            self.announce(hazards, out);
        }
        self.hazards.retain_mut(Hazard::advance);
        for hazard in self.hazards.iter().filter(|hazard| hazard.since_strike() == Some(0)) {
            out.emit(Event::HazardStruck { at: vec2(hazard.x, SHIP_Y), kind: hazard.kind });
            if hazard.kind == HazardKind::Geyser {
                let top = vec2(hazard.x, GEYSER_TOP);
                let popcorn = Missile::popcorn(top, GEYSER_POPCORN, GEYSER_SPEED, &mut self.rng);
                self.missiles.extend(popcorn);
            }
        }
    }

    fn is_hazard_due(&self) -> bool {
        let Course::Level(level) = self.course() else { return false };
        let played = self.round.age.saturating_sub(READY_TICKS);
        played > 0 && level.hazard_ticks.is_some_and(|period| played.is_multiple_of(period))
    }

    /// The x of one of the flying ships.
    pub(super) fn choose_victim(&mut self) -> f32 {
        let seat = self.rng.below(self.ships.len() as u32);
        self.nearest_ship(self.ships[seat as usize].x)
    }

    pub(super) fn announce(&mut self, hazards: Vec<Hazard>, out: &mut Out) {
        if let Some(first) = hazards.first() {
            out.emit(Event::HazardWarning(vec2(first.x, SHIP_Y)));
        }
        self.hazards.extend(hazards);
    }
}
