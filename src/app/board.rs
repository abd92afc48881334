//! The score boards of a game.

use std::path::PathBuf;

use super::arcade::Arcade;
use super::menu_screen::Entry;
use super::replays;
use super::screen::{Next, PAGE, Pager, Screen, close_page, draw_page};
use super::targets::Standing;
use crate::assets::arcade as art;
use crate::assets::palette::{GOLD, NIGHT, STEEL};
use crate::engine::{Board, Choice, Column, Descriptor};
use crate::gfx::Rect;
use crate::input::{KeySet, menu};
use crate::math::{Vec2, vec2};
use crate::store::{BoardId, ReplaySlot, Score};
use crate::text::printable;
use crate::ui::{Canvas, Gesture, Ink, SCREEN};

const PLACES: usize = 10;
const TOP: i32 = 68;
const ROW_HEIGHT: i32 = 25;
/// The left end of names, and the right ends of scores, the game's last column and dates.
const NAME_X: i32 = 68;
const SCORE_X: i32 = 306;
const COLUMNS_X: i32 = 520;
const DATE_X: i32 = 586;
const COLUMN_WIDTH: i32 = 53;
/// Twenty of the widest letters.
const NAME_WIDTH: i32 = 160;
/// Where the targets stand: beneath a board with scores, and in the middle of an empty one.
const TARGETS_ROW: Rect = Rect::new(320, 323, 282, 16);
const RANGE_CENTRE: Vec2 = vec2(320.0, 186.0);

/// Shows one board at a time.
pub(super) struct Boards {
    boards: Vec<Board>,
    pager: Pager,
    /// The place whose replay confirming shows.
    place: usize,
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
        Self { boards, pager, place: 0 }
    }

    fn scores(&self, arcade: &Arcade) -> Vec<Score> {
        arcade.store.board(&BoardId::of(arcade.game(), &self.boards[self.pager.index]))
    }

    /// Moves among `count` places as a gesture asks.
    fn steer(&mut self, gesture: Gesture, count: usize) {
        let place = match gesture {
            Gesture::Key(menu::UP) => self.place.saturating_sub(1),
            Gesture::Key(menu::DOWN) => self.place + 1,
            Gesture::Hover(at) | Gesture::Click(at) => {
                (0..count).find(|&place| at.is_in(row_place(place))).unwrap_or(self.place)
            }
            _ => self.place,
        };
        self.place = place.min(count.saturating_sub(1));
    }
}

/// A game's best score on any board, in words.
pub(super) fn best_score(arcade: &Arcade, game: &Descriptor) -> String {
    arcade.store.best(game.id).map_or("No score yet".into(), |points| format!("Best {points}"))
}

impl Screen for Boards {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        self.pager.take(gesture, arcade);
        let scores = self.scores(arcade);
        self.steer(gesture, scores.len());
        let is_chosen = gesture == Gesture::CONFIRM || gesture.clicks(row_place(self.place));
        match scores.get(self.place).filter(|_| is_chosen).and_then(|it| replay_file(arcade, it)) {
            Some(path) => replays::watch_file(&path, arcade),
            None => close_page(gesture, arcade),
        }
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        draw_page(canvas, arcade, &format!("{}: top 10", arcade.game().title), "Back");
        let board = &self.boards[self.pager.index];
        self.pager.draw(canvas, &board.label());
        let standing = Standing::new(&arcade.store, arcade.game(), board);
        if let Some(best) = standing.best_points() {
            let scores = self.scores(arcade);
            draw_table(canvas, arcade, &scores);
            draw_replays(canvas, arcade, &scores, self.place);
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
fn draw_table(canvas: &mut Canvas, arcade: &Arcade, scores: &[Score]) {
    let columns = arcade.game().columns;
    let labels = columns.iter().map(|column| column.label.to_owned()).collect();
    draw_cells(canvas, TOP - 18, ["Name", "Score", "Date"], labels, Ink::small(STEEL[2]));
    let placing = arcade.playing.local().and_then(|local| local.scorekeeper.placing());
    let fresh = placing.and_then(|placing| scores.iter().position(|it| it.id == placing.id));
    for place in 0..PLACES {
        draw_place(canvas, place, fresh == Some(place));
    }
    for (place, score) in scores.iter().enumerate() {
        draw_score(canvas, place, score, columns);
    }
}

/// The file of a score's replay, if it has one.
fn replay_file(arcade: &Arcade, score: &Score) -> Option<PathBuf> {
    Some(arcade.store.replay_path(arcade.game().id, ReplaySlot::Score(score.id)))
        .filter(|it| it.is_file())
}

/// Points at each score that has a replay, and outlines the chosen place.
fn draw_replays(canvas: &mut Canvas, arcade: &Arcade, scores: &[Score], chosen: usize) {
    for (place, _) in scores.iter().enumerate().filter(|(_, it)| replay_file(arcade, it).is_some())
    {
        canvas.sprite(art::SELECTOR, 0, DATE_X + 4, row_y(place) + 5);
        if place == chosen {
            let cap = arcade.bindings().cap(KeySet::Menu, menu::CONFIRM);
            canvas.hints(&[(vec![cap], "watch the replay")], 232, 324);
        }
    }
    canvas.outline(row_place(chosen), STEEL[2]);
}

fn row_place(place: usize) -> Rect {
    Rect::new(PAGE.x + 14, row_y(place) - 1, PAGE.w - 28, 22)
}

fn row_y(place: usize) -> i32 {
    TOP + ROW_HEIGHT * place as i32
}

fn draw_place(canvas: &mut Canvas, place: usize, is_fresh: bool) {
    let row = row_place(place);
    let x = row.x;
    let y = row_y(place);
    canvas.fill(row, NIGHT[4].with_alpha(if place.is_multiple_of(2) { 70 } else { 30 }));
    if is_fresh {
        canvas.highlight(Rect { y: y + 1, h: 18, ..row });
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
    let value = |column: &Column| {
        score.columns.get(column.stat).map_or("-".into(), |&value| column.format(value))
    };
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
