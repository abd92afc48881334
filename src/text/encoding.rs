//! From bytes to text: UTF-8, or UTF-16 by its byte-order mark.

use super::{ParseError, error_at};

/// The text in `bytes`, with `\n` for every line ending.
pub(crate) fn decode(bytes: &[u8]) -> Result<String, ParseError> {
    let (text, error) = decode_lossy(bytes);
    error.map_or(Ok(text), Err)
}

/// Like [`decode`], but puts U+FFFD for bytes that are not text, and reports the first of them.
pub(crate) fn decode_lossy(bytes: &[u8]) -> (String, Option<ParseError>) {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = with_unix_line_endings(&text);
    let is_junk = |c| match c {
        '\t' | '\n' => false,
        char::REPLACEMENT_CHARACTER => is_malformed,
        _ => c < ' ',
    };
    let cause = "this is not readable text; save it as UTF-8";
    let error = text.find(is_junk).map(|offset| error_at(&text, offset, cause));
    (text, error)
}

/// Takes CR, CRLF, and the CRCRLF of a file that was converted twice.
fn with_unix_line_endings(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    let mut text = text.replace("\r\r\n", "\n");
    text = text.replace("\r\n", "\n");
    text.replace('\r', "\n")
}
