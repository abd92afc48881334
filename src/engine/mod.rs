//! What every game is made of and how the rest of the arcade holds one.
//!
//! A game implements [`Game`] (its rules), [`Show`] (its picture and sound) and a [`Bot`], may offer
//! [`Capabilities`], and describes itself in a [`Descriptor`]. The layers that run games see only
//! [`AnyGame`].

mod any_game;
mod board;
mod camera;
mod campaign;
mod capabilities;
mod checksum;
mod descriptor;
mod easing;
mod effects;
mod front;
mod game;
mod lan;
mod least;
mod level_tools;
mod medals;
mod options;
mod particles;
mod report;
mod request;
mod score;
mod scratch;
mod seat;
mod setup;
mod show;
mod story;
mod tally;

pub(crate) use any_game::{AnyGame, Factory};
pub(crate) use board::Board;
pub(crate) use camera::Camera;
pub(crate) use campaign::{BestRun, Campaign, StageRecord};
pub(crate) use capabilities::{
    Capabilities, Cheats, LevelDraft, LevelEditor, Saves, Sequels, Thinking,
};
pub(crate) use descriptor::{Benchmark, Column, Descriptor, Page, Paragraph, Picture};
pub(crate) use easing::smoothstep;
pub(crate) use effects::{Accessibility, Effects, Sound};
pub(crate) use front::{Front, ModeCard, Progress, SetupRow, bob, cycle, swing};
pub(crate) use game::{
    Bot, Command, Event, Game, Outbox, TICKS_PER_SECOND, TickInput, clock_time, seconds,
};
pub(crate) use lan::{DirectorSpec, Lan, RoleSpec, Roster, TurnsSpec};
pub(crate) use least::Least;
pub(crate) use level_tools::{AnyLevel, LevelTools};
pub(crate) use medals::{Judge, Medal, MedalProgress, Medals, Total};
pub(crate) use options::{Choice, OptionKind, OptionSpec, OptionValues, Options};
pub(crate) use particles::{Burst, Look};
pub(crate) use report::Stat;
pub use report::{Entity, Value};
pub(crate) use request::{MenuEntry, Request, SaveSlot};
pub(crate) use score::Score;
pub(crate) use scratch::Scratch;
pub use seat::Status;
pub(crate) use seat::{Outcome, Role, Seat};
pub(crate) use setup::{Audience, LevelFile, RulesVersion, Setup};
pub(crate) use show::{Count, Show, Soundscape, View};
pub(crate) use story::{NO_STORY, Story, StoryMode, StoryPage};
pub(crate) use tally::{Accuracy, Chain};
