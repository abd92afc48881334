//! Short Order's title screen: a monster burger on the diner's counter, and the cards of the modes.

use std::f32::consts::TAU;

use super::options::REACHED;
use crate::assets::palette::SKY;
use crate::assets::short_order_title::*;
use crate::assets::{SheetId, arcade, short_order as art};
use crate::engine::{Board, Front, ModeCard, Picture, Progress, SetupRow, bob, cycle, swing};
use crate::gfx::Style;
use crate::input::Point;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Theme};

pub(super) static FRONT: Front = Front {
    scene,
    logo_at: Point { x: 44, y: 20 },
    tune: art::music::JUKEBOX,
    theme: Theme { panel: PANEL, highlight: HIGHLIGHT },
    trophy: TROPHY,
    confetti: Picture { sheet: art::CRUMBS, frames: 0..32 },
    modes: &MODES,
    daily_card: Picture::still(CARDS, 3),
    continue_card: None,
    targets,
    best_at: Point { x: 510, y: 6 },
};

static MODES: [ModeCard; 4] = [
    ModeCard {
        title: "Standard",
        line: "Three waves of bad food. Make every shot count.",
        picture: Picture::still(CARDS, 0),
        options: &[("mode", "standard")],
        setup: &[],
    },
    ModeCard {
        title: "Full Menu",
        line: "The campaign: tickets, bosses, and a seat for a friend.",
        picture: Picture::still(art::CARD, 0),
        options: &[("mode", "full-menu")],
        setup: &[
            SetupRow::new("players"),
            SetupRow::new("stage").pictured(&PLACES).locked(place_lock),
        ],
    },
    ModeCard {
        title: "Classic",
        line: "Two waves, as it was first served.",
        picture: Picture::still(CARDS, 1),
        options: &[("mode", "classic")],
        setup: &[],
    },
    ModeCard {
        title: "Marathon",
        line: "All eight waves, again and again, faster.",
        picture: Picture::still(CARDS, 2),
        options: &[("mode", "marathon")],
        setup: &[SetupRow::new("players")],
    },
];

static PLACES: [Picture; 3] = [
    Picture::still(art::PLACES, 0),
    Picture::still(art::PLACES, 1),
    Picture::still(art::PLACES, 2),
];

/// A place can be practised once it has been reached.
fn place_lock(stage: &str, progress: &Progress) -> Option<&'static str> {
    let (key, advice) = match stage {
        "2" => (REACHED[0], "Beat Big Stack to practise here."),
        "3" => (REACHED[1], "Beat General Admission to practise here."),
        _ => return None,
    };
    (!progress.memory.contains_key(key)).then_some(advice)
}

/// A flawless game scores 2800 in `classic` and 4200 in `standard`. The bot, which fills nearly
/// every ticket, scores about 300,000 in the Full Menu.
fn targets(board: &Board) -> [u64; 3] {
    match board.choices()[0].id {
        "classic" => [1800, 2300, 2700],
        "standard" => [2700, 3400, 4000],
        "full-menu" => [40_000, 120_000, 250_000],
        _ => [6000, 15_000, 35_000],
    }
}

/// The dishes that fly round the monster.
const ESCORT: [SheetId; 7] = [
    art::DOUGHNUT,
    art::PIZZA,
    art::TACO,
    art::MILKSHAKE,
    art::FRIED_EGG,
    art::HOT_DOG,
    art::ICE_CUBE,
];
/// From one bite to the next, and from one of the ship's shots to the next, in ticks.
const BITE_TICKS: u32 = 150;
const SHOT_TICKS: u32 = 50;

fn scene(canvas: &mut Canvas, ticks: u32) {
    canvas.sprite(DINER, 0, 0, 0);
    canvas.styled(STEAM, ticks as usize / 12, 88, 174, Style::PLAIN.opacity(190));
    draw_escort(canvas, ticks, false);
    draw_monster(canvas, ticks);
    draw_escort(canvas, ticks, true);
    draw_ship(canvas, ticks);
}

fn draw_monster(canvas: &mut Canvas, ticks: u32) {
    let bite = match ticks % BITE_TICKS {
        tick @ 0..5 => tick * 4,
        5..14 => 20,
        tick @ 14..34 => 34 - tick,
        _ => 0,
    };
    canvas.sprite(JAW, 0, 322, 98);
    canvas.sprite(BUN, usize::from(bite == 20), 332, 4 + bite as i32 + bob(ticks, 75, 2));
}

/// The near or the far half of the ring of dishes.
fn draw_escort(canvas: &mut Canvas, ticks: u32, is_near: bool) {
    for (index, dish) in ESCORT.into_iter().enumerate() {
        let turn = cycle(ticks, 900) + index as f32 / ESCORT.len() as f32;
        let way = Vec2::from_angle(turn * TAU);
        if (way.y > 0.0) == is_near {
            let at = vec2(452.0 + 160.0 * way.x, 146.0 + 44.0 * way.y - 26.0 * way.x);
            canvas.centred(dish, ticks as usize / 8 + index, at, Style::PLAIN.flip_x(is_near));
        }
    }
}

/// The player's ship, on its side, firing into the monster's mouth.
fn draw_ship(canvas: &mut Canvas, ticks: u32) {
    let (right, size) = (TAU / 4.0, Vec2::splat(1.0));
    let at = vec2(70.0 + 22.0 * swing(ticks, 380), 138.0 + 8.0 * swing(ticks, 170));
    for side in [-7.0, 7.0] {
        let flame = (art::FLAME, ticks as usize / 4);
        canvas.turned(flame, at + vec2(-18.0, side), right, size, Style::PLAIN);
    }
    let flown = cycle(ticks, SHOT_TICKS) * 1.3;
    let shot = (at + vec2(16.0, 0.0)).lerp(vec2(368.0, 138.0), flown.min(1.0));
    if flown < 1.0 {
        canvas.glow(shot, 14.0, SKY[3].with_alpha(140));
        canvas.turned((art::SHOT, ticks as usize / 4), shot, right, size, Style::PLAIN);
    } else {
        let frame = ((flown - 1.0) * 20.0) as usize;
        canvas.centred(arcade::EXPLOSION_SMALL, frame, shot, Style::PLAIN);
    }
    canvas.turned((art::SHIP, 0), at, right, size, Style::PLAIN);
}
