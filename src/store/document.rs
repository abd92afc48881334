//! A shared file's TOML, edited in place so that a player's comments and order survive.

use std::collections::BTreeSet;
use std::fmt;

use toml_edit::{DocumentMut, InlineTable, Item, TableLike, Value};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;
use toml_writer::{ToTomlValue, TomlStringBuilder};

use crate::text::{ParseError, error_at};

/// A document being edited. `Display` writes it, with the comments of removed lines at its end.
#[derive(Default)]
pub(super) struct Document {
    toml: DocumentMut,
    /// The comments that it had when it was read.
    comments: Vec<String>,
}

impl Document {
    pub(super) fn parse(text: &str) -> Result<Self, ParseError> {
        let toml = text.parse::<DocumentMut>().map_err(|error| {
            error_at(text, error.span().unwrap_or_default().start, error.message())
        })?;
        Ok(Self { toml, comments: comments_in(text).map(str::to_owned).collect() })
    }

    /// The item at a dotted key, in any letter case. It is `Item::None` if the key is new.
    pub(super) fn item(&mut self, path: &[impl AsRef<str>]) -> &mut Item {
        let mut item = self.toml.as_item_mut();
        for key in path {
            if !item.is_table_like() {
                let mut dotted = InlineTable::new();
                dotted.set_dotted(true);
                *item = dotted.into();
            }
            item = field(item.as_table_like_mut().expect("it was just made one"), key.as_ref());
        }
        item
    }

    /// Sets the value at a dotted key, keeping the comment beside it, or removes the key.
    pub(super) fn set(&mut self, path: &[impl AsRef<str>], mut value: Option<Value>) {
        let item = self.item(path);
        if let (Some(old), Some(new)) = (item.as_value(), &mut value) {
            *new.decor_mut() = old.decor().clone();
        }
        *item = value.map_or(Item::None, Item::Value);
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let text = self.toml.to_string();
        writeln!(f, "{}", text.trim_end())?;
        let kept: BTreeSet<&str> = comments_in(&text).collect();
        for comment in self.comments.iter().filter(|comment| !kept.contains(comment.as_str())) {
            writeln!(f, "{comment}")?;
        }
        Ok(())
    }
}

/// A table's item under `key`, in any letter case. It is `Item::None` if the key is new.
pub(super) fn field<'a>(table: &'a mut dyn TableLike, key: &str) -> &'a mut Item {
    if table.contains_key(key) {
        return table.entry(key).or_insert(Item::None);
    }
    let spelling = table.iter().map(|(name, _)| name).find(|name| name.eq_ignore_ascii_case(key));
    let spelling = spelling.unwrap_or(key).to_owned();
    table.entry(&spelling).or_insert(Item::None)
}

/// A string that is written on one line whatever it holds, so that its line can be salvaged.
pub(super) fn string(text: &str) -> Value {
    let quoted = TomlStringBuilder::new(text).as_basic().to_toml_value();
    quoted.parse().expect("a basic string is TOML")
}

/// A count. TOML's integers are signed, so the largest go in quotes.
pub(super) fn count(number: u64) -> Value {
    i64::try_from(number).map_or_else(|_| number.to_string().into(), Value::from)
}

/// Each comment, from its `#`.
pub(super) fn comments_in(text: &str) -> impl Iterator<Item = &str> {
    let comments = Source::new(text).lex().filter(|token| token.kind() == TokenKind::Comment);
    comments.map(|token| text[token.span().start()..token.span().end()].trim_end())
}
