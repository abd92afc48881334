//! Where the ship appears: after a death, and out of hyperspace.

use super::ship::Ship;
use super::space::{Body, FIELD, Hazard, MIDDLE, room, roomy_place, way};
use super::tuning::{ARRIVAL_MARGIN, HYPERSPACE_COOL_DOWN, JUMP_FORESIGHT, SHORTEST_JUMP};
use super::tuning::{REFUGE_SPACING, RESPAWN_DELAY, RESPAWN_PATIENCE, RESPAWN_ROOM};
use super::tuning::{SAFE_ROOM, SAFE_TIME, SAUCER_BERTH, SHIELD_TIME, SHIP_RADIUS};
use super::{Event, Out, SpaceRocks};
use crate::math::{Vec2, vec2};

impl SpaceRocks {
    /// Brings a lost ship back in the middle when that is safe, or at last wherever is safest.
    pub(super) fn bring_back_ship(&mut self, out: &mut Out) {
        if self.ship.is_some() || self.absence < RESPAWN_DELAY {
            return;
        }
        let ship = if self.is_middle_safe() {
            Ship::new(MIDDLE)
        } else if self.absence >= RESPAWN_DELAY + RESPAWN_PATIENCE {
            Ship::shielded(self.safest_place())
        } else {
            return;
        };
        self.ship = Some(ship);
        out.emit(Event::Respawn(ship.body.at));
    }

    /// Takes the ship to a random clear place, at rest. If there is none, it stays where it is.
    pub(super) fn jump(&mut self, ship: &mut Ship, out: &mut Out) {
        let (from, hazards) = (ship.body.at, self.hazards());
        let room_at = |place| match way(from, place).length() {
            ..SHORTEST_JUMP => f32::MIN,
            _ => room(&hazards, Body::still(place), JUMP_FORESIGHT),
        };
        let area = FIELD.grown(-ARRIVAL_MARGIN);
        let (to, room) = roomy_place(&mut self.rng, area, RESPAWN_ROOM, &room_at);
        if room > SHIP_RADIUS {
            (ship.body, ship.cool_down) = (Body::still(to), HYPERSPACE_COOL_DOWN);
            out.emit(Event::Hyperspace { from, to });
        }
    }

    /// Whether nothing is near the middle or about to arrive, a saucer's next shot included.
    fn is_middle_safe(&self) -> bool {
        let (hazards, middle) = (self.hazards(), Body::still(MIDDLE));
        room(&hazards, middle, 0) >= RESPAWN_ROOM
            && room(&hazards, middle, SAFE_TIME) >= SAFE_ROOM
            && !self.saucer.is_some_and(|saucer| saucer.threatens(MIDDLE, SAFE_TIME))
    }

    /// The place with the most room until a while after a shield has run out.
    fn safest_place(&self) -> Vec2 {
        let (mut hazards, area) = (self.hazards(), FIELD.grown(-ARRIVAL_MARGIN));
        // A saucer swerves and fires, so it needs a wider berth than its size.
        hazards.extend(self.saucer.map(|it| Hazard { body: it.body, radius: SAUCER_BERTH }));
        let mut best = (MIDDLE, f32::NEG_INFINITY);
        for y in (area.min.y as u16..=area.max.y as u16).step_by(REFUGE_SPACING) {
            for x in (area.min.x as u16..=area.max.x as u16).step_by(REFUGE_SPACING) {
                let place = vec2(x.into(), y.into());
                let room = room(&hazards, Body::still(place), SHIELD_TIME + SAFE_TIME / 2);
                if room > best.1 {
                    best = (place, room);
                }
            }
        }
        best.0
    }
}
