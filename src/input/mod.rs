//! From devices to what a game sees: their events, the bindings of keys and buttons to actions, one
//! tick's [`Input`], and input scripts.

mod action;
mod bindings;
mod caps;
mod common;
mod control;
mod controller;
mod event;
mod key;
mod key_state;
mod layout;
mod pad;
mod pad_reader;
mod scan_code;
mod script;

pub(crate) use action::{Action, Input, Point};
pub(crate) use bindings::{Binding, Bindings, RebindOutcome, Slot};
pub(crate) use caps::{Caps, Device};
pub(crate) use common::{menu, shortcut};
pub(crate) use control::{Control, KeySet};
pub(crate) use controller::Controller;
pub(crate) use event::InputEvent;
pub(crate) use key::{Key, Keys};
pub(crate) use key_state::KeyState;
pub(crate) use layout::{Layout, Legend};
pub(crate) use pad::{Button, PadId, PadStyle, Tilt, pad_icon};
pub(crate) use pad_reader::PadReader;
pub(crate) use script::{ScriptLine, ScriptParser};
