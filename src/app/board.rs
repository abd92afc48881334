//! The score boards of a game.

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::scorekeeper::Placing;
use super::screen::{BACK_BUTTON, Next, PAGE, Pager, Screen, draw_page};
use crate::assets::arcade::{self as art, sounds};
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{Board, Choice, Column, Descriptor};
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

/// What playing again does.
type PlayAgain = fn(&mut Arcade) -> Next;

/// Shows one board at a time.
pub(super) struct Boards {
    boards: Vec<Board>,
    pager: Pager,
    /// After a run: the score that it has just put there, and the way to play again.
    after_run: Option<(ScoreId, PlayAgain)>,
}

impl Boards {
    /// The row that opens the boards: at the run's, or else at the one that the options name.
    pub(super) fn entry() -> Entry {
        Entry::button("Scores", |arcade| {
            arcade.store.reload_scores();
            let options = &arcade.selected.options;
            let is_chosen = |choice: &&Choice| {
                arcade.game().options.iter().any(|it| options.get(it.id) == choice.id)
            };
            Next::open(match arcade.playing.local().and_then(|local| local.run.game().board()) {
                Some(played) => Self::new(arcade, |board| *board == played),
                None => Self::new(arcade, |board| board.choices().iter().all(is_chosen)),
            })
        })
    }

    /// The board that a run's score is on.
    pub(super) fn showing(arcade: &Arcade, placing: &Placing, play_again: PlayAgain) -> Self {
        let is_it = |board: &Board| BoardId::of(arcade.game(), board) == placing.board;
        Self { after_run: Some((placing.id, play_again)), ..Self::new(arcade, is_it) }
    }

    fn new(arcade: &Arcade, is_first: impl Fn(&Board) -> bool) -> Self {
        let boards = (arcade.game().boards)();
        let pager =
            Pager { index: boards.iter().position(is_first).unwrap_or(0), count: boards.len() };
        Self { boards, pager, after_run: None }
    }
}

/// A game's best score on any board, in words.
pub(super) fn best_score(arcade: &Arcade, game: &Descriptor) -> String {
    arcade.store.best(game.id).map_or("No score yet".into(), |points| format!("Best {points}"))
}

impl Screen for Boards {
    fn on_event(&mut self, event: InputEvent, arcade: &mut Arcade) -> Option<Next> {
        let InputEvent::Down(key) = event else { return None };
        let restarts = arcade.bindings().action(KeySet::Shortcut, key) == Some(shortcut::RESTART);
        let is_free = arcade.bindings().menu_action(key).is_none();
        let (_, play_again) = self.after_run?;
        (restarts && is_free).then(|| play_again(arcade))
    }

    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.pager.take(gesture, arcade);
        if matches!(gesture, Gesture::CONFIRM | Gesture::BACK) || gesture.clicks(BACK_BUTTON) {
            arcade.sound(sounds::MENU_BACK);
            return if self.after_run.is_some() { Next::Home } else { Next::Close };
        }
        match self.after_run {
            Some((_, play_again)) if gesture.clicks(AGAIN_BUTTON) => play_again(arcade),
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let back = if self.after_run.is_some() { "Main menu" } else { "Back" };
        draw_page(canvas, arcade, &format!("{}: top 10", arcade.game().title), back);
        let board = &self.boards[self.pager.index];
        self.pager.draw(canvas, &board.label());
        if self.after_run.is_some() {
            let cap = arcade.bindings().cap(KeySet::Shortcut, shortcut::RESTART);
            canvas.button(AGAIN_BUTTON, cap, "Play again");
        }
        let columns = arcade.game().columns;
        let labels = columns.iter().map(|column| column.label.to_owned()).collect();
        draw_cells(canvas, TOP - 18, ["Name", "Score", "Date"], labels, Ink::small(STEEL[2]));
        let scores = arcade.store.board(&BoardId::of(arcade.game(), board));
        let fresh = self.after_run.map(|(id, _)| id);
        for place in 0..PLACES {
            draw_place(
                canvas,
                place,
                scores.get(place).is_some_and(|score| Some(score.id) == fresh),
            );
        }
        for (place, score) in scores.iter().enumerate() {
            draw_score(canvas, place, score, columns);
        }
    }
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
