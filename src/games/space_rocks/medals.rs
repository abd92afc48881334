//! Space Rocks' medals, and their judge.

use super::SpaceRocks;
use super::event::Event;
use super::saucer::SaucerSize;
use super::shot::Side;
use super::space::{Body, room};
use super::tuning::SHIP_RADIUS;
use crate::assets::space_rocks as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total, seconds};

pub(super) const CLEAR_SKIES: Medal = Medal::new("clear-skies", "Clear Skies", "Clear a level.");
pub(super) const SMALL_TALK: Medal =
    Medal::new("small-talk", "Small Talk", "Shoot down a small saucer.");
pub(super) const ANCHORED: Medal =
    Medal::new("anchored", "Anchored", "Clear a level with no thrust, no jump and no ship lost.");
pub(super) const DEAD_EYE: Medal =
    Medal::new("dead-eye", "Dead Eye", "Hit 25 times in a row, without a miss.").with_goal(25);
pub(super) const NOT_A_SCRATCH: Medal =
    Medal::new("not-a-scratch", "Not a Scratch", "Clear four levels with one ship.").with_goal(4);
pub(super) const NOW_YOU_SEE_ME: Medal = Medal::new(
    "now-you-see-me",
    "Now You See Me",
    "With one ship, jump three times just before a hit.",
)
.with_goal(3);

pub(super) static MEDALS: Medals = Medals {
    list: &[CLEAR_SKIES, SMALL_TALK, ANCHORED, DEAD_EYE, NOT_A_SCRATCH, NOW_YOU_SEE_ME],
    icons: art::MEDALS,
    totals: &[
        Total { event: "rock_destroyed", label: "Rocks broken" },
        Total { event: "level_cleared", label: "Levels cleared" },
    ],
};

/// A jump is just before a hit if one would have come within this many ticks.
const LAST_MOMENT: u32 = seconds(0.4);

/// Counts towards the medals.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    /// Whether the ship has thrust, jumped or been lost since this level's rocks came.
    has_moved: bool,
    hits_in_a_row: u32,
    /// The player's shots that were flying after the last tick.
    shots_flying: usize,
    /// The ship's place and velocity after the last tick.
    ship_before: Option<Body>,
    /// What the ship in play has done.
    levels_cleared: u32,
    narrow_escapes: u32,
}

impl Judge<SpaceRocks> for MedalJudge {
    fn observe(&mut self, game: &SpaceRocks, events: &[Event], medals: &mut MedalProgress) {
        self.has_moved |= game.ship.is_some_and(|ship| ship.thrusting);
        self.count_hits(game, events);
        for event in events {
            self.on_event(game, event, medals);
        }
        self.ship_before = game.ship.map(|ship| ship.body);
        medals.reach(&DEAD_EYE, self.hits_in_a_row);
        medals.reach(&NOT_A_SCRATCH, self.levels_cleared);
        medals.reach(&NOW_YOU_SEE_ME, self.narrow_escapes);
    }
}

impl MedalJudge {
    fn on_event(&mut self, game: &SpaceRocks, event: &Event, medals: &mut MedalProgress) {
        match event {
            Event::SaucerDestroyed { size, points, .. } => {
                medals.earn_if(&SMALL_TALK, *size == SaucerSize::Small && points.is_some());
            }
            Event::Hyperspace { .. } => {
                let is_narrow = |body| room(&game.hazards(), body, LAST_MOMENT) < SHIP_RADIUS;
                self.narrow_escapes += u32::from(self.ship_before.is_some_and(is_narrow));
                self.has_moved = true;
            }
            Event::PlayerDestroyed { .. } => {
                self.levels_cleared = 0;
                self.narrow_escapes = 0;
                self.has_moved = true;
            }
            Event::LevelCleared => {
                self.levels_cleared += u32::from(game.ship.is_some());
                medals.earn_if(&CLEAR_SKIES, true);
                medals.earn_if(&ANCHORED, !self.has_moved);
            }
            Event::LevelStarted => self.has_moved = false,
            _ => {}
        }
    }

    /// A shot that has gone without scoring was a miss.
    fn count_hits(&mut self, game: &SpaceRocks, events: &[Event]) {
        let is_hit = |event: &&Event| {
            matches!(
                event,
                Event::RockDestroyed { points: Some(_), .. }
                    | Event::SaucerDestroyed { points: Some(_), .. }
            )
        };
        let hits = events.iter().filter(is_hit).count();
        let fired = events.iter().filter(|event| matches!(event, Event::Fire(_))).count();
        let flying = game.shots_of(Side::Player).count();
        if self.shots_flying + fired > flying + hits {
            self.hits_in_a_row = 0;
        }
        self.hits_in_a_row += hits as u32;
        self.shots_flying = flying;
    }
}
