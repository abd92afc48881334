//! Runs a game tick by tick, with or without a window.
//!
//! A [`Run`] is the only thing that steps a game. [`InputSources`] feed it, and observers read it
//! after each step: the [`Stage`] for picture and sound, [`state_line`], and the arcade's score boards.

mod daily;
mod digest;
mod history;
mod input_log;
mod keyframes;
mod origin;
mod playback;
mod program;
mod replay;
mod run;
mod script;
mod session;
mod soundtrack;
mod sources;
mod stage;
mod state;
#[cfg(test)]
mod tests;

pub(crate) use daily::Challenge;
pub(crate) use history::History;
pub(crate) use playback::Playback;
pub(crate) use program::{Placement, PlatformCommand, Presentation, Program, Timings, WindowSize};
pub(crate) use replay::Replay;
pub(crate) use run::{Practice, Run};
pub(crate) use script::{Poll, Script};
pub use session::{Session, SessionError, SessionErrorKind};
pub(crate) use soundtrack::{Soundtrack, volume_for};
pub(crate) use sources::{Autopilot, InputSources, ReadDevices};
pub(crate) use stage::{Scene, Stage, accessibility_for};
pub use state::State;
pub(crate) use state::state_line;
