//! `settings.toml`: one value a line, each read, merged and salvaged on its own.

use std::collections::BTreeMap;
use std::mem;

use super::Settings;
use super::folder::{SHARED_FORMAT, SharedFile};
use super::value::{self, Item, Table, Value};
use crate::text::ParseError;

/// A list of values is good TOML wherever it is cut, so a file that opens with the first of these
/// comments must also hold the second.
const FIRST_LINE: &str = "# Blitcade settings. Edit freely, but keep the last line.";
const LAST_LINE: &str = "# End of settings.";

/// A value's dotted key, such as `keys.menu.confirm`.
type KeyPath = Vec<String>;
type Fields = BTreeMap<KeyPath, Item>;

/// The settings in force, and how they stand to the file.
#[derive(Default)]
pub(super) struct SettingsFile {
    current: Settings,
    /// The file's good and unknown values, as last seen.
    stored: Fields,
    /// What this copy has set (`Some`) or removed (`None`) since it last wrote.
    unsaved: BTreeMap<KeyPath, Option<Item>>,
}

impl SettingsFile {
    pub(super) fn current(&self) -> &Settings {
        &self.current
    }

    /// Puts the file's values in force.
    pub(super) fn adopt_stored(&mut self) {
        for (path, item) in &self.stored {
            // `merge` has let through only those that fit.
            let _ = assign(&mut self.current, path, item);
        }
    }

    /// Puts `settings` in force, and notes the values that differ as this copy's own changes.
    pub(super) fn replace(&mut self, mut settings: Settings) {
        for (_, number, range) in settings.numbers() {
            *number = (*number).clamp(*range.start(), *range.end());
        }
        let (old, new) = (fields_of(&self.current), fields_of(&settings));
        for path in old.keys().chain(new.keys()).filter(|&path| old.get(path) != new.get(path)) {
            self.unsaved.insert(path.clone(), new.get(path).cloned());
        }
        self.current = settings;
    }

    /// What the file should hold: every setting, so that players can see what there is to edit.
    fn merged(&self) -> Fields {
        let mut fields = fields_of(&Settings::default());
        fields.extend(self.stored.clone());
        for (path, change) in &self.unsaved {
            match change {
                Some(item) => fields.insert(path.clone(), item.clone()),
                None => fields.remove(path),
            };
        }
        fields
    }
}

impl SharedFile for SettingsFile {
    fn name(&self) -> &'static str {
        "settings.toml"
    }

    fn merge(&mut self, text: &str) -> Vec<ParseError> {
        let (text, cut) = whole_lines(text);
        let (mut found, mut errors) = read_fields(text);
        found.retain(|path, item| {
            assign(&mut Settings::default(), path, item).map_err(|error| errors.push(error)).is_ok()
        });
        found.retain(|path, _| path[0] != "format");
        errors.extend(cut);
        // What damage has taken from the file may still be known from an earlier reading.
        let earlier = mem::replace(&mut self.stored, found);
        for (path, item) in earlier.into_iter().filter(|_| !errors.is_empty()) {
            insert_unless_taken(&mut self.stored, path, item);
        }
        errors
    }

    fn render(&self) -> String {
        let (mut plain, mut dotted) = (String::new(), String::new());
        for (path, item) in &self.merged() {
            let part = if path.len() == 1 { &mut plain } else { &mut dotted };
            *part += &(value::pair(path, item) + "\n");
        }
        let gap = if dotted.is_empty() { "" } else { "\n" };
        format!("{FIRST_LINE}\nformat = {SHARED_FORMAT}\n\n{plain}\n{dotted}{gap}{LAST_LINE}\n")
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn mark_saved(&mut self) {
        self.stored = self.merged();
        self.unsaved.clear();
    }
}

/// `text`, or if it was cut short, its whole lines and the error.
fn whole_lines(text: &str) -> (&str, Option<ParseError>) {
    let ours = text.starts_with(FIRST_LINE) || FIRST_LINE.starts_with(text);
    if !ours || text.contains(LAST_LINE) {
        return (text, None);
    }
    let whole = &text[..text.rfind('\n').map_or(0, |end| end + 1)];
    (whole, Some(ParseError::on_line(whole.lines().count() + 1, "the file is cut short")))
}

/// Every value that can be read: all at once if the text is good TOML, else line by line.
fn read_fields(text: &str) -> (Fields, Vec<ParseError>) {
    let mut fields = Fields::new();
    let errors = match value::parse(text, 1) {
        Ok(table) => {
            flatten(table, &[], &mut fields);
            Vec::new()
        }
        Err(error) => {
            let by_line = salvage(text, &mut fields);
            if by_line.is_empty() { vec![error] } else { by_line }
        }
    };
    (fields, errors)
}

fn salvage(text: &str, fields: &mut Fields) -> Vec<ParseError> {
    let mut errors = Vec::new();
    // `None` below a broken `[header]`, where values would land in the wrong table.
    let mut section = Some(KeyPath::new());
    for (line, number) in text.lines().zip(1..) {
        let table = value::parse(line, number).map_err(|error| errors.push(error)).ok();
        if line.trim_start().starts_with('[') {
            section = table.as_ref().and_then(header_path);
        } else if let (Some(table), Some(section)) = (table, &section) {
            flatten(table, section, fields);
        }
    }
    errors
}

/// The keys of a `[header]` that was parsed alone.
fn header_path(mut table: &Table) -> Option<KeyPath> {
    let mut path = KeyPath::new();
    while let Some((key, item)) = table.first_key_value() {
        let Value::Table(inner) = &item.value else { return None };
        path.push(key.clone());
        table = inner;
    }
    Some(path)
}

fn flatten(table: Table, prefix: &[String], fields: &mut Fields) {
    for (key, item) in table {
        let path = [prefix, &[key]].concat();
        match item.value {
            Value::Table(inner) => flatten(inner, &path, fields),
            _ => insert_unless_taken(fields, path, item),
        }
    }
}

/// A key cannot be both a value and a table, so `a` and `a.b` shut each other out.
fn insert_unless_taken(fields: &mut Fields, path: KeyPath, item: Item) {
    let next = fields.range::<KeyPath, _>(&path..).next();
    let below = next.is_some_and(|(other, _)| other.starts_with(&path));
    if !below && !(1..path.len()).any(|length| fields.contains_key(&path[..length])) {
        fields.insert(path, item);
    }
}

/// Sets the value at `path`. A key that this release does not know is no fault.
fn assign(settings: &mut Settings, path: &[String], item: &Item) -> Result<(), ParseError> {
    let wrong = |wanted: &str| item.must_be(&path.join("."), wanted);
    let text = || item.as_text().map(str::to_owned).ok_or_else(|| wrong("text in quotes"));
    match (path[0].as_str(), &path[1..]) {
        ("last_name", []) => settings.last_name = text()?,
        ("keys", [game, action]) => {
            let names = key_names(item).ok_or_else(|| wrong("a list of key names"))?;
            settings.keys.entry(game.clone()).or_default().insert(action.clone(), names);
        }
        ("choices", [game, name]) => {
            settings.choices.entry(game.clone()).or_default().insert(name.clone(), text()?);
        }
        (table @ ("keys" | "choices"), _) => return Err(wrong(&format!("{table}.GAME.NAME"))),
        (name, []) => assign_plain(settings, name, item)?,
        (name, _) if fields_of(&Settings::default()).contains_key(&path[..1]) => {
            return Err(item.must_be(name, "a single value"));
        }
        _ => {}
    }
    Ok(())
}

fn assign_plain(settings: &mut Settings, name: &str, item: &Item) -> Result<(), ParseError> {
    if let Some((_, number, range)) = settings.numbers().into_iter().find(|(key, ..)| *key == name)
    {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        let fitting = item.parse().filter(|number| range.contains(number));
        *number = fitting.ok_or_else(|| item.must_be(name, &wanted))?;
    }
    if let Some((_, flag)) = settings.flags().into_iter().find(|(key, _)| *key == name) {
        *flag = item.parse().ok_or_else(|| item.must_be(name, "true or false"))?;
    }
    Ok(())
}

/// A list of names, or one name alone.
fn key_names(item: &Item) -> Option<Vec<String>> {
    let names = match &item.value {
        Value::List(names) => names.as_slice(),
        _ => std::slice::from_ref(item),
    };
    names.iter().map(|name| name.as_text().map(str::to_owned)).collect()
}

fn fields_of(settings: &Settings) -> Fields {
    let (mut settings, mut fields) = (settings.clone(), Fields::new());
    let mut add = |path: &[&str], item| {
        fields.insert(path.iter().map(|key| key.to_ascii_lowercase()).collect(), item);
    };
    settings.numbers().into_iter().for_each(|(key, number, _)| add(&[key], Item::bare(number)));
    settings.flags().into_iter().for_each(|(key, flag)| add(&[key], Item::bare(flag)));
    add(&["last_name"], Item::text(&settings.last_name));
    for (game, actions) in &settings.keys {
        for (action, names) in actions {
            let names = names.iter().map(|name| Item::text(name)).collect();
            add(&["keys", game, action], Item::new(Value::List(names)));
        }
    }
    for (game, choices) in &settings.choices {
        choices.iter().for_each(|(name, text)| add(&["choices", game, name], Item::text(text)));
    }
    fields
}
