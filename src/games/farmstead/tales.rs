//! The opening, the two cutscenes and the ending: their words, and when they are told.

use serde::Serialize;

use super::PlayerInput;
use super::controls::{ATTACK, SKIP};
use super::descriptor::Options;
use super::event::Out;
use super::plants::Plant;
use super::season::Finale;
use super::world::{Scene, World};
use crate::assets::farmstead::{ENDING, PORTRAITS, STORY};
use crate::engine::{Audience, Request, Setup, Story, StoryMode, StoryPage};

/// The first of each speaker's two portraits. The picture puts the chosen farmer, and the plant
/// that grew, in the place of the first two.
pub(super) const FARMER: usize = 0;
pub(super) const PLANT: usize = 2;
const HEN: usize = 4;

const fn picture(frame: usize, caption: &'static str) -> StoryPage {
    StoryPage { sheet: STORY, frame, caption }
}

const fn says(frame: usize, caption: &'static str) -> StoryPage {
    StoryPage { sheet: PORTRAITS, frame, caption }
}

#[rustfmt::skip]
static OPENING: [StoryPage; 3] = [
    picture(0, "For forty years nothing happened at Hollow Acre, and the farmer liked it that way. \
        He had his fields, his barn, and one rather large hen."),
    picture(1, "Then a green comet came down behind the churchyard. By midnight the neighbours were \
        up and about, even those who had been buried for some time."),
    picture(2, "He took his grandfather's blade from the wall, and a tin of seeds that had begun to \
        glow. Dead or alive, nobody tramples this farm."),
];

static FIRST_PLANT: [StoryPage; 3] = [
    says(PLANT, "Ahh, daylight! Good morning, boss. Which way are the dead people?"),
    says(FARMER, "Forty years of turnips, and not one of them ever said a word."),
    says(
        PLANT,
        "Lead them past us and we'll do the rest. Just keep the slimes and the archers off our leaves.",
    ),
];

static FIRST_LEVEL: [StoryPage; 3] = [
    says(
        FARMER,
        "The tin is rattling. Every one I put back in the ground, it glows a bit brighter.",
    ),
    says(
        HEN,
        "Bawk. (It pays in seeds. Choose well. And when they crowd you, call me: once a day.)",
    ),
    says(FARMER, "Henrietta, have you been pecking at that comet?"),
];

const fn ending(frame: usize, caption: &'static str) -> StoryPage {
    StoryPage { sheet: ENDING, frame, caption }
}

#[rustfmt::skip]
static SEASONS_END: [StoryPage; 3] = [
    ending(0, "On the twentieth night the lich cracked like pond ice, and the green light went back \
        up into the sky that it had fallen from."),
    ending(1, "The neighbours lay down again, a little embarrassed. The snow melted, and under it \
        every seed from the tin had come up."),
    ending(2, "That spring the farm took first prize for flowers, and for poultry. Nobody at the \
        show cared to argue with either."),
];

/// One of the game's four stories.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(super) enum Tale {
    Opening,
    FirstPlant,
    FirstLevel,
    Ending,
}

impl Tale {
    pub(super) fn pages(self) -> &'static [StoryPage] {
        [&OPENING, &FIRST_PLANT, &FIRST_LEVEL, &SEASONS_END][self as usize]
    }

    /// Under which name the arcade remembers that it has been seen.
    fn memory_key(self) -> &'static str {
        ["seen_opening", "seen_first_plant", "seen_first_level", "seen_ending"][self as usize]
    }

    /// A script gets the same game whatever has been seen, and never the opening.
    fn is_wanted(self, setup: &Setup<Options>) -> bool {
        match (setup.options.story, setup.audience) {
            (StoryMode::Never, _) => false,
            (_, Audience::Unattended | Audience::Network) => self != Self::Opening,
            (StoryMode::Always, _) => true,
            (StoryMode::Once, _) => !setup.memory.contains_key(self.memory_key()),
        }
    }
}

impl World {
    pub(super) fn plan_tales(&mut self, setup: &Setup<Options>) {
        self.untold = vec![Tale::FirstPlant, Tale::FirstLevel];
        self.untold.retain(|tale| tale.is_wanted(setup));
        if Tale::Opening.is_wanted(setup) {
            self.scene = Scene::Cutscene(Tale::Opening, Story::default());
        }
    }

    /// The untold tale whose moment has come, if any.
    pub(super) fn take_due_tale(&mut self) -> Option<Tale> {
        let due = self.untold.iter().position(|tale| match tale {
            Tale::Opening | Tale::Ending => true,
            Tale::FirstPlant => self.plants.iter().any(Plant::is_grown),
            Tale::FirstLevel => self.farmer.rewards > 0,
        });
        due.map(|index| self.untold.remove(index))
    }

    pub(super) fn tell(&mut self, tale: Tale, story: Story, player: &PlayerInput, out: &mut Out) {
        if story == Story::default() {
            out.requests.push(Request::Remember { key: tale.memory_key(), value: "yes" });
        }
        let keys = &player.controller;
        let next =
            story.tick(tale.pages(), player.confirms() || keys.pressed(ATTACK), keys.held(SKIP));
        let after =
            if tale == Tale::Ending { Scene::Finale(Finale::default()) } else { Scene::Play };
        self.scene = next.map_or(after, |story| Scene::Cutscene(tale, story));
    }
}
