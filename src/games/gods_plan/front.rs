//! The title screen of God's Plan: God dangles His traps over a piece of street, above the clouds.

use super::party::{self, PARTY};
use super::week;
use crate::assets::gods_plan as art;
use crate::assets::gods_plan_maker as maker;
use crate::assets::gods_plan_title::*;
use crate::assets::palette::{EARTH, GOLD};
use crate::engine::{Board, Front, ModeCard, Options, Picture, SetupRow, bob, swing};
use crate::gfx::Style;
use crate::input::Point;
use crate::math::vec2;
use crate::ui::{Canvas, Theme, alpha};

pub(super) static FRONT: Front = Front {
    scene,
    logo_at: Point { x: 400, y: 10 },
    tune: art::music::HEAVEN,
    theme: Theme { panel: PANEL, highlight: HIGHLIGHT },
    trophy: TROPHY,
    confetti: Picture { sheet: CONFETTI, frames: 0..3 },
    modes: &MODES,
    daily_card: Picture::still(CARDS, 4),
    continue_card: Some(Picture::still(CARDS, 3)),
    targets,
    best_at: Point { x: 296, y: 4 },
};

static MODES: [ModeCard; 7] = [
    ModeCard {
        title: "Quick Run",
        line: "Get to work on time. God lays new traps each day.",
        picture: Picture::still(CARDS, 0),
        options: &[("mode", "quick"), ("god", "ai")],
        setup: &[LEVEL, DIFFICULTY, RUNNERS, THEME, LOOK, SECOND_LOOK, GOD_LOOK],
    },
    ModeCard {
        title: "Working Week",
        line: "Fifteen levels, fifteen coffees, and God in person.",
        picture: Picture::still(WEEK_CARD, 0),
        options: &[("mode", "week")],
        setup: &[LOOK],
    },
    ModeCard {
        title: "Play God",
        line: "Lay traps for the computer, then throw lightning.",
        picture: Picture::still(CARDS, 1),
        options: &[("mode", "quick"), ("god", "solo")],
        setup: &[LEVEL, DIFFICULTY, THEME, LOOK, GOD_LOOK],
    },
    ModeCard {
        title: "Versus",
        line: "With friends: one of you is God, and the others run.",
        picture: Picture::still(CARDS, 5),
        options: &[("mode", "quick"), ("god", "human")],
        setup: &[LEVEL, DIFFICULTY, RUNNERS, THEME, LOOK, SECOND_LOOK, GOD_LOOK],
    },
    ModeCard {
        title: "Day Off",
        line: "Any level as it is, with no God, for practice.",
        picture: Picture::still(CARDS, 2),
        options: &[("mode", "quick"), ("god", "none")],
        setup: &[LEVEL, RUNNERS, THEME, LOOK, SECOND_LOOK],
    },
    ModeCard {
        title: "Party Match",
        line: "Be God in turn. The traps stay. First to five wins.",
        picture: Picture::still(maker::CARDS, 0),
        options: &[("mode", PARTY.id)],
        setup: &[
            LEVEL,
            SetupRow::new("players"),
            SetupRow::new("seats"),
            DIFFICULTY,
            THEME,
            LOOK,
            GOD_LOOK,
        ],
    },
    ModeCard {
        title: "Make a Level",
        line: "Build a road of your own, and send it to a friend.",
        picture: Picture::still(maker::CARDS, 1),
        options: &[("mode", "make")],
        setup: &[],
    },
];

const LEVEL: SetupRow = SetupRow::new("level").pictured(&[
    Picture::still(LEVELS, 0),
    Picture::still(LEVELS, 1),
    Picture::still(LEVELS, 2),
    Picture::still(LEVELS, 3),
    Picture::still(LEVELS, 4),
    Picture::still(LEVELS, 5),
    Picture::still(LEVELS, 6),
]);
const DIFFICULTY: SetupRow = SetupRow::new("difficulty");
const RUNNERS: SetupRow = SetupRow::new("runners");
const THEME: SetupRow = SetupRow::new("theme");
const LOOK: SetupRow = SetupRow::new("look").pictured(RUNNER_LOOKS).locked(week::look_lock);
const SECOND_LOOK: SetupRow =
    SetupRow::new("look2").pictured(RUNNER_LOOKS).locked(week::look_lock).only_if(has_rivals);
const GOD_LOOK: SetupRow = SetupRow::new("god_look").pictured(&[
    Picture { sheet: art::GOD, frames: 0..2 },
    Picture { sheet: art::GOD, frames: 8..10 },
    Picture { sheet: art::GOD, frames: 16..18 },
]);
const RUNNER_LOOKS: &[Picture] = &[
    Picture { sheet: art::RUNNER, frames: 2..8 },
    Picture { sheet: art::RUNNER, frames: 17..23 },
    Picture { sheet: art::RUNNER, frames: 32..38 },
    Picture { sheet: art::RUNNER, frames: 47..53 },
    Picture { sheet: art::RUNNER, frames: 62..68 },
    Picture { sheet: art::RUNNER, frames: 77..83 },
    Picture { sheet: art::RUNNER, frames: 92..98 },
];

fn has_rivals(options: &Options) -> bool {
    options.get("runners") != "1"
}

/// Gold is a few seconds behind the bot. Silver is 6 s behind gold, and bronze 15 s.
fn targets(board: &Board) -> [u64; 3] {
    if board.choices()[0] == &PARTY {
        return party::TARGETS;
    }
    if let Some(stage) = week::index_of(board.choices()[0].id) {
        return week::targets(stage);
    }
    let gold: u64 = match board.choices()[0].id {
        "first-commute" => 5700,
        "high-street" => 4800,
        "duck-pond" => 4600,
        "hanging-gardens" => 3800,
        "road-works" => 3600,
        _ => 3000,
    };
    let multiplier = match board.choices()[1].id {
        "easy" => 1,
        "normal" => 2,
        _ => 3,
    };
    [gold - 1800, gold - 700, gold].map(|points| points * multiplier)
}

/// From one commute to the next, in ticks.
const COMMUTE_TICKS: u32 = 260;
/// The left ends of the traps on the street, in pixels.
const SPIKES_X: i32 = 388;
const MINE_X: i32 = 484;

fn scene(canvas: &mut Canvas, ticks: u32) {
    canvas.sprite(SKY, 0, 0, 0);
    canvas.strip(art::STREET_CLOUDS, ticks as f32 * 0.08, 92);
    canvas.strip(FAR_CLOUDS, ticks as f32 * 0.1, 198);
    draw_street(canvas, 188 + bob(ticks, 340, 2), ticks % COMMUTE_TICKS);
    draw_god(canvas, 10 + bob(ticks, 240, 2), ticks);
    canvas.strip(NEAR_CLOUDS, ticks as f32 * 0.25, 238);
}

/// The street with its pavement at `ground`, and the runner `ticks` after leaving the bus stop.
fn draw_street(canvas: &mut Canvas, ground: i32, ticks: u32) {
    canvas.sprite(ISLAND, 0, 292, ground - 60);
    canvas.sprite(art::HOUSE, usize::from(ticks > COMMUTE_TICKS - 50), 548, ground - 80);
    canvas.sprite(art::SPIKES, 0, SPIKES_X, ground - 20);
    canvas.sprite(art::MINE, ticks as usize / 20, MINE_X, ground - 20);
    let x = 310 + ticks as i32 * 266 / COMMUTE_TICKS as i32;
    let past_trap = if x < (SPIKES_X + MINE_X) / 2 { x - SPIKES_X } else { x - MINE_X };
    let height = (36 - past_trap * past_trap / 20).max(0);
    let frame = match height {
        0 => 2 + ticks as usize / 5 % 6,
        _ => 8 + usize::from(past_trap > 0),
    };
    let shown = alpha(ticks.min(COMMUTE_TICKS - ticks) as f32 / 10.0);
    canvas.styled(art::RUNNER, frame, x, ground - 32 - height, Style::PLAIN.opacity(shown));
}

fn draw_god(canvas: &mut Canvas, top: i32, ticks: u32) {
    let is_laughing = ticks % 400 > 320;
    let shake = i32::from(is_laughing && ticks % 12 < 6);
    canvas.sprite(GOD, usize::from(is_laughing), 10, top + shake);
    let halo = vec2(116.0, (top + 8 + bob(ticks, 130, 2)) as f32);
    canvas.glow(halo, 40.0, GOLD[2].with_alpha(90));
    canvas.centred(HALO, 0, halo, Style::PLAIN);
    let strings =
        [(66, 43, 58, art::MINE), (95, 40, 28, art::BLOCK), (124, 36, 46, art::STORM_CLOUD)];
    for (index, (x, y, length, trap)) in (0..).zip(strings) {
        let knot = vec2((226 + x) as f32, (top + 14 + y) as f32);
        let end = knot + vec2(7.0 * swing(ticks + 40 * index, 150), length as f32);
        canvas.line(knot, end + vec2(0.0, 4.0), EARTH[1]);
        canvas.centred(trap, ticks as usize / 20, end, Style::PLAIN);
    }
    canvas.sprite(HAND, 0, 226, top + 14);
    canvas.sprite(CLOUD, 0, -36, top + 158);
}
