//! The ticket on its rail, at the top of the field.

use crate::assets::palette::{EARTH, LEAF, RED, STEEL};
use crate::assets::short_order as art;
use crate::games::short_order::ShortOrder;
use crate::games::short_order::ticket::{Standing, Ticket};
use crate::games::short_order::tuning::*;
use crate::gfx::{Rect, Style};
use crate::math::{sin, vec2};
use crate::ui::Canvas;

/// From one dish to the next, and the paper to each side of them, in pixels.
const PITCH: i32 = 20;
const MARGIN: i32 = 5;
const HEIGHT: i32 = 24;
/// How long it takes to slide into view or out of it, in ticks.
const SLIDE_TICKS: u32 = 8;
/// Its middle while a boss's bar has the top of the field.
const BESIDE_BOSS_X: i32 = 130;

pub(super) fn draw(game: &ShortOrder, canvas: &mut Canvas, clock: usize) {
    let Some(ticket) = &game.ticket else { return };
    let width = PITCH * (ticket.dishes.len() as i32 + 1) + 2 * MARGIN + 2;
    let middle = if game.boss.is_some() { BESIDE_BOSS_X } else { FIELD.x as i32 / 2 };
    let is_shaking = ticket.standing == Standing::Spoilt && ticket.age < 16;
    let shake = if is_shaking { 3.0 * sin(clock as f32 * 2.0) } else { 0.0 };
    let corner = vec2((middle - width / 2) as f32 + shake, -hidden(ticket) * HEIGHT as f32);
    canvas.looking_from(-corner, |canvas| {
        canvas.three_slice(art::TICKET, 0, 0, 0, width);
        dishes(ticket, canvas);
        let reward_x = width - MARGIN - PITCH;
        for y in (5..HEIGHT - 4).step_by(3) {
            canvas.fill(Rect::new(reward_x, y, 1, 2), EARTH[4]);
        }
        canvas.sprite(art::SIDE_ICONS, ticket.reward as usize, reward_x + 5, 5);
        stamp(ticket, width, canvas);
    });
}

/// How much of it is above the screen, from 0 to 1.
fn hidden(ticket: &Ticket) -> f32 {
    let from_edge = match ticket.standing {
        Standing::Open => ticket.age,
        Standing::Filled => FILLED_TICKS.saturating_sub(ticket.age),
        Standing::Spoilt => SPOILT_TICKS.saturating_sub(ticket.age),
    };
    (1.0 - from_edge as f32 / SLIDE_TICKS as f32).max(0.0)
}

/// Those that have been served are ticked, and the next stands on a dark patch.
fn dishes(ticket: &Ticket, canvas: &mut Canvas) {
    for (index, &dish) in ticket.dishes.iter().enumerate() {
        let x = MARGIN + PITCH * index as i32;
        if index == ticket.served && ticket.standing == Standing::Open {
            let patch = Rect::new(x, 3, PITCH - 2, 18);
            canvas.fill(patch, LEAF[1]);
            canvas.outline(patch, LEAF[5]);
        }
        let is_served = index < ticket.served;
        let style = Style::PLAIN.opacity(if is_served { 80 } else { 255 });
        canvas.styled(art::MENU_ICONS, dish as usize, x + 2, 6, style);
        if is_served {
            canvas.sprite(art::TICK_MARK, 0, x + 4, 8);
        }
    }
}

/// A spoilt ticket is struck out, and a filled one lights up.
fn stamp(ticket: &Ticket, width: i32, canvas: &mut Canvas) {
    let paper = Rect::new(1, 2, width - 2, HEIGHT - 4);
    match ticket.standing {
        Standing::Open => {}
        Standing::Filled => {
            canvas.fill(paper, STEEL[4].with_alpha(200_u32.saturating_sub(14 * ticket.age) as u8));
        }
        Standing::Spoilt => {
            canvas.fill(paper, RED[2].with_alpha(110));
            for y in [4.0, 5.0] {
                canvas.line(vec2(4.0, y), vec2(width as f32 - 5.0, y + 14.0), RED[0]);
                canvas.line(vec2(4.0, y + 14.0), vec2(width as f32 - 5.0, y), RED[0]);
            }
        }
    }
}
