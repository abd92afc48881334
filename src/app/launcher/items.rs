//! What can be chosen in the launcher, where each thing is, and how it looks.

use crate::app::arcade::Arcade;
use crate::app::board::best_score;
use crate::app::daily;
use crate::app::instructions::draw_picture;
use crate::app::medals::{self, ICON_PITCH, MedalSet};
use crate::assets::arcade::{MEDAL_SOCKET, SELECTOR};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::Descriptor;
use crate::games;
use crate::gfx::Rect;
use crate::input::{Action, menu};
use crate::ui::{Canvas, Icon, Ink};

/// The column of cards, which share its height.
pub(super) const CARDS: Rect = Rect::new(16, 62, 228, 250);
const TALLEST_CARD: i32 = 50;
const DAILY_CORNER: Rect = Rect::new(16, 2, 172, 58);
const TROPHY_CORNER: Rect = Rect::new(452, 2, 168, 54);
const OPTIONS_BUTTON: Rect = Rect::new(16, 314, 112, 26);
const QUIT_BUTTON: Rect = Rect::new(132, 314, 112, 26);
/// How many of the latest medals the trophy room's corner shows.
const LATEST_MEDALS: usize = 6;

/// What a place in the launcher leads to.
#[derive(Clone, Copy)]
pub(super) enum Item {
    Game(&'static Descriptor),
    Daily,
    Trophies,
    Options,
    Quit,
}

/// The games and then the buttons, each with its place.
pub(super) fn items() -> Vec<(Item, Rect)> {
    let pitch = TALLEST_CARD.min(CARDS.h / games::ALL.len() as i32);
    let places = (0..).map(|index| Rect { y: CARDS.y + pitch * index, h: pitch - 2, ..CARDS });
    let cards = games::ALL.iter().map(|game| Item::Game(game)).zip(places);
    let buttons = [
        (Item::Daily, DAILY_CORNER),
        (Item::Trophies, TROPHY_CORNER),
        (Item::Options, OPTIONS_BUTTON),
        (Item::Quit, QUIT_BUTTON),
    ];
    cards.chain(buttons).collect()
}

/// The item that a menu's action leads to from another, both by their places in [`items`]. Up and
/// down go round the left column, and left and right along a row.
pub(super) fn neighbour(from: usize, action: Action) -> usize {
    let games = games::ALL.len();
    let mut rows = vec![[games, games + 1]];
    rows.extend((0..games).map(|game| [game; 2]));
    rows.push([games + 2, games + 3]);
    let row = rows.iter().position(|row| row.contains(&from)).unwrap_or(0);
    match action {
        menu::UP => rows[(row + rows.len() - 1) % rows.len()][0],
        menu::DOWN => rows[(row + 1) % rows.len()][0],
        menu::LEFT => rows[row][0],
        menu::RIGHT => rows[row][1],
        _ => from,
    }
}

impl Item {
    pub(super) fn draw(self, canvas: &mut Canvas, arcade: &Arcade, place: Rect, is_selected: bool) {
        canvas.panel(place);
        if is_selected {
            self.draw_selection(canvas, place, arcade.clock());
        }
        let ink = Ink::small(if is_selected { STEEL[4] } else { STEEL[3] });
        let label = Rect { y: place.y - 1, ..place };
        match self {
            Self::Game(game) => draw_game(canvas, arcade, game, place, is_selected),
            Self::Daily => draw_challenges(canvas, arcade, place, ink),
            Self::Trophies => draw_trophies(canvas, arcade, place, ink),
            Self::Options => canvas.paragraph("Options", label, ink.centred()),
            Self::Quit => canvas.paragraph("Quit", label, ink.centred()),
        }
    }

    fn draw_selection(self, canvas: &mut Canvas, place: Rect, clock: usize) {
        let accent = if let Self::Game(game) = self { game.accent } else { GOLD[3] };
        canvas.fill(place.inset(4), accent.mix(NIGHT[1], 0.72));
        canvas.outline(place.inset(3), accent);
        let glint = (clock / 5 % 16).saturating_sub(12);
        canvas.sprite(SELECTOR, glint, place.x - 6, place.y + place.h / 2 - 5);
    }
}

fn draw_game(
    canvas: &mut Canvas,
    arcade: &Arcade,
    game: &'static Descriptor,
    place: Rect,
    is_selected: bool,
) {
    let middle = place.y + place.h / 2;
    let tile = Rect::new(place.x + 8, place.y + 4, 40, place.h - 8);
    draw_picture(canvas, &game.mascot, tile, if is_selected { arcade.clock() } else { 0 });
    canvas.text(game.title, tile.right() + 6, middle - 18, Ink::large(game.accent));
    let ink = Ink::small(if is_selected { STEEL[4] } else { STEEL[3] });
    let best = canvas.shortened(&best_score(arcade, game), 116, ink);
    canvas.text(&best, tile.right() + 7, middle + 3, ink);
    MedalSet::all(&arcade.store, game).draw_count(canvas, place.right() - 9, middle + 3);
}

/// The streak, and each game's mascot, with a tick once today's challenge has been tried.
fn draw_challenges(canvas: &mut Canvas, arcade: &Arcade, place: Rect, ink: Ink) {
    canvas.text("Today's games", place.x + 9, place.y + 5, ink);
    daily::draw_streak(canvas, arcade, place.right() - 9, place.y + 5);
    let width = (place.w - 12) / games::ALL.len() as i32;
    for (game, index) in games::ALL.iter().zip(0..) {
        let tile = Rect::new(place.x + 6 + width * index, place.y + 18, width, 35);
        draw_picture(canvas, &game.mascot, tile, 0);
        if arcade.store.daily_result(game.id, arcade.utc_today()).is_some() {
            canvas.icon(Icon::Tick, tile.right() - 14, tile.bottom() - 14);
        }
    }
}

/// The count of all the medals, and the latest few.
fn draw_trophies(canvas: &mut Canvas, arcade: &Arcade, place: Rect, ink: Ink) {
    let mut earned = Vec::new();
    for game in games::ALL {
        earned.extend(medals::earned(&arcade.store, game).into_iter().map(|medal| (game, medal)));
    }
    earned.sort_by_key(|(game, medal)| arcade.store.medal_date(game.id, medal.id));
    let all: usize = games::ALL.iter().map(|game| game.medals.list.len()).sum();
    canvas.text("Trophy room", place.x + 9, place.y + 5, ink);
    let count = format!("{}/{all}", earned.len());
    canvas.text(&count, place.right() - 9, place.y + 5, Ink::small(GOLD[3]).right());
    for index in 0..LATEST_MEDALS as i32 {
        let x = place.x + 9 + ICON_PITCH * index;
        let y = place.y + 21;
        match earned.pop() {
            Some((game, medal)) => medals::draw_icon(canvas, game, medal, true, (x, y)),
            None => canvas.sprite(MEDAL_SOCKET, 0, x, y),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_arrows_lead_where_they_point() {
        use menu::{DOWN, LEFT, RIGHT, UP};
        let reached = |keys: &[Action]| items()[keys.iter().copied().fold(0, neighbour)].1;
        assert_eq!(reached(&[UP]), DAILY_CORNER);
        assert_eq!(reached(&[UP, RIGHT]), TROPHY_CORNER);
        assert_eq!(reached(&[UP, UP, RIGHT]), QUIT_BUTTON);
        assert_eq!(reached(&vec![DOWN; games::ALL.len()]), OPTIONS_BUTTON);
        assert_eq!(reached(&[UP, RIGHT, DOWN, RIGHT, LEFT]), items()[0].1);
    }
}
