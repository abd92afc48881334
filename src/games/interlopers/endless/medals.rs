//! Judges the endless mode's medals.

use super::{Endless, Event};
use crate::engine::{Judge, MedalProgress};
use crate::games::interlopers::event::Impact;
use crate::games::interlopers::medals::*;

/// What the medals need to remember of a run.
#[derive(Clone, Default)]
pub(in crate::games::interlopers) struct MedalJudge {
    rammed: u32,
    was_hurt: bool,
    /// The shots that have left the field, and the hits since the last of them.
    misses: u32,
    streak: u32,
}

impl Judge<Endless> for MedalJudge {
    fn observe(&mut self, game: &Endless, events: &[Event], medals: &mut MedalProgress) {
        let misses = game.tally.shots_fired - game.tally.shots_hit - game.shots.len() as u32;
        if misses > self.misses {
            self.misses = misses;
            self.streak = 0;
        }
        for event in events {
            self.note(event);
        }
        // A kill's event comes straight after that of its shot, or of the ramming.
        let shot_a_dragon = events.windows(2).any(|pair| {
            matches!(pair, [Event::Hit(Impact::Fatal, _), Event::EnemyDestroyed(kill)] if kill.figure.is_dragon())
        });
        medals.earn_if(&DRAGON_SLAYER, shot_a_dragon);
        medals.reach(&MARKSMAN, self.streak);
        if game.ship.is_alive() {
            medals.reach(&BATTERING_RAM, self.rammed);
        }
        self.count_waves(game, medals);
    }
}

impl MedalJudge {
    fn note(&mut self, event: &Event) {
        match event {
            Event::Hit(..) => self.streak += 1,
            Event::PlayerHit(_) => self.was_hurt = true,
            Event::Rammed { .. } => {
                self.rammed += 1;
                self.was_hurt = true;
            }
            _ => {}
        }
    }

    /// Only waves that were flown count, so a later start is no short cut.
    fn count_waves(&self, game: &Endless, medals: &mut MedalProgress) {
        let waves = game.wave() - game.first_wave + 1;
        medals.reach(&LAST_LINE, waves);
        if game.tally.shots_fired == 0 {
            medals.reach(&PACIFIST, waves);
        }
        if !self.was_hurt {
            medals.reach(&UNSCRATCHED, waves);
        }
    }
}
