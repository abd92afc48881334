//! Farmstead's title screen: the farmer at sunset, as the dead come over the knoll.

use super::medals::{CROSS_BREEDER, GIANT_KILLER, MARKET_DAY, RING_BREAKER};
use crate::assets::farmstead_title::*;
use crate::assets::palette::{EARTH, GOLD};
use crate::assets::{arcade, farmstead as art};
use crate::engine::{Front, ModeCard, Picture, Progress, SetupRow, bob, cycle, swing};
use crate::gfx::Style;
use crate::input::Point;
use crate::math::vec2;
use crate::ui::{Canvas, Theme, alpha};

pub(super) static FRONT: Front = Front {
    scene,
    logo_at: Point { x: 328, y: 4 },
    tune: art::music::CALM,
    theme: Theme { panel: PANEL, highlight: HIGHLIGHT },
    trophy: TROPHY,
    confetti: Picture { sheet: art::PARTICLES, frames: 0..3 },
    modes: &MODES,
    daily_card: Picture::still(CARDS, 4),
    continue_card: Some(Picture::still(CARDS, 3)),
    targets: |_| [2000, 12_000, 60_000],
    best_at: Point { x: 516, y: 58 },
};

static MODES: [ModeCard; 3] = [
    ModeCard {
        title: "Survival",
        line: "Plant, build and fight through a season of twenty days.",
        picture: Picture::still(CARDS, 0),
        options: &[("mode", "survival")],
        setup: &[
            SetupRow::new("day"),
            SetupRow::new("farmer").pictured(&FARMER_PICTURES).locked(lock),
            SetupRow::new("farm").pictured(&FARM_PICTURES).locked(lock),
            SetupRow::new("story"),
        ],
    },
    ModeCard {
        title: "Tutorial",
        line: "Four boards to read, and two enemies to try.",
        picture: Picture::still(CARDS, 1),
        options: &[("mode", "tutorial")],
        setup: &[],
    },
    ModeCard {
        title: "Horde",
        line: "A grown fort against thousands at once.",
        picture: Picture::still(CARDS, 2),
        options: &[("mode", "horde")],
        setup: &[SetupRow::new("horde")],
    },
];

static FARMER_PICTURES: [Picture; 3] =
    [Picture::still(CHOICES, 0), Picture::still(CHOICES, 1), Picture::still(CHOICES, 2)];
static FARM_PICTURES: [Picture; 3] =
    [Picture::still(CHOICES, 3), Picture::still(CHOICES, 4), Picture::still(CHOICES, 5)];

/// Says which medal unlocks a farmer or a farm, if the player lacks it.
fn lock(value: &str, progress: &Progress) -> Option<&'static str> {
    let (medal, hint) = match value {
        "rosa" => (RING_BREAKER, "Earn Ring Breaker: beat the squad on day 5."),
        "wren" => (CROSS_BREEDER, "Earn Cross Breeder: grow all four hybrids."),
        "mill-ponds" => (MARKET_DAY, "Earn Market Day: pick 30 crops in a run."),
        "churchyard" => (GIANT_KILLER, "Earn Giant Killer: beat a boss."),
        _ => return None,
    };
    (!progress.medals.contains(&medal.id)).then_some(hint)
}

/// From one of the hen's charges to the next, in ticks.
const CHARGE_TICKS: u32 = 720;

fn scene(canvas: &mut Canvas, ticks: u32) {
    canvas.sprite(SUNSET, 0, 0, 0);
    canvas.glow(vec2(440.0, 150.0), 110.0, GOLD[1].with_alpha((40 + bob(ticks, 300, 15)) as u8));
    canvas.strip(CLOUDS, ticks as f32 * 0.06, -6);
    canvas.centred(WINDMILL, ticks as usize / 6, vec2(311.0, 125.0), Style::PLAIN);
    draw_horde(canvas, ticks);
    for (index, species) in [0, 5, 1, 2].into_iter().enumerate() {
        let frame = 6 * species + (ticks as usize / 10 + index) % 4;
        canvas.sprite(art::TOWERS, frame, 290 + 36 * index as i32, 182 + 5 * (index as i32 % 2));
    }
    let hen = 2400.0 * cycle(ticks + CHARGE_TICKS / 2, CHARGE_TICKS) - 130.0;
    canvas.sprite(art::CHICKEN, ticks as usize / 5, hen as i32, 104);
    draw_farmer(canvas, ticks);
    for x in (0..640).step_by(160) {
        canvas.sprite(WHEAT, ticks as usize / 14, x, 236);
    }
}

/// Dark figures that walk along the knoll against the sun, and fade as they come down from it.
fn draw_horde(canvas: &mut Canvas, ticks: u32) {
    let walkers = [
        (art::ZOMBIE, 0),
        (art::ZOMBIE, 14),
        (art::BRUTE, 0),
        (art::ZOMBIE, 7),
        (art::SKELETON, 0),
        (art::WEREWOLF, 0),
        (art::KNIGHT, 0),
    ];
    for (index, (sheet, first)) in (0..14).zip(walkers.into_iter().cycle()) {
        let along = cycle(ticks + index * 130 + index % 3 * 30, 14 * 130);
        let shown = alpha(12.0 - 12.0 * along);
        let style = Style::PLAIN.flip_x(true).flash(EARTH[0].with_alpha(225)).opacity(shown);
        let frame = first + (ticks / 11 + index) as usize % 4;
        let top = 168 - sheet.frame_size().1;
        canvas.styled(sheet, frame, 650 - (300.0 * along) as i32, top, style);
    }
}

fn draw_farmer(canvas: &mut Canvas, ticks: u32) {
    let top = 24 + i32::from(swing(ticks, 170) > 0.0);
    canvas.sprite(FARMER, 0, -2, top);
    if (ticks + 60) % 230 < 8 {
        canvas.sprite(BLINK, 0, 56, top + 66);
    }
    if let glint @ 0..16 = ticks % 140 {
        let at = vec2(188.0, top as f32 + 12.0);
        canvas.centred(arcade::SPARK, glint as usize / 4, at, Style::PLAIN);
    }
}
