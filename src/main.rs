//! The `blitcade` binary.

// A double click on Windows opens no console. `platform::console::attach` joins a terminal's.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    blitcade::main()
}
