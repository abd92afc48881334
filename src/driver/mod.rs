//! Runs a game tick by tick from any source of input, with or without a window.

mod online;
mod pilot;
mod program;
mod rewind;
mod session;
mod soundtrack;
mod stage;
mod state_line;

pub(crate) use online::Online;
pub(crate) use pilot::{Feed, Pilot, Script};
pub(crate) use program::{PlatformCommand, Presentation, Program, Timings};
pub(crate) use rewind::History;
pub use session::{Session, SessionError};
pub(crate) use soundtrack::{Soundtrack, volume_for};
pub(crate) use stage::{Stage, accessibility_for};
pub(crate) use state_line::state_line;
