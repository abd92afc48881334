//! The score boards of a game.

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::screen::{Next, PAGE, Pager, Screen, close_page, draw_page};
use super::targets::Standing;
use crate::assets::arcade as art;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{Board, Choice, Column, Descriptor};
use crate::gfx::Rect;
use crate::math::{Vec2, vec2};
use crate::store::{BoardId, Score};
use crate::text::printable;
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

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
/// Where the targets stand: beneath a board with scores, and in the middle of an empty one.
const TARGETS_ROW: Rect = Rect::new(320, 323, 282, 16);
const RANGE_CENTRE: Vec2 = vec2(320.0, 186.0);

/// Shows one board at a time.
pub(super) struct Boards {
    boards: Vec<Board>,
    pager: Pager,
}

impl Boards {
    /// The row that opens the boards: at the run's, or else at the one that the options name.
    pub(super) fn entry() -> Entry {
        Entry::button("Scores", |arcade| {
            arcade.store.reload_records();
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

    fn new(arcade: &Arcade, is_first: impl Fn(&Board) -> bool) -> Self {
        let boards = (arcade.game().boards)();
        let pager =
            Pager { index: boards.iter().position(is_first).unwrap_or(0), count: boards.len() };
        Self { boards, pager }
    }
}

/// A game's best score on any board, in words.
pub(super) fn best_score(arcade: &Arcade, game: &Descriptor) -> String {
    arcade.store.best(game.id).map_or("No score yet".into(), |points| format!("Best {points}"))
}

impl Screen for Boards {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.pager.take(gesture, arcade);
        close_page(gesture, arcade)
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, &format!("{}: top 10", arcade.game().title), "Back");
        let board = &self.boards[self.pager.index];
        self.pager.draw(canvas, &board.label());
        let standing = Standing::new(&arcade.store, arcade.game(), board);
        if let Some(best) = standing.best_points() {
            draw_table(canvas, arcade, board);
            standing.draw_row(canvas, TARGETS_ROW, best);
        } else {
            let ink = Ink::small(STEEL[3]).centred();
            canvas.text("Scores to beat", SCREEN.w / 2, 84, Ink::large(STEEL[4]).centred());
            canvas.text("Nobody is on this board yet.", SCREEN.w / 2, 108, ink);
            standing.draw_range(canvas, RANGE_CENTRE);
        }
    }
}

/// The ten places, with the score of the run that has just ended picked out.
fn draw_table(canvas: &mut Canvas, arcade: &Arcade, board: &Board) {
    let columns = arcade.game().columns;
    let labels = columns.iter().map(|column| column.label.to_owned()).collect();
    draw_cells(canvas, TOP - 18, ["Name", "Score", "Date"], labels, Ink::small(STEEL[2]));
    let scores = arcade.store.board(&BoardId::of(arcade.game(), board));
    let placing = arcade.playing.local().and_then(|local| local.scorekeeper.placing());
    let fresh = placing.and_then(|placing| scores.iter().position(|it| it.id == placing.id));
    for place in 0..PLACES {
        draw_place(canvas, place, fresh == Some(place));
    }
    for (place, score) in scores.iter().enumerate() {
        draw_score(canvas, place, score, columns);
    }
}

fn row_y(place: usize) -> i32 {
    TOP + ROW_HEIGHT * place as i32
}

fn draw_place(canvas: &mut Canvas, place: usize, is_fresh: bool) {
    let x = PAGE.x + 14;
    let y = row_y(place);
    let width = PAGE.w - 28;
    canvas.fill(
        Rect::new(x, y - 1, width, 22),
        NIGHT[4].with_alpha(if place.is_multiple_of(2) { 70 } else { 30 }),
    );
    if is_fresh {
        canvas.highlight(Rect::new(x, y + 1, width, 18));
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
