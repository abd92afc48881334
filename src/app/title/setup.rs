//! A mode's second step: the options that apply to it, and the scores to beat with them.

use std::path::Path;

use super::draw_picture_and_logo;
use super::gallery::{self, Gallery};
use crate::app::arcade::Arcade;
use crate::app::menu_screen::{Entry, MenuScreen};
use crate::app::screen::{Next, Screen};
use crate::app::targets::Standing;
use crate::app::{levels, modes};
use crate::assets::palette::VIOLET;
use crate::engine::{ModeCard, OptionKind, OptionSpec, SetupRow};
use crate::gfx::{Framebuffer, Rect};
use crate::ui::{Canvas, Gesture, Icon, Ink, ROW_HEIGHT, SCREEN};

/// In pixels: the width of the rows, and the room round, above and below them.
const ROWS_WIDTH: i32 = 280;
const MARGIN: i32 = 10;
const HEADING_HEIGHT: i32 = 24;
const FOOTING_HEIGHT: i32 = 46;

/// The window with a mode's options.
struct SetupScreen {
    mode: &'static ModeCard,
    window: Rect,
    menu: MenuScreen,
    /// The pictures of the pictured row that was selected last.
    gallery: Option<Gallery>,
    standing: Option<Standing>,
}

pub(super) fn open(arcade: &Arcade, mode: &'static ModeCard) -> Next {
    let pictured = mode.setup.iter().find(|row| !row.pictures.is_empty());
    let window = window(mode, pictured.is_some());
    let inside = window.inset(MARGIN);
    let height = inside.h - HEADING_HEIGHT - FOOTING_HEIGHT;
    let rows = Rect::new(inside.x, inside.y + HEADING_HEIGHT, ROWS_WIDTH, height);
    let menu = MenuScreen::within(rows, move |arcade| entries(arcade, mode));
    let mut screen = SetupScreen { mode, window, menu, gallery: None, standing: None };
    screen.look_up(arcade, pictured);
    Next::open(screen)
}

/// At the bottom of the screen, clear of the logo.
fn window(mode: &ModeCard, has_gallery: bool) -> Rect {
    let rows = ROW_HEIGHT * (mode.setup.len() as i32 + 2);
    let (width, height) = match has_gallery {
        true => (ROWS_WIDTH + gallery::WIDTH, (rows + FOOTING_HEIGHT).max(gallery::HEIGHT)),
        false => (ROWS_WIDTH, rows + FOOTING_HEIGHT),
    };
    let w = width + 2 * MARGIN;
    let h = height + HEADING_HEIGHT + 2 * MARGIN;
    Rect::new((SCREEN.w - w) / 2, SCREEN.h - h - 4, w, h)
}

fn rows(arcade: &Arcade, mode: &ModeCard) -> Vec<&'static SetupRow> {
    mode.rows(&modes::options_for(arcade, mode))
}

fn entries(arcade: &Arcade, mode: &'static ModeCard) -> Vec<Entry> {
    let play = Entry::button("Play", |arcade| modes::play(arcade, mode));
    let mut entries = vec![play.with_help(mode.line)];
    entries.extend(rows(arcade, mode).into_iter().map(|row| setting(arcade, mode, row)));
    entries.push(Entry::back());
    entries
}

fn setting(arcade: &Arcade, mode: &'static ModeCard, row: &'static SetupRow) -> Entry {
    let spec = arcade.game().option(row.option);
    let options = modes::options_for(arcade, mode);
    let value = options.get(spec.id);
    let choice = spec.choices().iter().find(|choice| choice.id == value);
    let help = choice.map(|choice| choice.help).filter(|help| !help.is_empty());
    Entry::setting(spec.label, value_label(spec, value), |arcade, by| step(arcade, mode, row, by))
        .with_help(help.unwrap_or(spec.help))
}

/// An option's value as menus show it.
pub(super) fn value_label(spec: &OptionSpec, value: &str) -> String {
    match spec.choices().iter().find(|choice| choice.id == value) {
        Some(choice) => choice.label.to_owned(),
        None if spec.is_level() => levels::level_label(Path::new(value)),
        None => value.to_owned(),
    }
}

/// Moves an option to its next value that is not locked, and says how to unlock one that is.
fn step(arcade: &mut Arcade, mode: &ModeCard, row: &SetupRow, by: i32) {
    let options = modes::options_for(arcade, mode);
    let spec = arcade.game().option(row.option);
    for value in values_after(arcade, spec, options.get(spec.id), by) {
        match modes::lock(arcade, row, &options, &value) {
            Some(hint) => arcade.output.tell(Icon::Padlock, hint.into()),
            None => return set(arcade, spec, &value),
        }
    }
}

/// The values that stepping from `now` comes to in turn. Named values go round, and a number stops
/// at its ends.
fn values_after(arcade: &Arcade, spec: &OptionSpec, now: &str, by: i32) -> Vec<String> {
    if let OptionKind::Number { min, max, step } = spec.kind {
        let next = now.parse().unwrap_or(min).saturating_add_signed(by * step as i32);
        return vec![next.clamp(min, max).to_string()];
    }
    let mut values: Vec<_> = levels::values(spec, arcade).into_iter().map(|it| it.0).collect();
    if by < 0 {
        values.reverse();
    }
    let next = values.iter().position(|value| value == now).map_or(0, |index| index + 1);
    values.rotate_left(next);
    values
}

/// A number is not remembered: starting at wave 30 today must not make tomorrow's runs practice.
fn set(arcade: &mut Arcade, spec: &OptionSpec, value: &str) {
    if matches!(spec.kind, OptionKind::Number { .. }) {
        let _ = arcade.selected.options.set(spec.id, value);
    } else {
        arcade.remember(spec.id, value);
    }
}

impl SetupScreen {
    /// Finds the scores to beat with the options as they are now, and the pictures of `row`.
    fn look_up(&mut self, arcade: &Arcade, row: Option<&'static SetupRow>) {
        let game = arcade.game();
        let board = modes::board_for(game, modes::options_for(arcade, self.mode));
        self.standing = board.map(|board| Standing::new(&arcade.store, game, &board));
        let inside = self.window.inset(MARGIN);
        let corner = (inside.x + ROWS_WIDTH, inside.y + HEADING_HEIGHT);
        self.gallery = row.map(|row| Gallery::new(arcade, self.mode, row, corner));
    }

    /// The selected row, if it has pictures. The menu's first row is Play.
    fn pictured_selection(&self, arcade: &Arcade) -> Option<&'static SetupRow> {
        let row = *rows(arcade, self.mode).get(self.menu.selected().checked_sub(1)?)?;
        (!row.pictures.is_empty()).then_some(row)
    }
}

impl Screen for SetupScreen {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        let options = arcade.selected.options.values();
        let shown = self.gallery.as_ref().map(|gallery| gallery.row);
        if self.gallery.as_ref().is_some_and(|gallery| gallery.take(gesture, arcade)) {
            self.look_up(arcade, shown);
            return Next::Stay;
        }
        let next = self.menu.gesture(gesture, arcade);
        let row = self.pictured_selection(arcade).or(shown);
        let id = |row: Option<&SetupRow>| row.map(|row| row.option);
        if id(row) != id(shown) || options != arcade.selected.options.values() {
            self.look_up(arcade, row);
        }
        next
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, _: &mut Framebuffer, arcade: &Arcade) {
        draw_picture_and_logo(canvas, arcade);
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        let inside = self.window.inset(MARGIN);
        canvas.panel(self.window);
        canvas.text(self.mode.title, inside.x + 6, inside.y, Ink::large(arcade.game().accent));
        self.menu.draw(canvas, arcade);
        if let Some(gallery) = &self.gallery {
            gallery.draw(canvas, arcade.clock());
        }
        let targets = Rect::new(inside.x + 18, inside.bottom() - 17, ROWS_WIDTH - 18, 16);
        if let Some(standing) = &self.standing {
            standing.draw_row(canvas, targets, standing.best_points().unwrap_or(0));
        } else {
            let ink = Ink::small(VIOLET[3]).centred();
            canvas.text(
                "This game has no score board.",
                inside.x + ROWS_WIDTH / 2,
                targets.y + 2,
                ink,
            );
        }
    }

    fn redraws_every(&self) -> Option<usize> {
        Some(1)
    }

    fn shows_logo(&self) -> bool {
        true
    }
}
