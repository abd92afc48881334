//! The panel beside the campaign's field.

use super::super::Campaign;
use super::super::player::Player;
use super::super::progress::Scene;
use super::super::tuning::*;
use super::actors::SEAT_COLORS;
use crate::assets::interlopers as art;
use crate::assets::palette::{GOLD, LEAF, ROT, SKY, STEEL};
use crate::games::interlopers::draw::{self as common, PADDING, WELLS};
use crate::gfx::{Rect, Style};
use crate::math::vec2;
use crate::ui::{Canvas, Ink};

const STAGE: Rect = WELLS[1];
const SHIPS: Rect = WELLS[2];
const CHAIN: Rect = WELLS[3];
/// The height of one ship's part of its well, in pixels.
const SHIP_ROW: i32 = 36;

const LABEL: Ink = Ink::small(ROT[2]);
const FIGURE: Ink = Ink::small(STEEL[4]).right();

pub(super) fn draw(game: &Campaign, canvas: &mut Canvas) {
    let ships = if game.players.len() > 1 { "SHIPS" } else { "SHIP" };
    common::panel(canvas, ["SCORE", "STAGE", ships, "CHAIN"], game.tally.score);
    stage(game, canvas);
    let mut y = SHIPS.y + 15;
    for (seat, player) in game.players.iter().enumerate() {
        ship(game, seat, player, canvas, y);
        y += SHIP_ROW;
    }
    power(game, canvas, y + 2);
    if game.players.len() == 1 {
        for (row, (label, figure)) in
            [("Graze", game.tally.graze), ("Bonuses", game.tally.bonuses)].into_iter().enumerate()
        {
            let y = y + 18 + 15 * row as i32;
            canvas.text(label, SHIPS.x + PADDING, y, LABEL);
            canvas.text(&figure.to_string(), SHIPS.right() - PADDING, y, FIGURE);
        }
    }
    chain(game, canvas);
}

/// The stage's number, and a gauge that fills on the way to its boss.
fn stage(game: &Campaign, canvas: &mut Canvas) {
    let progress = &game.progress;
    let way = progress.clock as f32 / game.stage().length.ticks() as f32;
    let share = if progress.scene == Scene::Squads { way } else { 1.0 };
    canvas.text(
        game.difficulty.choice().label,
        STAGE.right() - 20,
        STAGE.y,
        Ink::small(SKY[3]).right(),
    );
    let number = format!("{}/5", progress.number());
    canvas.text(&number, STAGE.right() - PADDING, STAGE.y + 14, Ink::large(STEEL[4]).right());
    canvas.bar(
        Rect::new(STAGE.x + PADDING, STAGE.y + 21, 76, 7),
        share,
        [LEAF[2], LEAF[4], LEAF[5]],
    );
}

/// A ship's picture, its hearts, its bombs and the charge of the next.
fn ship(game: &Campaign, seat: usize, player: &Player, canvas: &mut Canvas, y: i32) {
    let middle = vec2(SHIPS.x as f32 + 24.0, y as f32 + 18.0);
    canvas.glow(middle, 20.0, SEAT_COLORS[seat].with_alpha(70));
    if player.is_flying() {
        canvas.centred(player.craft.sheet(), 3 * (game.level as usize - 1), middle, Style::PLAIN);
    } else {
        canvas.centred(art::POD, game.ticks as usize / 20, middle, Style::PLAIN);
    }
    let x = SHIPS.x + 52;
    common::hearts(canvas, &player.ship, HEARTS, (x, y + 3), Style::PLAIN);
    for bomb in 0..MOST_BOMBS {
        canvas.sprite(
            art::BOMB,
            usize::from(bomb >= player.bombs.stock),
            x - 1 + 14 * bomb as i32,
            y + 18,
        );
    }
    let charge = if player.bombs.stock == MOST_BOMBS { 1.0 } else { player.bombs.progress() };
    canvas.bar(Rect::new(x + 45, y + 22, 34, 7), charge, [SKY[1], SKY[2], SKY[3]]);
}

fn power(game: &Campaign, canvas: &mut Canvas, y: i32) {
    canvas.text("Power", SHIPS.x + PADDING, y, LABEL);
    for pip in 0..LEVELS as u32 {
        let x = SHIPS.right() - PADDING - 10 * (LEVELS as u32 - pip) as i32 + 2;
        canvas.sprite(art::POWER_PIP, usize::from(pip >= game.level), x, y + 1);
    }
}

/// The chain's length, what it multiplies kills by, and the time left to keep it.
fn chain(game: &Campaign, canvas: &mut Canvas) {
    let chain = &game.tally.chain;
    let color = STEEL[3].mix(GOLD[2], (game.tally.multiple() - 1) as f32 / 2.0);
    canvas.text(
        &format!("best {}", chain.best),
        CHAIN.right() - 20,
        CHAIN.y,
        Ink::small(SKY[3]).right(),
    );
    canvas.text(&chain.kills.to_string(), CHAIN.x + PADDING, CHAIN.y + 19, Ink::large(STEEL[4]));
    let multiple = format!("×{}", game.tally.multiple());
    canvas.text(&multiple, CHAIN.right() - PADDING, CHAIN.y + 19, Ink::large(color).right());
    let gauge = Rect::new(CHAIN.x + PADDING, CHAIN.y + 44, CHAIN.w - 2 * PADDING, 7);
    canvas.bar(gauge, chain.time as f32 / CHAIN_TICKS as f32, [GOLD[0], GOLD[2], GOLD[3]]);
}
