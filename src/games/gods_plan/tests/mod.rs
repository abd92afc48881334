//! Tests of God's Plan's rules, and what they share.

mod around;
mod editor;
mod files;
mod god;
mod medals;
mod movement;
mod rivals;
mod traps;

use super::body::Body;
use super::controls::*;
use super::course::Doom;
use super::level::{Cell, Piece, Trap};
use super::tuning::*;
use super::*;
use crate::engine::{Cheats, LevelFile, Request, Sequels, Thinking};
use crate::games::trial::{Trial, seeds, setup};
use crate::input::Input;

type Round = Trial<GodsPlan, super::medals::MedalJudge>;

const IDLE: Input = Input::IDLE;
const GO: Input = IDLE.with(RIGHT);
const LEAP: Input = GO.with(JUMP);

/// A round on the level in this text, with no God unless the options name one.
fn from_text(text: &str, options: &[(&str, &str)]) -> Round {
    let options = [&[("level", "test.toml"), ("god", "none")], options].concat();
    let level = Some(LevelFile { path: "test.toml".into(), text: text.into() });
    Trial::new(&Setup { level, ..setup(&DESCRIPTOR, 0, &options) })
}

fn level_text(rows: &[&str]) -> String {
    format!("map = '''\n{}\n'''\n", rows.join("\n"))
}

fn on_map(rows: &[&str], options: &[(&str, &str)]) -> Round {
    from_text(&level_text(rows), options)
}

/// A round on these tiles, with solid ground below them.
fn on_road(road: &str, options: &[(&str, &str)]) -> Round {
    on_map(&[road, &"#".repeat(road.len())], options)
}

/// A road of 100 tiles with nothing on it.
fn on_empty_road(options: &[(&str, &str)]) -> Round {
    on_road(&format!("....S{}F", ".".repeat(94)), options)
}

fn on_base(level: &str, seed: u64, options: &[(&str, &str)]) -> Round {
    Trial::new(&setup(&DESCRIPTOR, seed, &[&[("level", level)], options].concat()))
}

impl Round {
    /// The first runner's.
    fn body(&self) -> Body {
        self.game.race.runners[0].body
    }

    fn doom(&self, seat: usize) -> Option<Doom> {
        self.game.race.runners[seat].death.map(|(doom, _)| doom)
    }

    fn stat(&self, name: &str) -> String {
        self.game.stats().iter().find(|stat| stat.0 == name).unwrap().1.to_string()
    }

    fn kinds(&self, kind: &str) -> usize {
        self.game.entities().iter().filter(|entity| entity.kind == kind).count()
    }

    /// Plays until the game is as wanted, which must be within 20 s.
    fn play_until(
        &mut self,
        player: impl Fn(&GodsPlan, usize) -> Input,
        is_there: impl Fn(&GodsPlan) -> bool,
    ) {
        let deadline = self.game.ticks + 1200;
        while !is_there(&self.game) {
            assert!(self.game.ticks < deadline && self.game.status() == Status::Playing);
            self.play(1, &player);
        }
    }

    /// Holds an input until the first runner's body is as wanted.
    fn hold_until(&mut self, input: Input, is_there: impl Fn(Body) -> bool) {
        self.play_until(|_, _| input, |game| is_there(game.race.runners[0].body));
    }

    /// How high a jump from here goes when its key is held for this long.
    fn jump_height(&mut self, held_ticks: u32) -> f32 {
        let floor = self.body().feet.y;
        let heights = (0..90).map(|tick| {
            self.hold(IDLE.with_if(JUMP, tick < held_ticks), 1);
            floor - self.body().feet.y
        });
        heights.fold(0.0, f32::max)
    }

    /// Takes the entry of the end screen with this label.
    fn go_on(&mut self, label: &str, seed: u64) {
        let index = self.game.sequels().iter().position(|&other| other == label).unwrap();
        *self = Self::new(&self.game.sequel(index, &self.setup, seed));
    }

    fn enter_code(&mut self, code: &str) {
        self.step(&TickInput {
            command: Some(Command::Cheat(code.into())),
            ..TickInput::default()
        });
    }
}
