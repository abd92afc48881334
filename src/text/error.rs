//! What is wrong with a text, and where. Uses std alone, because `build.rs` includes it too.

use std::fmt;

/// A message shows only the end of a path that is longer than this.
const MAX_PATH_BYTES: usize = 255;
const KEPT_PATH_BYTES: usize = 48;

/// A cause, with the line and column that it is about where those are known. Both count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ParseError {
    pub(crate) line: Option<usize>,
    pub(crate) column: Option<usize>,
    pub(crate) cause: String,
}

impl ParseError {
    /// An error of the text as a whole.
    pub(crate) fn new(cause: impl Into<String>) -> Self {
        Self { line: None, column: None, cause: cause.into() }
    }

    /// An error of one line.
    pub(crate) fn on_line(line: usize, cause: impl Into<String>) -> Self {
        Self { line: Some(line), ..Self::new(cause) }
    }

    /// The whole message for a player: `FILE: line 3: cause`.
    pub(crate) fn in_file(&self, file: impl fmt::Display) -> String {
        let mut file = file.to_string();
        if file.len() > MAX_PATH_BYTES {
            file.replace_range(..file.ceil_char_boundary(file.len() - KEPT_PATH_BYTES), "...");
        }
        format!("{file}: {self}")
    }
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.line, self.column) {
            (Some(line), Some(column)) => write!(f, "line {line}, column {column}: ")?,
            (Some(line), None) => write!(f, "line {line}: ")?,
            (None, _) => {}
        }
        f.write_str(&self.cause)
    }
}
