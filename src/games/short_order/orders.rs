//! The life of tickets in a game, and the catching of what they drop.

use super::dish::Dish;
use super::event::{Event, OrderEvent};
use super::menu::{Bonus, Course};
use super::pickup::{Pickup, Prize, SideOrder};
use super::shots::{Shot, remove_indices};
use super::ticket::{Standing, Ticket};
use super::tuning::*;
use super::wave::Enemy;
use super::{Out, ShortOrder};
use crate::collide::Aabb;
use crate::math::{Vec2, vec2};

impl ShortOrder {
    /// The dish that the ticket asks for next.
    pub(super) fn wanted(&self) -> Option<Dish> {
        self.ticket.as_ref()?.wanted()
    }

    fn takes_orders(&self) -> bool {
        match self.course() {
            Course::Wave | Course::Level(_) => self.rules.has_tickets,
            Course::Bonus(bonus) => bonus == Bonus::RushOrder,
            Course::Boss(_) => self.boss.as_ref().is_some_and(|boss| boss.takes_orders()),
        }
    }

    /// Takes an old ticket away, and writes the next.
    pub(super) fn print_ticket(&mut self, out: &mut Out) {
        if let Some(ticket) = &mut self.ticket {
            ticket.age += 1;
        }
        self.ticket.take_if(|ticket| ticket.is_done());
        if self.ticket.is_some() || !self.takes_orders() {
            return;
        }
        self.ticket = Ticket::write(&self.wave, self.energy, &mut self.rng);
        if self.ticket.is_some() {
            for shot in &mut self.shots {
                shot.can_spoil = false;
            }
            out.emit(Event::Order(OrderEvent::Printed));
        }
    }

    /// Holds a dish that has just been destroyed against the ticket.
    pub(super) fn serve(&mut self, enemy: &Enemy, shot: Shot, out: &mut Out) {
        let Some(ticket) = self.ticket.as_mut().filter(|it| it.wanted().is_some()) else { return };
        if ticket.wanted() == Some(enemy.dish) {
            ticket.served += 1;
            let count = ticket.served;
            out.emit(Event::Order(OrderEvent::Served { at: enemy.at, seat: shot.seat, count }));
            if count == ticket.dishes.len() {
                self.fill_ticket(enemy.at, out);
            }
        } else if shot.can_spoil && enemy.dish.can_be_ordered() {
            ticket.close(Standing::Spoilt);
            out.emit(Event::Order(OrderEvent::Spoilt(enemy.at)));
        } else if !ticket.restock(&self.wave, &mut self.rng) {
            self.ticket = None;
        }
    }

    fn fill_ticket(&mut self, at: Vec2, out: &mut Out) {
        let Some(ticket) = &mut self.ticket else { return };
        ticket.close(Standing::Filled);
        let x = at.x.clamp(*SHIP_RANGE.start(), *SHIP_RANGE.end());
        self.pickups.push(Pickup { prize: Prize::Side(ticket.reward), at: vec2(x, at.y) });
        self.multiplier = (self.multiplier + 1).min(TOP_MULTIPLIER);
        self.round.tickets += 1;
        let mut points = TICKET_POINTS * ticket.dishes.len() as u32 * self.multiplier;
        if let Some(boss) = &mut self.boss {
            // He never runs out of orders, so his pay in an opening and not in points.
            boss.taste();
            points = 0;
        }
        out.emit(Event::Order(OrderEvent::Filled { at, points }));
        self.award(points, out);
    }

    /// Lets the pickups fall, and gives each that touches a ship to the first seat that it touches.
    pub(super) fn catch_pickups(&mut self, out: &mut Out) {
        self.pickups.retain_mut(Pickup::advance);
        if self.pickups.is_empty() {
            return;
        }
        let pickups: Vec<Aabb> = self.pickups.iter().map(Pickup::bounds).collect();
        let ships: Vec<Aabb> = self.ships.iter().map(|ship| ship.bounds()).collect();
        let mut catches = self.hash.pairs_between(&pickups, &ships).to_vec();
        catches.retain(|&(_, seat)| self.ships[seat as usize].is_flying());
        catches.sort_unstable();
        catches.dedup_by_key(|&mut (pickup, _)| pickup);
        let mut caught = Vec::new();
        for (index, seat) in catches {
            self.catch(self.pickups[index as usize], seat as usize, out);
            caught.push(index as usize);
        }
        remove_indices(&mut self.pickups, &caught);
    }

    fn catch(&mut self, Pickup { prize, at }: Pickup, seat: usize, out: &mut Out) {
        let Prize::Side(side) = prize else {
            let points = TIP_POINTS * self.multiplier;
            self.round.tips += 1;
            out.emit(Event::Order(OrderEvent::TipCaught { at, points }));
            return self.award(points, out);
        };
        match side {
            SideOrder::Refill => self.gain_energy(REFILL_ENERGY),
            SideOrder::DoubleShot => self.ships[seat].double_shot = SIDE_ORDER_TICKS,
            SideOrder::PiercingShot => self.ships[seat].piercing_shot = SIDE_ORDER_TICKS,
            SideOrder::Freeze => self.wave.frozen = FREEZE_TICKS,
        }
        out.emit(Event::Order(OrderEvent::SideCaught { at, side }));
    }
}
