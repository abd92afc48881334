//! The ways to play on after a round.

use serde::{Deserialize, Serialize};

use super::Round;
use super::cheats::Abilities;
use super::level::{Piece, base};
use super::options::LEVEL;
use super::phases::Phase;
use super::route::Route;
use super::settings::{God, Settings};
use super::thinking::{FailedRoute, Task};
use crate::engine::{Game, Sequels, Setup, Status};

/// An entry of the end screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Sequel {
    Retry,
    Ghost,
    NextLevel,
    NewTraps,
    EditTraps,
    SwapRoles,
}

impl Sequel {
    fn label(self) -> &'static str {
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

/// What a round hands to the next, through its setup.
#[derive(Serialize, Deserialize)]
struct Carried {
    god: God,
    swaps: usize,
    /// God's pieces. With none given, the level keeps its own.
    pieces: Option<Vec<Piece>>,
    proof: Option<Route>,
    failed_route: Option<FailedRoute>,
    has_searched: bool,
    cheats: Abilities,
    opening: Opening,
}

/// The phase in which a sequel opens.
#[derive(Serialize, Deserialize)]
enum Opening {
    AsNew,
    Editor,
    Ghost,
    Race,
}

impl Carried {
    /// A lone player swaps with the computer; several take turns at being God.
    fn with_roles_swapped(self) -> Self {
        match self.god {
            God::Computer => Self { god: God::HumanAgainstComputer, ..self },
            God::HumanAgainstComputer => Self { god: God::Computer, ..self },
            God::Human | God::Nobody => Self { swaps: self.swaps + 1, ..self },
        }
    }

    fn to_text(&self) -> String {
        serde_json::to_string(self).expect("every key is a string")
    }
}

impl Sequels for Round {
    fn sequels(&self) -> Vec<&'static str> {
        self.offered_sequels().into_iter().map(Sequel::label).collect()
    }

    fn sequel(&self, index: usize, setup: &Setup, seed: u64) -> Setup {
        let sequel = self.offered_sequels().get(index).copied().unwrap_or(Sequel::Retry);
        let mut next = Setup { carried: Some(self.carried_to(sequel).to_text()), ..setup.clone() };
        if matches!(sequel, Sequel::NextLevel | Sequel::NewTraps | Sequel::SwapRoles) {
            next.seed = seed;
        }
        if let (Sequel::NextLevel, Some(index)) = (sequel, self.settings.base) {
            next.options.set(LEVEL.id, base::CHOICES[index + 1].id).expect("it is a base level");
        }
        next
    }

    /// A human God goes back to the editor. Otherwise the level is run as it stands, and if the
    /// computer had yet to lay its traps, that is practice.
    fn without_search(&self, setup: &Setup) -> Option<Setup> {
        self.search_progress()?;
        let race = Carried { has_searched: true, ..self.same_traps(Opening::Race) };
        let carried = match self.phase {
            Phase::Thinking(Task::Proving) => self.same_traps(Opening::Editor),
            Phase::Thinking(Task::PlacingTraps) => Carried { god: God::Nobody, ..race },
            _ => race,
        };
        Some(Setup { carried: Some(carried.to_text()), ..setup.clone() })
    }

    fn carried_to_another_level(&self) -> String {
        self.roles_only().to_text()
    }

    fn seat_changes(&self) -> usize {
        self.settings.swaps
    }
}

impl Round {
    /// Takes over what the round before has handed on.
    pub(super) fn carry_on(&mut self, text: &str) -> Result<(), String> {
        let carried: Carried = serde_json::from_str(text).map_err(|error| error.to_string())?;
        let settings = Settings { god: carried.god, swaps: carried.swaps, ..self.settings };
        let plan = carried.pieces.map_or(self.plan.clone(), |it| self.plan.with_pieces(it));
        *self = Self::with_plan(settings, plan, self.seed);
        self.proof = carried.proof;
        self.failed_route = carried.failed_route;
        self.cheats = carried.cheats;
        self.has_searched = carried.has_searched;
        match carried.opening {
            Opening::AsNew => self.begin(Phase::first(&settings)),
            Opening::Editor => self.begin(Phase::Editing),
            Opening::Ghost if self.proof.is_some() => self.begin(Phase::Ghost { lingered: 0 }),
            Opening::Ghost => self.begin(Phase::Thinking(Task::RoutingGhost)),
            Opening::Race => self.start_race(),
        }
        Ok(())
    }

    /// The sequels that make sense now. The first is always a retry.
    fn offered_sequels(&self) -> Vec<Sequel> {
        let Settings { god, base, runners, .. } = self.settings;
        let computer_places = god == God::Computer && !self.plan.level().planned;
        let offers = [
            (Sequel::Retry, true),
            (Sequel::Ghost, self.status() == Status::Lost && self.failed_route.is_none()),
            (Sequel::NextLevel, base.is_some_and(|index| index + 1 < base::CHOICES.len())),
            (Sequel::NewTraps, computer_places || god.is_human()),
            (Sequel::EditTraps, god.is_human()),
            (Sequel::SwapRoles, god.is_human() || (computer_places && runners == 1)),
        ];
        offers.into_iter().filter_map(|(sequel, offered)| offered.then_some(sequel)).collect()
    }

    fn carried_to(&self, sequel: Sequel) -> Carried {
        let has_raced = matches!(
            self.phase,
            Phase::Countdown { .. }
                | Phase::Racing
                | Phase::Ghost { .. }
                | Phase::Thinking(Task::RoutingBots)
        );
        let without_traps = Carried { pieces: Some(Vec::new()), ..self.roles_only() };
        match sequel {
            Sequel::Retry if has_raced => self.same_traps(Opening::Race),
            Sequel::Retry => self.same_traps(Opening::AsNew),
            Sequel::Ghost => self.same_traps(Opening::Ghost),
            Sequel::EditTraps => self.same_traps(Opening::Editor),
            Sequel::NextLevel => self.roles_only(),
            Sequel::NewTraps => without_traps,
            Sequel::SwapRoles => without_traps.with_roles_swapped(),
        }
    }

    fn roles_only(&self) -> Carried {
        Carried {
            god: self.settings.god,
            swaps: self.settings.swaps,
            pieces: None,
            proof: None,
            failed_route: None,
            has_searched: false,
            cheats: Abilities::default(),
            opening: Opening::AsNew,
        }
    }

    /// The same traps and cheats, and what is known of the way through them.
    fn same_traps(&self, opening: Opening) -> Carried {
        Carried {
            pieces: Some(self.plan.pieces().to_vec()),
            proof: self.proof.clone(),
            failed_route: self.failed_route.clone(),
            has_searched: self.has_searched,
            cheats: self.cheats,
            opening,
            ..self.roles_only()
        }
    }
}
