//! TOML values that know their line and are written on one line.
//!
//! Settings and scores are read through these, not serde, so that one bad value costs only itself
//! and unknown ones can be written back. One line a record is what makes salvage possible.

use std::collections::BTreeMap;
use std::fmt::{self, Write};
use std::str::FromStr;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::text::{ParseError, parse_table};

/// Values by key. Keys are in lower case.
pub(super) type Table = BTreeMap<String, Item>;

/// A value and the line on which it was read, or 0 if it was made here.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Item {
    pub(super) line: usize,
    pub(super) value: Value,
}

/// Any TOML value. `Display` writes it as TOML.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Text(String),
    /// A number, flag or date, in TOML's spelling.
    Bare(String),
    List(Vec<Item>),
    Table(Table),
}

impl Item {
    pub(super) fn new(value: Value) -> Self {
        Self { line: 0, value }
    }

    pub(super) fn text(text: &str) -> Self {
        Self::new(Value::Text(text.to_owned()))
    }

    pub(super) fn bare(value: &dyn fmt::Display) -> Self {
        Self::new(Value::Bare(value.to_string()))
    }

    /// A single value's text, whether or not the player put quotes around it.
    pub(super) fn as_text(&self) -> Option<&str> {
        match &self.value {
            Value::Text(text) | Value::Bare(text) => Some(text),
            Value::List(_) | Value::Table(_) => None,
        }
    }

    /// A whole number or a flag.
    pub(super) fn parse<T: FromStr>(&self) -> Option<T> {
        let text = self.as_text()?.trim().to_ascii_lowercase();
        text.strip_suffix(".0").unwrap_or(&text).parse().ok()
    }

    /// The error that this value, under `key`, is not what is `wanted`.
    pub(super) fn must_be(&self, key: &str, wanted: &str) -> ParseError {
        ParseError::on_line(self.line, format!("`{key:.60}` must be {wanted}"))
    }
}

/// Reads a document whose first line has the number `first_line` in its file.
pub(super) fn parse(text: &str, first_line: usize) -> Result<Table, ParseError> {
    let breaks = text.match_indices('\n').map(|(offset, _)| offset).collect();
    match parse_table(text) {
        Ok(table) => Ok(Lines { first_line, breaks }.table(table.get_ref())),
        Err(error) => {
            Err(ParseError { line: error.line.map(|line| line + first_line - 1), ..error })
        }
    }
}

/// Where a document's lines end, to turn the parser's byte offsets into line numbers.
struct Lines {
    first_line: usize,
    breaks: Vec<usize>,
}

impl Lines {
    fn table(&self, table: &DeTable) -> Table {
        let mut items = Table::new();
        items
            .extend(table.iter().map(|(key, value)| (key.get_ref().to_string(), self.item(value))));
        items
    }

    fn item(&self, parsed: &Spanned<DeValue>) -> Item {
        let value = match parsed.get_ref() {
            DeValue::String(text) => Value::Text(text.to_string()),
            DeValue::Integer(number) => Value::Bare(number.to_string()),
            DeValue::Float(number) => Value::Bare(number.to_string()),
            DeValue::Boolean(flag) => Value::Bare(flag.to_string()),
            DeValue::Datetime(date) => Value::Bare(date.to_string()),
            DeValue::Array(list) => Value::List(list.iter().map(|item| self.item(item)).collect()),
            DeValue::Table(table) => Value::Table(self.table(table)),
        };
        let lines_before = self.breaks.partition_point(|&end| end < parsed.span().start);
        Item { line: self.first_line + lines_before, value }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Text(text) => f.write_str(&quoted(text)),
            Self::Bare(text) => f.write_str(text),
            Self::List(list) => {
                let items: Vec<_> = list.iter().map(|item| item.value.to_string()).collect();
                write!(f, "[{}]", items.join(", "))
            }
            Self::Table(table) => f.write_str(&inline_table(table.iter().map(|(k, v)| (&**k, v)))),
        }
    }
}

/// `{ key = value, ... }`, in the order given.
pub(super) fn inline_table<'a>(fields: impl Iterator<Item = (&'a str, &'a Item)>) -> String {
    let pairs: Vec<_> = fields.map(|(name, item)| pair(&[name], item)).collect();
    format!("{{ {} }}", pairs.join(", "))
}

/// `dotted.key = value`.
pub(super) fn pair(path: &[impl AsRef<str>], item: &Item) -> String {
    let keys: Vec<_> = path.iter().map(|name| key(name.as_ref())).collect();
    format!("{} = {}", keys.join("."), item.value)
}

fn key(name: &str) -> String {
    let bare = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte));
    if bare && !name.is_empty() { name.to_owned() } else { quoted(name) }
}

/// A basic string, with all that an editor might take for a line's end escaped.
fn quoted(text: &str) -> String {
    let mut out = String::from('"');
    for c in text.chars() {
        match c {
            '"' | '\\' => out.extend(['\\', c]),
            '\n' => out.push_str("\\n"),
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}' | '\u{feff}') => {
                let _ = write!(out, "\\u{:04X}", u32::from(c));
            }
            _ => out.push(c),
        }
    }
    out + "\""
}
