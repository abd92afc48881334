//! A window procedure that sees each message before minifb's does.

use std::cell::Cell;
use std::ptr::NonNull;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, RECT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::VK_F4;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::{frame, input};

/// The timer that runs while the system holds the thread, and its period in milliseconds.
const BLOCKED_TIMER: usize = 1;
const BLOCKED_PERIOD: u32 = USER_TIMER_MINIMUM;

thread_local! {
    static MINIFB_PROCEDURE: Cell<WNDPROC> = const { Cell::new(None) };
    /// What [`while_blocked`] was given, for as long as it runs.
    static MEANWHILE: Cell<Option<NonNull<dyn FnMut()>>> = const { Cell::new(None) };
}

/// The arguments of a window procedure.
#[derive(Clone, Copy)]
pub(super) struct Message {
    pub(super) window: HWND,
    pub(super) id: u32,
    pub(super) w: WPARAM,
    pub(super) l: LPARAM,
}

/// Puts the procedure in front of minifb's. There is only ever one window.
pub(super) fn intercept(window: HWND) {
    // SAFETY: both values are window procedures, and `procedure` passes on what it leaves.
    unsafe {
        let old = SetWindowLongPtrW(window, GWLP_WNDPROC, procedure as *const () as _);
        MINIFB_PROCEDURE.set(std::mem::transmute::<isize, WNDPROC>(old as _));
    }
}

/// Runs `work`. While the window is dragged or its menu is open, Windows runs a message loop of its
/// own that does not return, and a timer in that loop calls `meanwhile`.
pub(super) fn while_blocked<T>(meanwhile: &mut dyn FnMut(), work: impl FnOnce() -> T) -> T {
    /// Withdraws the pointer, even after a panic.
    struct Guard;
    impl Drop for Guard {
        fn drop(&mut self) {
            MEANWHILE.set(None);
        }
    }
    let _guard = Guard;
    // SAFETY: only the lifetime changes, and the guard withdraws the pointer before that ends.
    let pointer = unsafe { std::mem::transmute::<&mut dyn FnMut(), NonNull<_>>(meanwhile) };
    MEANWHILE.set(Some(pointer));
    work()
}

fn run_meanwhile() {
    if let Some(mut meanwhile) = MEANWHILE.take() {
        // SAFETY: `while_blocked` is running, and the pointer is out of its cell during the call.
        unsafe { meanwhile.as_mut()() };
        MEANWHILE.set(Some(meanwhile));
    }
}

unsafe extern "system" fn procedure(window: HWND, id: u32, w: WPARAM, l: LPARAM) -> LRESULT {
    input::observe(Message { window, id, w, l });
    // SAFETY: the arguments are the system's own, and `l` of WM_DPICHANGED points to a RECT.
    unsafe {
        match id {
            WM_SYSKEYDOWN if w == usize::from(VK_F4) => _ = PostMessageW(window, WM_CLOSE, 0, 0),
            // Left to the system, Alt with another key beeps.
            WM_SYSCHAR => {}
            WM_DPICHANGED => frame::move_to(window, frame::to_rect(*(l as *const RECT))),
            WM_ENTERSIZEMOVE | WM_ENTERMENULOOP => {
                SetTimer(window, BLOCKED_TIMER, BLOCKED_PERIOD, None);
            }
            WM_EXITSIZEMOVE | WM_EXITMENULOOP => _ = KillTimer(window, BLOCKED_TIMER),
            WM_TIMER if w == BLOCKED_TIMER => run_meanwhile(),
            _ => return CallWindowProcW(MINIFB_PROCEDURE.get(), window, id, w, l),
        }
    }
    0
}
