//! Space Rocks' title screen: the ship cracks a giant rock at sunrise, over the ringed planet.

use super::paint::PAINT_ROW;
use super::sector::Sector;
use super::tuning::MOST_DELUXE_PLAYERS;
use crate::assets::palette::{GOLD, SKY as BLUES};
use crate::assets::space_rocks_title::*;
use crate::assets::{arcade, space_rocks as art};
use crate::engine::{Board, Front, ModeCard, Picture, Progress, SetupRow, bob, cycle, swing};
use crate::gfx::Style;
use crate::input::Point;
use crate::math::{Vec2, vec2};
use crate::ui::{Canvas, Theme, alpha};

pub(super) static FRONT: Front = Front {
    scene,
    logo_at: Point { x: 24, y: 14 },
    tune: art::music::HEARTBEAT,
    theme: Theme { panel: PANEL, highlight: HIGHLIGHT },
    trophy: TROPHY,
    confetti: Picture { sheet: art::FRAGMENT, frames: 0..6 },
    modes: &MODES,
    daily_card: Picture::still(CARDS, 1),
    continue_card: None,
    targets,
    best_at: Point { x: 202, y: 9 },
};

static MODES: [ModeCard; 3] = [
    ModeCard {
        title: "Classic",
        line: "Three ships, and no end of rocks.",
        picture: Picture::still(CARDS, 0),
        options: &[("mode", "classic")],
        setup: &[SetupRow::new("level"), PAINT_ROW],
    },
    ModeCard {
        title: "Deluxe",
        line: "Four sectors and their motherships, for one or two.",
        picture: Picture::still(art::CARDS, 0),
        options: &[("mode", "deluxe")],
        setup: &[
            SetupRow::new("players").locked(players_lock),
            SetupRow::new("sector").pictured(&SECTORS).locked(sector_lock),
            PAINT_ROW,
        ],
    },
    ModeCard {
        title: "Duel",
        line: "Two to four ships. The first to five kills wins.",
        picture: Picture::still(art::CARDS, 1),
        options: &[("mode", "duel")],
        setup: &[
            SetupRow::new("players"),
            SetupRow::new("ships"),
            SetupRow::new("rivals"),
            SetupRow::new("sector").pictured(&SECTORS),
            PAINT_ROW,
        ],
    },
];

static SECTORS: [Picture; 4] = [
    Picture::still(art::SECTORS, 0),
    Picture::still(art::SECTORS, 1),
    Picture::still(art::SECTORS, 2),
    Picture::still(art::SECTORS, 3),
];

fn players_lock(players: &str, _: &Progress) -> Option<&'static str> {
    let is_too_many = players.parse().is_ok_and(|count: usize| count > MOST_DELUXE_PLAYERS);
    is_too_many.then_some("Deluxe is for one or two. A duel seats four.")
}

/// A sector can be practised once it has been reached.
fn sector_lock(sector: &str, progress: &Progress) -> Option<&'static str> {
    let (sector, advice) = match sector {
        "2" => (Sector::Cinder, "Destroy Hoarfrost to practise here."),
        "3" => (Sector::Scrapyard, "Destroy Powder Keg to practise here."),
        "4" => (Sector::Maw, "Destroy the Anvil to practise here."),
        _ => return None,
    };
    (!progress.memory.contains_key(sector.memory_key())).then_some(advice)
}

/// Winning a duel scores at least 6000, and winning it five to none 10,000.
fn targets(board: &Board) -> [u64; 3] {
    match board.choices()[0].id {
        "deluxe" => [40_000, 120_000, 250_000],
        "duel" => [3000, 6000, 9000],
        _ => [8000, 20_000, 45_000],
    }
}

/// From one shot to the next, in ticks.
const SHOT_TICKS: u32 = 40;
/// Where the giant rock is hit, from its top left corner.
const WOUND: Vec2 = vec2(46.0, 122.0);

fn scene(canvas: &mut Canvas, ticks: u32) {
    canvas.sprite(SKY, 0, 0, 0);
    canvas.glow(vec2(296.0, 150.0), 64.0, BLUES[3].with_alpha((70 + bob(ticks, 200, 30)) as u8));
    canvas.strip(BELT, ticks as f32 * 0.15, 112);
    let saucer = vec2(700.0 - 1400.0 * cycle(ticks + 330, 1300), 40.0 + 14.0 * swing(ticks, 160));
    canvas.centred(art::SAUCER_BIG, ticks as usize / 6, saucer, Style::PLAIN);
    let rock = vec2(412.0, 2.0 + 3.0 * swing(ticks, 420));
    draw_giant(canvas, rock, ticks);
    draw_near_rocks(canvas, ticks);
    let ship = vec2(112.0 + 6.0 * swing(ticks, 310), 106.0 + 4.0 * swing(ticks, 190));
    draw_shot(canvas, ship + vec2(170.0, 51.0), rock + WOUND, ticks);
    draw_ship(canvas, ship, ticks);
}

/// The giant rock with its top left corner at `corner`. It flares and sheds chips at each hit.
fn draw_giant(canvas: &mut Canvas, corner: Vec2, ticks: u32) {
    let x = corner.x as i32;
    let y = corner.y.round() as i32;
    let since_hit = cycle(ticks, SHOT_TICKS);
    canvas.sprite(ROCK, 0, x, y);
    canvas.styled(CRACKS, 0, x, y, Style::PLAIN.additive().opacity(alpha(0.8 - since_hit)));
    canvas.glow(corner + WOUND, 56.0, GOLD[1].with_alpha(alpha(0.7 - 0.5 * since_hit)));
    for chip in 0..9 {
        let flown = cycle(ticks + chip * 27, 2 * SHOT_TICKS);
        let at = corner + WOUND + Vec2::from_angle(1.6 + 0.38 * chip as f32) * (90.0 * flown);
        let style = Style::PLAIN.opacity(alpha(4.0 - 4.0 * flown));
        canvas.turned((art::FRAGMENT, chip as usize), at, 6.0 * flown, Vec2::splat(1.0), style);
    }
    if since_hit < 0.6 {
        let frame = (since_hit * 10.0) as usize;
        canvas.centred(arcade::EXPLOSION_SMALL, frame, corner + WOUND, Style::PLAIN);
    }
}

/// Rocks that tumble past below the ship, the bigger the faster.
fn draw_near_rocks(canvas: &mut Canvas, ticks: u32) {
    let lanes = [
        (art::ROCK_SMALL, 226.0, 2100),
        (art::ROCK_MEDIUM, 256.0, 1500),
        (art::ROCK_BIG, 296.0, 1000),
    ];
    for (sheet, y, period) in lanes {
        for index in 0..3 {
            let along = cycle(ticks + index * period / 3 + period / 7, period);
            let at = vec2(690.0 - 740.0 * along, y + 36.0 * along - 9.0 * index as f32);
            let spin = along * (index as f32 * 5.0 - 4.0);
            canvas.turned((sheet, index as usize), at, spin, Vec2::splat(1.0), Style::PLAIN);
        }
    }
}

fn draw_shot(canvas: &mut Canvas, from: Vec2, to: Vec2, ticks: u32) {
    let flown = 2.0 * cycle(ticks, SHOT_TICKS) - 1.0;
    if flown >= 0.0 {
        let at = from.lerp(to, flown);
        canvas.glow(at, 22.0, BLUES[3].with_alpha(150));
        let frame = (art::SHOT, ticks as usize / 4);
        canvas.turned(frame, at, (to - from).angle(), Vec2::splat(2.0), Style::PLAIN);
    }
}

fn draw_ship(canvas: &mut Canvas, corner: Vec2, ticks: u32) {
    let x = corner.x.round() as i32;
    let y = corner.y.round() as i32;
    canvas.sprite(FLAME, ticks as usize / 4, x - 64, y + 52);
    canvas.sprite(FLAME, ticks as usize / 4 + 1, x - 66, y + 74);
    canvas.sprite(SHIP, 0, x, y);
}
