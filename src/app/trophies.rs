//! The trophy room: every game's medals, earned or not, and its lifetime figures.

use super::arcade::Arcade;
use super::medal_keeper::{RUNS, TICKS};
use super::medals::{self, MedalSet};
use super::menu_screen::Entry;
use super::screen::{Next, PAGE, Pager, Screen, close_page, draw_page};
use crate::assets::palette::{GOLD, NIGHT, SKY, STEEL};
use crate::engine::{Descriptor, Medal, TICKS_PER_SECOND};
use crate::games;
use crate::gfx::Rect;
use crate::store::Store;
use crate::ui::{Canvas, Gesture, Ink};

/// The first medal's place. Six go down each of two columns.
const FIRST_PLACE: Rect = Rect::new(PAGE.x + 14, PAGE.y + 40, 280, 42);
const ROWS: i32 = 6;
/// The row of lifetime figures, beside the button that goes back.
const FIGURES: Rect = Rect::new(156, 315, 446, 26);

/// Shows one game at a time.
struct TrophyRoom {
    pager: Pager,
}

/// Opens at the chosen game.
pub(super) fn open(arcade: &mut Arcade) -> Next {
    arcade.store.reload_records();
    let index = games::ALL.iter().position(|game| game.id == arcade.game().id).unwrap_or(0);
    Next::open(TrophyRoom { pager: Pager { index, count: games::ALL.len() } })
}

pub(super) fn entry() -> Entry {
    Entry::button("Medals", open)
}

impl Screen for TrophyRoom {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.pager.take(gesture, arcade);
        close_page(gesture, arcade)
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let game = games::ALL[self.pager.index];
        draw_page(canvas, arcade, "Trophy room", "Back");
        self.pager.draw(canvas, game.title);
        MedalSet::all(&arcade.store, game).draw_count(canvas, 350, PAGE.y + 15);
        for (medal, index) in game.medals.list.iter().zip(0..) {
            let Rect { w, h, .. } = FIRST_PLACE;
            let place = FIRST_PLACE.offset((w + 4) * (index / ROWS), (h + 2) * (index % ROWS));
            draw_medal(canvas, &arcade.store, game, medal, place);
        }
        draw_figures(canvas, &figures(&arcade.store, game));
    }
}

fn draw_medal(canvas: &mut Canvas, store: &Store, game: &Descriptor, medal: &Medal, place: Rect) {
    let date = store.medal_date(game.id, medal.id);
    let (ground, title, words) = match date {
        Some(_) => (GOLD[0].with_alpha(110), GOLD[4], STEEL[4]),
        None => (NIGHT[4].with_alpha(45), STEEL[3], STEEL[2]),
    };
    canvas.fill(place, ground);
    medals::draw_icon(canvas, game, medal, date.is_some(), (place.x + 5, place.y + 9));
    canvas.text(medal.title, place.x + 35, place.y + 2, Ink::small(title));
    if let Some(date) = date {
        canvas.text(&date.to_string(), place.right() - 5, place.y + 2, Ink::small(SKY[3]).right());
    }
    let description = Rect::new(place.x + 35, place.y + 15, place.w - 38, 24);
    canvas.paragraph(medal.description, description, Ink::small(words));
}

/// Each lifetime figure's label and value.
fn figures(store: &Store, game: &Descriptor) -> Vec<(&'static str, String)> {
    let minutes = store.total(game.id, TICKS) / u64::from(60 * TICKS_PER_SECOND);
    let mut figures = vec![
        ("Runs", store.total(game.id, RUNS).to_string()),
        ("Time played", format!("{} h {:02} min", minutes / 60, minutes % 60)),
    ];
    for total in game.medals.totals {
        figures.push((total.label, store.total(game.id, total.event).to_string()));
    }
    figures
}

fn draw_figures(canvas: &mut Canvas, figures: &[(&str, String)]) {
    let width = FIGURES.w / figures.len() as i32;
    let ink = Ink::small(GOLD[3]).centred();
    for ((label, value), index) in figures.iter().zip(0..) {
        let x = FIGURES.x + width * index + width / 2;
        canvas.text(label, x, FIGURES.y, Ink::small(STEEL[2]).centred());
        canvas.text(&canvas.shortened(value, width - 4, ink), x, FIGURES.y + 12, ink);
    }
}
