//! What the level browser needs from a game in which whole levels are made.

use crate::gfx::Rect;
use crate::text::ParseError;
use crate::ui::Canvas;

/// Options by id, each with its value.
type OptionList = &'static [(&'static str, &'static str)];

/// Reads a level of one game, and hides its type.
type Reader = fn(&str) -> Result<Box<dyn AnyLevel>, ParseError>;

/// How a game's levels are made, read and played.
pub(crate) struct LevelTools {
    /// The options that open a level in the maker.
    pub(crate) making: OptionList,
    /// The options that play a level as it is.
    pub(crate) playing: OptionList,
    /// The text of the level that the maker begins with.
    pub(crate) blank: fn() -> String,
    /// The text of the built-in level with this id.
    pub(crate) built_in: fn(&str) -> Option<String>,
    /// Reads the text of a level file.
    pub(crate) read: Reader,
    /// Reads the code in a message, and checks it as a file is checked.
    pub(crate) read_code: Reader,
}

/// A level that has been read.
pub(crate) trait AnyLevel {
    fn name(&self) -> &str;

    /// A few words on its size and what is in it.
    fn facts(&self) -> String;

    /// The text of its file, under this name.
    fn text(&self, name: &str) -> String;

    /// One short word that holds all of it, under this name.
    fn code(&self, name: &str) -> String;

    /// The whole level, squeezed into `area`.
    fn draw_thumbnail(&self, canvas: &mut Canvas, area: Rect);
}
