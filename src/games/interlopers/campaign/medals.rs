//! Judges the campaign's medals.

use super::Campaign;
use super::content::STAGES;
use crate::engine::{Judge, MedalProgress};
use crate::games::interlopers::Event;
use crate::games::interlopers::medals::*;
use crate::games::interlopers::options::Difficulty;

/// What the medals need to remember of a run.
#[derive(Clone, Default)]
pub(in crate::games::interlopers) struct MedalJudge {
    /// Grazes since the last hit or bomb.
    grazes: u32,
}

impl Judge<Campaign> for MedalJudge {
    fn observe(&mut self, game: &Campaign, events: &[Event], medals: &mut MedalProgress) {
        for event in events {
            match *event {
                Event::Graze(_) => self.grazes += 1,
                Event::PlayerHit(_) | Event::Rammed { .. } => self.grazes = 0,
                Event::Bomb { bullets, .. } => {
                    self.grazes = 0;
                    medals.reach(&ALCHEMIST, bullets);
                }
                Event::BossDestroyed { .. } => {
                    medals.earn_if(&SAFE_HARBOUR, game.progress.stage == 0);
                    medals.earn_if(&DAYBREAK, game.progress.stage + 1 == STAGES.len());
                }
                _ => {}
            }
        }
        medals.reach(&CLOSE_SHAVE, self.grazes);
        medals.reach(&CHAIN_REACTION, game.tally.chain.best);
        if game.difficulty > Difficulty::Easy {
            medals.reach(&PATTERN_MASTER, game.tally.bonuses);
        }
    }
}
