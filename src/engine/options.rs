//! A game's options: what they take, and their values.

use std::collections::BTreeMap;

use crate::text::quoted;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// An option that `--set` and a mode's second step offer.
pub(crate) struct OptionSpec {
    pub(crate) id: &'static str,
    /// Its name in menus. One that no menu offers has none.
    pub(crate) label: &'static str,
    /// One short sentence.
    pub(crate) help: &'static str,
    pub(crate) default: &'static str,
    pub(crate) kind: OptionKind,
}

/// The values that an option takes.
pub(crate) enum OptionKind {
    Choice(&'static [Choice]),
    /// Any whole number from `min` to `max`. The menu moves by `step`.
    Number {
        min: u32,
        max: u32,
        step: u32,
    },
    /// A built-in level, or else the path of a level file. Menus offer the first list of
    /// levels, and the second is a campaign's, which has a map of its own.
    Level(&'static [Choice], &'static [Choice]),
}

/// A named value of an option.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Choice {
    pub(crate) id: &'static str,
    pub(crate) label: &'static str,
    /// One short sentence.
    pub(crate) help: &'static str,
}

impl Choice {
    /// The first choice of every game's `twist` option.
    pub(crate) const NO_TWIST: Self = Self::new("none", "None", "The usual rules.");

    pub(crate) const fn new(id: &'static str, label: &'static str, help: &'static str) -> Self {
        Self { id, label, help }
    }
}

impl OptionSpec {
    /// A game's `twist` option, which no menu shows. Its first choice is [`Choice::NO_TWIST`].
    pub(crate) const fn twist(choices: &'static [Choice]) -> Self {
        Self {
            id: "twist",
            label: "",
            help: "A change to the rules, as in the daily challenge. With one, a run is practice.",
            default: Choice::NO_TWIST.id,
            kind: OptionKind::Choice(choices),
        }
    }

    /// The same option without its first choice, as a twist is for the daily challenge.
    pub(crate) const fn without_default(self) -> Self {
        match self.kind {
            OptionKind::Choice([_, rest @ ..]) => Self { kind: OptionKind::Choice(rest), ..self },
            _ => self,
        }
    }

    /// Its named values.
    pub(crate) fn choices(&self) -> &'static [Choice] {
        match self.kind {
            OptionKind::Choice(choices) | OptionKind::Level(choices, _) => choices,
            OptionKind::Number { .. } => &[],
        }
    }

    /// Its named values, with those that no menu offers.
    pub(crate) fn all_choices(&self) -> impl Iterator<Item = &'static Choice> + use<> {
        let unlisted = if let OptionKind::Level(_, campaign) = self.kind { campaign } else { &[] };
        self.choices().iter().chain(unlisted)
    }

    /// The values that it takes, in words.
    pub(crate) fn range(&self) -> String {
        let ids = self.all_choices().map(|choice| choice.id).collect::<Vec<_>>().join(", ");
        match self.kind {
            OptionKind::Choice(_) => ids,
            OptionKind::Level(..) => format!("{ids}, or a level file"),
            OptionKind::Number { min, max, .. } => format!("a number from {min} to {max}"),
        }
    }

    /// The message for a value that it does not take.
    pub(crate) fn refusal(&self, value: &str) -> String {
        format!("{} cannot be {}; it takes {}", self.id, quoted(value), self.range())
    }

    pub(crate) fn is_level(&self) -> bool {
        matches!(self.kind, OptionKind::Level(..))
    }

    /// The standard spelling of a value, if the option takes it.
    fn accept(&self, value: &str) -> Option<String> {
        let is_named = |name: &str| name.eq_ignore_ascii_case(value.trim());
        let named = self.all_choices().find(|c| is_named(c.id) || is_named(c.label));
        match (named, &self.kind) {
            (Some(choice), _) => Some(choice.id.to_owned()),
            (None, OptionKind::Choice(_)) => None,
            (None, OptionKind::Level(..)) => Some(value.to_owned()),
            (None, &OptionKind::Number { min, max, .. }) => {
                let number = value.trim().parse::<u32>().ok();
                number.filter(|number| (min..=max).contains(number)).map(|n| n.to_string())
            }
        }
    }
}

/// Options' values by their ids, as they are stored or sent. They may be wrong.
pub(crate) type OptionValues = BTreeMap<String, String>;

/// A valid value for each of a game's options.
#[derive(Clone)]
pub(crate) struct Options {
    specs: &'static [OptionSpec],
    values: Vec<String>,
}

impl Options {
    pub(crate) fn defaults(specs: &'static [OptionSpec]) -> Self {
        Self { specs, values: specs.iter().map(|spec| spec.default.to_owned()).collect() }
    }

    /// The defaults with these values in their place, or what is wrong with one.
    pub(crate) fn checked(
        specs: &'static [OptionSpec],
        values: &OptionValues,
    ) -> Result<Self, String> {
        let mut options = Self::defaults(specs);
        for (id, value) in values {
            options.set(id, value)?;
        }
        Ok(options)
    }

    pub(crate) fn values(&self) -> OptionValues {
        let ids = self.specs.iter().map(|spec| spec.id.to_owned());
        ids.zip(self.values.iter().cloned()).collect()
    }

    /// The values as a game's own struct.
    pub(super) fn typed<T: DeserializeOwned>(&self) -> Result<T, String> {
        let field = |(spec, text): (&OptionSpec, &String)| {
            let value = match spec.kind {
                OptionKind::Number { .. } => Value::from(text.parse::<u32>().ok()),
                OptionKind::Choice(_) | OptionKind::Level(..) => Value::from(text.as_str()),
            };
            (spec.id, value)
        };
        let fields = self.specs.iter().zip(&self.values).map(field).collect();
        serde_json::from_value(fields).map_err(|error| error.to_string())
    }

    /// Sets an option, or lists the right names or values.
    pub(crate) fn set(&mut self, id: &str, value: &str) -> Result<(), String> {
        let Some(index) = self.index(id.trim()) else {
            let ids = self.specs.iter().map(|spec| spec.id).collect::<Vec<_>>().join(", ");
            return Err(format!("there is no option {}; the options are {ids}", quoted(id)));
        };
        let spec = &self.specs[index];
        self.values[index] = spec.accept(value).ok_or_else(|| spec.refusal(value))?;
        Ok(())
    }

    /// Gives an option its default value again.
    pub(crate) fn reset(&mut self, id: &str) {
        if let Some(index) = self.index(id) {
            self.values[index] = self.specs[index].default.to_owned();
        }
    }

    /// The value of an option, or nothing if the game has no such option.
    pub(crate) fn get(&self, id: &str) -> &str {
        self.index(id).map_or("", |index| &self.values[index])
    }

    /// The path that a level option holds in place of a built-in level's name.
    pub(crate) fn level_path(&self) -> Option<&str> {
        let spec = self.specs.iter().find(|spec| spec.is_level())?;
        Some(self.get(spec.id)).filter(|value| spec.all_choices().all(|c| c.id != *value))
    }

    fn index(&self, id: &str) -> Option<usize> {
        self.specs.iter().position(|spec| spec.id.eq_ignore_ascii_case(id))
    }
}
