//! The information area: the score, the energy and the spare ships.

use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL};
use crate::assets::short_order as art;
use crate::engine::{View, seconds};
use crate::games::short_order::ShortOrder;
use crate::games::short_order::round::Scene;
use crate::games::short_order::tuning::*;
use crate::gfx::Rect;
use crate::ui::{Canvas, Ink};

const LABEL: Ink = Ink::small(STEEL[2]);
/// The top of the small text, and of the energy cells, in the panel's wells.
const ROW_Y: i32 = 337;
/// The left end of the energy bar, and the width of a cell: one shot's worth.
const BAR_X: i32 = 234;
const CELL_WIDTH: i32 = 8;
/// How long a shot's cost stays lit on the bar, in ticks.
const COST_TICKS: u32 = 14;
/// Beyond this many spare ships, they are shown as a number.
const MOST_ICONS: u32 = 4;

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    let (energy, bonus_to_come) = counted_bonus(game, view);
    canvas.sprite(art::PANEL, 0, 0, FIELD.y as i32);
    if game.rules.has_tickets {
        let color = if game.multiplier > 1 { LEAF[6] } else { STEEL[1] };
        canvas.text(&format!("×{}", game.multiplier), 15, ROW_Y - 5, Ink::large(color));
    } else {
        canvas.text("SCORE", 15, ROW_Y, LABEL);
    }
    let shown = game.score.points - u64::from(bonus_to_come);
    canvas.text(&format!("{shown:06}"), 161, ROW_Y - 5, Ink::large(GOLD[3]).right());
    energy_bar(game, canvas, energy, view.effects.clock);
    let flying = game.ships.iter().filter(|ship| ship.is_flying()).count() as u32;
    spare_ships(canvas, game.lives() - flying);
}

/// The energy to show, and the part of its bonus not yet shown: after a round, one drains into
/// the other.
fn counted_bonus(game: &ShortOrder, view: &View) -> (u32, u32) {
    let is_playing = game.outcome.is_none();
    match game.scene {
        Scene::Cleared { ticks, bill } if bill.energy > 0 && (is_playing || view.since_end > 0) => {
            let drained = (ticks + view.since_end) * FULL_ENERGY / seconds(1.0);
            let left = bill.energy.saturating_sub(drained);
            (left, if is_playing { left } else { 0 })
        }
        _ => (game.energy, 0),
    }
}

fn energy_bar(game: &ShortOrder, canvas: &mut Canvas, energy: u32, clock: usize) {
    let is_spending = game.scene == Scene::Play && !game.is_free_to_fire();
    let is_low = energy <= LOW_ENERGY && is_spending;
    let (label, ink) = match (is_low, clock / 15 % 2) {
        (true, 0) => ("LOW!", Ink::small(RED[3])),
        _ if game.is_bonus_round() => ("FREE!", Ink::small(LEAF[6])),
        _ => ("ENERGY", LABEL),
    };
    canvas.text(label, 188, ROW_Y, ink);
    cells(canvas, 0, FULL_ENERGY);
    let since_shot = game.ships.iter().map(|ship| ship.since_shot).min().unwrap_or(u32::MAX);
    if since_shot < COST_TICKS && is_spending {
        cells(canvas, 3, energy + SHOT_COST);
        let x = BAR_X + bar_length(energy) + CELL_WIDTH / 2;
        let y = ROW_Y - 14 - since_shot as i32 / 2;
        canvas.text(&format!("-{SHOT_COST}"), x, y, Ink::small(SKY[4]).centred().outlined());
    }
    cells(canvas, if is_low { 2 } else { 1 }, energy);
    let color = if is_low { RED[3] } else { SKY[3] };
    canvas.text(&energy.to_string(), 483, ROW_Y - 5, Ink::large(color).right());
}

/// One frame of the cell's sheet, along the bar as far as `energy` reaches.
fn cells(canvas: &mut Canvas, frame: usize, energy: u32) {
    let bar = Rect::new(BAR_X, ROW_Y, bar_length(energy), art::ENERGY_CELL.frame_size().1);
    canvas.clipped(bar, |canvas| {
        for x in (bar.x..bar.right()).step_by(CELL_WIDTH as usize) {
            canvas.sprite(art::ENERGY_CELL, frame, x, ROW_Y);
        }
    });
}

fn bar_length(energy: u32) -> i32 {
    energy.min(FULL_ENERGY) as i32 * CELL_WIDTH / SHOT_COST as i32
}

fn spare_ships(canvas: &mut Canvas, spares: u32) {
    canvas.text("SHIPS", 507, ROW_Y, LABEL);
    let icons = if spares > MOST_ICONS { 1 } else { spares };
    for index in 0..icons as i32 {
        canvas.sprite(art::LIFE, 0, 546 + 20 * index, ROW_Y);
    }
    if spares > MOST_ICONS {
        canvas.text(&format!("×{spares}"), 567, ROW_Y - 5, Ink::large(STEEL[4]));
    }
}
