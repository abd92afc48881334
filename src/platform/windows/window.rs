//! minifb's window on Windows.

use windows_sys::Win32::UI::HiDpi::{
    DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2, SetProcessDpiAwarenessContext,
};

use super::frame::Frame;
use super::{input, messages, shutdown};
use crate::driver::WindowSize;
use crate::gfx::Rect;
use crate::input::InputEvent;
use crate::platform::native::{MinifbBuffer, NativeWindow, PixelSize, WindowState, open_minifb};

/// The window, on Windows.
pub(in crate::platform) struct Win32Window {
    window: minifb::Window,
    buffer: MinifbBuffer,
    frame: Frame,
    is_focused: bool,
}

impl NativeWindow for Win32Window {
    fn open(size: WindowSize) -> Option<Self> {
        // Otherwise a scaled display stretches the window, and blurs it.
        // SAFETY: the argument is a constant of the system's.
        unsafe { SetProcessDpiAwarenessContext(DPI_AWARENESS_CONTEXT_PER_MONITOR_AWARE_V2) };
        let window = open_minifb(size)?;
        let frame = Frame::new(window.get_window_handle());
        frame.set_icon();
        frame.resize(size);
        messages::intercept(window.get_window_handle());
        input::report_layout();
        shutdown::listen();
        Some(Self { window, buffer: MinifbBuffer::default(), frame, is_focused: false })
    }

    fn minifb(&mut self) -> &mut minifb::Window {
        &mut self.window
    }

    fn update(&mut self, picture: Rect) -> Vec<InputEvent> {
        self.window.update();
        self.is_focused = self.window.is_active();
        input::take_events(picture)
    }

    fn state(&self) -> WindowState {
        WindowState {
            pixels: self.frame.pixels(),
            placement: self.frame.placement(),
            is_focused: self.is_focused,
            is_hidden: self.frame.is_minimized(),
            is_closed: !self.window.is_open() || shutdown::is_requested(),
        }
    }

    fn resize(&mut self, size: WindowSize) {
        self.frame.resize(size);
    }

    fn set_maximized(&mut self, is_maximized: bool) {
        self.frame.set_maximized(is_maximized);
    }

    fn set_fullscreen(&mut self, is_fullscreen: bool) {
        if is_fullscreen { self.frame.enter_fullscreen() } else { self.frame.leave_fullscreen() }
    }

    fn present(&mut self, size: PixelSize, paint: impl FnOnce(&mut [u32])) {
        self.buffer.present(&mut self.window, size, paint);
    }

    fn while_blocked<T>(meanwhile: &mut dyn FnMut(), work: impl FnOnce() -> T) -> T {
        messages::while_blocked(meanwhile, work)
    }
}
