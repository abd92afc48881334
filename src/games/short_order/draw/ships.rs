//! The players' ships, their shots, and what they can catch.

use crate::assets::palette::{GOLD, LEAF, ROT, SKY};
use crate::assets::{SheetId, short_order as art};
use crate::engine::View;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::menu::Course;
use crate::games::short_order::pickup::Prize;
use crate::games::short_order::round::Scene;
use crate::games::short_order::ship::{Condition, Ship};
use crate::games::short_order::tuning::*;
use crate::gfx::{Color, Style};
use crate::math::{Vec2, sin, vec2};
use crate::ui::{Canvas, Ink};

/// Each seat's ship, and the colour of its name.
const SEATS: [(SheetId, Color); 2] = [(art::SHIP, SKY[4]), (art::SHIP_TWO, ROT[2])];
/// How long before a new place the ships take off, in ticks.
const TAKE_OFF_TICKS: u32 = 70;
/// For how much of each round two ships wear their players' names, in ticks.
const NAME_TICKS: u32 = 180;
const NAME_WIDTH: i32 = 90;

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, view: &View) {
    for (seat, ship) in game.ships.iter().enumerate().rev() {
        let Condition::Flying { invulnerable } = ship.condition else { continue };
        let at = ship.at() - vec2(0.0, altitude(game));
        let style = Style::PLAIN.opacity(if invulnerable / 5 % 2 == 1 { 70 } else { 255 });
        hull(ship, SEATS[seat].0, at, style, canvas, view.effects.clock);
        if game.ships.len() > 1 {
            let ink = Ink::small(SEATS[seat].1).centred().outlined();
            let name = canvas.shortened(&name(game, seat, view), NAME_WIDTH, ink);
            canvas.text(&name, at.x as i32, at.y as i32 - 28, ink);
        }
    }
}

/// A seat's number, or over a network its player's name as a round starts.
fn name(game: &ShortOrder, seat: usize, view: &View) -> String {
    let roster = view.roster.filter(|_| game.round.age < NAME_TICKS);
    let name = roster.and_then(|roster| roster.names.get(seat));
    name.cloned().unwrap_or_else(|| (seat + 1).to_string())
}

/// How high the ships have climbed on their way from a beaten boss, in pixels.
fn altitude(game: &ShortOrder) -> f32 {
    let (Scene::Cleared { ticks, .. }, Course::Boss(_)) = (game.scene, game.course()) else {
        return 0.0;
    };
    let climbing = (ticks + TAKE_OFF_TICKS).saturating_sub(TRAVEL_TICKS) as f32;
    0.09 * climbing * climbing
}

fn hull(ship: &Ship, sheet: SheetId, at: Vec2, style: Style, canvas: &mut Canvas, clock: usize) {
    let recoil = 3_u32.saturating_sub(ship.since_shot) as f32;
    let at = at + vec2(0.0, recoil.min(2.0));
    for side in [-7.0, 7.0] {
        canvas.glow(at + vec2(side, 16.0), 13.0, GOLD[1].with_alpha(130));
        canvas.centred(art::FLAME, clock / 3, at + vec2(side, 17.0), style);
    }
    let frame = usize::from(ship.velocity < -1.0) + 2 * usize::from(ship.velocity > 1.0);
    canvas.centred(sheet, frame, at, style);
    if ship.double_shot > 0 {
        for side in [-12.0, 12.0] {
            canvas.glow(at + vec2(side, -8.0), 8.0, SKY[3]);
        }
    }
    if ship.piercing_shot > 0 {
        canvas.glow(at - vec2(0.0, 13.0), 8.0, LEAF[6]);
    }
    if recoil > 0.0 {
        canvas.glow(vec2(at.x, MUZZLE_Y), 7.0 * recoil, SKY[3]);
    }
}

pub(super) fn shots(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    for shot in &game.shots {
        let (sheet, glow) = if shot.pierces { (art::SKEWER, LEAF[5]) } else { (art::SHOT, SKY[2]) };
        canvas.glow(shot.at, 14.0, glow.with_alpha(170));
        canvas.centred(sheet, clock / 3, shot.at, Style::PLAIN);
    }
}

pub(super) fn pickups(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    for pickup in &game.pickups {
        if let Prize::Side(side) = pickup.prize {
            let at = pickup.at + vec2(2.0 * sin(pickup.at.y / 14.0), 0.0);
            let glint = (clock / 5 % 8).saturating_sub(4);
            canvas.glow(at, 34.0 + 3.0 * sin(clock as f32 / 5.0), SKY[1]);
            canvas.centred(art::SIDE_ORDERS, 4 * side as usize + glint, at, Style::PLAIN);
        } else {
            canvas.centred(art::TIP, (pickup.at.y / 14.0) as usize, pickup.at, Style::PLAIN);
        }
    }
}
