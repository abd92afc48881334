//! A keyboard on the screen, for typing with the mouse or a gamepad.

use super::{Canvas, Hint};
use crate::assets::palette::GOLD;
use crate::gfx::Rect;
use crate::input::{Button, Caps, InputEvent, Key, Point};

/// The keys of each page, in two rows. `_` is the space, and `←` deletes.
const PAGES: [&str; 2] =
    ["ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._←", "abcdefghijklmnopqrstuvwxyz:/@'!?,()&+*_←"];
const COLUMNS: usize = 20;
const ROWS: usize = 2;
/// From one key to the next, in pixels.
const PITCH: i32 = 16;

/// What a player does to a line of text, on any device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Edit {
    Type(char),
    Delete,
    Submit,
    Cancel,
    /// The grid's cursor or page changed, and the text did not.
    Browse,
}

/// Two rows of letters, and a gamepad's cursor on them.
pub(crate) struct LetterGrid {
    /// Its top left corner.
    corner: (i32, i32),
    page: usize,
    column: usize,
    /// Row [`ROWS`] is below the letters, where the bottom button submits the text.
    row: usize,
}

impl LetterGrid {
    /// Width and height, in pixels.
    pub(crate) const SIZE: (i32, i32) = (COLUMNS as i32 * PITCH, ROWS as i32 * PITCH);

    /// A grid with its cursor on the first letter.
    pub(crate) fn new(corner: (i32, i32)) -> Self {
        Self { corner, page: 0, column: 0, row: 0 }
    }

    /// The same with its cursor below the letters, for a text that may be right as it is.
    pub(crate) fn ready_to_submit(self) -> Self {
        Self { row: ROWS, ..self }
    }

    fn is_ready_to_submit(&self) -> bool {
        self.row == ROWS
    }

    /// What an event does to the text. These keys are fixed, whatever the menus' are.
    pub(crate) fn on_event(&mut self, event: InputEvent, pointer: Point) -> Option<Edit> {
        match event {
            InputEvent::Typed(letter) => Some(Edit::Type(letter)),
            InputEvent::Down(Key::Backspace) => Some(Edit::Delete),
            InputEvent::Down(Key::Enter | Key::NumPadEnter) => Some(Edit::Submit),
            InputEvent::Down(Key::Escape) => Some(Edit::Cancel),
            InputEvent::Down(Key::Click) => {
                self.keys().find(|&(_, place)| pointer.is_in(place)).map(|(label, _)| edit(label))
            }
            InputEvent::Down(Key::Pad(_, button)) => self.on_button(button),
            _ => None,
        }
    }

    /// What a gamepad's buttons do now, with the caller's words for submitting and cancelling.
    pub(crate) fn pad_hints<'a>(
        &self,
        caps: &Caps,
        submit: &'a str,
        cancel: &'a str,
    ) -> Vec<Hint<'a>> {
        use Button::*;
        let other_page = if self.page == 0 { "abc" } else { "ABC" };
        let uses = if self.is_ready_to_submit() {
            vec![(South, submit), (DpadUp, "Letters"), (East, cancel)]
        } else {
            vec![
                (South, "Type"),
                (West, "Delete"),
                (North, other_page),
                (Start, submit),
                (East, cancel),
            ]
        };
        uses.into_iter().map(|(button, what)| (vec![caps.of_button(button)], what)).collect()
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        for (label, place) in self.keys() {
            canvas.key_cap(&label.to_string(), place.x + 1, place.y + 1);
        }
    }

    /// Marks the letter that a gamepad would type.
    pub(crate) fn draw_cursor(&self, canvas: &mut Canvas) {
        if let Some((_, place)) = self.key_at_cursor() {
            canvas.outline(Rect { w: PITCH - 1, ..place }, GOLD[1]);
            canvas.outline(Rect { w: PITCH - 1, ..place }.inset(-1), GOLD[3]);
        }
    }

    fn on_button(&mut self, button: Button) -> Option<Edit> {
        use Button::*;
        match button {
            South => return Some(self.key_at_cursor().map_or(Edit::Submit, |key| edit(key.0))),
            West => return Some(Edit::Delete),
            Start => return Some(Edit::Submit),
            East => return Some(Edit::Cancel),
            North => self.page = (self.page + 1) % PAGES.len(),
            DpadUp | LeftStickUp => self.row = (self.row + ROWS) % (ROWS + 1),
            DpadDown | LeftStickDown => self.row = (self.row + 1) % (ROWS + 1),
            DpadLeft | LeftStickLeft => self.step(COLUMNS - 1),
            DpadRight | LeftStickRight => self.step(1),
            _ => return None,
        }
        Some(Edit::Browse)
    }

    /// Moves along the row and round its end. From below the letters, it goes to the first one.
    fn step(&mut self, columns: usize) {
        if self.is_ready_to_submit() {
            self.row = 0;
            self.column = 0;
        } else {
            self.column = (self.column + columns) % COLUMNS;
        }
    }

    fn key_at_cursor(&self) -> Option<(char, Rect)> {
        self.keys().nth(self.row * COLUMNS + self.column)
    }

    /// The label and the place of each key.
    fn keys(&self) -> impl Iterator<Item = (char, Rect)> + use<> {
        let (left, top) = self.corner;
        PAGES[self.page].chars().enumerate().map(move |(index, label)| {
            let x = left + (index % COLUMNS) as i32 * PITCH;
            let y = top + (index / COLUMNS) as i32 * PITCH;
            (label, Rect::new(x, y, PITCH, PITCH))
        })
    }
}

/// What the key with this label does.
fn edit(label: char) -> Edit {
    match label {
        '←' => Edit::Delete,
        '_' => Edit::Type(' '),
        letter => Edit::Type(letter),
    }
}
