//! A line of text being typed, with letters beneath it for the mouse.

use super::{Canvas, Ink};
use crate::assets::palette::{GOLD, NIGHT, STEEL, VIOLET};
use crate::gfx::Rect;
use crate::input::{InputEvent, Key, Point};
use crate::text::printable;

/// The keys for the mouse, in two rows. `_` is the space, and `←` deletes.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._←";
const LETTERS_A_ROW: usize = 20;
const KEY_PITCH: i32 = 16;
const FIELD_HEIGHT: i32 = 26;

/// A text field. Its size is [`Self::SIZE`].
pub(crate) struct TextEntry {
    text: String,
    /// In characters, not bytes.
    limit: usize,
    /// Whether the text is only an offer, which the first change replaces whole.
    is_offer: bool,
    /// Its top left corner.
    corner: (i32, i32),
}

impl TextEntry {
    /// Width and height, in pixels.
    pub(crate) const SIZE: (i32, i32) = (LETTERS_A_ROW as i32 * KEY_PITCH, 64);

    pub(crate) fn new(offer: &str, limit: usize, corner: (i32, i32)) -> Self {
        Self { text: offer.chars().take(limit).collect(), limit, is_offer: true, corner }
    }

    /// The text, with no spaces at its ends.
    pub(crate) fn text(&self) -> &str {
        self.text.trim()
    }

    /// Takes typing, or a click with the pointer at `pointer`. Returns whether it was for the field.
    pub(crate) fn take(&mut self, event: InputEvent, pointer: Point) -> bool {
        let clicked = self.keys().find(|(_, place)| pointer.is_in(*place)).map(|key| key.0);
        match (event, clicked) {
            (InputEvent::Down(Key::Backspace), _) | (InputEvent::Down(Key::Click), Some('←')) => {
                self.drop_offer();
                self.text.pop();
            }
            (InputEvent::Down(Key::Click), Some('_')) => self.type_in(' '),
            (InputEvent::Typed(letter), _) | (InputEvent::Down(Key::Click), Some(letter)) => {
                self.type_in(letter);
            }
            _ => return false,
        }
        true
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let field = Rect::new(self.corner.0, self.corner.1, Self::SIZE.0, FIELD_HEIGHT);
        canvas.fill(field, NIGHT[0]);
        canvas.outline(field, STEEL[1]);
        let (text, large) = (printable(&self.text), Ink::large(GOLD[4]));
        let fits = canvas.text_width(&text, large) <= field.w - 14;
        let (ink, y) = if fits { (large, 2) } else { (Ink::small(GOLD[4]), 7) };
        let width = canvas.text_width(&text, ink);
        let x = field.x + (field.w - width) / 2;
        if self.is_offer && width > 0 {
            canvas.fill(Rect::new(x - 2, field.y + 3, width + 4, 20), VIOLET[1]);
        }
        canvas.text(&text, x, field.y + y, ink);
        canvas.fill(Rect::new(x + width + 2, field.y + 4, 2, 18), GOLD[2]);
        for (letter, place) in self.keys() {
            canvas.key_cap(&letter.to_string(), place.x + 1, place.y + 1);
        }
    }

    /// A space starts nothing, so a fire key that is still held does not wipe the offer.
    fn type_in(&mut self, letter: char) {
        if letter == ' ' && (self.is_offer || self.text.is_empty()) {
            return;
        }
        self.drop_offer();
        if self.text.chars().count() < self.limit {
            self.text.push(letter);
        }
    }

    fn drop_offer(&mut self) {
        if std::mem::take(&mut self.is_offer) {
            self.text.clear();
        }
    }

    fn keys(&self) -> impl Iterator<Item = (char, Rect)> + use<> {
        let (x, y) = (self.corner.0, self.corner.1 + FIELD_HEIGHT + 6);
        LETTERS.chars().enumerate().map(move |(index, letter)| {
            let [column, row] = [index % LETTERS_A_ROW, index / LETTERS_A_ROW].map(|n| n as i32);
            (letter, Rect::new(x + column * KEY_PITCH, y + row * KEY_PITCH, KEY_PITCH, KEY_PITCH))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typing_replaces_the_offer_and_the_limit_counts_characters() {
        let mut entry = TextEntry::new("Old", 4, (0, 0));
        entry.take(InputEvent::Typed(' '), Point::default());
        assert_eq!(entry.text(), "Old");
        for letter in "Éléonore".chars() {
            entry.take(InputEvent::Typed(letter), Point::default());
        }
        assert_eq!(entry.text(), "Éléo");
        entry.take(InputEvent::Down(Key::Backspace), Point::default());
        entry.take(InputEvent::Down(Key::Click), Point { x: 20, y: 40 });
        assert_eq!(entry.text(), "ÉléB");
    }
}
