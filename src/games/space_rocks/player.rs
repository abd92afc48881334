//! The players, and what their controls do to their ships.

use serde::Serialize;

use super::bot::Pilot;
use super::descriptor::{HYPERSPACE, LEFT, RIGHT, SHIELD, THRUST};
use super::event::ShipEvent;
use super::rules::Defence;
use super::ship::Ship;
use super::{Event, Out, SpaceRocks};
use crate::engine::{Bot, TickInput};
use crate::input::Controller;

/// Whoever flies one ship after another: a seat, or the computer in a duel.
#[derive(Clone, Copy, Default, Serialize)]
pub(super) struct Player {
    pub(super) controller: Controller,
    /// `None` from a death until the ship returns.
    pub(super) ship: Option<Ship>,
    /// The ticks for which the ship has been, or last was, away.
    pub(super) absence: u32,
    /// The other players' ships that this one has destroyed in a duel.
    pub(super) kills: u32,
}

impl SpaceRocks {
    pub(super) fn ship(&self, seat: usize) -> Option<Ship> {
        self.players[seat].ship
    }

    /// The ships in play, each with its seat.
    pub(super) fn ships(&self) -> impl Iterator<Item = (usize, Ship)> {
        self.players.iter().enumerate().filter_map(|(seat, player)| Some((seat, player.ship?)))
    }

    /// Takes the seats' input, and the bot's for each ship that has no seat.
    pub(super) fn read_controls(&mut self, input: &TickInput) {
        for seat in 0..self.players.len() {
            let is_seated = seat < self.options.players;
            let held = if is_seated { input.seat(seat) } else { Pilot::default().play(self, seat) };
            self.players[seat].controller.update(held);
        }
    }

    pub(super) fn fly_ships(&mut self, out: &mut Out) {
        for seat in 0..self.players.len() {
            out.by_seat(seat, |out| self.fly_ship(seat, out));
        }
    }

    /// Does what a player asks of the ship, or counts the time that it is away.
    fn fly_ship(&mut self, seat: usize, out: &mut Out) {
        let Some(mut ship) = self.ship(seat) else {
            self.players[seat].absence += 1;
            return;
        };
        let controller = self.players[seat].controller;
        let is_thrusting = controller.held(THRUST) || self.rules.is_throttle_stuck;
        ship.fly(controller.axis(LEFT, RIGHT), is_thrusting, self.star());
        self.count_down_grace(&mut ship);
        match self.rules.defence {
            Defence::Hyperspace => self.work_hyperspace(&mut ship, controller, out),
            Defence::Shield => work_shield(&mut ship, controller, out),
        }
        self.work_gun(seat, &mut ship, out);
        self.work_drone(seat, &mut ship, out);
        self.players[seat].ship = Some(ship);
    }

    fn work_hyperspace(&mut self, ship: &mut Ship, controller: Controller, out: &mut Out) {
        if ship.cool_down == 1 && ship.jumps > 0 {
            out.emit(Event::Ship(ShipEvent::HyperspaceReady, ship.body.at));
        }
        ship.cool_down = ship.cool_down.saturating_sub(1);
        if !controller.pressed(HYPERSPACE) {
            return;
        }
        if ship.jumps == 0 {
            out.emit(Event::Ship(ShipEvent::DefenceEmpty, ship.body.at));
        } else if ship.cool_down == 0 {
            self.jump(ship, out);
        }
    }
}

/// The shield takes the place of hyperspace, so it answers to that key too.
fn work_shield(ship: &mut Ship, controller: Controller, out: &mut Out) {
    let is_held = controller.held(SHIELD) || controller.held(HYPERSPACE);
    let is_pressed = controller.pressed(SHIELD) || controller.pressed(HYPERSPACE);
    let was_raised = ship.is_shield_raised;
    ship.hold_shield(is_held);
    if ship.is_shield_raised && !was_raised {
        out.emit(Event::Ship(ShipEvent::ShieldRaised, ship.body.at));
    } else if !ship.is_shield_raised && is_held && (was_raised || is_pressed) {
        out.emit(Event::Ship(ShipEvent::DefenceEmpty, ship.body.at));
    }
}
