//! From bytes to text, in every encoding that Notepad offers.

use super::{ParseError, error_at};

/// What Windows-1252 has at 0x80 to 0x9F, with `?` in its gaps. The rest of it is Latin-1.
const WINDOWS_1252: &str = "€?‚ƒ„…†‡ˆ‰Š‹Œ?Ž??‘’“”•–—˜™š›œ?žŸ";

/// Western words have no more accented letters in a row than this. A longer run is Cyrillic,
/// Greek or an Asian script, in a code page that cannot be guessed.
const LONGEST_WESTERN_RUN: usize = 3;

/// The text in `bytes`, with `\n` for every line ending.
///
/// Reads UTF-8 and both orders of UTF-16, with or without a byte-order mark, and Windows-1252
/// (Notepad's "ANSI") where the bytes can be nothing else.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    let (text, error) = decode_damaged(bytes);
    error.map_or(Ok(text), Err)
}

/// Like [`decode`], but reads on past damage, and gives the first error beside the text.
/// What could not be decoded stands in the text as NUL, which no parser takes for content.
pub(crate) fn decode_damaged(bytes: &[u8]) -> (String, Option<ParseError>) {
    let text = match bytes {
        [0xEF, 0xBB, 0xBF, rest @ ..] => utf8(rest),
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, 1..=0xFF, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, 0, 1..=0xFF, ..] => utf16(bytes, u16::from_be_bytes),
        _ => windows_1252(bytes).unwrap_or_else(|| utf8(bytes)),
    };
    // DOS tools end a file with Ctrl+Z.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    let text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
    let junk = text.find(|c| c < ' ' && !matches!(c, '\t' | '\n'));
    let cause = "this is not readable text (the file is damaged, or must be saved as UTF-8)";
    let error = junk.map(|offset| error_at(&text, offset, cause));
    (text, error)
}

fn utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().first().map(|_| '\0'));
    }
    text
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = bytes.chunks(2).map(|pair| pair.try_into().map_or(0, unit));
    char::decode_utf16(units).map(|c| c.unwrap_or('\0')).collect()
}

/// `None` if the bytes hold any UTF-8 beyond ASCII, or do not look like Western text.
fn windows_1252(bytes: &[u8]) -> Option<String> {
    let holds_utf8 = bytes.utf8_chunks().any(|chunk| !chunk.valid().is_ascii());
    if holds_utf8 || bytes.split(u8::is_ascii).any(|run| run.len() > LONGEST_WESTERN_RUN) {
        return None;
    }
    let character = |&byte: &u8| match byte {
        0x80..=0x9F => WINDOWS_1252.chars().nth(usize::from(byte - 0x80)).filter(|&c| c != '?'),
        _ => Some(char::from(byte)),
    };
    bytes.iter().map(character).collect()
}
