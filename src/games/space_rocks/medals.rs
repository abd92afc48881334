//! Space Rocks' medals, and their judge.

use super::SpaceRocks;
use super::event::{BossEvent, EnemyEvent, Event, RunEvent, ShipEvent};
use super::gun::Upgrade;
use super::rock::Material;
use super::saucer::SaucerSize;
use super::shot::Source;
use super::space::{Body, room};
use super::tuning::SHIP_RADIUS;
use crate::assets::space_rocks as art;
use crate::engine::{Judge, Medal, MedalProgress, Medals, Total, seconds};

/// The modes that have levels.
const LEVELLED: &[&str] = &["classic", "deluxe"];
const DELUXE: &[&str] = &["deluxe"];

pub(super) const CLEAR_SKIES: Medal =
    Medal::new("clear-skies", "Clear Skies", "Clear a level.").in_modes(LEVELLED);
pub(super) const SMALL_TALK: Medal =
    Medal::new("small-talk", "Small Talk", "Shoot down a small saucer.").in_modes(LEVELLED);
pub(super) const ICEBREAKER: Medal =
    Medal::new("icebreaker", "Icebreaker", "Destroy a mothership.").in_modes(DELUXE);
pub(super) const ANCHORED: Medal =
    Medal::new("anchored", "Anchored", "Clear a level with no thrust, no jump and no ship lost.")
        .in_modes(LEVELLED);
pub(super) const DEAD_EYE: Medal =
    Medal::new("dead-eye", "Dead Eye", "Hit 25 times in a row, without a miss.").with_goal(25);
pub(super) const CHAIN_REACTION: Medal =
    Medal::new("chain-reaction", "Chain Reaction", "Break 30 rocks in one chain.").with_goal(30);
pub(super) const FULLY_LOADED: Medal =
    Medal::new("fully-loaded", "Fully Loaded", "Carry all five canisters on one ship.")
        .with_goal(Upgrade::ALL.len() as u32)
        .in_modes(&["deluxe", "duel"]);
pub(super) const WRECKING_BALL: Medal =
    Medal::new("wrecking-ball", "Wrecking Ball", "Crush 15 rocks with steel that you have pushed.")
        .with_goal(15)
        .in_modes(&["deluxe", "duel"]);
pub(super) const NOT_A_SCRATCH: Medal =
    Medal::new("not-a-scratch", "Not a Scratch", "Clear four levels with one ship.")
        .with_goal(4)
        .in_modes(LEVELLED);
pub(super) const NOW_YOU_SEE_ME: Medal = Medal::new(
    "now-you-see-me",
    "Now You See Me",
    "With one ship, jump three times just before a hit.",
)
.with_goal(3)
.in_modes(&["classic"]);
pub(super) const CLEAN_SWEEP: Medal =
    Medal::new("clean-sweep", "Clean Sweep", "Win a duel without losing a ship.")
        .in_modes(&["duel"]);
pub(super) const HOMECOMING: Medal =
    Medal::new("homecoming", "Homecoming", "Reach the ending of Deluxe.").in_modes(DELUXE);

pub(super) static MEDALS: Medals = Medals {
    list: &[
        CLEAR_SKIES,
        SMALL_TALK,
        ICEBREAKER,
        ANCHORED,
        DEAD_EYE,
        CHAIN_REACTION,
        FULLY_LOADED,
        WRECKING_BALL,
        NOT_A_SCRATCH,
        NOW_YOU_SEE_ME,
        CLEAN_SWEEP,
        HOMECOMING,
    ],
    icons: art::MEDALS,
    totals: &[
        Total { event: "rock_destroyed", label: "Rocks broken" },
        Total { event: "level_cleared", label: "Levels cleared" },
        Total { event: "boss_destroyed", label: "Motherships" },
    ],
};

/// A jump is just before a hit if one would have come within this many ticks.
const LAST_MOMENT: u32 = seconds(0.4);

/// Counts towards the medals. Two players in `deluxe` count as one.
#[derive(Clone, Default)]
pub(super) struct MedalJudge {
    /// Whether a ship has thrust, jumped or been lost since this level's rocks came.
    has_moved: bool,
    misses: u32,
    /// The run's hits at the time of its last miss.
    hits_before_streak: u32,
    /// The first ship's place and velocity after the last tick.
    ship_before: Option<Body>,
    /// What has been done since a ship was last lost.
    levels_cleared: u32,
    narrow_escapes: u32,
    /// Whether each seat has lost a ship.
    has_died: [bool; 4],
}

impl Judge<SpaceRocks> for MedalJudge {
    fn observe(&mut self, game: &SpaceRocks, events: &[Event], medals: &mut MedalProgress) {
        for (_, ship) in game.ships().filter(|&(seat, _)| seat < game.options.players) {
            self.has_moved |= ship.thrusting;
            medals.reach(&FULLY_LOADED, ship.upgrades.iter().count() as u32);
        }
        for event in events {
            self.on_event(game, *event, medals);
        }
        self.ship_before = game.ship(0).map(|ship| ship.body);
        medals.reach(&DEAD_EYE, self.hits_in_a_row(game));
        medals.reach(&CHAIN_REACTION, game.tally.chain.best);
        medals.reach(&WRECKING_BALL, game.tally.rocks[Material::Steel as usize]);
        medals.reach(&NOT_A_SCRATCH, self.levels_cleared);
        medals.reach(&NOW_YOU_SEE_ME, self.narrow_escapes);
    }
}

impl MedalJudge {
    fn on_event(&mut self, game: &SpaceRocks, event: Event, medals: &mut MedalProgress) {
        match event {
            Event::Enemy(EnemyEvent::SaucerDestroyed { size, points }, _) => {
                medals.earn_if(&SMALL_TALK, size == SaucerSize::Small && points.is_some());
            }
            Event::Ship(ShipEvent::Hyperspace { .. }, _) => {
                let is_narrow = |body| room(&game.hazards(), body, LAST_MOMENT) < SHIP_RADIUS;
                self.narrow_escapes += u32::from(self.ship_before.is_some_and(is_narrow));
                self.has_moved = true;
            }
            Event::Ship(ShipEvent::Destroyed { seat, .. }, _) => {
                self.levels_cleared = 0;
                self.narrow_escapes = 0;
                self.has_moved = true;
                self.has_died[seat] = true;
            }
            Event::Boss(BossEvent::Destroyed { .. }, _) => medals.earn_if(&ICEBREAKER, true),
            Event::Run(event) => self.on_run_event(game, event, medals),
            _ => {}
        }
    }

    fn on_run_event(&mut self, game: &SpaceRocks, event: RunEvent, medals: &mut MedalProgress) {
        match event {
            RunEvent::LevelCleared => {
                self.levels_cleared += u32::from(game.ships().next().is_some());
                medals.earn_if(&CLEAR_SKIES, true);
                medals.earn_if(&ANCHORED, !self.has_moved);
            }
            RunEvent::LevelStarted => self.has_moved = false,
            RunEvent::Win => {
                medals.earn_if(&HOMECOMING, game.has_won);
                medals
                    .earn_if(&CLEAN_SWEEP, game.winner().is_some_and(|seat| !self.has_died[seat]));
            }
            _ => {}
        }
    }

    /// A shot that has gone without a hit was a miss.
    fn hits_in_a_row(&mut self, game: &SpaceRocks) -> u32 {
        let is_counted =
            |source| matches!(source, Source::Gun(seat) if seat < game.options.players);
        let flying = game.world.shots.iter().filter(|shot| is_counted(shot.source)).count() as u32;
        let misses = game.tally.aim.fired.saturating_sub(game.tally.aim.hit + flying);
        if misses > self.misses {
            self.misses = misses;
            self.hits_before_streak = game.tally.aim.hit;
        }
        game.tally.aim.hit - self.hits_before_streak
    }
}
