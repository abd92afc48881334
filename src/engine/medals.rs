//! Medals: what a game declares, and how a run earns them. They are judged outside the rules, so
//! that a new medal changes no run.

use super::{Game, Options};
use crate::assets::SheetId;

/// Something to achieve within one run.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Medal {
    /// Its name in state lines and players' files. It never changes.
    pub(crate) id: &'static str,
    /// Up to 20 letters.
    pub(crate) title: &'static str,
    /// What to do, in one short sentence.
    pub(crate) description: &'static str,
    /// The count that earns it.
    pub(crate) goal: u32,
    /// The values of the option `mode` with which it can be earned. With none, any will do.
    modes: &'static [&'static str],
}

impl Medal {
    /// A medal that is earned in one go.
    pub(crate) const fn new(
        id: &'static str,
        title: &'static str,
        description: &'static str,
    ) -> Self {
        Self { id, title, description, goal: 1, modes: &[] }
    }

    /// The same, earned by a count that the results screen can show on its way there.
    pub(crate) const fn with_goal(self, goal: u32) -> Self {
        Self { goal, ..self }
    }

    /// The same, for a medal that only these values of the option `mode` can earn.
    pub(crate) const fn in_modes(self, modes: &'static [&'static str]) -> Self {
        Self { modes, ..self }
    }

    /// Whether a game with these options can earn it.
    pub(crate) fn is_offered(&self, options: &Options) -> bool {
        self.modes.is_empty() || self.modes.contains(&options.get("mode"))
    }
}

/// A game's medals, and the figures that the trophy room adds up for it.
pub(crate) struct Medals {
    /// Easiest first.
    pub(crate) list: &'static [Medal],
    /// A 24×24 frame for each, in the same order.
    pub(crate) icons: SheetId,
    /// Up to three.
    pub(crate) totals: &'static [Total],
}

/// A count of one event over all of a player's runs.
pub(crate) struct Total {
    /// The event's name in state lines.
    pub(crate) event: &'static str,
    pub(crate) label: &'static str,
}

impl Medals {
    /// The sheet and the frame of a medal's icon.
    pub(crate) fn icon(&self, medal: &Medal) -> (SheetId, usize) {
        (self.icons, self.list.iter().position(|it| it.id == medal.id).unwrap_or(0))
    }
}

/// Watches a game for its medals. Its fields are its memory, which is no part of the game's state,
/// and which starts afresh in a loaded game.
pub(crate) trait Judge<G: Game>: Clone + Default + Send + 'static {
    /// Sees the game after each tick, with that tick's events.
    fn observe(&mut self, game: &G, events: &[G::Event], medals: &mut MedalProgress);
}

/// How near a run has come to each medal.
#[derive(Clone, Default)]
pub(crate) struct MedalProgress {
    /// The highest count of each medal that has one.
    counts: Vec<(&'static Medal, u32)>,
    just_earned: Vec<&'static Medal>,
}

impl MedalProgress {
    /// Lets `judge` see a tick.
    pub(crate) fn update<G: Game>(
        &mut self,
        judge: &mut impl Judge<G>,
        game: &G,
        events: &[G::Event],
    ) {
        self.just_earned.clear();
        judge.observe(game, events, self);
    }

    /// Notes a count towards a medal. Only the highest is kept, and the goal earns the medal, once.
    pub(crate) fn reach(&mut self, medal: &'static Medal, count: u32) {
        let count = count.min(medal.goal);
        if count <= self.count(medal) {
            return;
        }
        self.counts.retain(|(other, _)| other.id != medal.id);
        self.counts.push((medal, count));
        if count == medal.goal {
            self.just_earned.push(medal);
        }
    }

    pub(crate) fn earn_if(&mut self, medal: &'static Medal, condition: bool) {
        if condition {
            self.reach(medal, medal.goal);
        }
    }

    /// The highest count so far, up to the medal's goal.
    pub(crate) fn count(&self, medal: &Medal) -> u32 {
        self.counts.iter().find(|(other, _)| other.id == medal.id).map_or(0, |&(_, count)| count)
    }

    /// The medals that the last tick earned.
    pub(crate) fn just_earned(&self) -> &[&'static Medal] {
        &self.just_earned
    }
}

/// The judge of a game that has no medals.
impl<G: Game> Judge<G> for () {
    fn observe(&mut self, _: &G, _: &[G::Event], _: &mut MedalProgress) {}
}
