//! How a run began.

use crate::engine::{AnyGame, Descriptor, OptionValues, Options, RulesVersion, Setup};
use crate::store::Date;

/// All that is needed to make a run's game again as it was before its first step.
#[derive(Clone)]
pub(crate) struct Origin {
    /// The game's id.
    pub(super) game: String,
    pub(super) rules: RulesVersion,
    pub(super) start: Start,
    /// The day whose challenge it is, if it is one.
    pub(super) daily: Option<Date>,
}

/// What a game was made from.
#[derive(Clone)]
pub(super) enum Start {
    New(Setup<OptionValues>),
    /// The text of a save.
    Save(String),
}

impl Origin {
    pub(super) fn of_setup(game: &Descriptor, setup: &Setup) -> Self {
        let start = Start::New(setup.with_options(setup.options.values()));
        Self { game: game.id.to_owned(), rules: game.rules(), start, daily: None }
    }

    pub(super) fn of_save(game: &Descriptor, text: String) -> Self {
        Self {
            game: game.id.to_owned(),
            rules: game.rules(),
            start: Start::Save(text),
            daily: None,
        }
    }

    /// Makes the game that `descriptor` describes, or says why it cannot be made from this.
    pub(super) fn make_game(
        &self,
        descriptor: &'static Descriptor,
    ) -> Result<Box<dyn AnyGame>, String> {
        match &self.start {
            Start::New(setup) => {
                let earlier_rules = Some(self.rules).filter(|&it| it < descriptor.rules());
                let setup = Setup { earlier_rules, ..checked(setup, descriptor)? };
                (descriptor.factory.start)(descriptor, &setup)
            }
            Start::Save(text) => {
                (descriptor.factory.load)(descriptor, text).map_err(|error| error.to_string())
            }
        }
    }

    /// The setup of a run that was not loaded.
    pub(super) fn setup(&self, descriptor: &Descriptor) -> Option<Setup> {
        match &self.start {
            Start::New(setup) => checked(setup, descriptor).ok(),
            Start::Save(_) => None,
        }
    }
}

fn checked(setup: &Setup<OptionValues>, game: &Descriptor) -> Result<Setup, String> {
    Ok(setup.with_options(Options::checked(game.options, &setup.options)?))
}
