//! The ways to play on after a level of the week.

use serde::{Deserialize, Serialize};

use super::{CHOICES, LEVEL_COUNT, Scene, Week};
use crate::engine::{Game, Sequels, Setup, Status};
use crate::games::gods_plan::options::LEVEL;
use crate::games::gods_plan::phases::Phase;
use crate::games::gods_plan::thinking::Task;

/// An entry of the end screen. It is also what a game hands to the next, to say how that opens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Sequel {
    Retry,
    NextLevel,
    Ghost,
    GhostToCup,
    Map,
}

impl Sequel {
    fn label(self) -> &'static str {
        match self {
            Self::Retry => "Retry",
            Self::NextLevel => "Next level",
            Self::Ghost => "Watch the ghost",
            Self::GhostToCup => "Watch the way to the cup",
            Self::Map => "Map",
        }
    }

    fn to_text(self) -> String {
        serde_json::to_string(&self).expect("it is a plain name")
    }
}

impl Sequels for Week {
    fn sequels(&self) -> Vec<&'static str> {
        self.offered_sequels().into_iter().map(Sequel::label).collect()
    }

    fn suggested_sequel(&self) -> usize {
        let next = self.offered_sequels().iter().position(|&it| it == Sequel::NextLevel);
        next.filter(|_| self.has_won()).unwrap_or(0)
    }

    fn sequel(&self, index: usize, setup: &Setup, _seed: u64) -> Setup {
        let chosen = self.offered_sequels().get(index).copied().unwrap_or(Sequel::Retry);
        self.setup_for(if self.scene == Scene::Map { Sequel::Map } else { chosen }, setup)
    }

    fn without_search(&self, setup: &Setup) -> Option<Setup> {
        self.round.search_progress().map(|_| self.setup_for(Sequel::Retry, setup))
    }

    fn carried_to_another_level(&self) -> String {
        Sequel::Retry.to_text()
    }

    fn seat_changes(&self) -> usize {
        0
    }
}

impl Week {
    /// Opens as the game before has asked.
    pub(super) fn carry_on(&mut self, text: &str) -> Result<(), String> {
        let sequel = serde_json::from_str(text).map_err(|error| error.to_string())?;
        self.is_intro_due = false;
        match sequel {
            Sequel::Map => {}
            Sequel::NextLevel => self.enter_level(),
            Sequel::Retry => self.start_play(),
            Sequel::Ghost => self.start_ghost(Task::RoutingGhost),
            Sequel::GhostToCup => self.start_ghost(Task::RoutingToCup),
        }
        Ok(())
    }

    fn start_ghost(&mut self, task: Task) {
        self.start_play();
        self.round.begin(Phase::Thinking(task));
    }

    fn offered_sequels(&self) -> Vec<Sequel> {
        let is_finished = self.has_won() || self.progress.is_finished(self.stage);
        let has_cup = (self.has_won() && self.has_cup()) || self.progress.has_cup(self.stage);
        let offers = [
            (Sequel::Retry, true),
            (Sequel::NextLevel, is_finished && self.stage + 1 < LEVEL_COUNT),
            (Sequel::Ghost, !is_finished && self.round.status() == Status::Lost),
            (Sequel::GhostToCup, is_finished && !has_cup),
            (Sequel::Map, true),
        ];
        offers.into_iter().filter_map(|(sequel, offered)| offered.then_some(sequel)).collect()
    }

    fn setup_for(&self, sequel: Sequel, setup: &Setup) -> Setup {
        let mut next = Setup { carried: Some(sequel.to_text()), ..setup.clone() };
        let stage = self.stage + usize::from(sequel == Sequel::NextLevel);
        next.options.set(LEVEL.id, CHOICES[stage].id).expect("it is a level of the week");
        next
    }
}
