//! The real binary in a real window, with real key and mouse events and real sound.

mod arcade;
#[path = "../common/mod.rs"]
mod common;
mod desktop;
mod ending;
mod fake_pads;
mod gamepad;
mod gods_plan;
mod keyboard;
mod mouse;
mod picture;
mod screen;
mod sound;
