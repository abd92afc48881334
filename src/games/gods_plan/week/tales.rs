//! What God says between the days, and how the week ends.

use serde::Serialize;

use crate::assets::gods_plan::TALES;
use crate::engine::StoryPage;

/// A story of one page or a few.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub(in super::super) enum Tale {
    Tuesday,
    Wednesday,
    Thursday,
    Friday,
    Chase,
    Ending,
}

const fn page(frame: usize, caption: &'static str) -> StoryPage {
    StoryPage { sheet: TALES, frame, caption }
}

/// One for each taunt, in order, and then the ending.
static PAGES: [StoryPage; 8] = [
    page(
        0,
        "\"Anybody can survive a Monday,\" said God. \"Do take the park today. I made the ground there Myself, and I can unmake it.\"",
    ),
    page(
        1,
        "\"The underground? You think I cannot see you down there? I am everywhere. And I have been to the hardware shop.\"",
    ),
    page(
        2,
        "\"I built the world in six days,\" said God, \"and never once filled in a risk assessment. Mind your head.\"",
    ),
    page(
        3,
        "\"Good news: you have been transferred to head office. Mine. It is on the top floor, and we still start at nine.\"",
    ),
    page(
        4,
        "The man was one corridor from his desk. \"Right,\" said God, and rolled up His sleeves. \"If you want a thing done properly.\"",
    ),
    page(
        5,
        "At nine o'clock exactly, the man reached his desk. It had been, he thought, a fairly quiet week.",
    ),
    page(
        6,
        "God stood in the doorway, out of breath and out of ideas. The man took off his headphones. \"Sorry,\" he said. \"Did you say something?\"",
    ),
    page(
        7,
        "\"Hello,\" said God. And on Saturday they both rested, and had a coffee. The toy box stayed shut, more or less, until Monday.",
    ),
];

impl Tale {
    /// The taunt that comes before a level, if any does.
    pub(super) fn before(stage: usize) -> Option<Self> {
        match stage {
            3 => Some(Self::Tuesday),
            6 => Some(Self::Wednesday),
            9 => Some(Self::Thursday),
            12 => Some(Self::Friday),
            14 => Some(Self::Chase),
            _ => None,
        }
    }

    pub(in super::super) fn pages(self) -> &'static [StoryPage] {
        let first = self as usize;
        if self == Self::Ending { &PAGES[first..] } else { &PAGES[first..=first] }
    }

    /// The page of the opening story whose sound suits one of this tale: a chirp, thunder or a laugh.
    pub(super) fn sound_of(self, page: u32) -> u32 {
        match self {
            Self::Ending => page.min(1),
            Self::Chase => 2,
            _ => 3,
        }
    }
}
