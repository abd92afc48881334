//! A list of rows to choose from, by keys or by mouse. It scrolls when it is too long.

use super::{Canvas, Ink};
use crate::assets::arcade;
use crate::assets::palette::{GOLD, SKY, STEEL};
use crate::gfx::Rect;
use crate::input::{Action, Point, menu};

/// The height of a row, in pixels.
pub(crate) const ROW_HEIGHT: i32 = 18;
/// The width of a row's value with its two arrows, and of each arrow's clickable end.
const VALUE_WIDTH: i32 = 138;
const ARROW_WIDTH: i32 = 18;
/// The width of the strip at the right of a long list that scrolls it.
const SCROLL_WIDTH: i32 = 12;

/// What a player does in a menu, whichever keys are bound to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    /// One of [`menu`]'s actions.
    Key(Action),
    Hover(Point),
    Click(Point),
    /// A step of the wheel: -1 is up.
    Wheel(i32),
}

impl Gesture {
    pub(crate) const CONFIRM: Self = Self::Key(menu::CONFIRM);
    pub(crate) const BACK: Self = Self::Key(menu::BACK);

    pub(crate) fn clicks(self, area: Rect) -> bool {
        matches!(self, Self::Click(at) if at.is_in(area))
    }
}

/// One line of a menu.
pub(crate) struct Row {
    pub(crate) label: String,
    /// What it is set to, if it is a setting.
    pub(crate) value: Option<String>,
}

/// What a gesture did to a menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    /// Another row is now the selected one.
    Moved,
    Chosen,
    /// Left (-1) or right (1) on the selected row.
    Stepped(i32),
}

/// The place of a list, its selected row, and how far it is scrolled.
pub(crate) struct Menu {
    pub(crate) area: Rect,
    pub(crate) selected: usize,
    /// The first row that is shown.
    first: usize,
}

impl Menu {
    pub(crate) fn new(area: Rect) -> Self {
        Self { area, selected: 0, first: 0 }
    }

    /// The same menu in another place.
    pub(crate) fn placed(&self, area: Rect) -> Self {
        Self { area, ..*self }
    }

    pub(crate) fn take(&mut self, gesture: Gesture, rows: &[Row]) -> Option<Pick> {
        let last = rows.len().checked_sub(1)?;
        let at = self.selected;
        match gesture {
            Gesture::CONFIRM => Some(Pick::Chosen),
            Gesture::Key(menu::UP) => self.select(at.checked_sub(1).unwrap_or(last)),
            Gesture::Key(menu::DOWN) => self.select((at + 1) % rows.len()),
            Gesture::Key(menu::LEFT) => Some(Pick::Stepped(-1)),
            Gesture::Key(menu::RIGHT) => Some(Pick::Stepped(1)),
            Gesture::Key(_) => None,
            Gesture::Wheel(step) => self.select(at.saturating_add_signed(step as isize).min(last)),
            Gesture::Hover(point) => self.select(self.row_at(point, rows.len())?),
            Gesture::Click(point) => self.click(point, rows),
        }
    }

    /// The rows that are shown, of a list of `count`, each with its place.
    pub(crate) fn shown(&self, count: usize) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let Rect { x, y, w, .. } = self.area;
        let w = if count > self.capacity() { w - SCROLL_WIDTH } else { w };
        let places =
            (y..).step_by(ROW_HEIGHT as usize).map(move |y| Rect::new(x, y, w, ROW_HEIGHT));
        (self.first..count).zip(places).take(self.capacity())
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, rows: &[Row]) {
        for (index, place) in self.shown(rows.len()) {
            canvas.menu_row(&rows[index], place, index == self.selected);
        }
        if rows.len() > self.capacity() {
            let x = self.area.right() - SCROLL_WIDTH / 2;
            let Rect { y, h, .. } = self.area;
            let along = |row: usize| (h - 28) * row as i32 / rows.len() as i32;
            canvas.text("↑", x, y, Ink::small(GOLD[3]).centred());
            canvas.text("↓", x, y + h - 13, Ink::small(GOLD[3]).centred());
            canvas.fill(Rect::new(x - 1, y + 14, 3, h - 28), STEEL[0]);
            let thumb = Rect::new(x - 1, y + 14 + along(self.first), 3, along(self.capacity()) + 1);
            canvas.fill(thumb, STEEL[3]);
        }
    }

    /// Selects a row, and scrolls it into view.
    pub(crate) fn select(&mut self, index: usize) -> Option<Pick> {
        self.first = self.first.clamp((index + 1).saturating_sub(self.capacity()), index);
        let has_moved = self.selected != index;
        self.selected = index;
        has_moved.then_some(Pick::Moved)
    }

    fn click(&mut self, point: Point, rows: &[Row]) -> Option<Pick> {
        let Some((index, place)) = self.shown(rows.len()).find(|(_, place)| point.is_in(*place))
        else {
            let is_up = i32::from(point.y) < self.area.y + self.area.h / 2;
            let next =
                if is_up { self.first.checked_sub(1)? } else { self.first + self.capacity() };
            return self.select((point.is_in(self.area) && next < rows.len()).then_some(next)?);
        };
        self.select(index);
        let from_value = i32::from(point.x) - (place.right() - VALUE_WIDTH);
        let is_left_arrow = rows[index].value.is_some() && from_value.abs() < ARROW_WIDTH;
        Some(if is_left_arrow { Pick::Stepped(-1) } else { Pick::Chosen })
    }

    fn row_at(&self, point: Point, count: usize) -> Option<usize> {
        self.shown(count).find(|(_, place)| point.is_in(*place)).map(|(index, _)| index)
    }

    fn capacity(&self) -> usize {
        (self.area.h / ROW_HEIGHT).max(1) as usize
    }
}

impl Canvas<'_> {
    fn menu_row(&mut self, row: &Row, place: Rect, is_selected: bool) {
        let ink = Ink::small(if is_selected { GOLD[4] } else { STEEL[3] });
        let y = place.y + 3;
        if is_selected {
            self.highlight(place);
            self.sprite(arcade::SELECTOR, 0, place.x + 4, place.y + 4);
        }
        let room = place.w - 24 - row.value.as_ref().map_or(0, |_| VALUE_WIDTH);
        self.text(&self.shortened(&row.label, room, ink), place.x + 18, y, ink);
        let Some(value) = &row.value else { return };
        let left = place.right() - VALUE_WIDTH;
        let arrows = Ink::small(if is_selected { GOLD[3] } else { STEEL[3] }).centred();
        self.text("←", left + ARROW_WIDTH / 2, y, arrows);
        self.text("→", place.right() - ARROW_WIDTH / 2 - 2, y, arrows);
        let ink = Ink::small(if is_selected { STEEL[4] } else { SKY[3] }).centred();
        let value = self.shortened(value, VALUE_WIDTH - 2 * ARROW_WIDTH, ink);
        self.text(&value, left + VALUE_WIDTH / 2, y, ink);
    }

    /// A value with no arrows, where a setting in the row at `place` would have its value.
    pub(crate) fn menu_fact(&mut self, value: &str, place: Rect) {
        let ink = Ink::small(STEEL[4]).centred();
        let value = self.shortened(value, VALUE_WIDTH - 8, ink);
        self.text(&value, place.right() - VALUE_WIDTH / 2, place.y + 3, ink);
    }

    /// A button for the mouse, which shows the key that does the same. It is 18 px high.
    pub(crate) fn button(&mut self, area: Rect, cap: &str, label: &str) {
        self.highlight(area);
        let caps = if cap.is_empty() { vec![] } else { vec![cap] };
        self.hints(&[(caps, label)], area.x + area.w / 2, area.y + 2);
    }
}
