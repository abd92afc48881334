//! A connection to the X server of our own, since minifb drops every event that it does not know.

use std::ffi::{CStr, c_int, c_long, c_ulong};
use std::ptr::{null, null_mut};

use x11_dl::xlib::{self, Atom, Display, Window, XEvent, Xlib};

use super::errors;
use super::handle::library;
use crate::gfx::Rect;

/// The most items that are read of a property.
const LONGEST_PROPERTY: c_long = 1024;

/// An open connection, with safe forms of the calls that are made on it. A request for a window
/// that is gone fails harmlessly.
pub(super) struct Connection {
    pub(super) xlib: &'static Xlib,
    pub(super) display: *mut Display,
    pub(super) root: Window,
}

impl Connection {
    pub(super) fn open() -> Option<Self> {
        let xlib = library()?;
        errors::install_handlers(xlib);
        // SAFETY: the display is used only if it has opened.
        unsafe {
            (xlib.XInitThreads)();
            let display = (xlib.XOpenDisplay)(null()).as_mut()?;
            errors::survive_loss(display);
            Some(Self { xlib, root: (xlib.XDefaultRootWindow)(display), display })
        }
    }

    pub(super) fn atom(&self, name: &CStr) -> Atom {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XInternAtom)(self.display, name.as_ptr(), xlib::False) }
    }

    /// The items of a property of 32-bit values, or none if the window does not have it.
    #[rustfmt::skip]
    pub(super) fn property(&self, window: Window, name: &CStr) -> Vec<c_ulong> {
        let mut kind = 0;
let mut format = 0;
let mut count = 0;
let mut rest = 0;
let mut data = null_mut();
        let name = self.atom(name);
let any_type = xlib::AnyPropertyType as Atom;
        // SAFETY: the display is open. Xlib returns `count` items of format 32 as C longs.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.display, window, name, 0, LONGEST_PROPERTY, xlib::False, any_type,
                &mut kind, &mut format, &mut count, &mut rest, &mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if format == 32 { count as usize } else { 0 };
            let items = std::slice::from_raw_parts(data.cast::<c_ulong>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            items
        }
    }

    /// Where a window's inside is on the screen.
    pub(super) fn area_of(&self, window: Window) -> Rect {
        let Self { xlib, display, root } = *self;
        let mut x = 0;
        let mut y = 0;
        let mut child = 0;
        // SAFETY: the display is open, and all zeros is a valid `XWindowAttributes`.
        unsafe {
            let mut attributes = std::mem::zeroed();
            (xlib.XGetWindowAttributes)(display, window, &mut attributes);
            (xlib.XTranslateCoordinates)(display, window, root, 0, 0, &mut x, &mut y, &mut child);
            Rect::new(x, y, attributes.width, attributes.height)
        }
    }

    /// Under a window manager, the position is that of the window's frame.
    pub(super) fn move_and_resize(&self, window: Window, area: Rect) {
        let width = area.w.max(1) as u32;
        let height = area.h.max(1) as u32;
        // SAFETY: the display is open.
        unsafe {
            (self.xlib.XMoveResizeWindow)(self.display, window, area.x, area.y, width, height)
        };
        self.flush();
    }

    pub(super) fn send_to_window_manager(&self, mut event: XEvent) {
        let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSendEvent)(self.display, self.root, xlib::False, mask, &mut event) };
        self.flush();
    }

    pub(super) fn select_events(&self, window: Window, mask: c_long) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSelectInput)(self.display, window, mask) };
        self.sync();
    }

    /// The type of the next event, if one has come.
    pub(super) fn next_event_type(&self) -> Option<c_int> {
        // SAFETY: the display is open, and all zeros is a valid `XEvent`.
        unsafe {
            if (self.xlib.XPending)(self.display) <= 0 {
                return None;
            }
            let mut event: XEvent = std::mem::zeroed();
            (self.xlib.XNextEvent)(self.display, &mut event);
            Some(event.get_type())
        }
    }

    pub(super) fn reset_screen_saver(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XResetScreenSaver)(self.display) };
        self.flush();
    }

    pub(super) fn flush(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XFlush)(self.display) };
    }

    /// Waits until the server has executed every request so far.
    pub(super) fn sync(&self) {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XSync)(self.display, xlib::False) };
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        // SAFETY: the display is open, and nothing uses it after this.
        unsafe { (self.xlib.XCloseDisplay)(self.display) };
    }
}
