//! A shared file that is one list, with one record in braces on each line.
//!
//! The list's closing bracket shows that the file is whole, and a record's closing brace that the
//! record is, so a cut can never turn 1200 points into 12. To store a new kind of record, implement
//! [`Record`] and add a [`RecordFile`] to `SharedFiles`.

use std::collections::BTreeSet;

use toml::Spanned;
use toml::de::DeValue;
use toml_edit::{Array, InlineTable, Item, RawString, Value};

use super::document::{Document, field};
use super::fields::{Errors, Fields};
use super::folder::{SHARED_FORMAT, SharedFile};
use super::salvage;
use crate::text::{ParseError, parse_table};

const INDENT: &str = "\n  ";

/// One line of a [`RecordFile`].
pub(super) trait Record: Clone {
    /// The list's key, and the file's name before `.toml`.
    const LIST: &str;
    /// The fields without which [`Self::read`] fails, for a message.
    const REQUIRED: &str;
    /// What makes two records versions of the same one.
    type Key: Ord;

    fn key(&self) -> Self::Key;

    fn read(fields: &mut Fields) -> Option<Self>;

    /// The fields, in the order of a new line.
    fn write(&self) -> Vec<(&'static str, Value)>;

    /// Takes in a later version of itself. Doing that twice must give the same as once.
    fn update(&mut self, later: &Self) {
        self.clone_from(later);
    }

    /// The indexes of the `records` that must go now that this one is the last of them.
    fn displaces(&self, _records: &[Self]) -> Vec<usize> {
        Vec::new()
    }
}

/// The records in memory, and the file that they are merged into.
pub(super) struct RecordFile<R> {
    /// One for each value of the document's list, in the same order.
    records: Vec<R>,
    document: Document,
    /// What this copy has put since it last wrote.
    unsaved: Vec<R>,
}

impl<R: Record> Default for RecordFile<R> {
    fn default() -> Self {
        let empty = format!("format = {SHARED_FORMAT}\n{} = [\n]\n", R::LIST);
        let document = Document::parse(&empty).expect("an empty list is TOML");
        Self { records: Vec::new(), document, unsaved: Vec::new() }
    }
}

impl<R: Record> RecordFile<R> {
    /// Every record, in the file's order. New ones come last.
    pub(super) fn records(&self) -> &[R] {
        &self.records
    }

    /// Adds a record, or updates the one with its key. The store's next flush writes it.
    pub(super) fn put(&mut self, record: R) {
        self.apply(&record);
        if self.records.iter().any(|kept| kept.key() == record.key()) {
            self.unsaved.push(record);
        }
    }

    fn apply(&mut self, record: &R) {
        if let Some(index) = self.records.iter().position(|old| old.key() == record.key()) {
            self.records[index].update(record);
            if let Some(Value::InlineTable(line)) = list_in::<R>(&mut self.document).get_mut(index)
            {
                write_fields(line, &self.records[index]);
            }
            return;
        }
        self.push(record.clone());
        let displaced = BTreeSet::from_iter(record.displaces(&self.records));
        for index in displaced.into_iter().rev() {
            self.records.remove(index);
            remove_line(list_in::<R>(&mut self.document), index);
        }
    }

    fn push(&mut self, record: R) {
        let mut line = InlineTable::new();
        write_fields(&mut line, &record);
        push_line(list_in::<R>(&mut self.document), line.into());
        self.records.push(record);
    }

    /// Replaces the records with the good ones of `text`, and returns the errors of the others.
    /// Fails, and changes nothing, if the text is not TOML with the list in it.
    fn load(&mut self, text: &str) -> Result<Vec<ParseError>, ParseError> {
        let table = parse_table(text)?;
        let values = table.get_ref().get(R::LIST).and_then(|list| list.get_ref().as_array());
        let values = values.ok_or_else(|| {
            ParseError::on_line(text.lines().count() + 1, format!("there is no list `{}`", R::LIST))
        })?;
        self.document = Document::parse(text)?;
        self.document.set(&["format"], Some(i64::from(SHARED_FORMAT).into()));
        let mut errors = Errors::new(text);
        let list = list_in::<R>(&mut self.document);
        let lines = values.iter().zip(list.iter_mut());
        let read: Vec<_> = lines.map(|(value, line)| read_line(value, line, &mut errors)).collect();
        let mut is_good = read.iter().map(Option::is_some);
        list.retain(|_| is_good.next() == Some(true));
        self.records = read.into_iter().flatten().collect();
        Ok(errors.found)
    }
}

impl<R: Record> SharedFile for RecordFile<R> {
    fn name(&self) -> String {
        format!("{}.toml", R::LIST)
    }

    fn merge(&mut self, text: &str) -> Vec<ParseError> {
        let earlier = self.records.clone();
        let errors = self.load(text).unwrap_or_else(|error| {
            let salvaged = salvage::records(text, R::LIST);
            let found = self.load(salvaged.extract.text()).unwrap_or_default();
            salvaged.errors(error, found)
        });
        if !errors.is_empty() {
            // What the damage has taken may still be known from an earlier reading.
            let kept: BTreeSet<_> = self.records.iter().map(R::key).collect();
            for lost in earlier.into_iter().filter(|record| !kept.contains(&record.key())) {
                self.push(lost);
            }
        }
        for record in self.unsaved.clone() {
            self.apply(&record);
        }
        errors
    }

    fn render(&self) -> String {
        self.document.to_string()
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn mark_saved(&mut self) {
        self.unsaved.clear();
    }
}

/// Reads `value`, and removes its bad fields from `line`, which is the same value in the document.
fn read_line<R: Record>(
    value: &Spanned<DeValue>,
    line: &mut Value,
    errors: &mut Errors,
) -> Option<R> {
    let (DeValue::Table(table), Value::InlineTable(line)) = (value.get_ref(), line) else {
        errors.add(value, "an entry must be in braces".to_owned());
        return None;
    };
    let mut fields = Fields { table, errors, rejected: Vec::new() };
    let Some(record) = R::read(&mut fields) else {
        errors.add(value, format!("an entry needs {}", R::REQUIRED));
        return None;
    };
    if !fields.rejected.is_empty() {
        line.retain(|key, _| !fields.rejected.iter().any(|bad| bad.eq_ignore_ascii_case(key)));
        write_fields(line, &record);
    }
    Some(record)
}

/// Fields that this release does not know stay as they are.
fn write_fields(line: &mut InlineTable, record: &impl Record) {
    for (key, value) in record.write() {
        *field(line, key) = Item::Value(value);
    }
    line.fmt();
}

/// The document's list. One of `[[tables]]` is first given a line for each, which can be salvaged.
fn list_in<R: Record>(document: &mut Document) -> &mut Array {
    let item = document.item(&[R::LIST]);
    if let Item::ArrayOfTables(tables) = item {
        let mut list = Array::new();
        for table in std::mem::take(tables) {
            push_line(&mut list, table.into_inline_table().into());
        }
        *item = list.into();
    }
    item.as_array_mut().expect("only a document with the list is loaded")
}

/// Adds a value on a line of its own, below any comments at the end of the list.
fn push_line(list: &mut Array, value: Value) {
    let mut above = String::new();
    if let Some(last) = list.len().checked_sub(1).and_then(|index| list.get_mut(index)) {
        above += text_in(last.decor().suffix());
        last.decor_mut().set_suffix("");
    }
    above += text_in(Some(list.trailing()));
    list.push_formatted(value.decorated(above.trim_end().to_owned() + INDENT, ""));
    list.set_trailing_comma(true);
    list.set_trailing("\n");
}

/// Removes a value, and leaves the comments before it where they are.
fn remove_line(list: &mut Array, index: usize) {
    let removed = list.remove(index);
    let before = text_in(removed.decor().prefix()).trim_end();
    let joined = |after: &str| {
        if after.starts_with('\n') {
            format!("{before}{after}")
        } else {
            format!("{before}{INDENT}{}", after.trim_start_matches(' '))
        }
    };
    match list.get_mut(index) {
        Some(next) => {
            let prefix = joined(text_in(next.decor().prefix()));
            next.decor_mut().set_prefix(prefix);
        }
        None => list.set_trailing(joined(text_in(Some(list.trailing())))),
    }
}

/// The blanks and comments around a value.
fn text_in(decor: Option<&RawString>) -> &str {
    decor.and_then(RawString::as_str).unwrap_or_default()
}
