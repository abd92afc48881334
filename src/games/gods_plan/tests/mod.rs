//! Tests of God's Plan's rules, and what they share.

mod around;
mod casual;
mod editor;
mod files;
mod god;
mod medals;
mod movement;
mod pieces;
mod rivals;
mod traps;
mod working_week;

use super::body::Body;
use super::controls::*;
use super::course::DeathCause;
use super::level::{Cell, Piece, Trap};
use super::level::{Level, base};
use super::plan::Plan;
use super::tuning::*;
use super::*;
use crate::engine::{Cheats, Command, LevelFile, Request, Sequels, Status, Thinking};
use crate::games::trial::{Trial, seeds, setup};
use crate::input::Input;
use crate::math::vec2;

type Play = Trial<Round, super::medals::MedalJudge>;

const IDLE: Input = Input::IDLE;
const GO: Input = IDLE.with(RIGHT);
const LEAP: Input = GO.with(JUMP);

/// A round on the level in this text, with no God unless the options name one.
fn from_text(text: &str, options: &[(&str, &str)]) -> Play {
    let options = [&[("level", "test.toml"), ("god", "none")], options].concat();
    let level = Some(LevelFile { path: "test.toml".into(), text: text.into() });
    Trial::new(&Setup { level, ..setup(&DESCRIPTOR, 0, &options) })
}

fn level_text(rows: &[&str]) -> String {
    format!("map = '''\n{}\n'''\n", rows.join("\n"))
}

fn on_map(rows: &[&str], options: &[(&str, &str)]) -> Play {
    from_text(&level_text(rows), options)
}

/// A round on these tiles, with solid ground below them.
fn on_road(road: &str, options: &[(&str, &str)]) -> Play {
    on_map(&[road, &"#".repeat(road.len())], options)
}

/// A road of 100 tiles with nothing on it.
fn on_empty_road(options: &[(&str, &str)]) -> Play {
    on_road(&format!("....S{}F", ".".repeat(94)), options)
}

fn on_base(level: &str, seed: u64, options: &[(&str, &str)]) -> Play {
    Trial::new(&setup(&DESCRIPTOR, seed, &[&[("level", level)], options].concat()))
}

impl Play {
    /// The first runner's.
    fn body(&self) -> Body {
        self.game.race.runners[0].body
    }

    fn cause(&self, seat: usize) -> Option<DeathCause> {
        self.game.race.runners[seat].death.map(|(cause, _)| cause)
    }

    fn stat(&self, name: &str) -> String {
        self.value(name).to_string()
    }

    /// Waits for the countdown to end, if there is one.
    fn wait_for_start(&mut self) {
        self.play_until(|_, _| IDLE, |game| game.phase == phases::Phase::Racing);
    }

    /// Plays until the game is as wanted, which must be within 20 s.
    fn play_until(
        &mut self,
        player: impl Fn(&Round, usize) -> Input,
        is_there: impl Fn(&Round) -> bool,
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
