//! The console of a program that is built to have none, so that a double click opens only the game.

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, ENABLE_VIRTUAL_TERMINAL_PROCESSING, GetConsoleMode,
    GetStdHandle, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, SetConsoleMode,
    SetStdHandle,
};

/// Joins the console that the program was started from, if there is one. A stream that was
/// redirected stays so.
pub(in crate::platform) fn attach_console() {
    let streams = [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE];
    // SAFETY: these calls only pass the process's own handles about.
    unsafe {
        let inherited = streams.map(|stream| (stream, GetStdHandle(stream)));
        if AttachConsole(ATTACH_PARENT_PROCESS) == 0 {
            return;
        }
        for (stream, handle) in inherited {
            if handle as isize > 0 {
                SetStdHandle(stream, handle);
            }
        }
        // The live line is cleared by an escape sequence.
        let (errors, mut mode) = (GetStdHandle(STD_ERROR_HANDLE), 0);
        if GetConsoleMode(errors, &mut mode) != 0 {
            SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
        }
    }
}
