//! The endless mode's music, and the trails and smoke that go on without events.

use super::enemy::Species;
use super::tuning::FIELD;
use super::{Endless, Event};
use crate::assets::interlopers::{music, sounds};
use crate::engine::{Effects, Show, Soundscape, View};
use crate::games::interlopers::feedback;
use crate::ui::Canvas;

impl Show for Endless {
    fn draw(&self, canvas: &mut Canvas, view: &View) {
        super::draw::frame(self, canvas, view);
    }

    fn react(&self, event: &Event, effects: &mut Effects) {
        feedback::react(event, effects);
    }

    fn soundscape(&self) -> Soundscape {
        if !self.ship.is_alive() {
            return Soundscape::default();
        }
        let loops = [(self.has_dragon(), sounds::WINGS), (self.is_failing(), sounds::HEARTBEAT)];
        Soundscape {
            tune: Some(music::INCURSION),
            intensity: self.fierceness(),
            loops: loops.into_iter().filter_map(|(is_on, id)| is_on.then_some(id)).collect(),
        }
    }

    fn ambience(&self, effects: &mut Effects) {
        feedback::trail_ship(effects, &self.ship, self.is_failing(), self.ticks);
        for enemy in self.enemies.iter().filter(|enemy| FIELD.contains(enemy.at)) {
            if enemy.species == Species::Bee {
                feedback::trail_bee(effects, enemy.at - enemy.velocity * 3.0);
            } else if enemy.is_badly_hurt() {
                feedback::trail_smoke(effects, enemy.at, self.ticks);
            }
        }
    }
}
