//! A game's state as programs see it: a typed value, or a line of JSON for any language.

use serde::{Serialize, Serializer};

use crate::engine::{AnyGame, Entity, Stat, Status, Value};

/// What a game tells of itself after a tick. Each game's page in the manual lists its names.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct State {
    /// The game's id.
    pub game: &'static str,
    /// How many ticks it has had. There are 60 in a second.
    pub tick: u64,
    /// Whether it goes on.
    pub status: Status,
    /// The points so far.
    pub score: u64,
    /// Its figures, each with its name.
    #[serde(serialize_with = "as_object")]
    pub stats: Vec<(&'static str, Value)>,
    /// All that can hit or be hit now.
    pub entities: Vec<Entity>,
    /// What happened in the last tick, once for each time that it happened.
    pub events: Vec<&'static str>,
    /// The ids of the medals that the last tick earned. A run earns each once.
    #[serde(skip)]
    pub medals: Vec<&'static str>,
}

impl State {
    pub(super) fn of(game: &dyn AnyGame) -> Self {
        Self {
            game: game.descriptor().id,
            tick: game.ticks(),
            status: game.status(),
            score: game.score(),
            stats: game.stats(),
            entities: game.entities(),
            events: game.events(),
            medals: game.medals().just_earned().iter().map(|medal| medal.id).collect(),
        }
    }

    /// The figure with this name, if the game has one.
    pub fn stat(&self, name: &str) -> Option<Value> {
        self.stats.iter().find(|(id, _)| *id == name).map(|&(_, value)| value)
    }
}

#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    state: State,
    checksum: String,
    /// It comes last, since the pinned digests of play end before the checksum.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    medals: Vec<&'static str>,
}

/// The state line of a game as its last tick left it, without a line break.
pub(crate) fn state_line(game: &dyn AnyGame) -> String {
    let state = State::of(game);
    let checksum = format!("{:016x}", game.checksum());
    let line = Line { medals: state.medals.clone(), state, checksum };
    serde_json::to_string(&line).expect("every key is a string")
}

fn as_object<S: Serializer>(stats: &[Stat], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(stats.iter().copied())
}
