//! What minifb lacks on macOS. It follows minifb's source and Apple's documentation, and has been
//! compiled but not run.

mod input;
mod quit;
mod window;

pub(super) use window::MacWindow;
