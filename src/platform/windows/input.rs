//! The keyboard and the mouse, from the window's messages. minifb misses short clicks and the Alt
//! keys, and does not follow a button that is released outside the window.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::messages::Message;
use crate::gfx::Rect;
use crate::input::{InputEvent, Key, Legend};
use crate::platform::event_queue::EventQueue;

/// The bits of a mouse message that are set while any of the five buttons is down.
const ANY_BUTTON: usize = 0x73;
/// Keeps `ToUnicode` from arming a dead key.
const KEEP_KEYBOARD_STATE: u32 = 4;
/// The bit of a key's state that is set while it is down.
const KEY_IS_DOWN: u8 = 0x80;

thread_local! {
    static QUEUE: RefCell<EventQueue> = RefCell::default();
    /// The first half of a character that comes as two UTF-16 units.
    static HIGH_SURROGATE: Cell<Option<u16>> = const { Cell::new(None) };
}

/// All that has happened since the last call.
pub(super) fn take_events(picture: Rect) -> Vec<InputEvent> {
    QUEUE.with_borrow_mut(|queue| queue.take(picture))
}

/// Notes the input that a message carries, if any.
pub(super) fn observe(message: Message) {
    match message.id {
        WM_KEYDOWN | WM_SYSKEYDOWN => on_key(message, true),
        WM_KEYUP | WM_SYSKEYUP => on_key(message, false),
        WM_CHAR => on_text(message.w as u16),
        WM_MOUSEMOVE => QUEUE.with_borrow_mut(|queue| queue.pointer(position(message))),
        WM_MOUSEWHEEL => {
            let notches = f32::from(high_word(message.w) as i16) / WHEEL_DELTA as f32;
            QUEUE.with_borrow_mut(|queue| queue.wheel(notches));
        }
        WM_KILLFOCUS => QUEUE.with_borrow_mut(|queue| queue.push(InputEvent::FocusLost)),
        WM_INPUTLANGCHANGE => report_layout(),
        _ => on_button(message),
    }
}

/// Tells what is printed on each character key.
pub(super) fn report_layout() {
    for (key, scan_code) in Key::character_keys() {
        if let Some(plain) = character_of(scan_code, false) {
            let legend = Legend::printed(plain, character_of(scan_code, true).unwrap_or(plain));
            QUEUE.with_borrow_mut(|queue| queue.push(InputEvent::Legend(key, legend)));
        }
    }
}

/// What a key types in the present layout. A dead key gives its accent.
fn character_of(scan_code: u8, is_shifted: bool) -> Option<char> {
    let scan_code = u32::from(scan_code);
    let mut keys = [0; 256];
    let mut text = [0; 4];
    keys[usize::from(VK_SHIFT)] = if is_shifted { KEY_IS_DOWN } else { 0 };
    // SAFETY: `keys` has the 256 entries that are read, and the length of `text` is given.
    let length = unsafe {
        let code = MapVirtualKeyW(scan_code, MAPVK_VSC_TO_VK);
        let room = text.len() as i32;
        ToUnicode(code, scan_code, keys.as_ptr(), text.as_mut_ptr(), room, KEEP_KEYBOARD_STATE)
    };
    char::from_u32(text[0].into()).filter(|_| length != 0)
}

fn on_key(message: Message, is_down: bool) {
    let flags = high_word(message.l as usize);
    let key = match message.w as u16 {
        // These two share a scan code.
        VK_PAUSE => Key::Pause,
        VK_NUMLOCK => Key::NumLock,
        _ => Key::from_scan_code(flags as u8, u32::from(flags) & KF_EXTENDED != 0),
    };
    QUEUE.with_borrow_mut(|queue| queue.key(key, is_down));
    // When both Shift keys are down, only the second release is reported.
    if message.w as u16 == VK_SHIFT && !is_down {
        let other = if key == Key::LeftShift { Key::RightShift } else { Key::LeftShift };
        QUEUE.with_borrow_mut(|queue| queue.key(other, false));
    }
}

fn on_text(unit: u16) {
    if (0xd800..0xdc00).contains(&unit) {
        return HIGH_SURROGATE.set(Some(unit));
    }
    for character in char::decode_utf16(HIGH_SURROGATE.take().into_iter().chain([unit])).flatten() {
        QUEUE.with_borrow_mut(|queue| queue.character(character));
    }
}

/// While any button is down the window captures the mouse, and so hears of a release outside it.
fn on_button(message: Message) {
    let is_first_extra = high_word(message.w) == XBUTTON1;
    let button = match message.id {
        WM_LBUTTONDOWN | WM_LBUTTONUP => Key::Click,
        WM_RBUTTONDOWN | WM_RBUTTONUP => Key::RightClick,
        WM_MBUTTONDOWN | WM_MBUTTONUP => Key::MiddleClick,
        WM_XBUTTONDOWN | WM_XBUTTONUP if is_first_extra => Key::MouseBack,
        WM_XBUTTONDOWN | WM_XBUTTONUP => Key::MouseForward,
        _ => return,
    };
    let is_down =
        matches!(message.id, WM_LBUTTONDOWN | WM_RBUTTONDOWN | WM_MBUTTONDOWN | WM_XBUTTONDOWN);
    QUEUE.with_borrow_mut(|queue| queue.button(button, is_down, position(message)));
    // SAFETY: they take no pointer.
    unsafe {
        if is_down {
            SetCapture(message.window);
        } else if message.w & ANY_BUTTON == 0 {
            ReleaseCapture();
        }
    }
}

/// Where a mouse message happened, in window pixels. It is negative above or left of the window.
fn position(message: Message) -> (f32, f32) {
    (f32::from(message.l as i16), f32::from(high_word(message.l as usize) as i16))
}

fn high_word(value: usize) -> u16 {
    (value >> 16) as u16
}
