//! The keyboard and the mouse's buttons, read from X11's own events.
//!
//! minifb reports keys by symbol, which differs between layouts, and only polls the buttons, which
//! misses short clicks. So its connection stops listening to both, and a second one listens instead.

use std::ffi::{c_long, c_uint};
use std::{mem, ptr};

use x11_dl::xlib::{self, XButtonEvent, XEvent, XKeyEvent};

use super::keymap::Keymap;
use super::text_input::TextInput;
use super::{Handle, errors};
use crate::gfx::Rect;
use crate::input::{InputEvent, Key, Point};
use crate::platform::letterbox::to_picture;

/// The events that are taken over from minifb.
const TAKEN_EVENTS: c_long =
    xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::ButtonPressMask | xlib::ButtonReleaseMask;

/// A connection of its own that receives one window's keys, text and buttons, in the order they came.
pub(in crate::platform) struct X11Input {
    handle: Handle,
    keymap: Keymap,
    text: Option<TextInput>,
    /// The keys that are down, each with its key code. A key is released as what it was pressed as,
    /// even if the layout has changed in between.
    held: Vec<(c_uint, Key)>,
    /// Where the pointer was when a button was last pressed or released.
    pressed_at: Point,
}

impl X11Input {
    /// Takes over the input of minifb's window.
    pub(in crate::platform) fn attach(window: &minifb::Window) -> Option<Self> {
        let theirs = Handle::of(window)?;
        // SAFETY: a null name opens the display that minifb has opened too.
        let display = unsafe { (theirs.xlib.XOpenDisplay)(ptr::null()) };
        if display.is_null() {
            return None;
        }
        // SAFETY: it has just opened.
        unsafe { errors::survive_loss(display) };
        let handle = Handle { display, ..theirs };
        // Only one connection at a time may listen for button presses, so minifb's lets go first.
        select_events(&theirs, |mask| mask & !TAKEN_EVENTS);
        select_events(&handle, |_| TAKEN_EVENTS | xlib::FocusChangeMask);
        let keymap = Keymap::watch(handle);
        let text = TextInput::open(handle);
        Some(Self { handle, keymap, text, held: Vec::new(), pressed_at: Point::default() })
    }

    /// Adds all that has happened to `events`. `picture` is the part of the window that shows it.
    pub(in crate::platform) fn read(&mut self, picture: Rect, events: &mut Vec<InputEvent>) {
        self.keymap.report_changes(events);
        while let Some(mut event) = self.next_event() {
            match event.get_type() {
                xlib::KeyPress => self.press(event.into(), events),
                xlib::KeyRelease => self.release(event.into(), events),
                xlib::ButtonPress | xlib::ButtonRelease => {
                    self.button(event.into(), picture, events)
                }
                xlib::FocusOut => self.release_all(events),
                _ => self.keymap.on_event(&mut event),
            }
            if let Some(text) = &self.text {
                events.extend(text.typed_by(&mut event).chars().map(InputEvent::Typed));
            }
        }
    }

    fn next_event(&self) -> Option<XEvent> {
        let Handle { xlib, display, .. } = self.handle;
        // SAFETY: the display is open, and all zeros is a valid event to be written over.
        unsafe {
            if (xlib.XPending)(display) == 0 {
                return None;
            }
            let mut event = mem::zeroed();
            (xlib.XNextEvent)(display, &mut event);
            Some(event)
        }
    }

    fn press(&mut self, event: XKeyEvent, events: &mut Vec<InputEvent>) {
        // A letter that a dead key has composed comes as a press of no key.
        let Some(key) = self.keymap.key(event.keycode) else { return };
        if !self.held.contains(&(event.keycode, key)) {
            self.held.push((event.keycode, key));
        }
        self.keymap.report_changes(events);
        events.push(InputEvent::Down(key));
    }

    fn release(&mut self, event: XKeyEvent, events: &mut Vec<InputEvent>) {
        let released = self.held.extract_if(.., |&mut (code, _)| code == event.keycode);
        events.extend(released.map(|(_, key)| InputEvent::Up(key)));
    }

    /// A press grabs the pointer, so its release comes here even when it is outside the window.
    /// Menus select the row that the pointer is reported over, so it is reported only when needed.
    fn button(&mut self, event: XButtonEvent, picture: Rect, events: &mut Vec<InputEvent>) {
        let Some(key) = mouse_button(event.button) else { return };
        let at = to_picture(picture, (event.x as f32, event.y as f32));
        let is_press = event.type_ == xlib::ButtonPress;
        let is_wheel = matches!(key, Key::WheelUp | Key::WheelDown);
        if !is_wheel && (is_press || at != self.pressed_at) {
            events.push(InputEvent::Pointer(at));
            self.pressed_at = at;
        }
        events.push(if is_press { InputEvent::Down(key) } else { InputEvent::Up(key) });
    }

    /// The releases of keys that are held when the focus goes are sent to another window.
    fn release_all(&mut self, events: &mut Vec<InputEvent>) {
        events.extend(self.held.drain(..).map(|(_, key)| InputEvent::Up(key)));
    }
}

impl Drop for X11Input {
    fn drop(&mut self) {
        self.text = None;
        // SAFETY: the connection is this value's own, and nothing uses it afterwards.
        unsafe { (self.handle.xlib.XCloseDisplay)(self.handle.display) };
    }
}

/// Changes which of the window's events a connection receives, and waits until the server knows.
fn select_events(handle: &Handle, change: impl FnOnce(c_long) -> c_long) {
    let Handle { xlib, display, window } = *handle;
    // SAFETY: the display is open, the window exists, and all zeros are valid attributes.
    unsafe {
        let mut attributes: xlib::XWindowAttributes = mem::zeroed();
        (xlib.XGetWindowAttributes)(display, window, &mut attributes);
        (xlib.XSelectInput)(display, window, change(attributes.your_event_mask));
        (xlib.XSync)(display, xlib::False);
    }
}

fn mouse_button(number: c_uint) -> Option<Key> {
    Some(match number {
        1 => Key::Click,
        2 => Key::MiddleClick,
        3 => Key::RightClick,
        4 => Key::WheelUp,
        5 => Key::WheelDown,
        8 => Key::MouseBack,
        9 => Key::MouseForward,
        _ => return None,
    })
}
