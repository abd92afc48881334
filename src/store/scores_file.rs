//! `scores.toml`: one list, with one score in braces on each line.
//!
//! The list's closing bracket shows that the file is whole, and a score's closing brace that the
//! score is, so a cut can never turn 1200 points into 12.

use std::collections::{BTreeMap, BTreeSet};
use std::mem;

use super::folder::{SHARED_FORMAT, SharedFile};
use super::names::fingerprint;
use super::scores::Boards;
use super::value::{self, Item, Table, Value};
use super::{BoardId, Date, Score, ScoreId};
use crate::text::ParseError;

/// The boards, and how they stand to the file.
#[derive(Default)]
pub(super) struct ScoresFile {
    boards: Boards,
    /// The scores that this copy has added or renamed since it last wrote.
    unsaved: BTreeSet<ScoreId>,
    /// For every score that was read, the fields that this release does not know.
    unknown_fields: BTreeMap<ScoreId, Table>,
    /// The keys beside `scores` that this release does not know.
    unknown_keys: Table,
}

impl ScoresFile {
    pub(super) fn boards(&self) -> &Boards {
        &self.boards
    }

    /// Adds or renames a score, if it has a place on the board.
    pub(super) fn put(&mut self, board: &BoardId, score: Score) {
        let id = score.id;
        if self.boards.put(board, score) {
            self.unsaved.insert(id);
        }
    }

    /// The entries of the `scores` list, or those that can be salvaged.
    fn entries(&mut self, text: &str, errors: &mut Vec<ParseError>) -> Vec<Item> {
        let error = match value::parse(text, 1) {
            Ok(mut table) => {
                let scores = table.remove("scores");
                table.remove("format");
                self.unknown_keys = table;
                match scores {
                    Some(Item { value: Value::List(entries), .. }) => return entries,
                    Some(other) => other.must_be("scores", "a list"),
                    None => ParseError::on_line(
                        text.lines().count() + 1,
                        "the file ends before `scores`",
                    ),
                }
            }
            Err(error) => error,
        };
        // The parser often stumbles a line or more after the damage; a broken entry is exact.
        let (entries, broken) = salvage(text);
        errors.extend(if broken.is_empty() { vec![error] } else { broken });
        entries
    }

    fn take_entry(&mut self, entry: Item, errors: &mut Vec<ParseError>) -> Result<(), ParseError> {
        let own_id = ScoreId(fingerprint(entry.value.to_string().as_bytes()));
        let Value::Table(fields) = entry.value else {
            return Err(ParseError::on_line(entry.line, "a score must be in braces"));
        };
        let mut entry = Entry { line: entry.line, fields, errors };
        let (board, mut score) = entry.read(own_id)?;
        // A line that was copied and then edited is a score of its own.
        while self.unknown_fields.contains_key(&score.id) {
            score.id.0 = score.id.0.wrapping_add(self.unknown_fields.len() as u64);
        }
        self.unknown_fields.insert(score.id, entry.fields);
        self.boards.insert(&board, score);
        Ok(())
    }

    fn render_entry(&self, board: &BoardId, score: &Score) -> String {
        let mut columns = Table::new();
        columns.extend(score.columns.iter().map(|(k, n)| (k.to_ascii_lowercase(), Item::bare(n))));
        let known = [
            ("game", Some(Item::text(&board.game))),
            ("mode", Some(Item::text(&board.mode))),
            ("name", Some(Item::text(&score.name))),
            ("points", Some(Item::bare(&score.points))),
            ("date", (score.date != Date::UNKNOWN).then(|| Item::bare(&score.date))),
            ("columns", (!columns.is_empty()).then(|| Item::new(Value::Table(columns)))),
            ("id", Some(Item::text(&format!("{:016x}", score.id.0)))),
        ];
        let known = known.iter().filter_map(|(key, item)| Some((*key, item.as_ref()?)));
        let unknown = self.unknown_fields.get(&score.id).into_iter().flatten();
        value::inline_table(known.chain(unknown.map(|(key, item)| (key.as_str(), item))))
    }
}

impl SharedFile for ScoresFile {
    fn name(&self) -> &'static str {
        "scores.toml"
    }

    fn merge(&mut self, text: &str) -> Vec<ParseError> {
        let (earlier, mut errors) = (mem::take(&mut self.boards), Vec::new());
        self.unknown_fields.clear();
        for entry in self.entries(text, &mut errors) {
            if let Err(error) = self.take_entry(entry, &mut errors) {
                errors.push(error);
            }
        }
        for (board, score) in earlier.iter() {
            let lost = !errors.is_empty() && !self.unknown_fields.contains_key(&score.id);
            if self.unsaved.contains(&score.id) {
                self.boards.put(board, score.clone());
            } else if lost {
                self.boards.insert(board, score.clone());
            }
        }
        errors
    }

    fn render(&self) -> String {
        let mut text = format!("format = {SHARED_FORMAT}\n");
        for (key, item) in &self.unknown_keys {
            text += &(value::pair(&[key], item) + "\n");
        }
        text += "scores = [\n";
        for (board, score) in self.boards.iter() {
            text += &format!("  {},\n", self.render_entry(board, score));
        }
        text + "]\n"
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn mark_saved(&mut self) {
        self.unsaved.clear();
    }
}

/// One score's fields while they are read. Those left at the end are the unknown ones.
struct Entry<'a> {
    line: usize,
    fields: Table,
    errors: &'a mut Vec<ParseError>,
}

impl Entry<'_> {
    /// Only `game` and `points` are required. `own_id` serves if the entry gives no id.
    fn read(&mut self, own_id: ScoreId) -> Result<(BoardId, Score), ParseError> {
        let text = |item: &Item| item.as_text().map(str::to_owned);
        let hex = |item: &Item| u64::from_str_radix(item.as_text()?, 16).ok();
        let game = self.take("game", "text in quotes", text);
        let points = self.take("points", "a whole number, 0 or more", Item::parse);
        let (Some(game), Some(points)) = (game, points) else {
            return Err(ParseError::on_line(self.line, "a score needs `game` and `points`"));
        };
        let mode = self.take("mode", "text in quotes", text).unwrap_or_default();
        let name = self.take("name", "text in quotes", text).unwrap_or_default();
        let date = self.take("date", "like 2026-12-25", |item| Date::parse(item.as_text()?));
        let date = date.unwrap_or(Date::UNKNOWN);
        let id = self.take("id", "up to 16 hexadecimal digits", hex).map_or(own_id, ScoreId);
        Ok((BoardId { game, mode }, Score { id, name, points, date, columns: self.columns() }))
    }

    /// A field's value. A bad one is noted, and counts as missing.
    fn take<T>(&mut self, key: &str, wanted: &str, read: fn(&Item) -> Option<T>) -> Option<T> {
        let item = self.fields.remove(key)?;
        let value = read(&item);
        self.errors.extend(value.is_none().then(|| item.must_be(key, wanted)));
        value
    }

    fn columns(&mut self) -> BTreeMap<String, i64> {
        let table = self.take("columns", "in braces", |item| match &item.value {
            Value::Table(table) => Some(table.clone()),
            _ => None,
        });
        let mut columns = BTreeMap::new();
        for (key, item) in table.unwrap_or_default() {
            match item.parse() {
                Some(number) => _ = columns.insert(key, number),
                None => self.errors.push(item.must_be(&key, "a whole number")),
            }
        }
        columns
    }
}

/// Every entry that is whole in a text that is not, and an error for each that is broken.
fn salvage(text: &str) -> (Vec<Item>, Vec<ParseError>) {
    let (mut entries, mut broken) = (Vec::new(), Vec::new());
    let uncommented = |(line, _): &(&str, usize)| !line.trim_start().starts_with('#');
    for (line, number) in text.lines().zip(1..).filter(uncommented) {
        let found = outer_braces(line);
        if found.is_empty() && line.contains(['{', '}']) {
            broken.push(ParseError::on_line(number, "this score is cut short or garbled"));
        }
        for braces in found {
            match value::parse(&format!("entry = {braces}"), number) {
                Ok(table) => entries.extend(table.into_values()),
                Err(error) => broken.push(ParseError::on_line(number, error.cause)),
            }
        }
    }
    (entries, broken)
}

/// The outermost `{ ... }` stretches of a line. Braces within their strings do not count.
fn outer_braces(line: &str) -> Vec<&str> {
    let (mut found, mut start, mut depth, mut quote) = (Vec::new(), 0, 0, None);
    let mut chars = line.char_indices();
    while let Some((index, c)) = chars.next() {
        match (quote, c, depth) {
            (Some('"'), '\\', _) => _ = chars.next(),
            (Some(open), ..) => quote = (c != open).then_some(open),
            (None, '"' | '\'', 1..) => quote = Some(c),
            (None, '{', 0) => (start, depth) = (index, 1),
            (None, '{', _) => depth += 1,
            (None, '}', 1) => {
                found.push(&line[start..=index]);
                depth = 0;
            }
            (None, '}', 2..) => depth -= 1,
            _ => {}
        }
    }
    found
}
