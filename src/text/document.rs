//! TOML documents, with key names in any letter case and a `format` number.

use std::mem;

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::toml_error::{located, syntax_error};
use super::{ParseError, error_at, excerpt, sections};

/// The limits on what is parsed at once. A token takes about 100 bytes of memory, and a table 1 kB.
const MAX_TOKENS: usize = 1 << 20;
const MAX_TABLES: usize = 100_000;

/// Reads `text` as a `T`.
///
/// Every key is put in lower case first, so `T` must name its fields in lower case.
pub(crate) fn parse_toml<T: DeserializeOwned>(text: &str) -> Result<T, ParseError> {
    T::deserialize(Deserializer::from(parse_table(text)?)).map_err(|error| located(text, &error))
}

/// The document that [`parse_toml`] reads back as `value`.
pub(crate) fn to_toml<T: Serialize>(value: &T) -> Result<String, ParseError> {
    toml::to_string(value).map_err(|error| ParseError::new(error.to_string()))
}

/// The document's tree, with its keys in lower case and the place of every value.
pub(crate) fn parse_table(text: &str) -> Result<Spanned<DeTable<'_>>, ParseError> {
    check_complexity(text)?;
    let mut table = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
    fold_keys(text, table.get_mut())?;
    Ok(table)
}

/// Refuses a document that would take too much memory to parse.
fn check_complexity(text: &str) -> Result<(), ParseError> {
    use TokenKind::{Dot, LeftCurlyBracket, LeftSquareBracket};
    if text.len() <= MAX_TABLES {
        return Ok(());
    }
    // An upper bound, since dots and brackets have other uses too.
    let mut tables = 0;
    for (index, token) in Source::new(text).lex().enumerate() {
        tables += usize::from(matches!(token.kind(), Dot | LeftCurlyBracket | LeftSquareBracket));
        if index > MAX_TOKENS || tables > MAX_TABLES {
            return Err(error_at(text, token.span().start(), "there are too many values to read"));
        }
    }
    Ok(())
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
    let top = sections::split(text).next().map_or("", |section| section.text);
    if let Ok(table) = parse_table(top) {
        return format_in(top, table.get_ref());
    }
    let mut lines = top.lines().map(str::trim_start).take_while(|line| !line.starts_with('['));
    let names_format = |line: &&str| {
        line.split('=').next().is_some_and(|key| key.trim_end().eq_ignore_ascii_case("format"))
    };
    let line = lines.find(names_format).unwrap_or_default();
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

/// Puts every key in lower case. Two that differ only in case are an error.
fn fold_keys(text: &str, table: &mut DeTable) -> Result<(), ParseError> {
    for (mut key, mut value) in mem::take(table) {
        fold_keys_within(text, value.get_mut())?;
        if key.get_ref().bytes().any(|byte| byte.is_ascii_uppercase()) {
            key.get_mut().to_mut().make_ascii_lowercase();
        }
        if let Some((other, _)) = table.get_key_value(&key) {
            let cause = format!("`{}` is given twice", excerpt(key.get_ref()));
            return Err(error_at(text, key.span().start.max(other.span().start), cause));
        }
        table.insert(key, value);
    }
    Ok(())
}

fn fold_keys_within(text: &str, value: &mut DeValue) -> Result<(), ParseError> {
    match value {
        DeValue::Table(table) => fold_keys(text, table),
        DeValue::Array(items) => {
            for item in items.iter_mut() {
                fold_keys_within(text, item.get_mut())?;
            }
            Ok(())
        }
        _ => Ok(()),
    }
}
