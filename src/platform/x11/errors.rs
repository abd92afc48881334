//! Keeps Xlib from ending the process on an error, which it does by default.

use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use x11_dl::xlib::{Display, XErrorEvent, Xlib};

static IS_SERVER_LOST: AtomicBool = AtomicBool::new(false);

/// Makes failed requests harmless, such as those for a window that another program has destroyed.
pub(super) fn install_handlers(xlib: &Xlib) {
    unsafe extern "C" fn on_failed_request(_: *mut Display, _: *mut XErrorEvent) -> c_int {
        0
    }
    unsafe extern "C" fn on_lost_connection(_: *mut Display) -> c_int {
        IS_SERVER_LOST.store(true, Relaxed);
        0
    }
    // SAFETY: Xlib only stores the pointers, and the handlers make no call of Xlib.
    unsafe {
        (xlib.XSetErrorHandler)(Some(on_failed_request));
        (xlib.XSetIOErrorHandler)(Some(on_lost_connection));
    }
}

/// Lets the process outlive this connection, whose calls do nothing once it is lost. Xlib before
/// 1.7 has no way to, and exits.
///
/// # Safety
/// `display` must be open.
pub(super) unsafe fn survive_loss(display: *mut Display) {
    type Handler = extern "C" fn(*mut Display, *mut c_void);
    type SetHandler = unsafe extern "C" fn(*mut Display, Handler, *mut c_void);
    extern "C" fn carry_on(_: *mut Display, _: *mut c_void) {}

    // SAFETY: the library is the one that `display` came from, and the type is that of Xlib.h.
    // x11-dl does not bind this function.
    unsafe {
        let library = libc::dlopen(c"libX11.so.6".as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD);
        let address = libc::dlsym(library, c"XSetIOErrorExitHandler".as_ptr());
        if let Some(set_handler) = std::mem::transmute::<*mut c_void, Option<SetHandler>>(address) {
            set_handler(display, carry_on, null_mut());
        }
    }
}

/// Whether any connection has been lost: the server has ended, or has thrown this program out.
pub(super) fn is_server_lost() -> bool {
    IS_SERVER_LOST.load(Relaxed)
}
