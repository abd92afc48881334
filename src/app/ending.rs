//! The end of a run: its result, the name for its score, and the ways to play on.

use super::arcade::Arcade;
use super::board::Boards;
use super::dialogs::Prompt;
use super::launch;
use super::local_game::LocalGame;
use super::menu_screen::{Entry, MenuScreen};
use super::scorekeeper::{Placing, columns, offered_name};
use super::screen::Next;
use crate::assets::arcade::sounds;
use crate::assets::palette::{GOLD, LEAF, RED, STEEL, VIOLET};
use crate::engine::{AnyGame, Status};
use crate::gfx::Rect;
use crate::ui::{Canvas, Icon, Ink};

/// The longest name, in characters.
const NAME_LIMIT: usize = 20;
/// The height of the result, the score and the statistics, in pixels.
const SUMMARY_HEIGHT: i32 = 116;

/// Asks for a name if the score made a board, and otherwise opens the end menu.
pub(super) fn open(arcade: &mut Arcade) -> Next {
    if placing(arcade).is_none() {
        return Next::open(menu());
    }
    arcade.sound(sounds::HIGH_SCORE);
    let offer = offered_name(&arcade.store);
    let mut prompt = Prompt::new((&offer, NAME_LIMIT), SUMMARY_HEIGHT + 20, draw_placing, sign);
    prompt.cancel = ("Main menu", || Next::Home);
    prompt.opens_unprompted = true;
    Next::open(prompt)
}

/// Leaves a run in the middle for the main menu, by way of the name for its score if that made a board.
pub(super) fn leave(arcade: &mut Arcade) -> Next {
    arcade.abandon_run();
    if placing(arcade).is_some() { open(arcade) } else { Next::Home }
}

/// The run's score on a board, if it has no name yet.
fn placing(arcade: &Arcade) -> Option<&Placing> {
    arcade.playing.local()?.scorekeeper.placing.as_ref()
}

fn menu() -> MenuScreen {
    let mut screen = MenuScreen::new(entries, SUMMARY_HEIGHT, draw_summary);
    screen.back = |_| Next::Home;
    screen.opens_unprompted = true;
    screen
}

fn entries(arcade: &Arcade) -> Vec<Entry> {
    let sequels = arcade.playing.local().map(LocalGame::sequels).unwrap_or_default();
    let labels = if sequels.is_empty() { vec!["Play again"] } else { sequels };
    let again =
        |(index, label)| Entry::button(label, move |arcade| launch::play_again(arcade, index));
    let leave = [Boards::entry(), Entry::button("Main menu", |_| Next::Home)];
    labels.into_iter().enumerate().map(again).chain(leave).collect()
}

/// Puts a name to the score, which is on disk already.
fn sign(arcade: &mut Arcade, name: &str) -> Next {
    let Some(placing) =
        arcade.playing.local_mut().and_then(|local| local.scorekeeper.placing.take())
    else {
        return Next::Home;
    };
    arcade.store.rename_score(&placing.board, placing.id, name);
    arcade.store.update_settings(|settings| settings.last_name = name.to_owned());
    Next::Become(Box::new(Boards::showing(arcade, &placing, play_again)))
}

/// A game with several ways to play on offers them; any other starts at once.
fn play_again(arcade: &mut Arcade) -> Next {
    match arcade.playing.local().map(|local| local.sequels().len()) {
        Some(2..) => Next::Become(Box::new(menu())),
        _ => launch::play_again(arcade, 0),
    }
}

fn draw_placing(canvas: &mut Canvas, arcade: &Arcade, area: Rect) {
    draw_summary(canvas, arcade, area);
    let Some(placing) = placing(arcade) else { return };
    let scores = arcade.store.board(&placing.board);
    let place = scores.iter().take_while(|score| score.id != placing.id).count() + 1;
    let line = match arcade.playing.local().is_some_and(|local| local.run.is_practice()) {
        true => format!("{} before rewinding: place {place}. Your name:", placing.points),
        false => format!("Place {place} on the board! Your name:"),
    };
    let (ink, y) = (Ink::small(LEAF[6]), area.y + SUMMARY_HEIGHT);
    let x = area.x + (area.w - canvas.text_width(&line, ink) + 18) / 2;
    canvas.icon(Icon::Trophy, x - 18, y);
    canvas.text(&line, x, y + 1, ink);
}

fn draw_summary(canvas: &mut Canvas, arcade: &Arcade, area: Rect) {
    let Some(LocalGame { run, .. }) = arcade.playing.local() else { return };
    let middle = area.x + area.w / 2;
    let (result, color) = match run.game().status() {
        Status::Won => ("YOU WIN!", LEAF[6]),
        Status::Lost | Status::Playing => ("GAME OVER", RED[3]),
    };
    let (result, color) = run.game().headline().unwrap_or_else(|| (result.to_owned(), color));
    canvas.text(&result, middle, area.y, Ink::large(color).centred());
    let (label, color) =
        if run.is_practice() { ("PRACTICE SCORE", VIOLET[3]) } else { ("SCORE", STEEL[2]) };
    canvas.text(label, middle, area.y + 28, Ink::small(color).centred());
    let score = run.game().score().to_string();
    canvas.text(&score, middle, area.y + 40, Ink::large(GOLD[3]).centred());
    draw_statistics(canvas, run.game(), Rect { y: area.y + 68, h: 38, ..area });
}

fn draw_statistics(canvas: &mut Canvas, game: &dyn AnyGame, area: Rect) {
    let values = columns(game);
    let columns = game.descriptor().columns;
    canvas.fill(Rect { h: 1, ..area }, STEEL[0]);
    canvas.fill(Rect { y: area.bottom(), h: 1, ..area }, STEEL[0]);
    for (index, column) in columns.iter().enumerate() {
        let x = area.x + area.w * (2 * index as i32 + 1) / (2 * columns.len() as i32);
        let value = values.get(column.stat).map(i64::to_string).unwrap_or_default();
        canvas.text(column.label, x, area.y + 3, Ink::small(STEEL[2]).centred());
        canvas.text(&value, x, area.y + 15, Ink::large(STEEL[4]).centred());
    }
}
