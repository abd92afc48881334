//! The arcade around the games: a stack of screens, built from descriptors and naming no game.
//!
//! `arcade` holds what the screens share, `screen` says what a screen is, and `shell` runs the stack.
//! Imports go one way, from the shell through the screens to the state, with no circles.

mod arcade;
mod board;
mod chase;
mod clipboard;
mod controls;
mod daily;
mod demo;
mod devices;
mod dialogs;
mod inspector;
mod instructions;
mod key_capture;
mod lan;
mod lan_tick;
mod launch;
mod launcher;
mod level_browser;
mod level_work;
mod levels;
mod local_game;
mod medal_keeper;
mod medals;
mod menu_screen;
mod modes;
mod net_game;
mod options;
mod output;
mod pause;
mod placement;
mod play;
mod playing;
mod replays;
mod requests;
mod results;
mod save_state;
mod saves;
mod scorekeeper;
mod screen;
mod seating;
mod selection;
mod shell;
mod shortcuts;
mod status_line;
mod strokes;
mod targets;
mod title;
mod toasts;
mod trophies;

pub(crate) use arcade::AppConfig;
pub(crate) use clipboard::Clipboard;
pub(crate) use placement::WindowFlags;
pub(crate) use scorekeeper::offered_name;
pub(crate) use selection::bindings_for;
pub(crate) use shell::App;
