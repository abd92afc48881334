//! Text from key presses, through Xlib's built-in input method, which composes dead keys.

use std::ffi::{CStr, c_int, c_void};
use std::{env, ptr};

use x11_dl::xlib::{self, XEvent, Xlib};

use super::Handle;

/// Readies Xlib for minifb's window. It changes the environment, so it must be called before any
/// thread that runs C code has started.
///
/// minifb crashes if the input method that `XMODIFIERS` names is not running, or stops. Xlib's own
/// needs no daemon, so that one is named instead.
pub(in crate::platform) fn use_built_in_input_method() {
    // SAFETY: Rust's readers of the environment take a lock, and no C code is running yet.
    unsafe { env::set_var("XMODIFIERS", "@im=none") };
}

/// Xlib takes its table of dead keys from the locale, and only the UTF-8 ones have them all. The
/// player's own comes first, since it may compose differently: in Brazil ´ and c make ç.
fn choose_locale(xlib: &Xlib) {
    for name in [c"", c"C.UTF-8", c"en_US.UTF-8"] {
        // SAFETY: no other thread uses the locale yet, and the code set's name is read at once.
        let is_usable = unsafe {
            !libc::setlocale(libc::LC_CTYPE, name.as_ptr()).is_null()
                && CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) == c"UTF-8"
                && (xlib.XSupportsLocale)() != 0
        };
        if is_usable {
            return;
        }
    }
    // SAFETY: as above.
    unsafe { libc::setlocale(libc::LC_CTYPE, c"C".as_ptr()) };
}

/// An input method and its context for one window. It must be dropped before its connection closes.
pub(super) struct TextInput {
    xlib: &'static Xlib,
    method: xlib::XIM,
    context: xlib::XIC,
}

impl TextInput {
    /// It sets the locale, so it too must come before any thread that runs C code. That is left
    /// until now to spare minifb's unused input method the 20 ms that the table takes to read.
    pub(super) fn open(Handle { xlib, display, window }: Handle) -> Option<Self> {
        choose_locale(xlib);
        let style = (xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as std::ffi::c_ulong;
        let [style_name, window_name] = [c"inputStyle", c"clientWindow"].map(CStr::as_ptr);
        let end = ptr::null_mut::<c_void>();
        // SAFETY: the display is open, each result is checked before it is used, and the context's
        // arguments are pairs of a name and a value of that name's type, ended by a null.
        unsafe {
            (xlib.XSetLocaleModifiers)(c"@im=none".as_ptr());
            let method = (xlib.XOpenIM)(display, end.cast(), end.cast(), end.cast());
            if method.is_null() {
                return None;
            }
            let context = (xlib.XCreateIC)(method, style_name, style, window_name, window, end);
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { xlib, method, context })
        }
    }

    /// What an event types, which for most is nothing. The input method must see every event.
    pub(super) fn typed_by(&self, event: &mut XEvent) -> String {
        let mut bytes = [0u8; 64];
        let mut status = 0;
        // SAFETY: the context is alive, the event is read as a key's only when it is one, and Xlib
        // writes no more than the buffer's length.
        let length = unsafe {
            let is_composing = (self.xlib.XFilterEvent)(event, 0) != 0;
            if is_composing || event.get_type() != xlib::KeyPress {
                return String::new();
            }
            let buffer = bytes.as_mut_ptr().cast();
            let room = bytes.len() as c_int;
            let lookup = self.xlib.Xutf8LookupString;
            lookup(self.context, &mut event.key, buffer, room, ptr::null_mut(), &mut status)
        };
        let text = String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default());
        text.replace(char::is_control, "")
    }
}

impl Drop for TextInput {
    fn drop(&mut self) {
        // SAFETY: both were made by `open`, on a connection that is still open.
        unsafe {
            (self.xlib.XDestroyIC)(self.context);
            (self.xlib.XCloseIM)(self.method);
        }
    }
}
