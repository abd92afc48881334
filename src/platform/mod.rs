//! All that touches the machine: the window, the sound device, the clock and the terminal.

mod clipboard;
pub(crate) mod clock;
pub(crate) mod console;
pub(crate) mod cpu;
mod devices;
mod event_loop;
#[cfg(any(windows, target_os = "macos", test))]
mod event_queue;
mod fullscreen_keys;
mod gamepad;
mod letterbox;
#[cfg(target_os = "macos")]
mod macos;
mod meter;
mod native;
mod own_music;
mod paste;
mod placement;
mod pointer_rest;
pub(crate) mod signals;
mod simulation;
mod speaker;
mod udp;
mod window;
#[cfg(all(unix, not(target_os = "macos")))]
mod window_input;
#[cfg(windows)]
mod windows;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

pub(crate) use clipboard::SystemClipboard;
pub(crate) use event_loop::run_in_window;
pub(crate) use own_music::run_if_decoder;
pub(crate) use udp::Udp;
