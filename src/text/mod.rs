//! Text as people really save it, and errors that point into it.

mod document;
mod encoding;
mod error;
mod extract;
mod file;
mod sections;
#[cfg(test)]
mod tests;
mod toml_error;

pub(crate) use document::{check_format, format_of, parse_table, parse_toml, to_toml};
pub(crate) use encoding::{decode, decode_lossy};
pub(crate) use error::ParseError;
pub(crate) use extract::Extract;
pub(crate) use file::{plain_cause, read_bytes, read_file};
pub(crate) use sections::Sections;

/// How much of a player's text a message quotes.
const EXCERPT_CHARS: usize = 40;

/// `text` on one line, with nothing in it that could steer a terminal or reorder what is shown
/// around it. Line breaks and tabs become spaces and other controls `?`, one for one.
pub(crate) fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' | '\r' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => '?',
        _ if c.is_control() => '?',
        _ => c,
    };
    text.chars().map(harmless).collect()
}

/// The start of a player's text, which may be of any length, made [`printable`] for a message.
pub(crate) fn excerpt(text: &str) -> String {
    cut_to(text, EXCERPT_CHARS)
}

/// An [`excerpt`] in double quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

/// `text` made [`printable`], and cut with an ellipsis if it has more than `max_chars` characters.
pub(crate) fn cut_to(text: &str, max_chars: usize) -> String {
    match text.char_indices().nth(max_chars) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// 64-bit FNV-1a. It ends up in players' files and their names, so it must never change.
pub(crate) fn fingerprint(bytes: &[u8]) -> u64 {
    let step = |hash: u64, &byte: &u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, step)
}

/// An error at a byte offset into `text`. Its column counts characters.
pub(crate) fn error_at(text: &str, offset: usize, cause: impl Into<String>) -> ParseError {
    let before = &text[..text.floor_char_boundary(offset)];
    let column = before.chars().rev().take_while(|&c| c != '\n').count() + 1;
    ParseError {
        column: Some(column),
        ..ParseError::on_line(before.matches('\n').count() + 1, cause)
    }
}
