//! A game of any type, with its bots, its judge and what its last tick put out.

use std::any::Any;

use super::checksum::checksum;
use super::{Board, Bot, Cheats, Descriptor, Effects, Entity, Event, LevelEditor, Outbox, Outcome};
use super::{Campaign, Count, Judge, MedalProgress, RulesVersion};
use super::{
    Request, Saves, Seat, Sequels, Setup, Show, Soundscape, Stat, Status, TickInput, View,
};
use crate::collide::SpatialHash;
use crate::gfx::Color;
use crate::input::Input;
use crate::math::Vec2;
use crate::text::ParseError;
use crate::ui::Canvas;

type Constructor<From, Error> = fn(&'static Descriptor, &From) -> Result<Box<dyn AnyGame>, Error>;

/// Makes games of one type, and hides that type.
#[derive(Clone, Copy)]
pub(crate) struct Factory {
    pub(crate) start: Constructor<Setup, String>,
    /// Reads the text of a save.
    pub(crate) load: Constructor<str, ParseError>,
    /// The version of the rules that new runs are played by.
    pub(crate) rules: RulesVersion,
}

impl Factory {
    pub(crate) const fn of<G: Show, J: Judge<G>>() -> Self {
        Self { start: start::<G, J>, load: load::<G, J>, rules: G::RULES }
    }
}

fn start<G: Show, J: Judge<G>>(
    descriptor: &'static Descriptor,
    setup: &Setup,
) -> Result<Box<dyn AnyGame>, String> {
    Ok(Instance::<G, J>::boxed(descriptor, G::new(&setup.typed()?)?))
}

fn load<G: Show, J: Judge<G>>(
    descriptor: &'static Descriptor,
    text: &str,
) -> Result<Box<dyn AnyGame>, ParseError> {
    let load = G::CAPABILITIES.load.ok_or_else(|| ParseError::new("this game has no saves"))?;
    Ok(Instance::<G, J>::boxed(descriptor, load(text)?))
}

/// Declares [`AnyGame`] with these methods of `Game` and `Show`, which it passes straight on.
macro_rules! any_game {
    ($(fn $name:ident(&self $(, $arg:ident: $type:ty)*) $(-> $result:ty)?;)*) => {
        /// The methods of `Game` and `Show` that do not depend on the game's type.
        pub(crate) trait AnyGame: AnyInstance {
            $(fn $name(&self $(, $arg: $type)*) $(-> $result)?;)*
        }

        impl<G: Show, J: Judge<G>> AnyGame for Instance<G, J> {
            $(fn $name(&self $(, $arg: $type)*) $(-> $result)? {
                self.game.$name($($arg),*)
            })*
        }
    };
}

any_game! {
    fn ticks(&self) -> u64;
    fn seats(&self) -> Vec<Seat>;
    fn acting_director(&self) -> Option<usize>;
    fn outcome(&self) -> Option<Outcome>;
    fn status(&self) -> Status;
    fn score(&self) -> u64;
    fn stats(&self) -> Vec<Stat>;
    fn entities(&self) -> Vec<Entity>;
    fn board(&self) -> Option<Board>;
    fn broadphase(&self) -> &SpatialHash;
    fn draw(&self, canvas: &mut Canvas, view: &View);
    fn draw_beside_pause_menu(&self, canvas: &mut Canvas);
    fn art_set(&self) -> usize;
    fn soundscape(&self) -> Soundscape;
    fn ambience(&self, effects: &mut Effects);
    fn corner(&self) -> Vec2;
    fn ticker(&self) -> Option<String>;
    fn headline(&self) -> Option<(String, Color)>;
    fn counts(&self) -> Vec<Count>;
}

/// The part of [`AnyGame`] that needs more than the game's own methods. Only a `Run` ever has the
/// `&mut` that changing a game takes.
pub(crate) trait AnyInstance: Any + Send {
    fn descriptor(&self) -> &'static Descriptor;

    fn tick(&mut self, input: &TickInput);

    fn is_over(&self) -> bool;

    /// What the game's bot would do at this seat now.
    fn bot_input(&mut self, seat: usize) -> Input;

    /// The names of the last tick's events.
    fn events(&self) -> Vec<&'static str>;

    /// The seat that caused one of the last tick's events, by its index.
    fn event_seat(&self, event: usize) -> Option<usize>;

    /// What the last tick asked for.
    fn requests(&self) -> &[Request];

    /// Adds the particles and sounds of all the last tick's events.
    fn react(&self, effects: &mut Effects);

    /// Adds those of one event, by its index.
    fn react_to(&self, event: usize, effects: &mut Effects);

    fn medals(&self) -> &MedalProgress;

    fn checksum(&self) -> u64;

    /// A copy that goes on exactly as this one would.
    fn snapshot(&self) -> Box<dyn AnyGame>;

    /// Takes the state of one of its snapshots. The bots keep their memory.
    fn restore(&mut self, snapshot: &dyn AnyGame);

    fn is_thinking(&self) -> bool;

    fn think(&mut self);

    fn saves(&self) -> Option<&dyn Saves>;

    fn sequels(&self) -> Option<&dyn Sequels>;

    fn editor(&self) -> Option<&dyn LevelEditor>;

    fn cheats(&self) -> Option<&dyn Cheats>;

    fn campaign(&self) -> Option<&dyn Campaign>;
}

impl Clone for Box<dyn AnyGame> {
    fn clone(&self) -> Self {
        self.snapshot()
    }
}

#[derive(Clone)]
struct Instance<G: Show, J: Judge<G>> {
    descriptor: &'static Descriptor,
    game: G,
    /// One for each seat.
    bots: Vec<G::Bot>,
    out: Outbox<G::Event>,
    judge: J,
    medals: MedalProgress,
}

impl<G: Show, J: Judge<G>> Instance<G, J> {
    fn boxed(descriptor: &'static Descriptor, game: G) -> Box<dyn AnyGame> {
        let bots = vec![G::Bot::default(); game.seats().len()];
        Box::new(Self {
            descriptor,
            game,
            bots,
            out: Outbox::default(),
            judge: J::default(),
            medals: MedalProgress::default(),
        })
    }
}

impl<G: Show, J: Judge<G>> AnyInstance for Instance<G, J> {
    fn descriptor(&self) -> &'static Descriptor {
        self.descriptor
    }

    fn tick(&mut self, input: &TickInput) {
        self.out.clear();
        self.game.tick(input, &mut self.out);
        self.medals.update(&mut self.judge, &self.game, &self.out.events);
    }

    fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn bot_input(&mut self, seat: usize) -> Input {
        self.bots[seat].play(&self.game, seat)
    }

    fn events(&self) -> Vec<&'static str> {
        self.out.events.iter().map(Event::name).collect()
    }

    fn event_seat(&self, event: usize) -> Option<usize> {
        self.out.causes.iter().rfind(|(index, _)| *index == event).map(|&(_, seat)| seat)
    }

    fn requests(&self) -> &[Request] {
        &self.out.requests
    }

    fn react(&self, effects: &mut Effects) {
        for event in &self.out.events {
            self.game.react(event, effects);
        }
    }

    fn react_to(&self, event: usize, effects: &mut Effects) {
        self.game.react(&self.out.events[event], effects);
    }

    fn medals(&self) -> &MedalProgress {
        &self.medals
    }

    fn checksum(&self) -> u64 {
        checksum(&self.game)
    }

    fn snapshot(&self) -> Box<dyn AnyGame> {
        Box::new(self.clone())
    }

    fn restore(&mut self, snapshot: &dyn AnyGame) {
        let snapshot: &Self = (snapshot as &dyn Any).downcast_ref().expect("it is of this game");
        self.game = snapshot.game.clone();
        self.out = snapshot.out.clone();
        self.judge = snapshot.judge.clone();
        self.medals = snapshot.medals.clone();
    }

    fn is_thinking(&self) -> bool {
        (G::CAPABILITIES.is_thinking)(&self.game)
    }

    fn think(&mut self) {
        (G::CAPABILITIES.think)(&mut self.game);
    }

    fn saves(&self) -> Option<&dyn Saves> {
        G::CAPABILITIES.saves.map(|cast| cast(&self.game))
    }

    fn sequels(&self) -> Option<&dyn Sequels> {
        G::CAPABILITIES.sequels.map(|cast| cast(&self.game))
    }

    fn editor(&self) -> Option<&dyn LevelEditor> {
        G::CAPABILITIES.editor.map(|cast| cast(&self.game))
    }

    fn cheats(&self) -> Option<&dyn Cheats> {
        G::CAPABILITIES.cheats.map(|cast| cast(&self.game))
    }

    fn campaign(&self) -> Option<&dyn Campaign> {
        G::CAPABILITIES.campaign.map(|cast| cast(&self.game))
    }
}
