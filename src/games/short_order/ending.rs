//! The pictures and words that end the Full Menu.

use crate::assets::short_order::ENDING;
use crate::engine::StoryPage;

pub(super) const PAGES: [StoryPage; 3] = [
    StoryPage {
        sheet: ENDING,
        frame: 0,
        caption: "With nobody left to watch it, the mothership boiled over. You did not stay for \
                  the bill.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 1,
        caption: "It rained breakfast until dawn. The food had forgotten all about biting, and \
                  every regular ate for free.",
    },
    StoryPage {
        sheet: ENDING,
        frame: 2,
        caption: "The Chef is working off the damage. At six arms and one sponge, he should be \
                  done in about four hundred years.",
    },
];
