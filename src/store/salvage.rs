//! Making good TOML of the whole lines of a damaged file.

use std::collections::BTreeSet;
use std::ops::Bound;

use toml_edit::Key;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::document::{Document, comments_in};
use super::folder::SHARED_FORMAT;
use crate::text::{Extract, ParseError, excerpt, parse_table, printable};

/// What was saved of a text, and an error for each line that was not.
#[derive(Default)]
pub(super) struct Salvaged {
    pub(super) extract: Extract,
    errors: Vec<ParseError>,
}

impl Salvaged {
    /// The errors of the lines that were lost, or else `parser_error`, and then those that were
    /// `found` in the extract. The parser often stops after the damage, while a lost line is exact.
    pub(super) fn errors(
        self,
        parser_error: ParseError,
        found: Vec<ParseError>,
    ) -> Vec<ParseError> {
        let mut errors = if self.errors.is_empty() { vec![parser_error] } else { self.errors };
        errors.extend(found.into_iter().map(|error| self.extract.locate(error)));
        errors
    }

    /// Whether a line is TOML by itself. If not, it is reported.
    fn check(&mut self, number: usize, line: &str) -> bool {
        let Err(error) = parse_table(line).and_then(|_| Document::parse(line)) else { return true };
        self.errors.push(ParseError::on_line(number, error.cause));
        false
    }
}

/// Salvages a file of `key = value` lines. Keys under a `[header]` become dotted keys.
pub(super) fn values(text: &str) -> Salvaged {
    let mut salvaged = Salvaged::default();
    let mut taken = BTreeSet::new();
    // `None` below a broken header, where values would land in the wrong table.
    let mut header = Some(Vec::new());
    for (line, number) in text.lines().map(str::trim).zip(1..) {
        let is_toml = salvaged.check(number, line);
        if let Some(rest) = line.strip_prefix('[') {
            header = rest.split_once(']').and_then(|(key, _)| key_path(key)).filter(|_| is_toml);
        } else if is_toml && (line.is_empty() || line.starts_with('#')) {
            salvaged.extract.push(number, line);
        } else if is_toml && let Some(header) = &header {
            match dotted_line(header, line, &mut taken) {
                Ok(line) => salvaged.extract.push(number, &line),
                Err(cause) => salvaged.errors.push(ParseError::on_line(number, cause)),
            }
        }
    }
    salvaged
}

/// The parts of a dotted key, in lower case and quoted where they need it.
fn key_path(key: &str) -> Option<Vec<String>> {
    let parts = Key::parse(key).ok()?;
    let quoted = |part: &Key| Key::new(part.to_ascii_lowercase()).to_string();
    Some(parts.iter().map(quoted).collect()).filter(|path: &Vec<_>| is_short(path))
}

/// Whether a table's key is short enough to be repeated for each value in that table.
pub(super) fn is_short(path: &[String]) -> bool {
    path.len() <= 4 && path.iter().all(|part| part.len() <= 64)
}

/// `line` with its header's key before its own, unless that key is `taken`. A key cannot be both a
/// value and a table, so `a` and `a.b` exclude each other.
fn dotted_line(
    header: &[String],
    line: &str,
    taken: &mut BTreeSet<Vec<String>>,
) -> Result<String, String> {
    let (key, value) = line.split_once('=').unwrap_or_default();
    let path = [header, &key_path(key).ok_or("this key cannot be salvaged")?].concat();
    let next = taken.range::<[String], _>((Bound::Included(&*path), Bound::Unbounded)).next();
    let is_table = next.is_some_and(|other| other.starts_with(&path));
    let is_in_value = (1..path.len()).any(|length| taken.contains(&path[..length]));
    let key = path.join(".");
    if is_table || is_in_value {
        return Err(format!("`{}` is given twice", excerpt(&key)));
    }
    taken.insert(path);
    Ok(format!("{key} ={value}"))
}

/// Salvages a file whose records are each in braces on one line, into a list named `list`.
pub(super) fn records(text: &str, list: &str) -> Salvaged {
    let mut salvaged = Salvaged::default();
    salvaged.extract.push(1, &format!("format = {SHARED_FORMAT}\n{list} = ["));
    for (line, number) in text.lines().zip(1..) {
        let records = outer_braces(line);
        let comment = comments_in(line).next().unwrap_or_default();
        let code = line.trim_end().strip_suffix(comment).unwrap_or(line);
        if records.is_empty() && code.contains(['{', '}']) {
            salvaged.errors.push(ParseError::on_line(number, "this line is cut short or garbled"));
        }
        let mut kept = String::new();
        for record in records {
            if salvaged.check(number, &format!("record = {record}")) {
                kept += &format!("{record}, ");
            }
        }
        kept += &printable(comment);
        if !kept.is_empty() {
            salvaged.extract.push(number, &format!("  {}", kept.trim_end()));
        }
    }
    salvaged.extract.push(text.lines().count(), "]");
    salvaged
}

/// The outermost `{ ... }` stretches of a line.
fn outer_braces(line: &str) -> Vec<&str> {
    let mut found = Vec::new();
    let mut openings = Vec::new();
    for token in Source::new(line).lex() {
        if token.kind() == TokenKind::LeftCurlyBracket {
            openings.push(token.span().start());
        } else if token.kind() == TokenKind::RightCurlyBracket
            && let Some(start) = openings.pop()
            && openings.is_empty()
        {
            found.push(&line[start..token.span().end()]);
        }
    }
    found
}
