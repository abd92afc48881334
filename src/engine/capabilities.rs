//! What some games offer beside their rules: saves, sequels, an editor, cheats and long thinking.

use super::{Campaign, Setup};
use crate::text::ParseError;

/// A game that can be written to a file and read back.
pub(crate) trait Saves {
    fn save(&self) -> String;

    /// A few words on where the game stands, such as `Day 5`, for a list of saves.
    fn summary(&self) -> String;

    /// Whether there is anything to continue, if the player stops now.
    fn has_progress(&self) -> bool;

    fn load(text: &str) -> Result<Self, ParseError>
    where
        Self: Sized;
}

/// A game whose rounds follow on from each other. Each method takes this round's own setup.
pub(crate) trait Sequels {
    /// The labels of the ways to play on that the end screen offers. The first is a retry, which
    /// restarting asks for at any time.
    fn sequels(&self) -> Vec<&'static str>;

    /// The index of the one that the end screen opens on.
    fn suggested_sequel(&self) -> usize {
        0
    }

    /// The setup of the sequel at `index`. One that needs new luck takes `seed`.
    fn sequel(&self, index: usize, setup: &Setup, seed: u64) -> Setup;

    /// The setup that goes on without the search, while the game is [`Thinking`] of something that
    /// the player may cancel.
    fn without_search(&self, _setup: &Setup) -> Option<Setup> {
        None
    }

    /// What [`Setup::carried`] holds when another level is opened in this round's place.
    fn carried_to_another_level(&self) -> String;

    /// How often everybody has moved to the seat before theirs, and the first seat's to the last.
    fn seat_changes(&self) -> usize;
}

/// A game in which levels are made.
pub(crate) trait LevelEditor {
    /// Whether the editor is open, under its toolbar.
    fn is_editing(&self) -> bool;

    /// The level as it stands, as the text of a file.
    fn level_text(&self, name: &str) -> String;

    fn draft(&self) -> LevelDraft;

    /// Whether it is a maker of whole levels, whose drafts are never dropped to make room, and which
    /// has an undo of its own in place of rewind.
    fn is_maker(&self) -> bool {
        false
    }
}

/// A level that is being made, with all that is needed to go on with it.
pub(crate) struct LevelDraft {
    /// The text of a level file.
    pub(crate) text: String,
    /// A few words for a list of drafts.
    pub(crate) summary: String,
    /// The options, by id, that open the editor as it is now.
    pub(crate) options: Vec<(&'static str, String)>,
}

/// A game with cheat codes. A code takes effect when it comes to `tick` as a command.
pub(crate) trait Cheats {
    /// What to tell the player of a code, if the game knows it.
    fn describe_cheat(&self, code: &str) -> Option<&'static str>;
}

/// A game with jobs that are too long for a tick, and that it does between ticks.
pub(crate) trait Thinking {
    /// Whether it must [`think`](Self::think) before its next tick.
    fn is_thinking(&self) -> bool;

    /// Does a few milliseconds' worth of the job, counted in steps and never in time. The window is
    /// drawn between calls.
    fn think(&mut self);
}

type Load<G> = fn(&str) -> Result<G, ParseError>;

/// Which of these traits the game `G` implements, as in `Capabilities::NONE.with_saves()`.
pub(crate) struct Capabilities<G> {
    pub(super) saves: Option<fn(&G) -> &dyn Saves>,
    pub(super) load: Option<Load<G>>,
    pub(super) sequels: Option<fn(&G) -> &dyn Sequels>,
    pub(super) editor: Option<fn(&G) -> &dyn LevelEditor>,
    pub(super) cheats: Option<fn(&G) -> &dyn Cheats>,
    pub(super) campaign: Option<fn(&G) -> &dyn Campaign>,
    pub(crate) is_thinking: fn(&G) -> bool,
    pub(crate) think: fn(&mut G),
}

impl<G> Capabilities<G> {
    pub(crate) const NONE: Self = Self {
        saves: None,
        load: None,
        sequels: None,
        editor: None,
        cheats: None,
        campaign: None,
        is_thinking: |_| false,
        think: |_| {},
    };
}

impl<G: Saves> Capabilities<G> {
    pub(crate) const fn with_saves(self) -> Self {
        Self { saves: Some(|game| game), load: Some(G::load), ..self }
    }
}

impl<G: Sequels> Capabilities<G> {
    pub(crate) const fn with_sequels(self) -> Self {
        Self { sequels: Some(|game| game), ..self }
    }
}

impl<G: LevelEditor> Capabilities<G> {
    pub(crate) const fn with_editor(self) -> Self {
        Self { editor: Some(|game| game), ..self }
    }
}

impl<G: Cheats> Capabilities<G> {
    pub(crate) const fn with_cheats(self) -> Self {
        Self { cheats: Some(|game| game), ..self }
    }
}

impl<G: Campaign> Capabilities<G> {
    pub(crate) const fn with_campaign(self) -> Self {
        Self { campaign: Some(|game| game), ..self }
    }
}

impl<G: Thinking> Capabilities<G> {
    pub(crate) const fn with_thinking(self) -> Self {
        Self { is_thinking: G::is_thinking, think: G::think, ..self }
    }
}
