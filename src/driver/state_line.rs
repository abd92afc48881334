//! State lines: a game's state as one line of JSON, for scripts and bots in any language.

use serde::{Serialize, Serializer};

use super::Stage;
use crate::engine::{Entity, Stat, Status};

#[derive(Serialize)]
struct Line {
    game: &'static str,
    tick: u64,
    status: Status,
    score: u64,
    #[serde(serialize_with = "as_object")]
    stats: Vec<Stat>,
    entities: Vec<Entity>,
    events: Vec<&'static str>,
    checksum: String,
}

/// The state line of a game as its last tick left it, without a line break.
pub(crate) fn state_line(Stage { descriptor, game, .. }: &Stage) -> String {
    let line = Line {
        game: descriptor.id,
        tick: game.ticks(),
        status: game.status(),
        score: game.score(),
        stats: game.stats(),
        entities: game.entities(),
        events: game.events(),
        checksum: format!("{:016x}", game.checksum()),
    };
    serde_json::to_string(&line).expect("every key is a string")
}

fn as_object<S: Serializer>(stats: &[Stat], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(stats.iter().copied())
}
