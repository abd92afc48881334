//! The story of how it all began.

use super::Round;
use super::controls::{DONE, GRAB, JUMP, PAUSE, RIGHT, SKIP};
use super::event::{Event, Outbox};
use super::options::Options;
use super::phases::Phase;
use super::tuning::PAGE_TICKS;
use crate::assets::gods_plan::INTRO;
use crate::engine::{Audience, Request, Setup, Story, StoryMode, StoryPage};

/// What is remembered once the story has been shown.
const SEEN: &str = "intro_seen";

const fn page(frame: usize, caption: &'static str) -> StoryPage {
    StoryPage { sheet: INTRO, frame, caption }
}

pub(super) static PAGES: [StoryPage; 4] = [
    page(
        0,
        "It was a perfect morning. An ordinary man put on his headphones and set off for work.",
    ),
    page(
        1,
        "God had made that morning by hand, and was rather proud of it. For the first time in two thousand years, God said hello.",
    ),
    page(2, "The man turned the volume up."),
    page(
        3,
        "So God got out the old toy box, and made a plan. The man, meanwhile, was still expected at nine.",
    ),
];

/// Whether a game opens with the story.
pub(super) fn is_due(setup: &Setup<Options>) -> bool {
    match setup.options.story {
        StoryMode::Once => setup.audience == Audience::Player && !setup.memory.contains_key(SEEN),
        StoryMode::Always => true,
        StoryMode::Never => false,
    }
}

impl Round {
    /// The pages turn by themselves, or sooner at a key from anyone.
    pub(super) fn tell(&mut self, story: Story, out: &mut Outbox) {
        if story == Story::default() {
            out.requests.push(Request::Remember { key: SEEN, value: "yes" });
        }
        let pressed = |action| self.controllers.iter().any(|seat| seat.pressed(action));
        let advance =
            story.ticks >= PAGE_TICKS || [DONE, RIGHT, JUMP, PAUSE, GRAB].into_iter().any(pressed);
        let skip = self.controllers.iter().any(|seat| seat.held(SKIP));
        let next = story.tick(&PAGES, advance, skip);
        if let Some(turned) = next.filter(|next| next.page != story.page) {
            out.emit(Event::Page(turned.page));
        }
        self.phase = next.map_or(Phase::first(&self.settings), Phase::Intro);
    }
}
