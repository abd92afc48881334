//! Reaches minifb's window through Xlib.

use std::sync::LazyLock;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Xlib};

/// Xlib's functions, or `None` on a machine without the library.
pub(super) fn library() -> Option<&'static Xlib> {
    static LIBRARY: LazyLock<Option<Xlib>> = LazyLock::new(|| Xlib::open().ok());
    LIBRARY.as_ref()
}

/// A window, and a connection to its server. Whoever holds one must not use it once the window has
/// been dropped, which closes the connection.
#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub(super) xlib: &'static Xlib,
    pub(super) display: *mut xlib::Display,
    pub(super) window: xlib::Window,
}

impl Handle {
    /// The window on minifb's own connection.
    pub(super) fn of(window: &minifb::Window) -> Option<Self> {
        let RawDisplayHandle::Xlib(server) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let RawWindowHandle::Xlib(raw) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let display = server.display?.as_ptr().cast();
        Some(Self { xlib: library()?, display, window: raw.window })
    }
}
