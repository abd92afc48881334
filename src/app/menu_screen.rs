//! A screen that is a list of buttons and settings. Most of the arcade's screens are one.

use super::arcade::Arcade;
use super::screen::{Next, Screen};
use crate::assets::arcade::sounds;
use crate::assets::palette::STEEL;
use crate::gfx::Rect;
use crate::ui::{Canvas, Gesture, Ink, Menu, Pick, ROW_HEIGHT, Row, SCREEN};

const WINDOW_WIDTH: i32 = 330;
/// The margin between a window's edge and its rows, and the room for its title and its help.
const MARGIN: i32 = 10;
const TITLE_HEIGHT: i32 = 28;
const HELP_HEIGHT: i32 = 28;

/// What a row does. The number is -1 for left, and 1 for right or confirm.
type RowAction = Box<dyn Fn(&mut Arcade, i32) -> Next>;
/// Draws above the rows, in the area that it is given.
type Heading = Box<dyn Fn(&mut Canvas, &Arcade, Rect)>;
/// Lists the rows as they are now.
type Entries = Box<dyn Fn(&Arcade) -> Vec<Entry>>;

/// A row, and what it does.
pub(super) struct Entry {
    row: Row,
    /// A value that is shown, and that left and right do not change.
    shown: String,
    help: &'static str,
    act: RowAction,
}

impl Entry {
    pub(super) fn button(
        label: impl Into<String>,
        act: impl Fn(&mut Arcade) -> Next + 'static,
    ) -> Self {
        let row = Row { label: label.into(), value: None };
        Self { row, shown: String::new(), help: "", act: Box::new(move |arcade, _| act(arcade)) }
    }

    /// A row whose value `step` moves by -1 or 1.
    pub(super) fn setting(
        label: &str,
        value: String,
        step: impl Fn(&mut Arcade, i32) + 'static,
    ) -> Self {
        let row = Row { label: label.into(), value: Some(value) };
        let act = move |arcade: &mut Arcade, by| {
            step(arcade, by);
            Next::Stay
        };
        Self { row, shown: String::new(), help: "", act: Box::new(act) }
    }

    pub(super) fn back() -> Self {
        Self::button("Back", |_| Next::Close)
    }

    pub(super) fn label(&self) -> &str {
        &self.row.label
    }

    pub(super) fn help(&self) -> &'static str {
        self.help
    }

    /// Does what confirming it in a menu does.
    pub(super) fn press(&self, arcade: &mut Arcade) -> Next {
        (self.act)(arcade, 1)
    }

    pub(super) fn shown(&self) -> &str {
        &self.shown
    }

    pub(super) fn showing(self, value: impl Into<String>) -> Self {
        Self { shown: value.into(), ..self }
    }

    pub(super) fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }
}

/// A window with a heading, rows, and a line of help on the selected row.
pub(super) struct MenuScreen {
    menu: Menu,
    entries: Entries,
    heading: Heading,
    heading_height: i32,
    /// The place of its rows, if it is part of another screen and has no window of its own.
    place: Option<Rect>,
    /// What the back key does.
    pub(super) back: fn(&mut Arcade) -> Next,
    pub(super) opens_unprompted: bool,
}

impl MenuScreen {
    /// In the middle of the screen, under a title.
    pub(super) fn window(
        title: &'static str,
        entries: impl Fn(&Arcade) -> Vec<Entry> + 'static,
    ) -> Self {
        let heading = move |canvas: &mut Canvas, arcade: &Arcade, area| {
            draw_title(canvas, arcade, title, area);
        };
        Self::new(entries, TITLE_HEIGHT, heading)
    }

    /// In the middle of the screen, under a heading that is `heading_height` pixels high.
    pub(super) fn new(
        entries: impl Fn(&Arcade) -> Vec<Entry> + 'static,
        heading_height: i32,
        heading: impl Fn(&mut Canvas, &Arcade, Rect) + 'static,
    ) -> Self {
        Self {
            menu: Menu::new(Rect::default()),
            entries: Box::new(entries),
            heading: Box::new(heading),
            heading_height,
            place: None,
            back: |_| Next::Close,
            opens_unprompted: false,
        }
    }

    /// Bare rows in `place`, with their help beneath, for another screen to hold.
    pub(super) fn within(place: Rect, entries: impl Fn(&Arcade) -> Vec<Entry> + 'static) -> Self {
        Self { place: Some(place), ..Self::new(entries, 0, |_, _, _| {}) }
    }

    /// Draws it, with no row selected unless it `has_focus`.
    pub(super) fn draw_focused(&self, canvas: &mut Canvas, arcade: &Arcade, has_focus: bool) {
        let entries = (self.entries)(arcade);
        let (window, rows) = self.layout(&entries);
        if self.place.is_none() {
            canvas.panel(window);
        }
        (self.heading)(canvas, arcade, Rect { h: self.heading_height, ..window.inset(MARGIN) });
        let mut menu = self.menu.placed(rows);
        menu.selected = if has_focus { menu.selected } else { entries.len() };
        let help = entries.get(menu.selected).map_or("", |entry| entry.help);
        let help_area = Rect { y: rows.bottom() + 4, h: HELP_HEIGHT - 4, ..rows };
        canvas.paragraph(help, help_area, Ink::small(STEEL[2]).centred());
        let (rows_only, shown): (Vec<Row>, Vec<String>) =
            entries.into_iter().map(|entry| (entry.row, entry.shown)).unzip();
        menu.draw(canvas, &rows_only);
        for (index, place) in menu.shown(shown.len()) {
            canvas.menu_fact(&shown[index], place);
        }
    }

    pub(super) fn select(&mut self, index: usize) {
        self.menu.selected = index;
    }

    /// The index of the selected row.
    pub(super) fn selected(&self) -> usize {
        self.menu.selected
    }

    /// The window, and the area of the rows in it.
    fn layout(&self, entries: &[Entry]) -> (Rect, Rect) {
        if let Some(place) = self.place {
            return (place, place);
        }
        let help = if entries.iter().all(|entry| entry.help.is_empty()) { 0 } else { HELP_HEIGHT };
        let frame = 2 * MARGIN + self.heading_height + help;
        let rows = ROW_HEIGHT * (entries.len() as i32).min((SCREEN.h - 16 - frame) / ROW_HEIGHT);
        let x = (SCREEN.w - WINDOW_WIDTH) / 2;
        let y = (SCREEN.h - frame - rows) / 2;
        let window = Rect::new(x, y, WINDOW_WIDTH, frame + rows);
        (window, Rect { y: y + MARGIN + self.heading_height, h: rows, ..window.inset(MARGIN) })
    }
}

impl Screen for MenuScreen {
    fn gesture(&mut self, gesture: Gesture, arcade: &mut Arcade) -> Next {
        if gesture == Gesture::BACK {
            arcade.sound(sounds::MENU_BACK);
            return (self.back)(arcade);
        }
        let entries = (self.entries)(arcade);
        self.menu.area = self.layout(&entries).1;
        self.menu.select(self.menu.selected.min(entries.len() - 1));
        let (rows, acts): (Vec<Row>, Vec<RowAction>) =
            entries.into_iter().map(|e| (e.row, e.act)).unzip();
        let pick = self.menu.take(gesture, &rows);
        let (sound, step) = match (pick, rows[self.menu.selected].value.is_some()) {
            (Some(Pick::Moved), _) => (sounds::MENU_MOVE, None),
            (Some(Pick::Chosen), _) => (sounds::MENU_SELECT, Some(1)),
            (Some(Pick::Stepped(by)), true) => (sounds::MENU_SELECT, Some(by)),
            _ => return Next::Stay,
        };
        arcade.sound(sound);
        step.map_or(Next::Stay, |by| acts[self.menu.selected](arcade, by))
    }

    fn draw(&self, canvas: &mut Canvas, arcade: &Arcade) {
        self.draw_focused(canvas, arcade, true);
    }

    fn opens_unprompted(&self) -> bool {
        self.opens_unprompted
    }
}

/// A window's title, at the top of `area`.
pub(super) fn draw_title(canvas: &mut Canvas, arcade: &Arcade, title: &str, area: Rect) {
    canvas.text(title, area.x + area.w / 2, area.y, Ink::large(arcade.game().accent).centred());
}
