//! An arcade of 2D games drawn entirely on the CPU, and the core that they run on.

pub mod collide;
pub mod gfx;
pub mod math;

mod app;
mod assets;
mod audio;
mod cli;
mod driver;
mod engine;
mod games;
mod input;
mod net;
mod platform;
mod store;
mod text;
mod ui;

pub use cli::main;
pub use driver::{Session, SessionError};
