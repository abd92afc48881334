//! Asks the window manager for a window's size and state, by the Extended Window Manager Hints.

use std::ffi::{CStr, c_long};
use std::rc::Rc;

use x11_dl::xlib::{self, ClientMessageData, Window, XClientMessageEvent};

use super::connection::Connection;
use crate::driver::WindowSize;
use crate::gfx::Rect;

const STATE: &CStr = c"_NET_WM_STATE";
const FULLSCREEN: &CStr = c"_NET_WM_STATE_FULLSCREEN";
const HIDDEN: &CStr = c"_NET_WM_STATE_HIDDEN";
const MAXIMIZED: [&CStr; 2] = [c"_NET_WM_STATE_MAXIMIZED_HORZ", c"_NET_WM_STATE_MAXIMIZED_VERT"];
/// Marks a request as an ordinary program's, not a pager's.
const FROM_APPLICATION: c_long = 1;
/// The pixels left for a title bar, whose height is not known before the window has one.
const TITLE_BAR: i32 = 40;

/// The states that the window manager has given a window.
#[derive(Clone, Copy, Default)]
pub(super) struct States {
    pub(super) is_fullscreen: bool,
    pub(super) is_maximized: bool,
    pub(super) is_minimized: bool,
}

/// One window's dealings with the window manager, if there is one.
pub(super) struct WindowManager {
    connection: Rc<Connection>,
    window: Window,
    /// Where the window was, while it covers the screen with no window manager to do that for it.
    area_before_fullscreen: Option<Rect>,
}

impl WindowManager {
    pub(super) fn new(connection: Rc<Connection>, window: Window) -> Self {
        Self { connection, window, area_before_fullscreen: None }
    }

    pub(super) fn states(&self) -> States {
        let states = self.connection.property(self.window, STATE);
        let has = |name| states.contains(&self.connection.atom(name));
        States {
            is_fullscreen: has(FULLSCREEN) || self.area_before_fullscreen.is_some(),
            is_maximized: MAXIMIZED.into_iter().all(has),
            is_minimized: has(HIDDEN),
        }
    }

    pub(super) fn set_maximized(&self, is_maximized: bool) {
        self.request_states(is_maximized, &MAXIMIZED);
    }

    pub(super) fn set_fullscreen(&mut self, is_fullscreen: bool) {
        let connection = &self.connection;
        let supported = connection.property(connection.root, c"_NET_SUPPORTED");
        if let Some(area) = self.area_before_fullscreen.take_if(|_| !is_fullscreen) {
            connection.move_and_resize(self.window, area);
        } else if supported.contains(&connection.atom(FULLSCREEN)) {
            self.request_states(is_fullscreen, &[FULLSCREEN]);
        } else if is_fullscreen {
            self.area_before_fullscreen = Some(connection.area_of(self.window));
            connection.move_and_resize(self.window, connection.area_of(connection.root));
        }
    }

    /// Resizes the window about its centre, and keeps it within the work area.
    pub(super) fn resize(&self, size: WindowSize) {
        let size = fitted(&self.connection, size);
        let w = i32::from(size.width);
        let h = i32::from(size.height);
        let old = self.connection.area_of(self.window);
        let room = work_area(&self.connection).unwrap_or(screen(&self.connection));
        let frame = self.connection.property(self.window, c"_NET_FRAME_EXTENTS");
        let [left, right, top, bottom] =
            [0, 1, 2, 3].map(|i| frame.get(i).map_or(0, |&n| n as i32));
        let x = (old.x + (old.w - w) / 2).min(room.right() - w - right) - left;
        let y = (old.y + (old.h - h) / 2).min(room.bottom() - h - bottom) - top;
        self.connection.move_and_resize(self.window, Rect::new(x.max(room.x), y.max(room.y), w, h));
    }

    /// Asks for one or two states to be added or removed.
    fn request_states(&self, is_on: bool, states: &[&CStr]) {
        let mut data = ClientMessageData::new();
        data.set_long(0, is_on.into());
        for (index, state) in states.iter().enumerate() {
            data.set_long(1 + index, self.connection.atom(state) as c_long);
        }
        data.set_long(3, FROM_APPLICATION);
        let message = XClientMessageEvent {
            type_: xlib::ClientMessage,
            serial: 0,
            send_event: xlib::True,
            display: self.connection.display,
            window: self.window,
            message_type: self.connection.atom(STATE),
            format: 32,
            data,
        };
        self.connection.send_to_window_manager(message.into());
    }
}

/// `size`, or if the screen has no room for it, the largest size of its shape that fits.
pub(super) fn fitted(connection: &Connection, size: WindowSize) -> WindowSize {
    match work_area(connection) {
        Some(area) if i32::from(size.height) < area.h => size.within(area.w, area.h),
        Some(area) => size.within(area.w, area.h - TITLE_BAR),
        None => {
            let screen = screen(connection);
            size.within(screen.w, screen.h)
        }
    }
}

fn screen(connection: &Connection) -> Rect {
    connection.area_of(connection.root)
}

/// The screen without its panels, if there is a window manager to tell.
fn work_area(connection: &Connection) -> Option<Rect> {
    let numbers = connection.property(connection.root, c"_NET_WORKAREA");
    let [x, y, w, h] = numbers.first_chunk()?.map(|number| number as i32);
    Some(Rect::new(x, y, w, h)).filter(|area| !area.is_empty())
}
