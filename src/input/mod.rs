//! From keys to what a game sees: keys, their bindings to actions, one tick's [`Input`], and
//! input scripts.

mod action;
mod bindings;
mod common;
mod controller;
mod key;
mod keyboard;
mod script;

pub(crate) use action::{Action, Control, Input, KeySet, Point};
pub(crate) use bindings::{Binding, Bindings, Rebound, Slot};
pub(crate) use common::{menu, shortcut};
pub(crate) use controller::Controller;
pub(crate) use key::Key;
pub(crate) use keyboard::{InputEvent, Keyboard, Keys};
pub(crate) use script::{Grammar, Step};
