//! A game's daily challenge: a seed and a twist that follow from the date alone.

use crate::engine::{Choice, Descriptor, Setup};
use crate::math::Rng;
use crate::store::Date;

/// One day's challenge of one game.
#[derive(Clone, Copy)]
pub(crate) struct Challenge {
    pub(crate) game: &'static Descriptor,
    /// In UTC, so that the whole world has it at the same time.
    pub(crate) date: Date,
}

impl Challenge {
    /// The twists take turns, so no two days in a row have the same one.
    pub(crate) fn twist(self) -> &'static Choice {
        let twists = self.game.daily.first().map_or(&[][..], |spec| spec.choices());
        let turn = self.date.day_number().checked_rem_euclid(twists.len() as i64);
        turn.map_or(&Choice::NO_TWIST, |turn| &twists[turn as usize])
    }

    /// It takes nothing from the player's settings.
    pub(crate) fn setup(self) -> Setup {
        let mut setup = self.setup_without_twist();
        if let Some(spec) = self.game.daily.first() {
            setup.options.set(spec.id, self.twist().id).expect("a test starts every challenge");
        }
        setup
    }

    /// The ordinary game that it is a variant of.
    pub(crate) fn setup_without_twist(self) -> Setup {
        let mut setup = Setup::new(self.game.options, self.date.day_number() as u64);
        let mut rng = Rng::new(setup.seed);
        for spec in self.game.daily.iter().skip(1) {
            let value = rng.pick(spec.choices()).map_or(spec.default, |choice| choice.id);
            setup.options.set(spec.id, value).expect("a test starts every challenge");
        }
        setup
    }
}
