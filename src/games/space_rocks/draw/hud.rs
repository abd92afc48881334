//! The plates along the top: the score, the level, the bonus, the ship's defence and the lives, or
//! in a duel each ship's kills.

use crate::assets::palette::{GOLD, NIGHT, RED, SKY, STEEL};
use crate::assets::space_rocks as art;
use crate::games::space_rocks::SpaceRocks;
use crate::games::space_rocks::rules::{Defence, Mode};
use crate::games::space_rocks::ship::Ship;
use crate::games::space_rocks::tuning::{FULL_ENERGY, HYPERSPACE_COOL_DOWN, KILLS_TO_WIN};
use crate::gfx::{Rect, Style};
use crate::ui::{Canvas, Ink};

/// The plates' top edge and their left edges, in pixels.
const TOP: i32 = 4;
const SCORE_X: i32 = 4;
const LEVEL_X: i32 = 123;
const BONUS_X: i32 = 309;
const DEFENCE_X: i32 = 428;
const LIVES_X: i32 = 503;
/// Each seat's plate in a duel.
const DUEL_X: [i32; 4] = [4, 547, 472, 79];
/// The top of the rows of upgrades, under the plates.
const UPGRADES_Y: i32 = 31;
/// More lives than this are shown as a number.
const MOST_LIFE_ICONS: u32 = 6;
/// The shield's frame among the HUD's icons.
const SHIELD_ICON: usize = 5;
/// A shorter chain is not shown.
const SHORTEST_CHAIN: u32 = 5;
const LABEL_INK: Ink = Ink::small(STEEL[3]).outlined();

pub(super) fn draw_plates(game: &SpaceRocks, canvas: &mut Canvas) {
    if game.options.mode == Mode::Duel {
        for &x in &DUEL_X[..game.players.len()] {
            canvas.sprite(art::PLATE_SMALL, 0, x, TOP);
        }
        return;
    }
    canvas.sprite(art::PLATE_WIDE, 0, SCORE_X, TOP);
    canvas.sprite(art::PLATE_SMALL, 0, LEVEL_X, TOP);
    canvas.sprite(art::PLATE_SMALL, 0, DEFENCE_X, TOP);
    canvas.sprite(art::PLATE_WIDE, 0, LIVES_X, TOP);
    if game.options.mode == Mode::Deluxe {
        canvas.sprite(art::PLATE_WIDE, 0, BONUS_X, TOP);
    }
}

/// What is on the plates. It goes over the picture of play.
pub(super) fn draw(game: &SpaceRocks, canvas: &mut Canvas) {
    if game.options.mode == Mode::Duel {
        for seat in 0..game.players.len() {
            draw_duellist(game, seat, canvas);
        }
        return;
    }
    draw_score(game, canvas);
    canvas.text(
        &format!("LEVEL {}", game.level.number),
        LEVEL_X + 36,
        TOP + 6,
        LABEL_INK.centred(),
    );
    match game.rules.defence {
        Defence::Hyperspace => draw_hyperspace(canvas, game.ship(0)),
        Defence::Shield => {
            draw_waves(game, canvas);
            draw_bonus(game, canvas);
            draw_shields(game, canvas);
        }
    }
    draw_lives(game, canvas);
}

/// The score, over a line that grows towards the next extra life.
fn draw_score(game: &SpaceRocks, canvas: &mut Canvas) {
    let text = game.score.points.to_string();
    let large = Ink::large(SKY[4]).right().outlined();
    if canvas.text_width(&text, large) <= 100 {
        canvas.text(&text, SCORE_X + 108, TOP + 1, large);
    } else {
        canvas.text(&text, SCORE_X + 108, TOP + 6, Ink::small(SKY[4]).right().outlined());
    }
    if let Some(every) = game.rules.points_for_a_life.map(u64::from) {
        let width = game.score.points % every * 100 / every;
        canvas.fill(Rect::new(SCORE_X + 8, TOP + 20, width as i32, 1), GOLD[2]);
    }
}

/// The jumps that are left, and the drive's cool-down.
fn draw_hyperspace(canvas: &mut Canvas, ship: Option<Ship>) {
    let jumps = ship.map_or(0, |ship| ship.jumps);
    let cool_down = ship.filter(|_| jumps > 0).map_or(HYPERSPACE_COOL_DOWN, |ship| ship.cool_down);
    let charge = 1.0 - cool_down as f32 / HYPERSPACE_COOL_DOWN as f32;
    let tones =
        if cool_down == 0 { [SKY[1], SKY[2], SKY[4]] } else { [STEEL[0], STEEL[1], STEEL[2]] };
    canvas.sprite(art::HYPER_ICON, usize::from(cool_down > 0), DEFENCE_X + 8, TOP + 6);
    let ink = Ink::small(if jumps > 0 { SKY[4] } else { STEEL[1] }).centred().outlined();
    canvas.text(&jumps.to_string(), DEFENCE_X + 28, TOP + 6, ink);
    canvas.bar(Rect::new(DEFENCE_X + 37, TOP + 8, 27, 7), charge, tones);
}

/// A mark under the level for each wave that is still to come.
fn draw_waves(game: &SpaceRocks, canvas: &mut Canvas) {
    let count = game.level.waves_left as i32;
    for wave in 0..count {
        canvas.fill(Rect::new(LEVEL_X + 37 - 6 * count + 12 * wave, TOP + 19, 10, 2), GOLD[2]);
    }
}

/// The bonus and its multiplier, and under them a chain that is going on.
fn draw_bonus(game: &SpaceRocks, canvas: &mut Canvas) {
    let color = if game.is_overtime() { STEEL[1] } else { GOLD[3] };
    canvas.text("BONUS", BONUS_X + 10, TOP + 6, LABEL_INK);
    let points = game.bonus.points.to_string();
    canvas.text(&points, BONUS_X + 80, TOP + 6, Ink::small(color).right().outlined());
    let color = if game.bonus.multiplier > 1 { SKY[4] } else { STEEL[1] };
    let multiplier = format!("×{}", game.bonus.multiplier);
    canvas.text(&multiplier, BONUS_X + 90, TOP + 6, Ink::small(color).outlined());
    if game.tally.chain.kills >= SHORTEST_CHAIN {
        let ink = Ink::small(GOLD[2]).centred().outlined();
        canvas.text(&format!("CHAIN {}", game.tally.chain.kills), BONUS_X + 58, UPGRADES_Y, ink);
    }
}

/// A gauge for each player's shield, and a row for each one's upgrades.
fn draw_shields(game: &SpaceRocks, canvas: &mut Canvas) {
    let count = game.players.len() as i32;
    canvas.sprite(art::HUD_ICONS, SHIELD_ICON, DEFENCE_X + 7, TOP + 5);
    for seat in 0..game.players.len() {
        let y = TOP + 12 - 4 * count + 8 * seat as i32;
        draw_energy(game, seat, canvas, Rect::new(DEFENCE_X + 22, y, 42, 7));
        draw_upgrades(game, seat, canvas, DEFENCE_X + 2, UPGRADES_Y + 15 * seat as i32);
    }
}

fn draw_energy(game: &SpaceRocks, seat: usize, canvas: &mut Canvas, area: Rect) {
    let energy = game.ship(seat).map_or(0, |ship| ship.energy);
    let is_low = energy < FULL_ENERGY / 4;
    let tones = if is_low { [RED[1], RED[2], RED[3]] } else { *game.paint(seat).tones() };
    canvas.bar(area, energy as f32 / FULL_ENERGY as f32, tones);
}

fn draw_upgrades(game: &SpaceRocks, seat: usize, canvas: &mut Canvas, x: i32, y: i32) {
    let Some(ship) = game.ship(seat) else { return };
    let style = Style::PLAIN.tint(game.paint(seat).tones()[2]);
    for (upgrade, index) in ship.upgrades.iter().zip(0..) {
        canvas.styled(art::HUD_ICONS, upgrade as usize, x + 14 * index, y, style);
    }
}

fn draw_lives(game: &SpaceRocks, canvas: &mut Canvas) {
    let icons = if game.lives > MOST_LIFE_ICONS { 1 } else { game.lives as i32 };
    for index in 0..icons {
        canvas.sprite(art::LIFE, 0, LIVES_X + 10 + 16 * index, TOP + 5);
    }
    if game.lives > MOST_LIFE_ICONS {
        let ink = Ink::small(STEEL[4]).outlined();
        canvas.text(&format!("× {}", game.lives), LIVES_X + 28, TOP + 6, ink);
    }
}

/// A ship's colours, a mark for each kill, its shield and its upgrades.
fn draw_duellist(game: &SpaceRocks, seat: usize, canvas: &mut Canvas) {
    let x = DUEL_X[seat];
    let paint = game.paint(seat);
    canvas.sprite(art::PAINTED_LIFE, paint as usize, x + 7, TOP + 5);
    for kill in 0..KILLS_TO_WIN {
        let color = if kill < game.players[seat].kills { paint.tones()[2] } else { NIGHT[3] };
        canvas.text("★", x + 22 + 9 * kill as i32, TOP + 2, Ink::small(color).flat());
    }
    draw_energy(game, seat, canvas, Rect::new(x + 22, TOP + 15, 43, 5));
    draw_upgrades(game, seat, canvas, x + 2, UPGRADES_Y);
}
