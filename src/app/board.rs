//! The score boards of a game.

use super::menu_screen::Entry;
use super::run::Placing;
use super::screen::{BACK_BUTTON, Next, PAGE, Pager, Screen, draw_page};
use super::{Arcade, ending};
use crate::assets::arcade::{self as art, sounds};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::Column;
use crate::gfx::Rect;
use crate::input::{InputEvent, KeySet, shortcut};
use crate::store::{BoardId, Score, ScoreId};
use crate::text::printable;
use crate::ui::{Canvas, Gesture, Ink};

const PLACES: usize = 10;
const TOP: i32 = 68;
const ROW_HEIGHT: i32 = 25;
/// The left end of names, and the right ends of scores, the game's last column and dates.
const NAME_X: i32 = 68;
const SCORE_X: i32 = 306;
const COLUMNS_X: i32 = 526;
const DATE_X: i32 = 598;
const COLUMN_WIDTH: i32 = 54;
/// Twenty of the widest letters.
const NAME_WIDTH: i32 = 160;
const AGAIN_BUTTON: Rect = Rect::new(482, 322, 120, 18);

/// Shows one board at a time.
pub(super) struct Boards {
    modes: Vec<String>,
    pager: Pager,
    /// The score that the run has just put there.
    fresh: Option<ScoreId>,
}

impl Boards {
    /// The row that opens the boards, at the one that was last played for.
    pub(super) fn entry() -> Entry {
        Entry::button("Scores", |arcade| {
            arcade.store.reload_scores();
            let played = arcade.current_run().and_then(|run| run.stage.game.board());
            Next::open(Self::new(arcade, played.as_deref(), None))
        })
    }

    pub(super) fn showing(arcade: &Arcade, placing: &Placing) -> Self {
        Self::new(arcade, Some(&placing.board.mode), Some(placing.id))
    }

    /// Opens at `mode`, or else at the board that the start menu's options name.
    fn new(arcade: &Arcade, mode: Option<&str>, fresh: Option<ScoreId>) -> Self {
        let modes = (arcade.game.boards)();
        let is_chosen =
            |part: &str| arcade.game.options.iter().any(|o| arcade.options.get(o.id) == part);
        let is_it =
            |name: &String| mode.map_or(name.split('/').all(is_chosen), |mode| mode == name);
        let pager = Pager { index: modes.iter().position(is_it).unwrap_or(0), count: modes.len() };
        Self { modes, pager, fresh }
    }

    /// A game with several ways to play on offers them; any other starts at once.
    fn play_again(arcade: &mut Arcade) -> Next {
        match arcade.current_run().map(|run| run.stage.game.sequels().len()) {
            Some(2..) => Next::Become(Box::new(ending::menu())),
            _ => arcade.play_again(0),
        }
    }
}

impl Screen for Boards {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let InputEvent::Down(key) = event else { return None };
        let restarts = arcade.bindings.action(KeySet::Shortcut, key) == Some(shortcut::RESTART);
        let is_free = arcade.bindings.menu_action(key).is_none();
        (restarts && is_free && self.fresh.is_some()).then(|| Self::play_again(arcade))
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.pager.take(gesture, arcade);
        if matches!(gesture, Gesture::CONFIRM | Gesture::BACK) || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return if self.fresh.is_some() { Next::Home } else { Next::Close };
        }
        let wants_more = gesture.clicks(AGAIN_BUTTON) && self.fresh.is_some();
        if wants_more { Self::play_again(arcade) } else { Next::Stay }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let back = if self.fresh.is_some() { "Main menu" } else { "Back" };
        draw_page(canvas, arcade, &format!("{}: top 10", arcade.game.title), back);
        let mode = self.modes[self.pager.index].clone();
        self.pager.draw(canvas, &mode_label(&mode));
        if self.fresh.is_some() {
            let cap = arcade.bindings.cap(KeySet::Shortcut, shortcut::RESTART);
            canvas.button(AGAIN_BUTTON, cap, "Play again");
        }
        let columns = arcade.game.columns;
        let labels = columns.iter().map(|column| column.label.to_owned()).collect();
        draw_cells(canvas, TOP - 18, ["Name", "Score", "Date"], labels, Ink::small(STEEL[2]));
        let scores = arcade.store.board(&BoardId { game: arcade.game.id.into(), mode });
        for place in 0..PLACES {
            let score = scores.get(place);
            draw_place(canvas, place, score.is_some_and(|score| Some(score.id) == self.fresh));
            score.into_iter().for_each(|score| draw_score(canvas, place, score, columns));
        }
    }
}

/// `first-commute/hard` as `First commute, hard`.
fn mode_label(mode: &str) -> String {
    let words = mode.replace('-', " ").replace('/', ", ");
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

fn row_y(place: usize) -> i32 {
    TOP + ROW_HEIGHT * place as i32
}

fn draw_place(canvas: &mut Canvas, place: usize, is_fresh: bool) {
    let (x, y, width) = (PAGE.x + 14, row_y(place), PAGE.w - 28);
    canvas.fill(
        Rect::new(x, y - 1, width, 22),
        NIGHT[2].with_alpha(if place.is_multiple_of(2) { 200 } else { 90 }),
    );
    if is_fresh {
        canvas.three_slice(art::HIGHLIGHT, 0, x, y + 2, width);
    }
    if place < art::MEDAL.frame_count() {
        canvas.sprite(art::MEDAL, place, x + 8, y + 4);
    } else {
        canvas.text(&(place + 1).to_string(), x + 14, y + 4, Ink::small(STEEL[2]).centred());
    }
}

fn draw_score(canvas: &mut Canvas, place: usize, score: &Score, columns: &[Column]) {
    let ink = Ink::small(if place == 0 { GOLD[3] } else { STEEL[4] });
    let name = canvas.shortened(&printable(&score.name), NAME_WIDTH, ink);
    let points =
        canvas.shortened(&score.points.to_string(), SCORE_X - NAME_X - NAME_WIDTH - 4, ink);
    let value = |column: &Column| score.columns.get(column.stat).map_or("-".into(), i64::to_string);
    let values =
        columns.iter().map(|c| canvas.shortened(&value(c), COLUMN_WIDTH - 4, ink)).collect();
    draw_cells(canvas, row_y(place) + 4, [&name, &points, &score.date.to_string()], values, ink);
}

/// One line of the table: the name, score and date, and the game's own columns.
fn draw_cells(
    canvas: &mut Canvas,
    y: i32,
    [name, score, date]: [&str; 3],
    own: Vec<String>,
    ink: Ink,
) {
    canvas.text(name, NAME_X, y, ink);
    canvas.text(score, SCORE_X, y, ink.right());
    canvas.text(date, DATE_X, y, ink.right());
    for (from_right, cell) in own.iter().rev().enumerate() {
        canvas.text(cell, COLUMNS_X - COLUMN_WIDTH * from_right as i32, y, ink.right());
    }
}
