//! What each system adds to minifb's window, behind one interface.

use minifb::{ScaleMode, WindowOptions};

#[cfg(target_os = "macos")]
pub(super) use super::macos::MacWindow as Native;
#[cfg(windows)]
pub(super) use super::windows::Win32Window as Native;
#[cfg(all(unix, not(target_os = "macos")))]
pub(super) use super::x11::X11Window as Native;
use crate::driver::{Placement, WindowSize};
use crate::gfx::Rect;
use crate::input::InputEvent;

/// A width and a height in the pixels that are drawn, which a scaled display has more of than a
/// [`WindowSize`] counts.
pub(super) type PixelSize = (usize, usize);

/// What a window is like, as of its last update.
#[derive(Clone, Copy, Debug)]
pub(super) struct WindowState {
    pub(super) pixels: PixelSize,
    /// Its size is the present one, even while maximised or in full screen.
    pub(super) placement: Placement,
    pub(super) is_focused: bool,
    /// Minimised, or out of sight in some other way that the system reports.
    pub(super) is_hidden: bool,
    /// Closed by the player, or by the end of the desktop session.
    pub(super) is_closed: bool,
}

/// A minifb window with its system's additions.
pub(super) trait NativeWindow: Sized {
    /// Opens one of this size, or as near as fits the screen. It is called before any other thread
    /// of the platform starts.
    fn open(size: WindowSize) -> Option<Self>;

    fn minifb(&mut self) -> &mut minifb::Window;

    /// Handles the system's events, and returns the player's. `picture` is the part of the window
    /// that pointer positions are relative to.
    fn update(&mut self, picture: Rect) -> Vec<InputEvent>;

    fn state(&self) -> WindowState;

    /// Whether the system has asked for the picture again since the last call.
    fn take_damage(&mut self) -> bool {
        false
    }

    /// Tells the system that somebody is playing, which it does not notice of a gamepad.
    fn postpone_screen_saver(&mut self) {}

    /// Asks for this size, or as near as fits the screen.
    fn resize(&mut self, size: WindowSize);

    fn set_maximized(&mut self, is_maximized: bool);

    fn set_fullscreen(&mut self, is_fullscreen: bool);

    /// Shows a frame. `paint` must write every pixel of the buffer, which is of `size`.
    fn present(&mut self, size: PixelSize, paint: impl FnOnce(&mut [u32]));

    /// Runs `work`, which updates or presents. While the system keeps it from returning, as Windows
    /// does for as long as the window is dragged, `meanwhile` is called about once a tick.
    fn while_blocked<T>(_meanwhile: &mut dyn FnMut(), work: impl FnOnce() -> T) -> T {
        work()
    }
}

/// Opens minifb's window: resizable, and neither scaling nor pacing what it is given.
pub(super) fn open_minifb(size: WindowSize) -> Option<minifb::Window> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let width = size.width.into();
    let height = size.height.into();
    let mut window = minifb::Window::new("Blitcade", width, height, options).ok()?;
    window.set_target_fps(0);
    Some(window)
}

/// The pixels that minifb presents. On Windows it paints from them between frames too, so they must
/// be dropped after the window.
#[derive(Default)]
pub(super) struct MinifbBuffer(Vec<u32>);

impl MinifbBuffer {
    pub(super) fn present(
        &mut self,
        window: &mut minifb::Window,
        (width, height): PixelSize,
        paint: impl FnOnce(&mut [u32]),
    ) {
        self.0.resize(width * height, 0);
        paint(&mut self.0);
        // This fails only for a buffer that is smaller than the size given with it.
        let _ = window.update_with_buffer(&self.0, width, height);
    }
}
