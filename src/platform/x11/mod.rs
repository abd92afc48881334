//! What minifb lacks on X11.

mod handle;
mod identity;
mod input;
mod keymap;
mod text_input;

pub(super) use handle::Handle;
pub(super) use identity::identify;
pub(super) use input::X11Input;
pub(super) use text_input::use_built_in_input_method;
