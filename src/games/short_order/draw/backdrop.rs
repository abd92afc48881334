//! The three places. Their layers slide a little against the ships, the far ones least.

use crate::assets::palette::{GOLD, ROT, SKY, STEEL};
use crate::assets::{arcade, short_order as art};
use crate::games::short_order::ShortOrder;
use crate::games::short_order::menu::Place;
use crate::games::short_order::rules::Programme;
use crate::games::short_order::tuning::FIELD;
use crate::gfx::Style;
use crate::math::{Rng, Vec2, sin, vec2};
use crate::ui::{Canvas, alpha, colored};

const TWINKLING_STARS: usize = 26;
/// Buildings and shelves stand in shade, so that the food stands out as it passes in front.
const SHADED: Style = Style::PLAIN.tint(STEEL[3]);
/// The x of each pot that steams, on the counter's sheet.
const STEAMING_POTS: [f32; 3] = [62.0, 318.0, 582.0];

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    let ships_x = game.ships.iter().map(|ship| ship.x).sum::<f32>() / game.ships.len() as f32;
    match game.place() {
        Place::Diner => diner(game, canvas, clock, ships_x),
        Place::DriveIn => drive_in(game, canvas, clock, ships_x),
        Place::Kitchen => kitchen(canvas, clock, ships_x),
    }
    super::mood::draw(game, canvas, clock);
}

fn diner(game: &ShortOrder, canvas: &mut Canvas, clock: usize, ships_x: f32) {
    canvas.sprite(art::SKY, 0, 0, 0);
    twinkle(canvas, clock, 0.0);
    canvas.sprite(art::PLANET, 0, 440, 70);
    mothership(game, vec2(330.0, 150.0), canvas, clock);
    canvas.strip(art::CLOUDS, clock as f32 / 9.0, 190);
    canvas.strip(art::RIDGE_FAR, ships_x / 40.0, 226);
    canvas.strip(art::RIDGE_NEAR, ships_x / 18.0, 256);
    canvas.strip(art::GROUND, 0.0, 292);
    let flickers = |period: usize| usize::from(matches!(clock % period, 200..204 | 212..220));
    canvas.styled(art::DINER, flickers(430), 40, 232, SHADED);
    canvas.styled(art::SIGN, flickers(270), 548, 238, SHADED);
}

fn drive_in(game: &ShortOrder, canvas: &mut Canvas, clock: usize, ships_x: f32) {
    canvas.sprite(art::MOON_SKY, 0, 0, 0);
    twinkle(canvas, clock, 200.0);
    mothership(game, vec2(545.0, 72.0), canvas, clock);
    canvas.strip(art::MOON_RIDGE, ships_x / 50.0, 206);
    canvas.strip(art::MOON_GROUND, 0.0, 284);
    let screen_x = 384 - (ships_x / 32.0) as i32;
    canvas.sprite(art::MOON_SCREEN, clock / 16, screen_x, 140);
    let flicker = 26 + (clock / 5 % 3) as u8 * 3;
    canvas.glow(vec2(screen_x as f32 + 100.0, 204.0), 130.0, ROT[1].with_alpha(flicker));
    canvas.strip(art::MOON_CARS, ships_x / 40.0 - 8.0, 252);
}

fn kitchen(canvas: &mut Canvas, clock: usize, ships_x: f32) {
    canvas.strip(art::KITCHEN_VIEW, clock as f32 / 6.0, 50);
    canvas.styled(art::KITCHEN_WALL, 0, 0, 0, SHADED);
    for x in [96.0, 544.0] {
        canvas.glow(vec2(x, 54.0), 44.0, GOLD[1].with_alpha(60));
    }
    let slide = (ships_x - FIELD.x / 2.0) / 30.0;
    canvas.strip(art::KITCHEN_COUNTER, slide, 222);
    for (index, x) in STEAMING_POTS.into_iter().enumerate() {
        for puff in 0..3 {
            let risen = ((clock + 50 * puff + 23 * index) % 150) as f32 / 150.0;
            let at = vec2(x - slide + 9.0 * sin(risen * 7.0 + puff as f32), 240.0 - 50.0 * risen);
            let steam = colored(SKY[4].with_alpha(alpha(0.2 * (1.0 - risen))));
            canvas.centred(arcade::SMOKE, (risen * 6.0) as usize, at, steam);
        }
    }
    canvas.sprite(art::KITCHEN_RANGE, 0, 0, 302);
}

/// In the Full Menu the mothership hangs about `at`, and is nearer from the moon than from the diner.
fn mothership(game: &ShortOrder, at: Vec2, canvas: &mut Canvas, clock: usize) {
    if game.rules.programme == Programme::FullMenu {
        let drift = vec2(50.0 * sin(clock as f32 / 700.0), 5.0 * sin(clock as f32 / 90.0));
        let frame = 2 * game.place() as usize + clock / 24 % 2;
        canvas.centred(art::MOTHERSHIP, frame, at + drift, SHADED);
    }
}

/// Stars that twinkle in the sky to the right of `left`.
fn twinkle(canvas: &mut Canvas, clock: usize, left: f32) {
    let mut rng = Rng::new(1);
    for _ in 0..TWINKLING_STARS {
        let at = vec2(rng.range(left, FIELD.x), rng.range(0.0, 200.0));
        let phase = (clock / 7 + rng.below(40) as usize) % 40;
        let frame = 3_usize.saturating_sub(phase.abs_diff(3));
        canvas.centred(arcade::STAR, frame, at, colored(STEEL[3].with_alpha(170)));
    }
}
