//! The X server's keyboard layout: which key a key code is, and what is printed on it.

use std::ffi::c_uint;
use std::{mem, ptr};

use x11_dl::xlib::{self, XEvent};
use xkeysym::Keysym;

use super::Handle;
use crate::input::{InputEvent, Key, Legend};

/// X11's key codes are Linux's and this.
const CODE_OFFSET: u8 = 8;
/// XKB's name for the keyboard, and the bit of a key event's state at which the group starts.
const CORE_KEYBOARD: c_uint = 0x100;
const GROUP_SHIFT: u32 = 13;

/// Keys that go by their symbols, because people move them on purpose, as with Esc on Caps Lock.
const MOVABLE_KEYS: [(Keysym, Key); 15] = [
    (Keysym::Escape, Key::Escape),
    (Keysym::BackSpace, Key::Backspace),
    (Keysym::Return, Key::Enter),
    (Keysym::Caps_Lock, Key::CapsLock),
    (Keysym::Control_L, Key::LeftCtrl),
    (Keysym::Control_R, Key::RightCtrl),
    (Keysym::Alt_L, Key::LeftAlt),
    (Keysym::Alt_R, Key::RightAlt),
    (Keysym::Super_L, Key::LeftSuper),
    (Keysym::Super_R, Key::RightSuper),
    (Keysym::Delete, Key::Delete),
    (Keysym::Left, Key::Left),
    (Keysym::Right, Key::Right),
    (Keysym::Up, Key::Up),
    (Keysym::Down, Key::Down),
];

/// The accents that are printed on dead keys, which have no character of their own.
const ACCENTS: [(Keysym, char); 7] = [
    (Keysym::dead_grave, '`'),
    (Keysym::dead_acute, '´'),
    (Keysym::dead_circumflex, '^'),
    (Keysym::dead_tilde, '~'),
    (Keysym::dead_diaeresis, '¨'),
    (Keysym::dead_cedilla, '¸'),
    (Keysym::dead_abovering, '°'),
];

/// Follows the layout of a connection that outlives it.
pub(super) struct Keymap {
    handle: Handle,
    /// The type of XKB's events on this connection.
    xkb_event: i32,
    /// The legends that were last reported.
    reported: Vec<(Key, Legend)>,
    may_have_changed: bool,
}

impl Keymap {
    /// Asks to hear of each switch of layout, and for a held key to repeat without releases.
    pub(super) fn watch(handle: Handle) -> Self {
        let Handle { xlib, display, .. } = handle;
        let mut xkb_event = -1;
        let unwanted = ptr::null_mut();
        let state = xlib::XkbStateNotify as c_uint;
        let group = xlib::XkbGroupStateMask;
        // SAFETY: the display is open, and Xlib skips each of these results that is null.
        unsafe {
            (xlib.XkbQueryExtension)(
                display,
                unwanted,
                &mut xkb_event,
                unwanted,
                unwanted,
                unwanted,
            );
            (xlib.XkbSetDetectableAutoRepeat)(display, xlib::True, unwanted);
            (xlib.XkbSelectEventDetails)(display, CORE_KEYBOARD, state, group, group);
        }
        Self { handle, xkb_event, reported: Vec::new(), may_have_changed: true }
    }

    /// Notes an event that tells of another layout, and ignores any other.
    pub(super) fn on_event(&mut self, event: &mut XEvent) {
        if event.get_type() == xlib::MappingNotify {
            // SAFETY: the event's type says that it is a mapping event.
            unsafe { (self.handle.xlib.XRefreshKeyboardMapping)(&mut event.mapping) };
        }
        self.may_have_changed |= [xlib::MappingNotify, self.xkb_event].contains(&event.get_type());
    }

    /// The key that has this X11 key code.
    pub(super) fn key(&self, code: c_uint) -> Option<Key> {
        let code = u8::try_from(code).ok()?.checked_sub(CODE_OFFSET)?;
        let symbol = self.symbol(code, 0);
        let moved = MOVABLE_KEYS.iter().find(|&&(it, _)| it == symbol).map(|&(_, key)| key);
        Some(moved.unwrap_or(Key::from_linux_code(code)))
    }

    /// Adds an event for each key whose legend is not the one that was last reported.
    pub(super) fn report_changes(&mut self, events: &mut Vec<InputEvent>) {
        if !mem::take(&mut self.may_have_changed) {
            return;
        }
        let group = self.active_group();
        let codes = 0..=u8::MAX - CODE_OFFSET;
        let legends: Vec<_> = codes.filter_map(|code| self.legend(code, group)).collect();
        let changed = legends.iter().filter(|legend| !self.reported.contains(legend));
        events.extend(changed.map(|&(key, legend)| InputEvent::Legend(key, legend)));
        self.reported = legends;
    }

    /// A character key, and its legend in a group. Plain names go by the first group, whichever is
    /// active, so that switching layout moves no binding.
    fn legend(&self, code: u8, group: c_uint) -> Option<(Key, Legend)> {
        let key = Some(Key::from_linux_code(code)).filter(|key| key.is_character())?;
        let plain = printed(self.symbol(code, group << GROUP_SHIFT))?;
        let shifted = printed(self.symbol(code, group << GROUP_SHIFT | xlib::ShiftMask));
        let legend = Legend::printed(plain, shifted.unwrap_or(plain));
        Some((key, legend.known_as(self.symbol(code, 0).key_char())))
    }

    /// Which of the player's layouts is active, from 0.
    fn active_group(&self) -> c_uint {
        // SAFETY: the display is open, and the record is as large as the one that Xlib fills in.
        unsafe {
            let mut state: xlib::XkbStateRec = mem::zeroed();
            (self.handle.xlib.XkbGetState)(self.handle.display, CORE_KEYBOARD, &mut state);
            state.group.into()
        }
    }

    /// The symbol of the key with this Linux code, under the modifiers and the group in `state`.
    fn symbol(&self, code: u8, state: c_uint) -> Keysym {
        let Handle { xlib, display, .. } = self.handle;
        let mut symbol = 0;
        let mut modifiers = 0;
        // SAFETY: the display is open, and both results have a place to go.
        unsafe {
            (xlib.XkbLookupKeySym)(display, code + CODE_OFFSET, state, &mut modifiers, &mut symbol);
        }
        Keysym::new(symbol as u32)
    }
}

/// The character that a key with this symbol has on it.
fn printed(symbol: Keysym) -> Option<char> {
    let accent = ACCENTS.iter().find(|&&(dead, _)| dead == symbol).map(|&(_, accent)| accent);
    symbol.key_char().or(accent)
}
