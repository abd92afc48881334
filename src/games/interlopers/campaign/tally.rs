//! The score, the chain of kills, and the run's figures.

use serde::Serialize;

use super::tuning::{CHAIN_TICKS, KILLS_PER_MULTIPLE, MOST_MULTIPLE};
use crate::engine::Chain;

/// What the players have achieved together.
#[derive(Clone, Default, Serialize)]
pub(super) struct Tally {
    pub(super) score: u64,
    pub(super) kills: u32,
    pub(super) shots_fired: u32,
    /// Shots that have struck anything, however often.
    pub(super) shots_hit: u32,
    pub(super) shot_powerups: u32,
    pub(super) graze: u32,
    /// Patterns that have paid their bonus.
    pub(super) bonuses: u32,
    /// Hearts lost in this stage.
    pub(super) stage_hits: u32,
    pub(super) chain: Chain<CHAIN_TICKS>,
}

impl Tally {
    pub(super) fn add(&mut self, points: u32) {
        self.score += u64::from(points);
    }

    /// Counts a kill that is worth `points` outside a chain, and returns what it has scored.
    pub(super) fn add_kill(&mut self, points: u32) -> u32 {
        self.kills += 1;
        if points > 0 {
            self.chain.extend();
        }
        let points = points * self.multiple();
        self.add(points);
        points
    }

    /// What the chain multiplies kills by.
    pub(super) fn multiple(&self) -> u32 {
        (1 + self.chain.kills / KILLS_PER_MULTIPLE).min(MOST_MULTIPLE)
    }
}
