//! The pilots' actions, with their default keys.

use crate::input::{Action, Control, Input, Key, shortcut};
use crate::math::Vec2;

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const UP: Action = Action::new(2);
pub(super) const DOWN: Action = Action::new(3);
pub(super) const FIRE: Action = Action::new(4);
pub(super) const FOCUS: Action = Action::new(5);
pub(super) const BOMB: Action = Action::new(6);
pub(super) const CONFIRM: Action = Action::new(7);

pub(super) static CONTROLS: [Control; 16] = [
    Control::new(LEFT, "left", "Left", &[Key::Left, Key::A]),
    Control::new(RIGHT, "right", "Right", &[Key::Right, Key::D]),
    Control::new(UP, "up", "Up", &[Key::Up, Key::W]),
    Control::new(DOWN, "down", "Down", &[Key::Down, Key::S]),
    Control::new(FIRE, "fire", "Fire", &[Key::Space, Key::Z]),
    Control::new(FOCUS, "focus", "Focus", &[Key::LeftShift, Key::RightShift]),
    Control::new(BOMB, "bomb", "Bomb", &[Key::X, Key::E]).added_later(),
    Control::new(CONFIRM, "confirm", "Go on with the ending", &[Key::Enter]).added_later(),
    Control::second(LEFT, "left", "Left", &[Key::J]).added_later(),
    Control::second(RIGHT, "right", "Right", &[Key::L]).added_later(),
    Control::second(UP, "up", "Up", &[Key::I]).added_later(),
    Control::second(DOWN, "down", "Down", &[Key::K]).added_later(),
    Control::second(FIRE, "fire", "Fire", &[Key::H]).added_later(),
    Control::second(FOCUS, "focus", "Focus", &[Key::G]).added_later(),
    Control::second(BOMB, "bomb", "Bomb", &[Key::B]).added_later(),
    shortcut::CHAT_CONTROL.added_later(),
];

/// A bot's input: it holds fire, and flies the way of `stick`.
pub(super) fn flying(stick: Vec2, is_focused: bool) -> Input {
    let firing = Input::IDLE.with(FIRE).with_if(FOCUS, is_focused);
    let across = firing.with_if(LEFT, stick.x < 0.0).with_if(RIGHT, stick.x > 0.0);
    across.with_if(UP, stick.y < 0.0).with_if(DOWN, stick.y > 0.0)
}
