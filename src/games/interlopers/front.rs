//! Interlopers' title screen: the hive mother looks through a rift, and her swarm pours out.

use std::f32::consts::TAU;

use super::options::{Start, reached_key};
use crate::assets::interlopers as art;
use crate::assets::interlopers_title::*;
use crate::assets::palette::LEAF;
use crate::engine::{Board, Front, ModeCard, Picture, Progress, SetupRow, bob, cycle, swing};
use crate::gfx::Style;
use crate::input::Point;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Theme};

pub(super) static FRONT: Front = Front {
    scene,
    logo_at: Point { x: 208, y: 2 },
    tune: art::music::INCURSION,
    theme: Theme { panel: PANEL, highlight: HIGHLIGHT },
    trophy: TROPHY,
    confetti: Picture { sheet: art::DEBRIS, frames: 0..10 },
    modes: &MODES,
    daily_card: Picture::still(CARDS, 1),
    continue_card: None,
    targets,
    best_at: Point { x: 4, y: 3 },
};

static MODES: [ModeCard; 2] = [
    ModeCard {
        title: "Endless",
        line: "Ten hearts, and a swarm that never stops growing.",
        picture: Picture::still(CARDS, 0),
        options: &[("mode", "endless")],
        setup: &[SetupRow::new("wave")],
    },
    ModeCard {
        title: "Campaign",
        line: "Five stages, five bosses, three ships. Bring a friend.",
        picture: Picture::still(art::CARD, 0),
        options: &[("mode", "campaign")],
        setup: &[
            SetupRow::new("ship").pictured(&SHIPS),
            SetupRow::new("difficulty"),
            SetupRow::new("players"),
            SetupRow::new("ship2").only_if(|options| options.get("players") == "2"),
            SetupRow::new("stage").pictured(&STAGES).locked(stage_lock),
            SetupRow::new("start").locked(start_lock),
        ],
    },
];

static SHIPS: [Picture; 3] = [
    Picture::still(art::SHIP_CARDS, 0),
    Picture::still(art::SHIP_CARDS, 1),
    Picture::still(art::SHIP_CARDS, 2),
];

static STAGES: [Picture; 5] = [
    Picture::still(art::STAGE_CARDS, 0),
    Picture::still(art::STAGE_CARDS, 1),
    Picture::still(art::STAGE_CARDS, 2),
    Picture::still(art::STAGE_CARDS, 3),
    Picture::still(art::STAGE_CARDS, 4),
];

/// Whether the stage with this number, or its boss, has ever been reached.
fn has_reached(stage: &str, start: Start, progress: &Progress) -> bool {
    let index = stage.parse::<usize>().map_or(0, |number| number - 1);
    (index, start) == (0, Start::Stage) || progress.memory.contains_key(reached_key(index, start))
}

fn stage_lock(stage: &str, progress: &Progress) -> Option<&'static str> {
    (!has_reached(stage, Start::Stage, progress)).then_some("Reach this stage to practise it.")
}

fn start_lock(start: &str, progress: &Progress) -> Option<&'static str> {
    let is_open =
        start == "stage" || has_reached(progress.options.get("stage"), Start::Boss, progress);
    (!is_open).then_some("Reach this stage's boss to practise it.")
}

fn targets(board: &Board) -> [u64; 3] {
    match board.choices().get(1).map(|difficulty| difficulty.id) {
        None => [150_000, 400_000, 800_000],
        Some("easy") => [200_000, 700_000, 1_300_000],
        Some("normal") => [200_000, 750_000, 1_400_000],
        Some(_) => [150_000, 700_000, 1_500_000],
    }
}

/// The middle of the rift, and of her eye.
const CENTRE: Vec2 = vec2(320.0, 154.0);
/// The ticks that a bullet takes from her eye to the edge of the screen.
const BULLET_TICKS: u32 = 600;
const SPIRAL_ARMS: u32 = 6;
const BULLETS_AN_ARM: u32 = 24;

fn scene(canvas: &mut Canvas, ticks: u32) {
    canvas.sprite(RIFT, 0, 0, 0);
    canvas.glow(CENTRE, 170.0, LEAF[5].with_alpha((50 + bob(ticks, 180, 30)) as u8));
    draw_spiral(canvas, ticks);
    draw_mother(canvas, ticks);
    draw_swarm(canvas, ticks);
}

fn draw_spiral(canvas: &mut Canvas, ticks: u32) {
    for arm in 0..SPIRAL_ARMS {
        for index in 0..BULLETS_AN_ARM {
            let flown = cycle(ticks + index * BULLET_TICKS / BULLETS_AN_ARM, BULLET_TICKS);
            let turn = arm as f32 / SPIRAL_ARMS as f32 + cycle(ticks, 2400) - 0.45 * flown;
            let way = Vec2::from_angle(turn * TAU) * (40.0 + 400.0 * flown);
            let at = CENTRE + vec2(way.x, 0.7 * way.y);
            canvas.centred(art::SHOT_DRONE, ticks as usize / 10, at, Style::PLAIN);
        }
    }
}

fn draw_mother(canvas: &mut Canvas, ticks: u32) {
    let top = 75 + bob(ticks, 260, 3);
    let wave = ticks as usize / 9;
    canvas.sprite(TENTACLES, wave, 20, top - 4);
    canvas.styled(TENTACLES, wave + 3, 370, top - 4, Style::PLAIN.flip_x(true));
    canvas.sprite(EYE, 0, 180, top);
    let glance = (2.5 * swing(ticks, 520)).clamp(-1.0, 1.0);
    canvas.sprite(IRIS, 0, 295 + (17.0 * glance) as i32, top + 54);
    let lids = match (ticks + 100) % 310 {
        0..4 | 10..16 => 1,
        4..10 => 2,
        _ => 0,
    };
    canvas.sprite(LIDS, lids, 260, top + 46);
}

/// Files of enemies that dive past at either side.
fn draw_swarm(canvas: &mut Canvas, ticks: u32) {
    for (sheet, from_edge, period) in [(art::BEE, 40.0, 420), (art::DRONE, 130.0, 900)] {
        for index in 0..5 {
            let age = ticks + index * period / 14 + period / 8;
            let x = from_edge + 22.0 * swing(age, period / 3);
            let y = 420.0 * cycle(age, period) - 30.0;
            for x in [x, 640.0 - x] {
                canvas.centred(sheet, ticks as usize / 4, vec2(x, y), Style::PLAIN);
            }
        }
    }
}
