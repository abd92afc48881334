//! Writing on a canvas: colour, alignment, shadows, wrapping and shortening.

use super::stand_ins::{is_pad_icon, showable};
use super::{Canvas, colored};
use crate::assets::{Face, palette::NIGHT};
use crate::gfx::{Color, Rect};

/// From one line of small text to the next, in pixels.
pub(crate) const LINE_HEIGHT: i32 = 12;

/// Which part of the text stands at the given x.
#[derive(Clone, Copy)]
enum Align {
    Left,
    Centre,
    Right,
}

/// How text is written. It has a drop shadow unless it is told otherwise.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    face: Face,
    color: Color,
    align: Align,
    /// Where dark copies go beneath it.
    shadows: &'static [(i32, i32)],
}

impl Ink {
    /// Text in a line 12 px high.
    pub(crate) const fn small(color: Color) -> Self {
        Self { face: Face::Small, color, align: Align::Left, shadows: &[(1, 1)] }
    }

    /// Text in a line 20 px high.
    pub(crate) const fn large(color: Color) -> Self {
        Self { face: Face::Large, ..Self::small(color) }
    }

    pub(crate) const fn centred(self) -> Self {
        Self { align: Align::Centre, ..self }
    }

    pub(crate) const fn right(self) -> Self {
        Self { align: Align::Right, ..self }
    }

    /// With a dark edge all round, for text over play.
    pub(crate) const fn outlined(self) -> Self {
        Self { shadows: &[(-1, 0), (1, 0), (0, -1), (0, 1), (1, 1)], ..self }
    }

    /// With no shadow, for dark text on a light ground.
    pub(crate) const fn flat(self) -> Self {
        Self { shadows: &[], ..self }
    }
}

impl Canvas<'_> {
    /// One line of text, with the top of the line at `y`.
    pub(crate) fn text(&mut self, text: &str, x: i32, y: i32, ink: Ink) {
        let font = self.art.font(ink.face);
        let original = text;
        let text = &*showable(text);
        let left = match ink.align {
            Align::Left => x,
            Align::Centre => x - font.width(text) / 2,
            Align::Right => x - font.width(text),
        };
        let x = left + self.shift.0;
        let y = y + self.shift.1;
        let dark = colored(NIGHT[0].with_alpha(ink.color.channels()[3]));
        for (dx, dy) in ink.shadows {
            self.list.text(font, text, x + dx, y + dy, dark);
        }
        self.list.text(font, text, x, y, colored(ink.color));
        if !original.is_ascii() {
            self.pad_icons(original, left, y - self.shift.1, ink);
        }
    }

    /// Draws each gamepad button of a line in the gap that was left for it.
    fn pad_icons(&mut self, line: &str, left: i32, y: i32, ink: Ink) {
        for (at, icon) in line.match_indices(is_pad_icon) {
            self.key_cap(icon, left + self.text_width(&line[..at], ink) + 2, y - 1);
        }
    }

    pub(crate) fn text_width(&self, text: &str, ink: Ink) -> i32 {
        self.art.font(ink.face).width(&showable(text))
    }

    /// The text, cut to an ellipsis if it is wider than `width` pixels.
    pub(crate) fn shortened(&self, text: &str, width: i32, ink: Ink) -> String {
        let mut kept: String = text.chars().take(width.max(0) as usize).collect();
        if kept.len() == text.len() && self.text_width(text, ink) <= width {
            return kept;
        }
        while self.text_width(&format!("{kept}…"), ink) > width && kept.pop().is_some() {}
        kept + "…"
    }

    /// The text as lines of at most `width` pixels. A word that is too long for one is broken.
    pub(crate) fn wrapped(&self, text: &str, width: i32, ink: Ink) -> Vec<String> {
        let mut lines = Vec::new();
        let mut line = String::new();
        for character in text.chars() {
            line.push(character);
            if character != ' ' && self.text_width(&line, ink) > width {
                let last_character = line.len() - character.len_utf8();
                let rest = line.split_off(line.rfind(' ').map_or(last_character, |at| at + 1));
                lines.push(std::mem::replace(&mut line, rest).trim_end().to_owned());
            }
        }
        lines.push(line);
        lines
    }

    /// Wrapped text in the vertical middle of `area`, aligned as the ink says.
    pub(crate) fn paragraph(&mut self, text: &str, area: Rect, ink: Ink) {
        let x = match ink.align {
            Align::Left => area.x,
            Align::Centre => area.x + area.w / 2,
            Align::Right => area.right(),
        };
        let lines = self.wrapped(text, area.w, ink);
        let pitch = self.art.font(ink.face).height();
        let top = area.y + (area.h - pitch * lines.len() as i32) / 2;
        for (y, line) in (top..).step_by(pitch as usize).zip(&lines) {
            self.text(line, x, y, ink);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assets::Art;

    #[test]
    fn wrapping_and_shortening_keep_within_the_width() {
        let canvas = Canvas::new(Art::built_in());
        let ink = Ink::small(Color::WHITE);
        let text = "Déjà vu in /a/very/long/path/that/has/no/spaces/at/all and more";
        let lines = canvas.wrapped(text, 80, ink);
        assert!(lines.iter().all(|line| canvas.text_width(line, ink) <= 80));
        assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        let short = canvas.shortened(text, 80, ink);
        assert!(short.ends_with('…') && canvas.text_width(&short, ink) <= 80);
        assert_eq!(canvas.shortened("Déjà", 80, ink), "Déjà");
    }
}
