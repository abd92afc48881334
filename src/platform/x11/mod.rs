//! What minifb lacks on X11.

mod connection;
mod errors;
mod handle;
mod identity;
mod input;
mod keymap;
mod shared_image;
mod text_input;
mod window;
mod window_manager;

use handle::Handle;
pub(super) use input::X11Input;
pub(super) use text_input::use_built_in_input_method;
pub(super) use window::X11Window;
