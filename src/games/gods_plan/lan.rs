//! God's Plan as a lobby knows it.

use super::settings::LOOK_IDS;
use crate::assets::gods_plan::{GOD, RUNNER};
use crate::engine::{Lan, Picture};

use super::draw::{GOD_FRAMES, RUNNER_FRAMES};

pub(super) static LAN: Lan = Lan {
    player: "Runner",
    director: "God",
    players_option: "runners",
    director_option: "god",
    human: "human",
    computer: "ai",
    level_option: "level",
    difficulty_option: "difficulty",
    looks: &LOOK_IDS,
    director_look: "god_look",
    portrait: |look| Picture {
        sheet: RUNNER,
        frames: look * RUNNER_FRAMES..look * RUNNER_FRAMES + 2,
    },
    director_portrait: |look| Picture {
        sheet: GOD,
        frames: look * GOD_FRAMES..look * GOD_FRAMES + 1,
    },
    winner_stat: "winner",
};
