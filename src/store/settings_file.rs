//! `settings.toml`: one value a line, each read, merged and salvaged on its own.

use std::collections::BTreeMap;

use toml::Spanned;
use toml::de::{DeTable, DeValue};
use toml_edit::{Array, Value};

use super::Settings;
use super::document::{Document, string};
use super::fields::{Errors, parse, text_of};
use super::folder::{SHARED_FORMAT, SharedFile};
use super::salvage::{self, is_short};
use crate::text::{ParseError, parse_table};

/// A list of values is good TOML wherever it is cut, so a file that opens with the first of these
/// comments must also hold the second.
const FIRST_LINE: &str = "# Blitcade settings. Edit freely, but keep the last line.";
const LAST_LINE: &str = "# End of settings.";

/// A value's dotted key in lower case, such as `keys.menu.confirm`.
type KeyPath = Vec<String>;

/// Far more values than there are settings. Editing takes time with the square of their number.
const MAX_VALUES: usize = 5000;

/// The settings in force, and the file that changes to them are merged into.
pub(super) struct SettingsFile {
    current: Settings,
    /// What the file held when it was last read.
    stored: Settings,
    document: Document,
    /// What this copy has set (`Some`) or removed (`None`) since it last wrote.
    unsaved: BTreeMap<KeyPath, Option<Value>>,
}

impl Default for SettingsFile {
    fn default() -> Self {
        let mut file = Self {
            current: Settings::default(),
            stored: Settings::default(),
            document: Document::default(),
            unsaved: BTreeMap::new(),
        };
        file.merge("");
        file
    }
}

impl SettingsFile {
    pub(super) fn current(&self) -> &Settings {
        &self.current
    }

    /// Puts the file's values in force.
    pub(super) fn adopt_stored(&mut self) {
        self.current = self.stored.clone();
    }

    /// Puts `settings` in force, and notes the values that differ as this copy's own changes.
    pub(super) fn replace(&mut self, mut settings: Settings) {
        for (_, number, range) in settings.numbers() {
            *number = (*number).clamp(*range.start(), *range.end());
        }
        let old = values_of(&self.current);
        let new = values_of(&settings);
        for path in old.keys().chain(new.keys()) {
            if old.get(path).map(Value::to_string) != new.get(path).map(Value::to_string) {
                self.unsaved.insert(path.clone(), new.get(path).cloned());
                self.document.set(path, new.get(path).cloned());
            }
        }
        self.current = settings;
    }

    /// Takes in the good values of `text`, and returns the errors of the others. If it `is_damaged`,
    /// what it lacks stays as it was. Fails, and changes nothing, if the text is not TOML.
    fn load(&mut self, text: &str, is_damaged: bool) -> Result<Vec<ParseError>, ParseError> {
        let table = parse_table(text)?;
        let leaves = leaves(table.get_ref(), &[]);
        if leaves.len() > MAX_VALUES {
            return Err(ParseError::new(format!("it has more than {MAX_VALUES} values")));
        }
        self.document = Document::parse(text)?;
        if !is_damaged {
            self.stored = Settings::default();
        }
        let mut errors = Errors::new(text);
        let mut bad_paths = Vec::new();
        for (path, value) in leaves {
            if let Err(wanted) = assign(&mut self.stored, &path, value.get_ref()) {
                errors.must_be(&path.join("."), value, &wanted);
                bad_paths.push(path);
            }
        }
        self.complete_document(&bad_paths);
        Ok(errors.found)
    }

    /// Replaces the bad values, and lists every setting so that players see what there is to edit.
    fn complete_document(&mut self, bad_paths: &[KeyPath]) {
        let values = values_of(&self.stored);
        self.document.set(&["format"], Some(i64::from(SHARED_FORMAT).into()));
        for path in bad_paths {
            self.document.set(path, values.get(path).cloned());
        }
        for (path, value) in values {
            let item = self.document.item(&path);
            if item.is_none() || item.is_table_like() {
                *item = value.into();
            }
        }
    }
}

impl SharedFile for SettingsFile {
    fn name(&self) -> String {
        "settings.toml".to_owned()
    }

    fn merge(&mut self, text: &str) -> Vec<ParseError> {
        let (text, cut) = whole_lines(text);
        let mut errors = self.load(&text, cut.is_some()).unwrap_or_else(|error| {
            let salvaged = salvage::values(&text);
            let found = self.load(salvaged.extract.text(), true).unwrap_or_default();
            salvaged.errors(error, found)
        });
        errors.extend(cut);
        for (path, change) in &self.unsaved {
            self.document.set(path, change.clone());
        }
        errors
    }

    fn render(&self) -> String {
        let text = self.document.to_string();
        if is_cut_short(&text) { format!("{text}{LAST_LINE}\n") } else { text }
    }

    fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    fn mark_saved(&mut self) {
        self.unsaved.clear();
        self.merge(&self.render());
    }
}

fn is_cut_short(text: &str) -> bool {
    FIRST_LINE.starts_with(text) || text.starts_with(FIRST_LINE) && !text.contains(LAST_LINE)
}

/// `text`, or if it was cut short, its whole lines with a new ending, and the error.
fn whole_lines(text: &str) -> (String, Option<ParseError>) {
    if !is_cut_short(text) {
        return (text.to_owned(), None);
    }
    let mut whole = text[..text.rfind('\n').map_or(0, |end| end + 1)].to_owned();
    let error = ParseError::on_line(whole.lines().count() + 1, "the file is cut short");
    if whole.lines().count() < 2 {
        whole = format!("{FIRST_LINE}\nformat = {SHARED_FORMAT}\n");
    }
    (format!("{whole}\n{LAST_LINE}\n"), Some(error))
}

/// Every value below `table` with its dotted key. A table is one only if its key is too long.
fn leaves<'a>(table: &'a DeTable, prefix: &[String]) -> Vec<(KeyPath, &'a Spanned<DeValue<'a>>)> {
    let mut found = Vec::new();
    for (key, value) in table {
        let path = [prefix, &[key.get_ref().to_string()]].concat();
        match value.get_ref() {
            DeValue::Table(inner) if is_short(&path) => found.extend(leaves(inner, &path)),
            _ => found.push((path, value)),
        }
    }
    found
}

/// Sets the value at `path`, or says what it must be. A key that this release does not know is fine.
fn assign(settings: &mut Settings, path: &[String], value: &DeValue) -> Result<(), String> {
    let text = || text_of(value).ok_or("text in quotes");
    match (path[0].as_str(), &path[1..]) {
        ("last_name", []) => settings.last_name = text()?,
        ("window_size", []) => settings.window_size = Some(window_size(value)?),
        ("keys", [game, action]) => {
            let names = key_names(value).ok_or("a list of key names")?;
            settings.keys.entry(game.clone()).or_default().insert(action.clone(), names);
        }
        ("choices", [game, name]) => {
            let choice = text()?;
            settings.choices.entry(game.clone()).or_default().insert(name.clone(), choice);
        }
        (table @ ("keys" | "choices"), _) => return Err(format!("{table}.GAME.NAME")),
        (name, []) => assign_plain(settings, name, value)?,
        (name, _) if is_plain(name) => return Err(format!("`{name}` alone")),
        _ => {}
    }
    Ok(())
}

/// Whether a setting with this name is a single value.
fn is_plain(name: &str) -> bool {
    let mut settings = Settings::default();
    matches!(name, "last_name" | "window_size")
        || settings.numbers().iter().any(|(key, ..)| *key == name)
        || settings.flags().iter().any(|(key, _)| *key == name)
}

fn assign_plain(settings: &mut Settings, name: &str, value: &DeValue) -> Result<(), String> {
    for (_, number, range) in settings.numbers().into_iter().filter(|(key, ..)| *key == name) {
        let wanted = format!("a whole number from {} to {}", range.start(), range.end());
        *number = parse(value).filter(|number| range.contains(number)).ok_or(wanted)?;
    }
    for (_, flag) in settings.flags().into_iter().filter(|(key, _)| *key == name) {
        *flag = parse(value).ok_or("true or false")?;
    }
    Ok(())
}

fn window_size(value: &DeValue) -> Result<[u16; 2], String> {
    let range = Settings::WINDOW_SIDES;
    let side = |item: &Spanned<DeValue>| parse(item.get_ref()).filter(|side| range.contains(side));
    let sides: Option<Vec<u16>> =
        value.as_array().and_then(|items| items.iter().map(side).collect());
    let wanted = format!("[width, height], each from {} to {}", range.start(), range.end());
    sides.and_then(|sides| sides.try_into().ok()).ok_or(wanted)
}

/// A list of names, or one name alone.
fn key_names(value: &DeValue) -> Option<Vec<String>> {
    match value {
        DeValue::Array(names) => names.iter().map(|name| text_of(name.get_ref())).collect(),
        _ => Some(vec![text_of(value)?]),
    }
}

/// Every setting as it is written.
fn values_of(settings: &Settings) -> BTreeMap<KeyPath, Value> {
    let mut settings = settings.clone();
    let mut values = BTreeMap::new();
    let path = |keys: &[&str]| keys.iter().map(|key| key.to_ascii_lowercase()).collect();
    for (key, number, _) in settings.numbers() {
        values.insert(path(&[key]), i64::from(*number).into());
    }
    for (key, flag) in settings.flags() {
        values.insert(path(&[key]), (*flag).into());
    }
    if let Some(sides) = settings.window_size {
        values.insert(path(&["window_size"]), sides.map(i64::from).into_iter().collect());
    }
    values.insert(path(&["last_name"]), string(&settings.last_name));
    for (game, actions) in &settings.keys {
        for (action, names) in actions {
            let names: Array = names.iter().map(|name| string(name)).collect();
            values.insert(path(&["keys", game, action]), names.into());
        }
    }
    for (game, choices) in &settings.choices {
        for (name, choice) in choices {
            values.insert(path(&["choices", game, name]), string(choice));
        }
    }
    values
}
