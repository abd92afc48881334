//! What a round tells of itself: its score, its stats and its entities.

use super::GodsPlan;
use super::course::{Doom, hit_box};
use super::level::Trap;
use super::phases::Phase;
use super::tuning::{ARRIVAL_POINTS, POINTS_A_SECOND};
use crate::collide::Aabb;
use crate::engine::{Entity, Game, Stat, TICKS_PER_SECOND};

impl GodsPlan {
    /// What arriving now is worth.
    pub(super) fn points(&self) -> u64 {
        let ticks_left = u64::from(self.race.ticks_left(self.plan.course()));
        let bonus = ticks_left * POINTS_A_SECOND / u64::from(TICKS_PER_SECOND);
        (ARRIVAL_POINTS + bonus) * self.settings.difficulty.score_multiplier()
    }

    /// `winner` counts seats from 1, and is 0 until there is one, or if the computer wins.
    pub(super) fn figures(&self) -> Vec<Stat> {
        let winners = self.outcome().map(|outcome| outcome.winners(&self.seats()));
        let winner = winners.unwrap_or_default().pop();
        let phase = match self.phase {
            Phase::Thinking(_) | Phase::Editing => "placing",
            Phase::Trying { .. } => "trying",
            Phase::Ghost { .. } => "ghost",
            Phase::Intro(_) => "story",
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
        let (run, level) = (&self.race, self.plan.level());
        let entity = |kind, area: Aabb| Entity::new(kind, area.centre(), area.size());
        let runners = run.runners.iter().filter(|runner| runner.is_alive());
        let traps =
            level.traps().filter(|it| it.trap != Trap::Mine || !run.spent_mines.contains(&it.cell));
        let shots = run.timed_dangers(self.plan.course()).into_iter();
        let kind = |doom| if doom == Doom::Bullet { "bullet" } else { "bolt" };
        runners
            .map(|runner| entity("runner", runner.hit_box()))
            .chain(traps.map(|piece| entity(piece.trap.name(), hit_box(piece))))
            .chain(shots.map(|(doom, area)| entity(kind(doom), area)))
            .chain([entity("house", level.door.bounds())])
            .collect()
    }
}
