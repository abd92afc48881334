//! What the tests of every game's rules share.

use std::ops::Range;

use crate::engine::{
    Bot, Descriptor, Event, Game, Judge, Medal, MedalProgress, Outbox, Setup, TickInput, Value,
};
use crate::input::Input;

/// The seeds of a bot check: all `full` of them under `tests/run --full`, or else the first three.
pub(crate) fn seeds(full: u64) -> Range<u64> {
    0..if std::env::var_os("BLITCADE_FULL").is_some() { full } else { full.min(3) }
}

/// An unattended setup with these options.
pub(crate) fn setup(game: &Descriptor, seed: u64, options: &[(&str, &str)]) -> Setup {
    let mut setup = Setup::new(game.options, seed);
    for (id, value) in options {
        setup.options.set(id, value).unwrap();
    }
    setup
}

/// A game under test, with the names of all its events so far.
#[derive(Clone)]
pub(crate) struct Trial<G: Game, J = ()> {
    pub(crate) setup: Setup,
    pub(crate) game: G,
    pub(crate) events: Vec<&'static str>,
    /// What the last tick put out.
    pub(crate) out: Outbox<G::Event>,
    judge: J,
    pub(crate) medals: MedalProgress,
}

impl<G: Game, J: Judge<G>> Trial<G, J> {
    pub(crate) fn new(setup: &Setup) -> Self {
        let game = G::new(&setup.typed().unwrap()).unwrap();
        let mut trial = Self {
            setup: setup.clone(),
            game,
            events: vec![],
            out: Outbox::default(),
            judge: J::default(),
            medals: MedalProgress::default(),
        };
        trial.finish_thinking();
        trial
    }

    /// One tick, with one input for each seat.
    pub(crate) fn tick(&mut self, inputs: &[Input]) {
        self.step(&TickInput::new(inputs));
    }

    pub(crate) fn step(&mut self, input: &TickInput) {
        self.out = Outbox::default();
        self.game.tick(input, &mut self.out);
        self.medals.update(&mut self.judge, &self.game, &self.out.events);
        self.events.extend(self.out.events.iter().map(Event::name));
        self.finish_thinking();
    }

    /// Holds the first seat's input for some ticks, or until the game ends.
    pub(crate) fn hold(&mut self, input: Input, ticks: u32) {
        self.play(ticks, |_, seat| if seat == 0 { input } else { Input::IDLE });
    }

    /// Lets the bot play every seat for some ticks, or until the game ends.
    pub(crate) fn play_bot(&mut self, ticks: u32) {
        let mut bots = vec![G::Bot::default(); self.game.seats().len()];
        self.play(ticks, |game, seat| bots[seat].play(game, seat));
    }

    /// Plays each seat by `player` for some ticks, or until the game ends.
    pub(crate) fn play(&mut self, ticks: u32, mut player: impl FnMut(&G, usize) -> Input) {
        for _ in 0..ticks {
            if self.game.outcome().is_some() {
                return;
            }
            let seats = 0..self.game.seats().len();
            self.tick(&seats.map(|seat| player(&self.game, seat)).collect::<Vec<_>>());
        }
    }

    /// Whether it has earned a medal.
    pub(crate) fn has(&self, medal: &Medal) -> bool {
        self.medals.count(medal) == medal.goal
    }

    /// How often an event has happened.
    pub(crate) fn count(&self, event: &str) -> usize {
        self.events.iter().filter(|&&name| name == event).count()
    }

    /// A stat, as a state line gives it.
    pub(crate) fn value(&self, name: &str) -> Value {
        let stat = self.game.stats().into_iter().find(|stat| stat.0 == name);
        stat.unwrap_or_else(|| panic!("there is no stat {name}")).1
    }

    /// A stat that is a count.
    pub(crate) fn number(&self, name: &str) -> u32 {
        self.value(name).to_string().parse().unwrap()
    }

    /// How many entities of a kind there are.
    pub(crate) fn kinds(&self, kind: &str) -> usize {
        self.game.entities().iter().filter(|entity| entity.kind == kind).count()
    }

    fn finish_thinking(&mut self) {
        while (G::CAPABILITIES.is_thinking)(&self.game) {
            (G::CAPABILITIES.think)(&mut self.game);
        }
    }
}
