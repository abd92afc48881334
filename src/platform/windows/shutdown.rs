//! Turns logging out, shutting down and closing the console into closing the window.
//!
//! Windows ends the process as soon as it has answered such a notice. So each is taken on another
//! thread, which asks the event loop to end and never answers: the process lives until `main` returns.

use std::ptr::{null, null_mut};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::System::Console::{CTRL_C_EVENT, SetConsoleCtrlHandler};
use windows_sys::Win32::UI::WindowsAndMessaging::{
    CreateWindowExW, DefWindowProcW, DispatchMessageW, GetMessageW, MSG, RegisterClassW,
    WM_ENDSESSION, WNDCLASSW,
};
use windows_sys::core::{BOOL, w};

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

/// Starts listening for the notices.
pub(super) fn listen() {
    // SAFETY: the handler is a plain function, and may run on any thread.
    unsafe { SetConsoleCtrlHandler(Some(on_console_event), 1) };
    // Without the thread the game still plays, and only a logout is abrupt.
    let _ = thread::Builder::new().name("shutdown".into()).spawn(wait_for_end_of_session);
}

pub(super) fn is_requested() -> bool {
    IS_REQUESTED.load(Relaxed)
}

fn request_and_wait() -> ! {
    IS_REQUESTED.store(true, Relaxed);
    loop {
        thread::park();
    }
}

unsafe extern "system" fn on_console_event(kind: u32) -> BOOL {
    // Ctrl+C is left to the next handler, which takes it as a signal.
    if kind == CTRL_C_EVENT { 0 } else { request_and_wait() }
}

/// Only a top-level window is told of a logout, so this thread has one that is never shown.
fn wait_for_end_of_session() {
    let name = w!("BlitcadeSession");
    let class =
        WNDCLASSW { lpfnWndProc: Some(on_message), lpszClassName: name, ..Default::default() };
    let mut message = MSG::default();
    // SAFETY: the name is static, and the other pointers are to live values or may be null.
    unsafe {
        RegisterClassW(&class);
        CreateWindowExW(0, name, null(), 0, 0, 0, 0, 0, null_mut(), null_mut(), null_mut(), null());
        while GetMessageW(&mut message, null_mut(), 0, 0) > 0 {
            DispatchMessageW(&message);
        }
    }
}

unsafe extern "system" fn on_message(window: HWND, id: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    // `w` is zero when the logout has been called off.
    if id == WM_ENDSESSION && w != 0 {
        request_and_wait();
    }
    // SAFETY: the arguments are the system's own.
    unsafe { DefWindowProcW(window, id, w, l) }
}
