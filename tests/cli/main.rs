//! The command line, with no window.

#[path = "../common/mod.rs"]
mod common;
mod daily;
mod level;
#[cfg(target_os = "linux")]
mod limits;
#[cfg(unix)]
mod outputs;
mod replay;
mod run;
mod skins;
mod usage;
