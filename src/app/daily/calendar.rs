//! A month of one game's daily results.

use std::cmp::Ordering;

use super::DailyIcon;
use crate::app::arcade::Arcade;
use crate::assets::arcade::DAILY;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::driver::Challenge;
use crate::gfx::Rect;
use crate::input::Point;
use crate::store::Date;
use crate::ui::{Canvas, Ink};

/// The first Monday's cell, and the step to the next on each axis. In pixels.
const FIRST_CELL: Rect = Rect::new(311, 66, 40, 40);
const PITCH: i32 = 42;
/// The arrows that turn the month.
const PREVIOUS: Rect = Rect::new(368, 22, 24, 18);
const NEXT: Rect = Rect::new(522, 22, 24, 18);
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// The day that a click chooses, in the calendar that shows `shown`.
pub(super) fn day_at(shown: Date, point: Point) -> Option<Date> {
    let days = shown.days_of_month();
    if point.is_in(PREVIOUS) {
        Some(days.first()?.plus_days(-1))
    } else if point.is_in(NEXT) {
        Some(days.last()?.plus_days(1))
    } else {
        days.into_iter().find(|&day| point.is_in(cell(day)))
    }
}

fn cell(day: Date) -> Rect {
    let weekday = i32::from(day.weekday());
    let week = (i32::from(day.day_of_month()) + 5 - weekday) / 7;
    FIRST_CELL.offset(PITCH * weekday, PITCH * week)
}

/// The month of the chosen challenge, with its day picked out.
pub(super) fn draw(canvas: &mut Canvas, arcade: &Arcade, chosen: Challenge) {
    canvas.key_cap("←", PREVIOUS.x + 5, PREVIOUS.y + 2);
    canvas.key_cap("→", NEXT.x + 5, NEXT.y + 2);
    let ink = Ink::small(STEEL[4]).centred();
    canvas.text(&chosen.date.month_and_year(), (PREVIOUS.right() + NEXT.x) / 2, NEXT.y + 3, ink);
    for (name, index) in WEEKDAYS.into_iter().zip(0..) {
        let x = FIRST_CELL.x + FIRST_CELL.w / 2 + PITCH * index;
        canvas.text(name, x, FIRST_CELL.y - 15, Ink::small(STEEL[2]).centred());
    }
    for date in chosen.date.days_of_month() {
        draw_day(canvas, arcade, Challenge { date, ..chosen });
    }
    canvas.outline(cell(chosen.date).inset(-1), GOLD[4]);
    canvas.sprite(DAILY, DailyIcon::FirstTry as usize, FIRST_CELL.x, 324);
    let key = "The first try was the best. Days turn at 0:00 UTC.";
    canvas.text(key, FIRST_CELL.x + 17, 325, Ink::small(STEEL[2]));
}

fn draw_day(canvas: &mut Canvas, arcade: &Arcade, Challenge { game, date }: Challenge) {
    let place = cell(date);
    let today = arcade.utc_today();
    canvas.fill(place, NIGHT[4].with_alpha(if date > today { 20 } else { 70 }));
    if let Some(result) = arcade.store.daily_result(game.id, date) {
        canvas.fill(place, game.accent.mix(NIGHT[1], 0.65));
        let ink = Ink::small(GOLD[4]).centred();
        canvas.text(&rounded(result.best), place.x + place.w / 2, place.y + 23, ink);
        if result.first == result.best && result.best > 0 {
            canvas.sprite(DAILY, DailyIcon::FirstTry as usize, place.right() - 16, place.y + 2);
        }
    }
    let color = match date.cmp(&today) {
        Ordering::Less => STEEL[3],
        Ordering::Equal => GOLD[4],
        Ordering::Greater => STEEL[1],
    };
    canvas.text(&date.day_of_month().to_string(), place.x + 4, place.y + 2, Ink::small(color));
}

/// A score in six characters at most.
fn rounded(points: u64) -> String {
    match points {
        ..1_000_000 => points.to_string(),
        1_000_000..100_000_000 => format!("{}k", points / 1000),
        _ => format!("{}M", (points / 1_000_000).min(99_999)),
    }
}
