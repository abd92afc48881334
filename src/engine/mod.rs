//! What every game is made of and how the rest of the arcade holds one.
//!
//! A game implements [`Game`] (its rules), [`Show`] (its picture and sound) and a [`Bot`], and
//! describes itself in a [`Descriptor`]. Everything above it sees only [`AnyGame`].

mod any_game;
mod camera;
mod checksum;
mod descriptor;
mod effects;
mod game;
mod lan;
mod options;
mod particles;
mod report;
mod request;
mod score;
mod scratch;
mod show;
mod story;

pub(crate) use any_game::{AnyGame, restore, start};
pub(crate) use camera::Camera;
pub(crate) use descriptor::{Benchmark, Column, Descriptor, Page, Paragraph, Picture};
pub(crate) use effects::{Accessibility, Effects, Sound};
pub(crate) use game::{Bot, Event, Game, Outbox, Status, TICKS_PER_SECOND, seconds};
pub(crate) use lan::{Company, Lan};
pub(crate) use options::{Audience, Choice, LevelFile, OptionKind, OptionSpec, Options, Setup};
pub(crate) use particles::{Burst, Look};
pub(crate) use report::{Entity, Stat, Value};
pub(crate) use request::{MenuEntry, Request, SaveSlot};
pub(crate) use score::Score;
pub(crate) use scratch::Scratch;
pub(crate) use show::{Show, Soundscape, View};
pub(crate) use story::{Story, StoryPage};
