//! All that touches the machine: the window, the sound device, the clock and the terminal.

pub(crate) mod clock;
pub(crate) mod console;
pub(crate) mod cpu;
mod event_loop;
mod keys;
mod letterbox;
mod own_music;
mod speaker;
mod udp;
mod window;
mod window_input;
#[cfg(target_os = "linux")]
mod x11;

pub(crate) use event_loop::run_in_window;
pub(crate) use udp::Udp;
