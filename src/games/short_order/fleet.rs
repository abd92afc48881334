//! What the seats share: spare ships, energy and the score.

use super::event::Event;
use super::pickup::{Prize, SideOrder};
use super::ship::{Cause, Condition, Ship};
use super::tuning::*;
use super::{Out, ShortOrder};
use crate::collide::Aabb;
use crate::engine::{Least, Outcome};
use crate::math::vec2;

impl ShortOrder {
    /// The spare ships, and those in play or on their way.
    pub(super) fn lives(&self) -> u32 {
        self.spares + self.ships.iter().filter(|ship| !ship.is_out()).count() as u32
    }

    /// The x of the flying ship that is nearest to `x`, or the middle.
    pub(super) fn nearest_ship(&self, x: f32) -> f32 {
        let places = self.ships.iter().filter(|ship| ship.is_flying()).map(|ship| ship.x);
        places.least_by(|place| (place - x).abs()).unwrap_or(FIELD.x / 2.0)
    }

    pub(super) fn gain_energy(&mut self, amount: u32) {
        self.energy = (self.energy + amount).min(FULL_ENERGY);
    }

    /// Takes energy, and warns when that leaves it low. Returns how much there was to take.
    pub(super) fn spend_energy(&mut self, amount: u32, out: &mut Out) -> u32 {
        let taken = amount.min(self.energy);
        if self.energy > LOW_ENERGY && self.energy - taken <= LOW_ENERGY {
            out.emit(Event::LowEnergy);
        }
        self.energy -= taken;
        taken
    }

    /// Whether time costs energy now: only while there is something to fight.
    pub(super) fn is_draining(&self) -> bool {
        let is_fighting = match &self.boss {
            Some(boss) => boss.is_fighting(),
            None => !self.wave.enemies.is_empty(),
        };
        self.rules.drains && is_fighting && self.wave.frozen == 0 && !self.is_bonus_round()
    }

    pub(super) fn drain_energy(&mut self, out: &mut Out) {
        let period = DRAIN_TICKS[self.place() as usize];
        if self.is_draining() && self.round.age.is_multiple_of(period) {
            self.spend_energy(1, out);
        }
    }

    /// Adds points, and the ships that they earn.
    pub(super) fn award(&mut self, points: u32, out: &mut Out) {
        for _ in 0..self.score.add(points, self.rules.points_a_life) {
            self.add_spare(out);
        }
    }

    /// Adds a ship, if there is room for it.
    pub(super) fn add_spare(&mut self, out: &mut Out) {
        if self.spares < self.rules.most_spares {
            self.spares += 1;
            out.emit(Event::ExtraLife);
        }
        self.send_spares();
    }

    /// Gives each seat that is out a spare, while there are any.
    fn send_spares(&mut self) {
        for ship in &mut self.ships {
            if ship.is_out() && self.spares > 0 {
                self.spares -= 1;
                ship.send_spare();
            }
        }
    }

    pub(super) fn bring_back_ships(&mut self, out: &mut Out) {
        for seat in 0..self.ships.len() {
            if self.ships[seat].count_down() {
                let x = self.clear_spot();
                self.ships[seat].respawn(x);
                self.energy = self.energy.max(self.new_ship_energy());
                out.emit(Event::Respawn(self.ships[seat].at()));
            }
        }
    }

    /// Whether a new ship brings a fixed amount of energy. That is so where drain or refills leave
    /// no telling what a flawless ship would have.
    pub(super) fn tops_up_new_ships(&self) -> bool {
        self.rules.drains || self.rules.has_tickets
    }

    /// Elsewhere a new ship has what a flawless one would have, so that dying gains nothing.
    fn new_ship_energy(&self) -> u32 {
        let flawless_cost = (SHOT_COST - self.rules.hit_refund) * self.round.destroyed;
        if self.tops_up_new_ships() { NEW_SHIP_ENERGY } else { FULL_ENERGY - flawless_cost }
    }

    /// The x nearest to the middle with no danger, and no other ship, close by.
    fn clear_spot(&self) -> f32 {
        let middle = FIELD.x / 2.0;
        let mut dangers = self.dangers();
        dangers
            .extend(self.hazards.iter().filter_map(|hazard| hazard.forecast(INVULNERABLE_TICKS)));
        dangers.extend(self.ships.iter().filter(|ship| ship.is_flying()).map(Ship::bounds));
        let is_clear = |x: &f32| {
            let space = Aabb::centred(vec2(*x, SHIP_Y), SHIP_SIZE).grown(RESPAWN_CLEARANCE);
            dangers.iter().all(|danger| !danger.overlaps(space))
        };
        let mut spots = (0..30).flat_map(|step| [-10.0, 10.0].map(|by| middle + by * step as f32));
        spots.find(is_clear).unwrap_or(middle)
    }

    /// The hit box of all that destroys a ship: the enemies' shots first, in their order.
    fn dangers(&self) -> Vec<Aabb> {
        let missiles = self.missiles.iter().map(|missile| missile.bounds());
        let enemies = self.wave.enemies.iter().map(|enemy| enemy.bounds());
        let hazards = self.hazards.iter().filter_map(|hazard| hazard.forecast(0));
        missiles.chain(enemies).chain(hazards).collect()
    }

    /// Destroys the ships that have been touched, or one for running out of energy.
    pub(super) fn check_ships(&mut self, out: &mut Out) {
        for seat in 0..self.ships.len() {
            let Some(danger) = self.touching(seat) else { continue };
            if danger < self.missiles.len() {
                self.missiles.remove(danger);
            }
            self.lose_ship(seat, Cause::Hit, out);
        }
        if let Some(seat) = self.starved_seat() {
            self.lose_ship(seat, Cause::OutOfEnergy, out);
            self.refuel_a_lone_partner(seat);
        }
        if self.lives() == 0 {
            self.outcome = Some(Outcome::Lost);
            out.emit(Event::Lose);
        }
    }

    /// With no spare to bring energy, the same empty bar would take the other ship too.
    fn refuel_a_lone_partner(&mut self, starved: usize) {
        if self.ships[starved].is_out() && self.ships.iter().any(Ship::is_flying) {
            self.energy = self.new_ship_energy();
        }
    }

    /// The index among the dangers of the first that touches a seat's ship, if it can be hurt.
    fn touching(&mut self, seat: usize) -> Option<usize> {
        let dangers = self.dangers();
        let mut first = usize::MAX;
        self.hash.rebuild(&dangers);
        self.hash.query(self.ships[seat].bounds(), |index| first = first.min(index as usize));
        (first < dangers.len() && self.ships[seat].is_vulnerable()).then_some(first)
    }

    /// The seat that fired last, when no shot can be paid for and no energy is on its way: from a
    /// shot in flight, a falling refill or a new ship.
    fn starved_seat(&self) -> Option<usize> {
        let is_coming = |ship: &Ship| matches!(ship.condition, Condition::Wrecked { .. });
        let has_refill = self.pickups.iter().any(|it| it.prize == Prize::Side(SideOrder::Refill));
        let has_hope = !self.shots.is_empty() || has_refill || self.ships.iter().any(is_coming);
        let is_won = self.boss.as_ref().is_some_and(|boss| boss.is_dying());
        if self.energy >= SHOT_COST || has_hope || is_won {
            return None;
        }
        let flying = (0..self.ships.len()).filter(|&seat| self.ships[seat].is_flying());
        flying.min_by_key(|&seat| self.ships[seat].since_shot)
    }

    fn lose_ship(&mut self, seat: usize, cause: Cause, out: &mut Out) {
        self.ships[seat].wreck(cause);
        self.send_spares();
        self.round.ships_lost += 1;
        self.multiplier = 1;
        out.emit(Event::PlayerDestroyed(self.ships[seat].at()));
    }
}
