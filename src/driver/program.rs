//! What runs in a window, described without one, so that it can be tested without one.

use std::path::PathBuf;
use std::time::Duration;

use crate::audio::Command;
use crate::gfx::Framebuffer;
use crate::input::{InputEvent, Key};
use crate::ui::SCREEN;

/// Something that takes events, ticks 60 times a second and draws.
pub(crate) trait Program {
    fn on_event(&mut self, event: InputEvent);

    /// Advances by a sixtieth of a second, and says what the platform should do.
    fn tick(&mut self) -> Vec<PlatformCommand>;

    /// Draws the 640×360 picture, unless it has not changed. Returns whether it drew.
    fn draw(&mut self, frame: &mut Framebuffer, timings: &Timings) -> bool;

    fn presentation(&self) -> Presentation {
        Presentation::default()
    }

    /// How the window is to open. [`PlatformCommand::Place`] changes it later.
    fn placement(&self) -> Placement {
        Placement::default()
    }

    /// Takes a placement that the player or the system has given the window.
    fn on_placement(&mut self, _placement: Placement) {}

    /// Whether it has a use for a key that the platform would otherwise take for itself.
    fn wants_key(&self, _key: Key) -> bool {
        false
    }

    /// Whether it must go on while the window is minimised or dragged. If not, a minimised window
    /// suspends it: no ticks and no sound.
    fn runs_unseen(&self) -> bool {
        false
    }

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
    Place(Placement),
    Quit,
}

/// How the picture is put in the window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Presentation {
    /// Whether it is scaled only by whole numbers, in place of filling the window.
    pub(crate) whole_multiples: bool,
    pub(crate) scanlines: bool,
    /// Whether the mouse pointer is hidden while it rests.
    pub(crate) hides_pointer: bool,
}

/// How the window sits on the desktop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Placement {
    /// Its size when it is neither maximised nor in full screen.
    pub(crate) size: WindowSize,
    pub(crate) is_maximized: bool,
    pub(crate) is_fullscreen: bool,
}

impl Placement {
    /// An ordinary window of this size.
    pub(crate) fn windowed(size: WindowSize) -> Self {
        Self { size, is_maximized: false, is_fullscreen: false }
    }
}

impl Default for Placement {
    fn default() -> Self {
        Self::windowed(WindowSize::of_scale(2))
    }
}

/// The size of a window's inside, in the desktop's units: pixels, unless the display is scaled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WindowSize {
    pub(crate) width: u16,
    pub(crate) height: u16,
}

impl WindowSize {
    /// A whole multiple of the picture.
    pub(crate) fn of_scale(scale: u8) -> Self {
        let scale = u16::from(scale);
        Self { width: SCREEN.w as u16 * scale, height: SCREEN.h as u16 * scale }
    }

    /// This size, shrunk without changing its shape if it is wider or higher than given.
    pub(crate) fn within(self, width: i32, height: i32) -> Self {
        let own_width = f64::from(self.width);
        let own_height = f64::from(self.height);
        let factor = (f64::from(width) / own_width).min(f64::from(height) / own_height).min(1.0);
        let shrink = |side: f64| (side * factor).round().max(1.0) as u16;
        Self { width: shrink(own_width), height: shrink(own_height) }
    }
}

/// How the last frames went. Each figure is a mean over the last second.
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
