//! The pictures that end the campaign.

use super::Campaign;
use super::progress::Scene;
use crate::assets::interlopers::ENDING;
use crate::engine::{Story, StoryPage, seconds};
use crate::games::interlopers::controls::{CONFIRM, FIRE};
use crate::games::interlopers::{Event, Out};

/// A page turns by itself after this many ticks.
const PAGE_TICKS: u32 = seconds(7.0);

pub(super) const PAGES: [StoryPage; 3] = [
    StoryPage {
        sheet: ENDING,
        frame: 0,
        caption: "The Star Eater split from horn to tail, and every sun that it had swallowed came \
                  pouring out. You opened the throttle and ran ahead of the light.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 1,
        caption: "With nothing left to drive it, the swarm forgot the war. The turtles swam off \
                  after the new stars. The bees, it is said, have gone back to honey.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 2,
        caption: "You came in low over the harbour, on the first morning in a year. They had kept \
                  every lantern burning, so that you could find the way home.",
    },
];

impl Campaign {
    pub(super) fn tell_ending(&mut self, story: Story, out: &mut Out) {
        let mut controllers = self.players.iter().map(|player| player.controller);
        let is_pressed = controllers.any(|it| it.pressed(CONFIRM) || it.pressed(FIRE));
        if let Some(next) = story.tick(&PAGES, is_pressed || story.ticks >= PAGE_TICKS, false) {
            self.progress.scene = Scene::Ending(next);
        } else {
            self.progress.begin(Scene::Won);
            out.emit(Event::Win);
        }
    }
}
