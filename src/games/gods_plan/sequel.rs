//! The ways to play on after a round.

use super::GodsPlan;
use super::level::base;
use super::phases::Phase;
use super::settings::{God, Settings};
use super::thought::Thought;
use crate::engine::{Game, Status};

/// An entry of the end screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sequel {
    Retry,
    Ghost,
    NextLevel,
    NewTraps,
    EditTraps,
    SwapRoles,
}

impl Sequel {
    pub(super) fn label(self) -> &'static str {
        match self {
            Self::Retry => "Retry",
            Self::Ghost => "Watch the ghost",
            Self::NextLevel => "Next level",
            Self::NewTraps => "New traps",
            Self::EditTraps => "Change the traps",
            Self::SwapRoles => "Swap roles",
        }
    }
}

impl GodsPlan {
    /// The sequels that make sense now. The first is always a retry.
    pub(super) fn ways_on(&self) -> Vec<Sequel> {
        let Settings { god, base, runners, .. } = self.settings;
        let computer_schemes = god == God::Computer && !self.plan.level().planned;
        let offers = [
            (Sequel::Retry, true),
            (Sequel::Ghost, self.status() == Status::Lost && self.setback.is_none()),
            (Sequel::NextLevel, base.is_some_and(|index| index + 1 < base::CHOICES.len())),
            (Sequel::NewTraps, computer_schemes || god.is_human()),
            (Sequel::EditTraps, god.is_human()),
            (Sequel::SwapRoles, god.is_human() || (computer_schemes && runners == 1)),
        ];
        offers.into_iter().filter_map(|(sequel, offered)| offered.then_some(sequel)).collect()
    }

    pub(super) fn go_on(&self, sequel: Sequel, seed: u64) -> Self {
        let (settings, bare) = (self.settings, || self.plan.with_pieces(Vec::new()));
        match sequel {
            Sequel::Retry => self.again(match self.phase {
                Phase::Racing | Phase::Ghost { .. } => Phase::Racing,
                _ => Phase::first(settings.god),
            }),
            Sequel::Ghost if self.proof.is_some() => self.again(Phase::Ghost { lingered: 0 }),
            Sequel::Ghost => self.again(Phase::Thinking(Thought::Haunting)),
            Sequel::NextLevel => {
                let next = settings.base.map_or(0, |index| index + 1);
                Self::on_level(Settings { base: Some(next), ..settings }, base::level(next), seed)
            }
            Sequel::NewTraps => Self::round(settings, bare(), seed),
            Sequel::EditTraps => self.again(Phase::Editing),
            Sequel::SwapRoles => Self::round(swapped(settings), bare(), seed),
        }
    }

    /// A round with the same traps and cheats.
    fn again(&self, phase: Phase) -> Self {
        let mut next = Self::round(self.settings, self.plan.clone(), self.seed);
        (next.proof, next.setback) = (self.proof.clone(), self.setback.clone());
        next.cheats = self.cheats;
        next.begin(phase);
        next
    }
}

/// A lone player swaps with the computer; several take turns at being God.
fn swapped(settings: Settings) -> Settings {
    match settings.god {
        God::Computer => Settings { god: God::HumanAgainstComputer, ..settings },
        God::HumanAgainstComputer => Settings { god: God::Computer, ..settings },
        God::Human | God::Nobody => Settings { swaps: settings.swaps + 1, ..settings },
    }
}
