//! What minifb lacks on Windows. The executable's icon is made by `resources.rs`, which is part of
//! the build script.

mod console;
mod frame;
mod input;
mod messages;
mod shutdown;
mod window;

pub(super) use console::attach_console;
pub(super) use window::Win32Window;
