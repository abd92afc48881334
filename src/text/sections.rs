//! Reading a large TOML document a table at a time.
//!
//! Parsed whole, a document takes about thirty times its size in memory.

use serde::de::DeserializeOwned;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::{Extract, ParseError, parse_table, parse_toml};

/// Twice the enemies of the largest horde.
const MAX_SECTIONS: usize = 200_000;

/// A `[header]` with the lines below it, or the lines above the first header.
pub(super) struct Section<'a> {
    first_line: usize,
    pub(super) text: &'a str,
}

impl<'a> Section<'a> {
    /// What follows the header, from the end of its line, if the header is `[[name]]`.
    fn body_under(&self, name: &str) -> Option<&'a str> {
        let (header, body) = self.text.split_at(self.text.find(['#', '\n'])?);
        let found = header.trim().strip_prefix("[[")?.strip_suffix("]]")?;
        found.trim().eq_ignore_ascii_case(name).then_some(body)
    }

    fn locate(&self, error: ParseError) -> ParseError {
        ParseError { line: Some(self.first_line + error.line.unwrap_or(1) - 1), ..error }
    }
}

/// The parts of a document that have yet to be read.
pub(crate) struct Sections<'a>(Vec<Section<'a>>);

impl<'a> Sections<'a> {
    pub(crate) fn new(text: &'a str) -> Result<Self, ParseError> {
        let sections: Vec<_> = split(text).take(MAX_SECTIONS + 1).collect();
        if let Some(extra) = sections.get(MAX_SECTIONS) {
            let cause = format!("there are too many tables (the limit is {MAX_SECTIONS})");
            return Err(ParseError::on_line(extra.first_line, cause));
        }
        Ok(Self(sections))
    }

    /// Reads every `[[name]]` table, and removes them.
    pub(crate) fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Vec<T>, ParseError> {
        let mut items = Vec::new();
        for section in &self.0 {
            if let Some(body) = section.body_under(name) {
                items.push(parse_toml(body).map_err(|error| section.locate(error))?);
            }
        }
        self.0.retain(|section| section.body_under(name).is_none());
        Ok(items)
    }

    /// Reads what has not been taken, as one document.
    pub(crate) fn parse_rest<T: DeserializeOwned>(self) -> Result<T, ParseError> {
        let mut rest = Extract::default();
        for section in &self.0 {
            rest.push(section.first_line, section.text);
        }
        parse_toml(rest.text()).map_err(|error| rest.locate(error))
    }

    /// Fails if some section is not TOML.
    pub(crate) fn check_syntax(&self) -> Result<(), ParseError> {
        for section in &self.0 {
            parse_table(section.text).map_err(|error| section.locate(error))?;
        }
        Ok(())
    }
}

/// The document's sections. There is always a first, which has no header and may be empty.
pub(super) fn split(text: &str) -> impl Iterator<Item = Section<'_>> {
    let mut start = 0;
    let mut first_line = 1;
    header_offsets(text).chain([text.len()]).map(move |end| {
        let section = Section { first_line, text: &text[start..end] };
        first_line += section.text.bytes().filter(|&byte| byte == b'\n').count();
        start = end;
        section
    })
}

/// The byte at which each header's line starts.
fn header_offsets(text: &str) -> impl Iterator<Item = usize> {
    let mut open_brackets = 0_usize;
    // The start of the present line, while it has only blanks.
    let mut line_start = Some(0);
    Source::new(text).lex().filter_map(move |token| {
        let kind = token.kind();
        let is_header = kind == TokenKind::LeftSquareBracket && open_brackets == 0;
        let header = line_start.filter(|_| is_header);
        match kind {
            TokenKind::LeftSquareBracket => open_brackets += 1,
            TokenKind::RightSquareBracket => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        match kind {
            TokenKind::Newline => line_start = Some(token.span().end()),
            TokenKind::Whitespace => {}
            _ => line_start = None,
        }
        header
    })
}
