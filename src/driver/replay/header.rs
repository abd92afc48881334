//! The TOML at the top of a replay's file, in types of its own.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::driver::origin::{Origin, Start};
use crate::driver::run::Practice;
use crate::engine::{
    Audience, Command, LevelFile, OptionValues, RulesVersion, Setup, StageRecord, Status,
};
use crate::store::Date;

/// What a replay says of itself.
#[derive(Serialize, Deserialize)]
pub(super) struct Header {
    pub(super) format: u32,
    pub(super) game: String,
    pub(super) rules: RulesVersion,
    pub(super) name: String,
    pub(super) date: Date,
    pub(super) result: Status,
    pub(super) score: u64,
    pub(super) ticks: u64,
    pub(super) practice: Option<Practice>,
    pub(super) digests: Vec<Digest>,
    pub(super) origin: StoredOrigin,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) commands: Vec<TimedCommand>,
}

/// A digest, which is written as 16 hexadecimal digits.
pub(super) struct Digest(pub(super) u64);

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!("{:016x}", self.0))
    }
}

impl<'de> Deserialize<'de> for Digest {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let digits = String::deserialize(deserializer)?;
        let number = u64::from_str_radix(&digits, 16);
        number.map(Self).map_err(|_| de::Error::custom("a digest must be 16 hexadecimal digits"))
    }
}

/// Input that no script can say, with the number of ticks before it.
#[derive(Serialize, Deserialize)]
pub(super) struct TimedCommand {
    pub(super) after: u64,
    pub(super) command: Command,
}

/// How the run began: from a save, or else from all the rest.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct StoredOrigin {
    /// In quotes, since TOML's integers are signed.
    seed: Option<String>,
    daily: Option<Date>,
    audience: Option<Audience>,
    carried: Option<Lines>,
    save: Option<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    options: OptionValues,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    memory: BTreeMap<String, String>,
    level_path: Option<String>,
    level: Option<Lines>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    progress: Vec<StageRecord>,
}

/// A text as a list of its lines, since a blank line that e-mail adds would be a row of a map.
#[derive(Serialize, Deserialize)]
struct Lines(Vec<String>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.split('\n').map(str::to_owned).collect())
    }

    fn into_text(self) -> String {
        self.0.join("\n")
    }
}

impl StoredOrigin {
    pub(super) fn of(origin: &Origin) -> Self {
        match origin.start.clone() {
            Start::Save(text) => Self { save: Some(text), ..Self::default() },
            Start::New(Setup {
                seed, options, level, memory, progress, audience, carried, ..
            }) => Self {
                seed: Some(seed.to_string()),
                daily: origin.daily,
                audience: Some(audience),
                carried: carried.as_deref().map(Lines::of),
                save: None,
                options,
                memory,
                level: level.as_ref().map(|file| Lines::of(&file.text)),
                level_path: level.map(|file| file.path),
                progress,
            },
        }
    }

    pub(super) fn into_origin(mut self, game: &str, rules: RulesVersion) -> Result<Origin, String> {
        let daily = self.daily;
        let start = match self.save.take() {
            Some(text) => Start::Save(text),
            None => Start::New(self.into_setup()?),
        };
        Ok(Origin { game: game.to_owned(), rules, start, daily })
    }

    fn into_setup(self) -> Result<Setup<OptionValues>, String> {
        let seed = self.seed.and_then(|seed| seed.trim().parse().ok());
        let path = self.level_path.unwrap_or_default();
        Ok(Setup {
            seed: seed.ok_or("its origin needs a `save`, or a whole number as `seed`")?,
            options: self.options,
            level: self.level.map(|lines| LevelFile { path, text: lines.into_text() }),
            memory: self.memory,
            progress: self.progress,
            audience: self.audience.unwrap_or(Audience::Unattended),
            carried: self.carried.map(Lines::into_text),
            earlier_rules: None,
        })
    }
}
