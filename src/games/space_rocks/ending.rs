//! The ending of `deluxe`, and the choice that follows it.

use serde::Serialize;

use super::descriptor::{CONFIRM, FIRE, LEFT, RIGHT};
use super::event::RunEvent;
use super::{Event, Out, SpaceRocks};
use crate::assets::space_rocks::ENDING;
use crate::engine::{Outcome, Story, StoryPage, seconds};
use crate::input::Action;

/// A page turns by itself after this many ticks.
const PAGE_TICKS: u32 = seconds(9.0);
/// The choice ignores keys for this many ticks, so that tapping through the pages does not make it.
const DEAF_TICKS: u32 = seconds(0.5);

pub(super) const PAGES: [StoryPage; 3] = [
    StoryPage {
        sheet: ENDING,
        frame: 0,
        caption: "The last mothership fell into the star that it had kept on a leash. Nobody was \
                  left to throw rocks.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 1,
        caption: "For the first time in forty years the lanes were clear. The freighters came out \
                  of hiding, and followed you home.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 2,
        caption: "The gravel that you made has settled into a ring. They have named it after you, \
                  and would like you not to shoot it.",
    },
];

/// What the game is showing.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
pub(super) enum Scene {
    Play,
    Ending(Story),
    Choice(Choice),
}

/// The question whether to land or to fly on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize)]
pub(super) struct Choice {
    /// Which of the two is highlighted.
    pub(super) flies_on: bool,
    /// In ticks.
    age: u32,
}

impl Scene {
    /// Its name in state lines.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Play => "play",
            Self::Ending(_) => "ending",
            Self::Choice(_) => "choice",
        }
    }
}

impl SpaceRocks {
    pub(super) fn tell_ending(&mut self, story: Story) {
        let advances = story.ticks >= PAGE_TICKS || self.is_confirming();
        let next = story.tick(&PAGES, advances, false);
        self.scene = next.map_or(Scene::Choice(Choice::default()), Scene::Ending);
    }

    /// Either seat may move the highlight, and choose.
    pub(super) fn offer_to_fly_on(&mut self, mut choice: Choice, out: &mut Out) {
        choice.age = choice.age.saturating_add(1);
        if self.is_pressed(LEFT) || self.is_pressed(RIGHT) {
            choice.flies_on = self.is_pressed(RIGHT);
            out.emit(Event::Run(RunEvent::ChoiceMoved));
        }
        self.scene = Scene::Choice(choice);
        if choice.age <= DEAF_TICKS || !self.is_confirming() {
            return;
        }
        if choice.flies_on {
            self.scene = Scene::Play;
            self.enter_sector(out);
        } else {
            self.outcome = Some(Outcome::Won);
        }
    }

    fn is_confirming(&self) -> bool {
        self.is_pressed(CONFIRM) || self.is_pressed(FIRE)
    }

    fn is_pressed(&self, action: Action) -> bool {
        self.players.iter().any(|player| player.controller.pressed(action))
    }
}
