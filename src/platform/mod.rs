//! All that touches the machine: the window, the sound device, the clock and the terminal.

pub(crate) mod clock;
pub(crate) mod console;
pub(crate) mod cpu;
mod devices;
mod event_loop;
mod gamepad;
#[cfg(not(target_os = "linux"))]
mod keys;
mod letterbox;
mod own_music;
mod paste;
mod speaker;
mod udp;
mod window;
mod window_input;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use event_loop::run_in_window;
pub(crate) use udp::Udp;
