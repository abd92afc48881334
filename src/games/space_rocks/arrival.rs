//! Where a ship appears: at the start, after a death, and out of hyperspace.

use super::event::ShipEvent;
use super::rules::Defence;
use super::ship::Ship;
use super::space::{Body, FIELD, Hazard, MIDDLE, room, roomy_place, way};
use super::tuning::*;
use super::{Event, Out, SpaceRocks};
use crate::math::{Vec2, vec2};

impl SpaceRocks {
    pub(super) fn launch_first_ships(&mut self) {
        for seat in 0..self.players.len() {
            self.players[seat].ship = Some(Ship::new(self.home(seat)));
        }
    }

    /// Where a seat's ship starts: in the middle, unless it must keep off a star or its rivals.
    pub(super) fn home(&self, seat: usize) -> Vec2 {
        if self.rules.is_versus || self.star().is_some() {
            return MIDDLE + CORNER_HOMES[seat];
        }
        let from_middle = seat as f32 - (self.players.len() - 1) as f32 / 2.0;
        MIDDLE + vec2(from_middle * PARTNER_GAP, 0.0)
    }

    /// Where a seat's ship would return now. In a duel that is the start furthest from its rivals.
    pub(super) fn return_place(&self, seat: usize) -> Vec2 {
        let rivals: Vec<Hazard> = self.rivals(seat).map(|ship| ship.hazard()).collect();
        let room_at = |&place: &Vec2| room(&rivals, Body::still(place), 0);
        let homes = CORNER_HOMES.iter().map(|&offset| MIDDLE + offset);
        let furthest = homes.max_by(|a, b| room_at(a).total_cmp(&room_at(b)));
        furthest.filter(|_| !rivals.is_empty()).unwrap_or(self.home(seat))
    }

    /// Whether a life is left beyond the ships in play.
    pub(super) fn has_spare_ship(&self) -> bool {
        self.lives as usize > self.ships().count()
    }

    /// Brings each lost ship back once its place is safe, or at last all the same.
    pub(super) fn bring_back_ships(&mut self, out: &mut Out) {
        for seat in 0..self.players.len() {
            let absence = self.players[seat].absence;
            if self.ship(seat).is_some() || absence < RESPAWN_DELAY || !self.has_spare_ship() {
                continue;
            }
            let at = self.return_place(seat);
            let is_overdue = absence >= RESPAWN_DELAY + self.rules.respawn_patience;
            let needs_shield = self.rules.defence == Defence::Shield || !self.is_safe(at);
            if is_overdue || !needs_shield {
                let ship = self.players[seat].ship.insert(Ship::new(at));
                ship.grace = if needs_shield { GRACE_TIME } else { 0 };
                out.emit(Event::Ship(ShipEvent::Respawn, at));
            }
        }
    }

    /// Runs a new ship's grace down. One that has no shield of its own keeps the last of it until
    /// the ship is clear.
    pub(super) fn count_down_grace(&self, ship: &mut Ship) {
        let waits = self.rules.defence == Defence::Hyperspace
            && ship.grace == GRACE_WARNING
            && room(&self.hazards(), ship.body, CLEAR_TIME) < SHIELD_RADIUS;
        if !waits {
            ship.grace = ship.grace.saturating_sub(1);
        }
    }

    /// Takes the ship to a random clear place, at rest. If there is none, it keeps its jump.
    pub(super) fn jump(&mut self, ship: &mut Ship, out: &mut Out) {
        let from = ship.body.at;
        let hazards = self.hazards();
        let room_at = |place| match way(from, place).length() {
            ..SHORTEST_JUMP => f32::MIN,
            _ => room(&hazards, Body::still(place), JUMP_FORESIGHT),
        };
        let area = FIELD.grown(-ARRIVAL_MARGIN);
        let (to, room) = roomy_place(&mut self.rng, area, SAFE_ROOM, &room_at);
        if room > SHIP_RADIUS {
            ship.body = Body::still(to);
            ship.cool_down = HYPERSPACE_COOL_DOWN;
            ship.jumps -= 1;
            out.emit(Event::Ship(ShipEvent::Hyperspace { from }, to));
        }
    }

    /// Whether nothing is near a place or about to arrive, a saucer's next shot included.
    fn is_safe(&self, place: Vec2) -> bool {
        let hazards = self.hazards();
        room(&hazards, Body::still(place), 0) >= RESPAWN_ROOM
            && room(&hazards, Body::still(place), SAFE_TIME) >= SAFE_ROOM
            && !self.world.saucer.is_some_and(|saucer| saucer.threatens(place, SAFE_TIME))
    }
}
