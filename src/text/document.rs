//! TOML documents, with key names in any letter case and a `format` number.

use std::mem;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Error};

use super::tree::{Node, Refusal};
use super::{ParseError, error_at, printable};

/// A cause can quote the player's text, which may be of any length.
const LONGEST_CAUSE_CHARS: usize = 200;

/// Reads `text` as a `T`.
///
/// Every key is put in lower case first, so `T` must name its fields in lower case.
pub(crate) fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    let root = DeValue::Table(parse_table(text)?.into_inner());
    T::deserialize(Node(&root)).map_err(|Refusal { offset, cause }| located(text, offset, &cause))
}

/// The document that [`parse_toml`] reads back as `value`.
pub(crate) fn to_toml<T: Serialize>(value: &T) -> Result<String, ParseError> {
    toml::to_string(value).map_err(|error| ParseError::new(error.to_string()))
}

/// The document's tree, with its keys in lower case and the place of every value.
pub(crate) fn parse_table(text: &str) -> Result<Spanned<DeTable<'_>>, ParseError> {
    let mut table = DeTable::parse(text).map_err(|error| unparsed(text, &error))?;
    fold_keys(text, table.get_mut())?;
    Ok(table)
}

/// The document's format number, if this release can read it. Call it before [`parse_toml`], so
/// that a file from a later release is not mistaken for a damaged one.
pub(crate) fn check_format(text: &str, newest: u32) -> Result<u32, ParseError> {
    match format_of(text)? {
        format if format <= newest => Ok(format),
        format => Err(ParseError::new(format!(
            "it was made by a newer Blitcade (format {format}; this one reads up to {newest})"
        ))),
    }
}

/// The document's `format`, or 1 if it has none. It is found even if the rest does not parse.
pub(crate) fn format_of(text: &str) -> Result<u32, ParseError> {
    if let Ok(table) = parse_table(text) {
        return format_in(text, table.get_ref());
    }
    let mut top = text.lines().map(str::trim_start).take_while(|line| !line.starts_with('['));
    let names_format = |line: &&str| {
        line.split('=').next().is_some_and(|key| key.trim_end().eq_ignore_ascii_case("format"))
    };
    let line = top.find(names_format).unwrap_or_default();
    Ok(parse_table(line).and_then(|table| format_in(line, table.get_ref())).unwrap_or(1))
}

fn format_in(text: &str, table: &DeTable) -> Result<u32, ParseError> {
    let Some(value) = table.get("format") else { return Ok(1) };
    let number = match value.get_ref() {
        DeValue::Integer(number) => u64::from_str_radix(number.as_str(), number.radix()).ok(),
        DeValue::String(quoted) => quoted.trim().parse().ok(),
        _ => None,
    };
    match number {
        Some(format @ 1..) => Ok(format.try_into().unwrap_or(u32::MAX)),
        _ => Err(error_at(text, value.span().start, "`format` must be a whole number, from 1")),
    }
}

fn fold_keys(text: &str, table: &mut DeTable) -> Result<(), ParseError> {
    for (mut key, mut value) in mem::take(table) {
        fold_keys_within(text, value.get_mut())?;
        if key.get_ref().bytes().any(|byte| byte.is_ascii_uppercase()) {
            key.get_mut().to_mut().make_ascii_lowercase();
        }
        if let Some((twin, _)) = table.get_key_value(&key) {
            let cause = shortened(&format!("`{}` is given twice", key.get_ref()));
            return Err(error_at(text, key.span().start.max(twin.span().start), cause));
        }
        table.insert(key, value);
    }
    Ok(())
}

fn fold_keys_within(text: &str, value: &mut DeValue) -> Result<(), ParseError> {
    match value {
        DeValue::Table(table) => fold_keys(text, table),
        DeValue::Array(items) => {
            items.iter_mut().try_for_each(|item| fold_keys_within(text, item.get_mut()))
        }
        _ => Ok(()),
    }
}

fn located(text: &str, offset: Option<usize>, cause: &str) -> ParseError {
    let cause = shortened(cause);
    offset.map_or(ParseError::new(&cause), |offset| error_at(text, offset, &cause))
}

/// Why `text` is not TOML. The parser notices a block of text that is never closed only at the end
/// of the file, so that fault is given where the block opens.
fn unparsed(text: &str, error: &Error) -> ParseError {
    let left_open = text.rfind("'''").filter(|_| text.matches("'''").count() % 2 == 1);
    match (left_open, error.span().map(|span| span.start)) {
        (Some(quotes), Some(at)) if at > quotes && error.message().contains("multi-line") => {
            error_at(text, quotes, "this ''' is never closed; end the text with another '''")
        }
        (Some(quotes), Some(at)) if at < quotes => {
            let mut error = hinted(text, located(text, Some(at), error.message()));
            error.cause += "; text of several lines opens with ''' on the line of its =";
            error
        }
        (_, at) => hinted(text, located(text, at, error.message())),
    }
}

/// Names the look-alike characters that word processors and web pages slip into a line, which
/// the parser's own message would leave a mystery.
fn hinted(text: &str, mut error: ParseError) -> ParseError {
    let line = error.line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    if line.contains('\u{a0}') {
        error.cause += " (the line has a no-break space; type a plain one)";
    } else if line.contains(['“', '”', '‘', '’']) {
        error.cause += " (the line has curly quotes; type straight ones)";
    }
    error
}

fn shortened(cause: &str) -> String {
    match cause.char_indices().nth(LONGEST_CAUSE_CHARS) {
        Some((end, _)) => printable(&cause[..end]) + "...",
        None => printable(cause.trim_end()),
    }
}
