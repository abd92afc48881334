//! The network game that the arcade is in.

use crate::driver::Scene;
use crate::engine::seconds;
use crate::net::{Online, Room};

/// How long the end of a round stays on screen, in ticks.
const RESULT_TICKS: u32 = seconds(3.0);
/// How long the latest lines of chat stay over a round, in ticks.
const READING_TICKS: u32 = seconds(6.0);

/// How the player came to a network game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum JoinedFrom {
    Menu,
    CommandLine,
}

/// A network game, and what its screens share.
pub(super) struct NetGame {
    pub(super) online: Online,
    pub(super) joined_from: JoinedFrom,
    /// Where others can join, if this machine hosts and that is known.
    pub(super) address: Option<String>,
    /// The line of chat that is being typed.
    pub(super) draft: Option<String>,
    pub(super) recent_lines: RecentLines,
    pub(super) is_leaving: bool,
    /// The number of the round that is on screen. With none, the lobby is.
    pub(super) showing: Option<u32>,
}

impl NetGame {
    pub(super) fn new(online: Online, joined_from: JoinedFrom) -> Self {
        Self {
            online,
            joined_from,
            address: None,
            draft: None,
            recent_lines: RecentLines::default(),
            is_leaving: false,
            showing: None,
        }
    }

    pub(super) fn room(&self) -> &Room {
        self.online.room()
    }

    /// The round, until its end has been on screen for long enough.
    pub(super) fn scene(&self) -> Option<Scene<'_>> {
        self.online.scene().filter(|scene| scene.stage.since_end < RESULT_TICKS)
    }

    /// Whether `--ticks` has been met: they are spent, or the round ended first.
    pub(super) fn is_out_of_ticks(&self) -> bool {
        let record = &self.online.record;
        record.is_spent() || record.last_tick.is_some() && record.is_over()
    }

    /// Whether it may be left now. The host stays until the others have a round's last tick.
    pub(super) fn may_leave(&mut self) -> bool {
        let is_in_round = self.scene().is_some_and(|scene| !scene.game.is_over());
        is_in_round && self.is_leaving || self.online.peer.wind_down()
    }
}

/// Counts the lines of chat that are new enough to be shown over a round.
#[derive(Default)]
pub(super) struct RecentLines {
    /// One for each line.
    ticks_left: Vec<u32>,
}

impl RecentLines {
    pub(super) fn tick(&mut self, new_lines: usize) {
        for ticks in &mut self.ticks_left {
            *ticks -= 1;
        }
        self.ticks_left.retain(|&ticks| ticks > 0);
        self.ticks_left.resize(self.count() + new_lines, READING_TICKS);
    }

    pub(super) fn count(&self) -> usize {
        self.ticks_left.len()
    }
}
