//! All that a new game is made from.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{OptionSpec, Options, StageRecord};

/// A level file that was read for a game.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct LevelFile {
    /// What messages call it.
    pub(crate) path: String,
    pub(crate) text: String,
}

/// Who a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Audience {
    /// A person at the keys, who may be shown a story first.
    Player,
    /// A script, a bot or a preview, which goes straight to play.
    Unattended,
    /// People on several machines, who go straight to play too.
    Network,
}

/// A version of a game's rules, counted from 1. A replay is played by those that it was made with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RulesVersion(pub(crate) NonZeroU32);

impl RulesVersion {
    pub(crate) const FIRST: Self = Self(NonZeroU32::MIN);
}

/// A seed, options and a level. The arcade holds the options as [`Options`], an origin as plain
/// values, and a game gets them as its own type.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Setup<O = Options> {
    pub(crate) seed: u64,
    pub(crate) options: O,
    /// The file at [`Options::level_path`], if there is one.
    pub(crate) level: Option<LevelFile>,
    /// What earlier games asked to have remembered. A player may have edited it.
    pub(crate) memory: BTreeMap<String, String>,
    /// What the player has done on the stages of the game's campaign.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) progress: Vec<StageRecord>,
    pub(crate) audience: Audience,
    /// What the round before hands to its sequel, in a form that the game chooses.
    pub(crate) carried: Option<String>,
    /// The rules to play by, if they are not the game's newest.
    pub(crate) earlier_rules: Option<RulesVersion>,
}

impl Setup {
    /// An unattended game with the default options.
    pub(crate) fn new(specs: &'static [OptionSpec], seed: u64) -> Self {
        Self {
            seed,
            options: Options::defaults(specs),
            level: None,
            memory: BTreeMap::new(),
            progress: Vec::new(),
            audience: Audience::Unattended,
            carried: None,
            earlier_rules: None,
        }
    }

    /// The same, with the options as a game's own type.
    pub(crate) fn typed<T: DeserializeOwned>(&self) -> Result<Setup<T>, String> {
        Ok(self.with_options(self.options.typed()?))
    }
}

impl<O> Setup<O> {
    pub(crate) fn with_options<T>(&self, options: T) -> Setup<T> {
        Setup {
            seed: self.seed,
            options,
            level: self.level.clone(),
            memory: self.memory.clone(),
            progress: self.progress.clone(),
            audience: self.audience,
            carried: self.carried.clone(),
            earlier_rules: self.earlier_rules,
        }
    }
}
