//! The smallest game that needs all of network play: walkers on a line, who slow each other down.

use std::cell::Cell;

use serde::{Deserialize, Serialize};

use crate::assets::arcade;
use crate::collide::SpatialHash;
use crate::engine::{self, Board, Capabilities, Choice, Descriptor, DirectorSpec, Effects, Entity};
use crate::engine::{
    Factory, Game, Lan, OptionKind, OptionSpec, Outbox, Outcome, Picture, RoleSpec,
};
use crate::engine::{Scratch, Seat, Setup, Show, Soundscape, Stat, Thinking, TickInput, View};
use crate::gfx::Color;
use crate::input::{Action, Controller, Input, Point};
use crate::math::{Rng, Vec2, vec2};
use crate::ui::Canvas;

pub(super) const WALK: Input = Input::IDLE.with(FORWARD);
pub(super) const HOP: Input = Input::IDLE.with(UP);
const FORWARD: Action = Action::new(0);
const UP: Action = Action::new(1);
const TIME_LIMIT: u64 = 1500;

thread_local! {
    /// The tick that comes out wrong on the machine that is being stepped.
    pub(super) static GLITCH: Cell<Option<u64>> = const { Cell::new(None) };
}

/// A director holds the race up until they hop, and then the game thinks.
#[derive(Clone, Serialize)]
struct Race {
    ticks: u64,
    length: u32,
    /// Each walker's place and number of hops.
    walkers: Vec<(u32, u32)>,
    controllers: Vec<Controller>,
    is_held_up: bool,
    thoughts_left: u32,
    #[serde(skip)]
    hash: Scratch<SpatialHash>,
}

#[derive(Deserialize)]
struct Options {
    walkers: usize,
    level: Option<String>,
    starter: Option<String>,
}

impl engine::Event for &'static str {
    fn name(&self) -> &'static str {
        self
    }
}

impl Race {
    fn winner(&self) -> Option<usize> {
        self.walkers.iter().position(|&(place, _)| place >= self.length)
    }

    fn walk(&mut self, seat: usize, out: &mut Outbox<&'static str>) {
        let keys = self.controllers[seat];
        let place = self.walkers[seat].0;
        let is_crowded = self.walkers.iter().any(|other| (place + 1..place + 4).contains(&other.0));
        self.walkers[seat].0 += u32::from(keys.held(FORWARD)) * if is_crowded { 1 } else { 2 };
        if keys.pressed(UP) {
            self.walkers[seat].1 += 1;
            out.by_seat(seat, |out| out.emit("hop"));
        }
    }
}

impl Game for Race {
    type Options = Options;
    type Event = &'static str;
    type Bot = Walker;

    const CAPABILITIES: Capabilities<Self> = Capabilities::NONE.with_thinking();

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let built_in = if setup.options.level.as_deref() == Some("long") { "2000" } else { "600" };
        let (path, text) =
            setup.level.as_ref().map_or(("", built_in), |file| (&file.path, &file.text));
        let length = text.trim().parse().map_err(|_| format!("{path}, line 1: not a length"))?;
        let walkers = vec![(0, 0); setup.options.walkers];
        let is_held_up = setup.options.starter.as_deref() == Some("human");
        let controllers = vec![Controller::default(); walkers.len() + usize::from(is_held_up)];
        Ok(Self {
            ticks: 0,
            length,
            walkers,
            controllers,
            is_held_up,
            thoughts_left: 9,
            hash: Scratch::default(),
        })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Outbox<Self::Event>) {
        assert!(self.outcome().is_none() && !self.is_thinking());
        assert_eq!(input.seats.len(), self.controllers.len());
        self.ticks += 1;
        self.length += u32::from(GLITCH.get() == Some(self.ticks));
        for (seat, controller) in self.controllers.iter_mut().enumerate() {
            controller.update(input.seat(seat));
        }
        if !self.is_held_up {
            for seat in 0..self.walkers.len() {
                self.walk(seat, out);
            }
        } else if self.controllers[self.walkers.len()].pressed(UP) {
            (self.is_held_up, self.thoughts_left) = (false, 30);
        }
        out.events.extend(self.winner().map(|_| "win"));
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Option<Outcome> {
        let timed_out = (self.ticks >= TIME_LIMIT).then_some(Outcome::Lost);
        self.winner().map(Outcome::WonBy).or(timed_out)
    }

    fn score(&self) -> u64 {
        self.length.into()
    }

    fn stats(&self) -> Vec<Stat> {
        Vec::new()
    }

    /// A walker's place is its `x`, and its hops are its `y`.
    fn entities(&self) -> Vec<Entity> {
        let entity = |&(x, y)| Entity::new("walker", vec2(x as f32, y as f32), Vec2::ZERO);
        self.walkers.iter().map(entity).collect()
    }

    fn board(&self) -> Option<Board> {
        None
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.hash
    }

    fn seats(&self) -> Vec<Seat> {
        let mut seats = Seat::players(self.walkers.len());
        seats.resize(self.controllers.len(), Seat::DIRECTOR);
        seats
    }
}

impl Thinking for Race {
    fn is_thinking(&self) -> bool {
        self.thoughts_left > 0
    }

    fn think(&mut self) {
        self.thoughts_left -= 1;
    }
}

impl Show for Race {
    fn draw(&self, _: &mut Canvas, _: &View) {}

    fn react(&self, _: &Self::Event, _: &mut Effects) {}

    fn soundscape(&self) -> Soundscape {
        Soundscape::default()
    }
}

/// Walks and hops by fits and starts, which nobody can predict.
#[derive(Clone, Default)]
struct Walker;

impl engine::Bot<Race> for Walker {
    fn play(&mut self, race: &Race, seat: usize) -> Input {
        let mut rng = Rng::new(race.ticks / 4 * 8 + seat as u64);
        Input::IDLE.with_if(FORWARD, rng.chance(0.8)).with_if(UP, rng.chance(0.2))
    }
}

const fn choice(id: &'static str) -> Choice {
    Choice { id, label: id, help: "" }
}

const fn option(id: &'static str, default: &'static str, kind: OptionKind) -> OptionSpec {
    OptionSpec { id, label: id, help: "", default, kind }
}

const COLOURS: OptionKind = OptionKind::Choice(&[choice("red"), choice("green"), choice("blue")]);
const PICTURE: Picture = Picture { sheet: arcade::STAR, frames: 0..1 };

pub(super) static RACE: Descriptor = race("race");
pub(super) static OTHER_GAME: Descriptor = race("other");

/// The same game with two equal seats, and no director, level or look.
pub(super) static DUEL: Descriptor =
    Descriptor { options: &[TWO_WALKERS], lan: Some(&DUEL_LAN), ..race("duel") };

static DUEL_LAN: Lan = Lan {
    player: RoleSpec { title: "Walker", look_options: &[], portrait: |_| PICTURE },
    player_count: TWO_WALKERS,
    director: None,
    options: &[],
};

const WALKERS: OptionSpec = option("walkers", "1", OptionKind::Number { min: 1, max: 4, step: 1 });
const TWO_WALKERS: OptionSpec =
    option("walkers", "1", OptionKind::Number { min: 1, max: 2, step: 1 });
const STARTER: OptionSpec =
    option("starter", "ai", OptionKind::Choice(&[choice("ai"), choice("human")]));
const LEVEL: OptionSpec =
    option("level", "short", OptionKind::Level(&[choice("short"), choice("long")], &[]));
const PACE: OptionSpec =
    option("pace", "easy", OptionKind::Choice(&[choice("easy"), choice("hard")]));
const SHIRT: OptionSpec = option("shirt", "red", COLOURS);
const FLAG: OptionSpec = option("flag", "red", COLOURS);

static LAN: Lan = Lan {
    player: RoleSpec { title: "Walker", look_options: &[SHIRT; 4], portrait: |_| PICTURE },
    player_count: WALKERS,
    director: Some(DirectorSpec {
        role: RoleSpec { title: "Starter", look_options: &[FLAG], portrait: |_| PICTURE },
        option: STARTER,
        human: choice("human"),
        computer: choice("ai"),
        turns: None,
    }),
    options: &[PACE],
};

const fn race(id: &'static str) -> Descriptor {
    Descriptor {
        id,
        title: id,
        tagline: "",
        logo: arcade::LOGO,
        mascot: PICTURE,
        accent: Color::WHITE,
        front: crate::games::ALL[0].front,
        options: &[WALKERS, STARTER, LEVEL, PACE, SHIRT, FLAG],
        controls: &[],
        instructions: &[],
        boards: Vec::new,
        columns: &[],
        start_menu: &[],
        pause_menu: &[],
        pause_button: Point { x: 0, y: 0 },
        outro: 0,
        benchmarks: &[],
        lan: Some(&LAN),
        level_tools: None,
        medals: &engine::Medals { list: &[], icons: arcade::STAR, totals: &[] },
        daily: &[],
        factory: Factory::of::<Race, ()>(),
    }
}
