//! The TOML parser's errors, reworded for a player and given a line.

use toml::de::Error;

use super::{ParseError, cut_to, error_at, excerpt};

/// Room for a list of every field of a table.
const MAX_CAUSE_CHARS: usize = 400;

/// An error of reading `text`, at the line that it points to.
pub(super) fn located(text: &str, error: &Error) -> ParseError {
    let cause = shortened(error.message().trim_end());
    match error.span() {
        Some(span) => error_at(text, span.start, cause),
        None => ParseError::new(cause),
    }
}

/// Why `text` is not TOML. The parser notices a multi-line string that is never closed only at the
/// end of the file, so that error is given where the string opens.
pub(super) fn syntax_error(text: &str, error: &Error) -> ParseError {
    let left_open = text.rfind("'''").filter(|_| text.matches("'''").count() % 2 == 1);
    let mut found = with_hint(text, located(text, error));
    if let (Some(quotes), Some(span)) = (left_open, error.span()) {
        if span.start > quotes && error.message().contains("multi-line") {
            found =
                error_at(text, quotes, "this ''' is never closed; end the text with another '''");
        } else if span.start < quotes {
            found.cause += "; text of several lines opens with ''' on the line of its =";
        }
    }
    found
}

/// Names the look-alike characters that word processors and web pages slip into a line, which
/// the parser's own message would leave a mystery.
fn with_hint(text: &str, mut error: ParseError) -> ParseError {
    let line = error.line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    if line.contains('\u{a0}') {
        error.cause += " (the line has a no-break space; type a plain one)";
    } else if line.contains(['“', '”', '‘', '’']) {
        error.cause += " (the line has curly quotes; type straight ones)";
    }
    error
}

/// A message of serde's or the parser's, with the player's text in it cut short. They quote that
/// text, and may then list what they expected.
fn shortened(message: &str) -> String {
    let mut message = message.to_owned();
    if message.starts_with("unknown ") || message.starts_with("invalid type") {
        let start = message.find(['`', '"']).unwrap_or_default();
        let end = message.rfind(", expected").unwrap_or(message.len()).max(start);
        message.replace_range(start..end, &excerpt(&message[start..end]));
    }
    cut_to(&message, MAX_CAUSE_CHARS)
}
