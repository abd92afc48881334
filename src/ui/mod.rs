//! Drawing for games and screens: the canvas, text, and the widgets of HUDs and menus.

mod canvas;
mod text;
mod widgets;

pub(crate) use canvas::{Canvas, SCREEN, alpha, blank_screen, colored};
pub(crate) use text::{Ink, LINE_HEIGHT};
pub(crate) use widgets::{Hint, Icon};
