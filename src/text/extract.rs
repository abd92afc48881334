//! A text put together from lines of a file, whose errors point back into that file.

use super::ParseError;

/// Some of a file's lines, possibly rewritten.
#[derive(Default)]
pub(crate) struct Extract {
    text: String,
    line_count: usize,
    /// For each piece, the number of its first line here and in the file.
    starts: Vec<(usize, usize)>,
}

impl Extract {
    pub(crate) fn text(&self) -> &str {
        &self.text
    }

    /// Adds one or more lines, of which the first is line `first_line` of the file.
    pub(crate) fn push(&mut self, first_line: usize, piece: &str) {
        self.starts.push((self.line_count + 1, first_line));
        self.line_count += piece.lines().count().max(1);
        self.text += piece.strip_suffix('\n').unwrap_or(piece);
        self.text.push('\n');
    }

    /// Gives an error of [`Self::text`] its line in the file.
    pub(crate) fn locate(&self, error: ParseError) -> ParseError {
        let line = error.line.and_then(|line| {
            let pieces_before = self.starts.partition_point(|&(start, _)| start <= line);
            let (start, first_line) = self.starts[..pieces_before].last()?;
            Some(first_line + line - start)
        });
        ParseError { line, ..error }
    }
}
