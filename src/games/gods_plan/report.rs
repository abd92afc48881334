//! What a round tells of itself: its score, its stats and its entities.

use super::Round;
use super::course::{DeathCause, hit_box};
use super::level::{Piece, Trap};
use super::phases::Phase;
use super::terrain::Terrain;
use super::tuning::{ARRIVAL_POINTS, POINTS_A_SECOND};
use crate::collide::Aabb;
use crate::engine::{Entity, Game, Stat, TICKS_PER_SECOND};

/// What arriving with this many ticks to spare is worth, before the difficulty multiplies it.
pub(super) fn arrival_points(ticks_left: u32) -> u64 {
    ARRIVAL_POINTS + u64::from(ticks_left) * POINTS_A_SECOND / u64::from(TICKS_PER_SECOND)
}

impl Round {
    /// What arriving now is worth.
    pub(super) fn points(&self) -> u64 {
        let ticks_left = self.race.ticks_left(self.plan.course());
        arrival_points(ticks_left) * self.settings.difficulty.score_multiplier()
    }

    /// `winner` counts seats from 1, and is 0 until there is one, or if the computer wins.
    pub(super) fn stat_list(&self) -> Vec<Stat> {
        let winners = self.outcome().map(|outcome| outcome.winners(&self.seats()));
        let winner = winners.unwrap_or_default().pop();
        let phase = match self.phase {
            Phase::Thinking(_) | Phase::Editing => "placing",
            Phase::Trying { .. } => "trying",
            Phase::Ghost { .. } => "ghost",
            Phase::Intro(_) => "story",
            Phase::Countdown { .. } => "countdown",
            Phase::Racing => "running",
        };
        vec![
            ("time_left", self.race.seconds_left(self.plan.course()).into()),
            ("traps", (self.plan.pieces().len() as u32).into()),
            ("winner", winner.map_or(0, |seat| seat as u32 + 1).into()),
            ("phase", phase.into()),
        ]
    }

    /// A `lightning` is its cloud, and while it strikes there is a `bolt` too.
    pub(super) fn hit_boxes(&self) -> Vec<Entity> {
        let course = self.plan.course();
        let entity = |kind, area: Aabb| Entity::new(kind, area.centre(), area.size());
        let runners = self.race.runners.iter().filter(|runner| runner.is_alive());
        let fixed = course.level.traps().filter(|&piece| self.is_in_its_cell(piece));
        let dangers = self.race.timed_dangers(course).into_iter();
        let platforms = course.movers.iter().filter(|mover| !mover.is_saw());
        runners
            .map(|runner| entity("runner", runner.hit_box()))
            .chain(fixed.map(|piece| entity(piece.trap.name(), hit_box(piece))))
            .chain(platforms.map(|it| entity(it.piece.trap.name(), it.hit_box(self.race.clock))))
            .chain(dangers.map(|(cause, area)| entity(danger_kind(cause), area)))
            .chain([entity("house", course.level.door.bounds())])
            .collect()
    }

    /// Whether a piece neither moves nor has gone.
    pub(super) fn is_in_its_cell(&self, Piece { trap, cell }: Piece) -> bool {
        let race = &self.race;
        let terrain =
            Terrain { course: self.plan.course(), cracks: &race.cracks, clock: race.clock };
        match trap {
            Trap::Mine => !race.spent_mines.contains(&cell),
            Trap::Coffee => !race.cups.contains(&cell),
            Trap::Crumbling => terrain.is_solid(cell),
            Trap::Saw | Trap::Platform => false,
            _ => true,
        }
    }
}

/// The kind in state lines of a moving thing that kills in this way.
fn danger_kind(cause: DeathCause) -> &'static str {
    match cause {
        DeathCause::Bullet => "bullet",
        DeathCause::Saw => "saw",
        DeathCause::Caught => "god",
        DeathCause::Halo => "halo",
        DeathCause::Fist => "fist",
        _ => "bolt",
    }
}
