//! Reading a shared file's values one by one, so that a bad value costs only itself.

use std::collections::BTreeMap;
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::Date;
use crate::text::{ParseError, excerpt};

/// A single value's text, whether or not the player put quotes around it.
pub(super) fn text_of(value: &DeValue) -> Option<String> {
    match value {
        DeValue::String(text) => Some(text.to_string()),
        DeValue::Integer(number) => Some(number.to_string()),
        DeValue::Float(number) => Some(number.to_string()),
        DeValue::Boolean(flag) => Some(flag.to_string()),
        DeValue::Datetime(date) => Some(date.to_string()),
        DeValue::Array(_) | DeValue::Table(_) => None,
    }
}

/// A whole number or a flag.
pub(super) fn parse<T: FromStr>(value: &DeValue) -> Option<T> {
    let text = text_of(value)?.trim().to_ascii_lowercase();
    text.strip_suffix(".0").unwrap_or(&text).parse().ok()
}

/// The errors found in a text, each with its line.
pub(super) struct Errors {
    /// The byte offset of every line break.
    breaks: Vec<usize>,
    pub(super) found: Vec<ParseError>,
}

impl Errors {
    pub(super) fn new(text: &str) -> Self {
        let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
        Self { breaks, found: Vec::new() }
    }

    pub(super) fn add(&mut self, value: &Spanned<DeValue>, cause: String) {
        let line = 1 + self.breaks.partition_point(|&end| end < value.span().start);
        self.found.push(ParseError::on_line(line, cause));
    }

    /// Notes that the `value` under `key` is not what is `wanted`.
    pub(super) fn must_be(&mut self, key: &str, value: &Spanned<DeValue>, wanted: &str) {
        self.add(value, format!("`{}` must be {wanted}", excerpt(key)));
    }
}

/// The fields of one record. A bad field is reported, and reads as a missing one.
pub(super) struct Fields<'a> {
    pub(super) table: &'a DeTable<'a>,
    pub(super) errors: &'a mut Errors,
    /// The keys of the bad fields.
    pub(super) rejected: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub(super) fn text(&mut self, key: &'static str) -> Option<String> {
        self.read(key, "text in quotes", text_of)
    }

    /// A name of ours, such as a game's, in lower case.
    pub(super) fn id(&mut self, key: &'static str) -> Option<String> {
        self.text(key).map(|text| text.trim().to_ascii_lowercase())
    }

    pub(super) fn count(&mut self, key: &'static str) -> Option<u64> {
        self.read(key, "a whole number, 0 or more", parse)
    }

    pub(super) fn date(&mut self, key: &'static str) -> Option<Date> {
        self.read(key, "like 2026-12-25", |value| Date::parse(&text_of(value)?))
    }

    /// A table of whole numbers, without its bad ones.
    pub(super) fn numbers(&mut self, key: &'static str) -> BTreeMap<String, i64> {
        let mut numbers = BTreeMap::new();
        for (name, value) in self.read(key, "in braces", DeValue::as_table).into_iter().flatten() {
            if let Some(number) = parse(value.get_ref()) {
                numbers.insert(name.get_ref().to_string(), number);
            } else {
                self.errors.must_be(name.get_ref(), value, "a whole number");
                self.rejected.push(key);
            }
        }
        numbers
    }

    /// A field of any other kind. `wanted` says what `convert` takes.
    pub(super) fn read<T>(
        &mut self,
        key: &'static str,
        wanted: &str,
        convert: impl Fn(&'a DeValue<'a>) -> Option<T>,
    ) -> Option<T> {
        let value = self.table.get(key)?;
        let converted = convert(value.get_ref());
        if converted.is_none() {
            self.errors.must_be(key, value, wanted);
            self.rejected.push(key);
        }
        converted
    }
}
