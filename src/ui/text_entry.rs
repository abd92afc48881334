//! A line of text being typed, with letters beneath it for the mouse and gamepads.

use super::{Canvas, Edit, Ink, LetterGrid};
use crate::assets::palette::{GOLD, NIGHT, STEEL, VIOLET};
use crate::gfx::Rect;
use crate::input::{InputEvent, Point};
use crate::text::printable;

/// In pixels.
const FIELD_HEIGHT: i32 = 26;
const GRID_TOP: i32 = FIELD_HEIGHT + 6;

/// A text field. Its size is [`Self::SIZE`].
pub(crate) struct TextEntry {
    text: String,
    /// In characters, not bytes.
    limit: usize,
    /// The text that it opened with, which stands if the player leaves it empty.
    offer: String,
    /// Whether the text is still the offer, which the first change replaces whole.
    is_offer: bool,
    /// Its top left corner.
    corner: (i32, i32),
    pub(crate) grid: LetterGrid,
}

impl TextEntry {
    /// Width and height, in pixels.
    pub(crate) const SIZE: (i32, i32) = (LetterGrid::SIZE.0, GRID_TOP + LetterGrid::SIZE.1);

    pub(crate) fn new(offer: &str, limit: usize, corner: (i32, i32)) -> Self {
        let offer: String = offer.chars().take(limit).collect();
        let grid = LetterGrid::new((corner.0, corner.1 + GRID_TOP));
        let grid = if offer.is_empty() { grid } else { grid.ready_to_submit() };
        Self { text: offer.clone(), limit, offer, is_offer: true, corner, grid }
    }

    /// The text with no spaces at its ends, or the offer if that leaves nothing.
    pub(crate) fn text(&self) -> &str {
        if self.text.trim().is_empty() { self.offer.trim() } else { self.text.trim() }
    }

    /// Takes an event, with the pointer at `pointer`. Returns what it did or asks for.
    pub(crate) fn on_event(&mut self, event: InputEvent, pointer: Point) -> Option<Edit> {
        let edit = self.grid.on_event(event, pointer)?;
        match edit {
            Edit::Type(letter) => self.type_in(letter),
            Edit::Delete => {
                self.drop_offer();
                self.text.pop();
            }
            Edit::Submit | Edit::Cancel | Edit::Browse => {}
        }
        Some(edit)
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas) {
        let field = Rect::new(self.corner.0, self.corner.1, Self::SIZE.0, FIELD_HEIGHT);
        canvas.fill(field, NIGHT[0]);
        canvas.outline(field, STEEL[1]);
        let text = printable(&self.text);
        let large = Ink::large(GOLD[4]);
        let fits = canvas.text_width(&text, large) <= field.w - 14;
        let (ink, y) = if fits { (large, 2) } else { (Ink::small(GOLD[4]), 7) };
        let width = canvas.text_width(&text, ink);
        let x = field.x + (field.w - width) / 2;
        if self.is_offer && width > 0 {
            canvas.fill(Rect::new(x - 2, field.y + 3, width + 4, 20), VIOLET[1]);
        }
        canvas.text(&text, x, field.y + y, ink);
        canvas.fill(Rect::new(x + width + 2, field.y + 4, 2, 18), GOLD[2]);
        self.grid.draw(canvas);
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
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::input::{Button, Key, PadId};

    #[test]
    fn typing_replaces_the_offer_and_the_limit_counts_characters() {
        let mut entry = TextEntry::new("Old", 4, (0, 0));
        entry.on_event(InputEvent::Typed(' '), Point::default());
        assert_eq!(entry.text(), "Old");
        for letter in "Éléonore".chars() {
            entry.on_event(InputEvent::Typed(letter), Point::default());
        }
        assert_eq!(entry.text(), "Éléo");
        entry.on_event(InputEvent::Down(Key::Backspace), Point::default());
        entry.on_event(InputEvent::Down(Key::Click), Point { x: 20, y: 40 });
        assert_eq!(entry.text(), "ÉléB");
    }

    #[test]
    fn a_text_that_is_left_empty_is_the_offer() {
        let mut entry = TextEntry::new("Old", 4, (0, 0));
        entry.on_event(InputEvent::Down(Key::Backspace), Point::default());
        assert_eq!((entry.text.as_str(), entry.text()), ("", "Old"));
    }

    #[test]
    fn a_gamepad_types_in_both_cases_and_submits() {
        use Button::*;
        let mut entry = TextEntry::new("Old", 9, (0, 0));
        let mut press = |button| {
            entry.on_event(InputEvent::Down(Key::Pad(PadId::FIRST, button)), Point::default())
        };
        assert_eq!(press(South), Some(Edit::Submit));
        for button in [DpadRight, DpadRight, South, North, LeftStickLeft, South, South, West] {
            press(button);
        }
        for button in [DpadLeft, South, DpadUp] {
            press(button);
        }
        assert_eq!(press(South), Some(Edit::Submit));
        assert_eq!(entry.text(), "Bat");
    }
}
