//! The console of a program that is built to have none, so that a double click opens only the game.

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode,
    GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleMode,
    SetStdHandle,
};

/// Joins the console that the program was started from, if there is one.
pub(in crate::platform) fn attach_console() {
    attach_keeping_redirections();
    allow_escape_sequences();
}

fn attach_keeping_redirections() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls only pass the process's own handles about.
    unsafe {
        let inherited = streams.map(|stream| (stream, GetStdHandle(stream)));
        AttachConsole(ATTACH_PARENT_PROCESS);
        for (stream, handle) in inherited {
            if !handle.is_null() && handle != INVALID_HANDLE_VALUE {
                SetStdHandle(stream, handle);
            }
        }
    }
}

/// The live line on standard error is cleared by one.
fn allow_escape_sequences() {
    let mut mode = 0;
    // SAFETY: the pointer is to a live value, and the calls fail on a stream that is no console.
    unsafe {
        let errors = GetStdHandle(STD_ERROR_HANDLE);
        if GetConsoleMode(errors, &mut mode) != 0 {
            SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}
