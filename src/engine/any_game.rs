//! A game of any type, with its bots and what its last tick put out.

use std::any::Any;

use super::checksum::checksum;
use super::{Bot, Effects, Entity, Event, Outbox, Request, Setup, Show, Soundscape, Stat};
use super::{Status, View};
use crate::collide::SpatialHash;
use crate::gfx::Color;
use crate::input::{Input, KeySet};
use crate::math::Vec2;
use crate::text::ParseError;
use crate::ui::Canvas;

/// Starts a game of type `G`.
pub(crate) fn start<G: Show>(setup: &Setup) -> Result<Box<dyn AnyGame>, String> {
    G::new(setup).map(Held::boxed)
}

/// Reads a game of type `G` from the text of a save.
pub(crate) fn restore<G: Show>(text: &str) -> Result<Box<dyn AnyGame>, ParseError> {
    G::load(text).map(Held::boxed)
}

/// Declares [`AnyGame`] with these methods of `Game` and `Show`, which it passes straight on.
macro_rules! any_game {
    ($(fn $name:ident(&self $(, $arg:ident: $type:ty)*) $(-> $result:ty)?;)*) => {
        /// The methods of `Game` and `Show` that do not depend on the game's type.
        pub(crate) trait AnyGame: Driven {
            $(fn $name(&self $(, $arg: $type)*) $(-> $result)?;)*
        }

        impl<G: Show> AnyGame for Held<G> {
            $(fn $name(&self $(, $arg: $type)*) $(-> $result)? {
                self.game.$name($($arg),*)
            })*
        }
    };
}

any_game! {
    fn ticks(&self) -> u64;
    fn status(&self) -> Status;
    fn score(&self) -> u64;
    fn stats(&self) -> Vec<Stat>;
    fn entities(&self) -> Vec<Entity>;
    fn board(&self) -> Option<String>;
    fn broadphase(&self) -> &SpatialHash;
    fn seats(&self) -> Vec<KeySet>;
    fn is_thinking(&self) -> bool;
    fn sequels(&self) -> Vec<&'static str>;
    fn save(&self) -> Option<String>;
    fn level_text(&self, name: &str) -> Option<String>;
    fn is_editing(&self) -> bool;
    fn draw(&self, canvas: &mut Canvas, view: &View);
    fn soundscape(&self) -> Soundscape;
    fn ambience(&self, effects: &mut Effects);
    fn corner(&self) -> Vec2;
    fn ticker(&self) -> Option<String>;
    fn headline(&self) -> Option<(String, Color)>;
}

/// The part of [`AnyGame`] that changes a game, or that hides its types.
pub(crate) trait Driven: Any + Send {
    /// Advances by one tick, with one input for each seat.
    fn tick(&mut self, inputs: &[Input]);

    fn think(&mut self);

    fn enter_code(&mut self, code: &str) -> Option<&'static str>;

    /// What the game's bot would do at this seat now.
    fn bot_input(&mut self, seat: usize) -> Input;

    /// The names of the last tick's events.
    fn events(&self) -> Vec<&'static str>;

    /// What the last tick asked for.
    fn requests(&self) -> &[Request];

    /// Adds the particles and sounds of the last tick.
    fn react(&self, effects: &mut Effects);

    /// Adds the particles and sounds of one of the last tick's events, by its index.
    fn react_to(&self, event: usize, effects: &mut Effects);

    /// The seat whose own doing that event was.
    fn event_seat(&self, event: usize) -> Option<usize>;

    /// Takes the state of another game of the same type. The bots keep their memory.
    fn go_back_to(&mut self, other: &dyn AnyGame);

    fn checksum(&self) -> u64;

    fn sequel(&self, index: usize, seed: u64) -> Option<Box<dyn AnyGame>>;

    fn successor(&self, setup: &Setup) -> Result<Box<dyn AnyGame>, String>;

    /// A copy that goes on exactly as this one would.
    fn snapshot(&self) -> Box<dyn AnyGame>;
}

#[derive(Clone)]
struct Held<G: Show> {
    game: G,
    bots: Vec<G::Bot>,
    out: Outbox<G::Event>,
}

impl<G: Show> Held<G> {
    fn boxed(game: G) -> Box<dyn AnyGame> {
        Box::new(Self { game, bots: Vec::new(), out: Outbox::default() })
    }
}

impl<G: Show> Driven for Held<G> {
    fn tick(&mut self, inputs: &[Input]) {
        self.out.events.clear();
        self.out.requests.clear();
        self.out.doers.clear();
        self.game.tick(inputs, &mut self.out);
    }

    fn think(&mut self) {
        self.game.think();
    }

    fn enter_code(&mut self, code: &str) -> Option<&'static str> {
        self.game.enter_code(code)
    }

    fn bot_input(&mut self, seat: usize) -> Input {
        self.bots.resize_with(self.bots.len().max(seat + 1), Default::default);
        self.bots[seat].play(&self.game, seat)
    }

    fn events(&self) -> Vec<&'static str> {
        self.out.events.iter().map(Event::name).collect()
    }

    fn requests(&self) -> &[Request] {
        &self.out.requests
    }

    fn react(&self, effects: &mut Effects) {
        self.out.events.iter().for_each(|event| self.game.react(event, effects));
        self.game.ambience(effects);
    }

    fn react_to(&self, event: usize, effects: &mut Effects) {
        self.game.react(&self.out.events[event], effects);
    }

    fn event_seat(&self, event: usize) -> Option<usize> {
        self.out.doers.iter().rfind(|(done, _)| *done == event).map(|&(_, seat)| seat)
    }

    fn go_back_to(&mut self, other: &dyn AnyGame) {
        if let Some(other) = (other as &dyn Any).downcast_ref::<Self>() {
            (self.game, self.out) = (other.game.clone(), other.out.clone());
        }
    }

    fn checksum(&self) -> u64 {
        checksum(&self.game)
    }

    fn sequel(&self, index: usize, seed: u64) -> Option<Box<dyn AnyGame>> {
        self.game.sequel(index, seed).map(Self::boxed)
    }

    fn successor(&self, setup: &Setup) -> Result<Box<dyn AnyGame>, String> {
        self.game.successor(setup).map(Self::boxed)
    }

    fn snapshot(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }
}
