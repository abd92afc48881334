//! Drawing for games and screens: the canvas, text, and the widgets of HUDs and menus.

mod boss_bar;
mod canvas;
mod letter_grid;
mod menu;
mod stand_ins;
mod text;
mod text_entry;
mod widgets;

pub(crate) use boss_bar::BossBar;
pub(crate) use canvas::{Canvas, SCREEN, alpha, blank_screen, colored, nearest_pixel};
pub(crate) use letter_grid::{Edit, LetterGrid};
pub(crate) use menu::{Gesture, Menu, Pick, ROW_HEIGHT, Row};
pub(crate) use text::{Ink, LINE_HEIGHT};
pub(crate) use text_entry::TextEntry;
pub(crate) use widgets::{Hint, Icon, Theme};
