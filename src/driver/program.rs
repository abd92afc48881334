//! What runs in a window, described without one, so that it can be tested without one.

use std::path::PathBuf;
use std::time::Duration;

use crate::audio::Command;
use crate::gfx::Framebuffer;
use crate::input::InputEvent;

/// Something that takes events, ticks 60 times a second and draws.
pub(crate) trait Program {
    fn on_event(&mut self, event: InputEvent);

    /// Advances by a sixtieth of a second, and says what the platform should do.
    fn tick(&mut self) -> Vec<PlatformCommand>;

    /// Draws the 640×360 picture, unless it has not changed. Returns whether it drew.
    fn draw(&mut self, frame: &mut Framebuffer, timings: &Timings) -> bool;

    fn presentation(&self) -> Presentation;

    /// Uses a few spare milliseconds between ticks. Returns whether it had a use for them.
    fn use_spare_time(&mut self) -> bool {
        false
    }

    /// Takes a message from the platform for the player.
    fn notify(&mut self, _message: String) {}
}

/// Something for the platform to do.
#[derive(Debug)]
pub(crate) enum PlatformCommand {
    Sound(Command),
    /// Play these files in place of the built-in tunes; none brings those back.
    OwnMusic(Vec<PathBuf>),
    /// Write a line on standard output.
    Print(String),
    /// Write a line on standard error.
    Warn(String),
    /// Rewrite the live line on standard error, if that is a terminal.
    Ticker(String),
    Title(String),
    Quit,
}

/// How the picture is put in the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Presentation {
    /// The window's size when it opens, in multiples of 640×360.
    pub(crate) scale: u8,
    pub(crate) scanlines: bool,
}

/// How the last frames went. Each figure is a running mean.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Timings {
    /// Frames shown a second.
    pub(crate) frame_rate: f32,
    pub(crate) tick: Duration,
    /// Building the draw list and rendering it.
    pub(crate) draw: Duration,
    /// Scaling the picture and handing it to the window system.
    pub(crate) present: Duration,
}
