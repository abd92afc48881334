//! God's Plan as a lobby knows it.

use super::draw::{GOD_FRAMES, RUNNER_FRAMES};
use super::mode::{MODE, QUICK};
use super::options::{COMPUTER_GOD, DIFFICULTY, GOD, GOD_LOOK, HUMAN_GOD, RUNNERS};
use super::options::{LOOK, LOOK2, LOOK3, LOOK4};
use super::party::{PARTY, PLAYERS};
use crate::assets::gods_plan as art;
use crate::engine::{DirectorSpec, Lan, OptionKind, OptionSpec, Picture, RoleSpec, TurnsSpec};

pub(super) static LAN: Lan = Lan {
    player: RoleSpec {
        title: "Runner",
        look_options: &[LOOK, LOOK2, LOOK3, LOOK4],
        portrait: runner_portrait,
    },
    player_count: RUNNERS,
    director: Some(DirectorSpec {
        role: RoleSpec { title: "God", look_options: &[GOD_LOOK], portrait: god_portrait },
        option: GOD,
        human: HUMAN_GOD,
        computer: COMPUTER_GOD,
        turns: Some(TurnsSpec { option: MODE.id, choice: PARTY.id, member_count: PLAYERS.id }),
    }),
    options: &[
        DIFFICULTY,
        OptionSpec { label: "Game", kind: OptionKind::Choice(&[QUICK, PARTY]), ..MODE },
    ],
};

fn runner_portrait(look: usize) -> Picture {
    let first = look * RUNNER_FRAMES;
    Picture { sheet: art::RUNNER, frames: first..first + 2 }
}

fn god_portrait(look: usize) -> Picture {
    let first = look * GOD_FRAMES;
    Picture { sheet: art::GOD, frames: first..first + 1 }
}
