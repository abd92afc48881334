//! What minifb lacks on X11.

mod handle;
mod identity;

pub(super) use handle::Handle;
pub(super) use identity::identify;
