//! The digests in replays. They are stored for good, so what goes into them must never change.

use crate::engine::AnyGame;
use crate::text::fingerprint;

/// The steps that one digest covers: ten seconds.
pub(super) const STRETCH_STEPS: u64 = 600;

/// The score, and what is where. It leaves out stats, events and the entities' order, so that a game
/// stays free to add to its state lines and to lay out its state anew.
pub(super) fn of_state(game: &dyn AnyGame) -> u64 {
    let mut digest = game.score();
    for entity in game.entities() {
        // Adding zero makes a negative zero positive.
        let [x, y] = [entity.x, entity.y].map(|number| (number + 0.0).to_le_bytes());
        digest = digest.wrapping_add(fingerprint(&[entity.kind.as_bytes(), &x, &y].concat()));
    }
    digest
}
