//! An arcade of 2D games drawn entirely on the CPU, and the core that they run on.
//!
//! | Cargo feature | Adds |
//! |---|---|
//! | none | [`math`], [`gfx`] and [`collide`]. They need no system library, and build for wasm32. |
//! | `games` | `Session`, which plays the five games with no window or sound device |
//! | `arcade` (default) | the `blitcade` program, and `main` |

// The lower layers also hold helpers that only the program calls.
#![cfg_attr(not(feature = "arcade"), allow(dead_code, unused_imports))]

pub mod collide;
pub mod gfx;
pub mod math;

#[cfg(feature = "arcade")]
mod app;
#[cfg(feature = "games")]
mod assets;
#[cfg(feature = "games")]
mod audio;
#[cfg(feature = "arcade")]
mod cli;
#[cfg(feature = "games")]
mod driver;
#[cfg(feature = "games")]
mod engine;
#[cfg(feature = "games")]
mod games;
#[cfg(feature = "games")]
mod input;
#[cfg(feature = "arcade")]
mod net;
#[cfg(feature = "arcade")]
mod platform;
#[cfg(feature = "games")]
mod store;
#[cfg(feature = "games")]
mod text;
#[cfg(feature = "games")]
mod ui;

#[cfg(feature = "arcade")]
pub use cli::main;
#[cfg(feature = "games")]
pub use driver::{Session, SessionError, SessionErrorKind, State};
#[cfg(feature = "games")]
pub use engine::{Entity, Status, Value};
