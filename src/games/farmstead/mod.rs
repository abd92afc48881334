//! Farmstead: a farmer holds off the undead with a blade and with plants that grow into towers.
//!
//! A [`World`] is one map with all that lives on it. The game holds the farm's, and a second one
//! while the tutorial is open, which is how the farm is left exactly as it was.

mod behaviour;
mod blasts;
mod boss_fight;
mod bosses;
mod bot;
mod chicken;
mod controls;
mod crops;
mod crowd;
mod damage;
mod days;
mod descriptor;
mod draw;
mod enemy;
mod event;
mod farmer;
mod feedback;
mod front;
mod gear;
mod horde;
mod instructions;
mod layout;
mod map;
mod market;
mod medals;
mod missiles;
mod paths;
mod plants;
mod raiders;
mod report;
mod reward;
mod save;
mod season;
mod sowing;
mod species;
mod squad;
mod tales;
#[cfg(test)]
mod tests;
mod tools;
mod towers;
mod tuning;
mod tutorial;
mod twist;
mod weapon;
mod world;

use serde::{Serialize, Serializer};

pub(super) use descriptor::DESCRIPTOR;

use self::controls::{ATTACK_AHEAD, CONFIRM, LOAD, SAVE, TUTORIAL, WITHOUT_POINTER};
use self::descriptor::{Options, StartingMode};
use self::event::{Event, Out};
use self::tuning::{CONFIRM_REPEAT, LOAD_HOLD};
use self::twist::Twist;
use self::world::{Mode, World};
use crate::collide::SpatialHash;
use crate::engine::{
    Board, Capabilities, Entity, Game, Outcome, Request, SaveSlot, Saves, Setup, Stat, TickInput,
};
use crate::input::{Controller, Input};
use crate::text::ParseError;

/// The whole game.
#[derive(Clone, Serialize)]
pub(crate) struct Farmstead {
    ticks: u64,
    player: PlayerInput,
    /// Whether it started after day 1, or with a twist.
    practice: bool,
    farm: World,
    /// While this is open, the farm stands still.
    tutorial: Option<World>,
}

/// The player's input, with what is worked out from it over several ticks.
#[derive(Clone, Default, Serialize)]
struct PlayerInput {
    #[serde(serialize_with = "serialize_held")]
    controller: Controller,
    /// For how many ticks these two have been held.
    confirm_held: u32,
    load_held: u32,
    /// Whether the pointer was used more lately than the keys that stand in for it.
    pointing: bool,
}

fn serialize_held<S: Serializer>(controller: &Controller, to: S) -> Result<S::Ok, S::Error> {
    controls::held_input(controller).serialize(to)
}

impl PlayerInput {
    fn update(&mut self, input: Input) {
        self.controller.update(input);
        let count =
            |held: u32, action| if input.holds(action) { held.saturating_add(1) } else { 0 };
        self.confirm_held = count(self.confirm_held, CONFIRM);
        self.load_held = count(self.load_held, LOAD);
        let by_keys = WITHOUT_POINTER.into_iter().any(|action| input.holds(action));
        self.pointing = (self.pointing || input.pointer.is_some()) && !by_keys;
    }

    /// Whether `confirm` was pressed, or has been held long enough to count again. A gamepad's
    /// bottom button swings too, and holding it to swing takes no reward.
    fn confirms(&self) -> bool {
        let repeats = !self.controller.held(ATTACK_AHEAD);
        self.confirm_held == 1 || repeats && self.confirm_held % CONFIRM_REPEAT == 1
    }
}

impl Farmstead {
    /// The world that is being played.
    fn world(&self) -> &World {
        self.tutorial.as_ref().unwrap_or(&self.farm)
    }

    fn play_or_switch_worlds(&mut self, out: &mut Out) {
        if self.player.controller.pressed(TUTORIAL) {
            let character = self.farm.farmer.character;
            self.tutorial = self.tutorial.is_none().then(|| World::tutorial(character));
            out.emit(Event::Switched);
        } else {
            self.tutorial.as_mut().unwrap_or(&mut self.farm).tick(&self.player, out);
        }
    }

    fn ask_for_saves(&self, out: &mut Out) {
        if self.player.controller.pressed(SAVE) && self.outcome().is_none() {
            out.requests.push(Request::Save(SaveSlot::Manual));
        }
        if self.player.load_held == LOAD_HOLD {
            out.requests.push(Request::Load(SaveSlot::Manual));
        }
    }
}

impl Game for Farmstead {
    type Options = Options;
    type Event = Event;
    type Bot = bot::FarmBot;

    const CAPABILITIES: Capabilities<Self> = Capabilities::NONE.with_saves();

    fn new(setup: &Setup<Options>) -> Result<Self, String> {
        let Options { mode, day, horde, twist, farmer, .. } = setup.options;
        let mut farm = match mode {
            StartingMode::Horde => World::horde(horde, setup.seed),
            StartingMode::Survival | StartingMode::Tutorial => {
                World::survival(day.max(twist.first_day()), setup)
            }
        };
        farm.farmer.character = farmer;
        let tutorial = (mode == StartingMode::Tutorial).then(|| World::tutorial(farmer));
        let practice = day > 1 || twist != Twist::None;
        Ok(Self { ticks: 0, player: PlayerInput::default(), practice, farm, tutorial })
    }

    fn tick(&mut self, input: &TickInput, out: &mut Out) {
        self.ticks += 1;
        self.player.update(input.seat(0));
        self.play_or_switch_worlds(out);
        self.ask_for_saves(out);
    }

    fn ticks(&self) -> u64 {
        self.ticks
    }

    fn outcome(&self) -> Option<Outcome> {
        self.farm.outcome()
    }

    fn score(&self) -> u64 {
        self.farm.score.into()
    }

    fn stats(&self) -> Vec<Stat> {
        self.world().stats()
    }

    fn entities(&self) -> Vec<Entity> {
        self.world().entities()
    }

    fn board(&self) -> Option<Board> {
        match self.world().mode {
            Mode::Survival(farm) if !self.practice => Some(descriptor::board_of(farm)),
            _ => None,
        }
    }

    fn broadphase(&self) -> &SpatialHash {
        &self.world().work.enemies
    }
}

impl Saves for Farmstead {
    fn save(&self) -> String {
        save::write(self)
    }

    fn summary(&self) -> String {
        match self.farm.mode {
            Mode::Horde(zombies) => format!("Horde of {zombies}"),
            _ if !self.has_progress() => "Tutorial".to_owned(),
            _ => format!("Day {}, {} points", self.farm.calendar.day, self.farm.score),
        }
    }

    /// A visit to the tutorial from a farm that has not begun has none.
    fn has_progress(&self) -> bool {
        self.tutorial.is_none() || self.farm.clock > 0
    }

    fn load(text: &str) -> Result<Self, ParseError> {
        save::read(text)
    }
}
