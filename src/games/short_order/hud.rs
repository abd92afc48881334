//! Draws Short Order's information area and its announcements.

use super::ShortOrder;
use super::descriptor::{FIRE, LEFT, RIGHT};
use super::draw::look_of;
use super::ship::{Cause, Condition};
use super::tuning::*;
use crate::assets::palette::{GOLD, LEAF, RED, SKY, STEEL};
use crate::assets::short_order as art;
use crate::engine::{Game, Status, View, seconds};
use crate::gfx::{Color, Rect};
use crate::ui::{Canvas, Ink, alpha};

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
const BANNER: Rect = Rect::new(0, 176, 640, 46);
const ROUND_BANNER_TICKS: u32 = seconds(1.6);
const HINT_TICKS: u64 = seconds(5.0) as u64;

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    let (energy, bonus_to_come) = counted_bonus(game, view);
    canvas.sprite(art::PANEL, 0, 0, FIELD.y as i32);
    canvas.text("SCORE", 15, ROW_Y, LABEL);
    let shown = game.score.points - u64::from(bonus_to_come);
    canvas.text(&format!("{shown:06}"), 161, ROW_Y - 5, Ink::large(GOLD[3]).right());
    energy_bar(game, canvas, energy, view.effects.clock);
    spare_ships(canvas, game.lives - u32::from(game.ship.is_flying()));
    let of = game.mode.last_level().map_or(String::new(), |last| format!("/{last}"));
    let wave = format!("WAVE {}{of}", game.wave.level);
    canvas.text(&wave, 8, 6, Ink::small(STEEL[3]).outlined());
    if let Some((headline, detail, color)) = announcement(game) {
        canvas.banner(BANNER, &headline, &detail, color);
    }
    if game.ticks < HINT_TICKS {
        let hints = [
            view.hint_with_mouse(&[LEFT, RIGHT], "Mouse", "Move"),
            view.hint_with_mouse(&[FIRE], "Click", "Fire"),
        ];
        canvas.plated_hints(&hints, 320, 236);
    }
}

/// The energy to show, and the part of the bonus not yet shown: after a level, one drains into
/// the other.
fn counted_bonus(game: &ShortOrder, view: &View) -> (u32, u32) {
    match game.intermission {
        Some(ticks) if game.status() == Status::Playing || view.since_end > 0 => {
            let drained = (ticks + view.since_end) * FULL_ENERGY / seconds(1.0);
            let left = game.ship.energy.saturating_sub(drained);
            (left, if game.status() == Status::Playing { left } else { 0 })
        }
        _ => (game.ship.energy, 0),
    }
}

fn energy_bar(game: &ShortOrder, canvas: &mut Canvas, energy: u32, clock: usize) {
    let is_low = energy <= LOW_ENERGY && game.intermission.is_none();
    let just_fired = game.ship.since_shot < COST_TICKS && game.intermission.is_none();
    let (label, ink) = match (is_low, clock / 15 % 2) {
        (true, 0) => ("LOW!", Ink::small(RED[3])),
        _ => ("ENERGY", LABEL),
    };
    canvas.text(label, 188, ROW_Y, ink);
    cells(canvas, 0, FULL_ENERGY);
    if just_fired {
        cells(canvas, 3, energy + SHOT_COST);
        let x = BAR_X + bar_length(energy) + CELL_WIDTH / 2;
        let y = ROW_Y - 14 - game.ship.since_shot as i32 / 2;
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

/// The banner's headline, small line and colour, when there is something to announce.
fn announcement(game: &ShortOrder) -> Option<(String, String, Color)> {
    let starved =
        matches!(game.ship.condition, Condition::Wrecked { cause: Cause::OutOfEnergy, .. });
    let (score, bonus) = (game.score.points, game.ship.energy);
    let (headline, detail, color) = match game.status() {
        Status::Won => ("YOU WIN!", format!("Final score {score}"), GOLD[3]),
        Status::Lost if starved => {
            ("GAME OVER", format!("OUT OF ENERGY. Final score {score}"), RED[3])
        }
        Status::Lost => ("GAME OVER", format!("You lost. Final score {score}"), RED[3]),
        _ if game.intermission.is_some() => {
            ("ORDER UP!", format!("Energy bonus +{bonus}"), LEAF[6])
        }
        _ if starved => {
            ("OUT OF ENERGY", format!("Every shot costs {SHOT_COST}. Aim first!"), RED[3])
        }
        _ => {
            let left = ROUND_BANNER_TICKS.checked_sub(game.wave.age)?;
            let color = SKY[3].with_alpha(alpha(left as f32 / 20.0));
            (look_of(game.wave.dish()).1, format!("Wave {}", game.wave.level), color)
        }
    };
    Some((headline.to_owned(), detail, color))
}
