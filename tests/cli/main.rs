//! The command line, with no window.

#[path = "../common/mod.rs"]
mod common;
mod level;
mod run;
mod skins;
mod usage;
