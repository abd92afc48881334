//! The actions of the runners and of God, with their default keys.

use crate::input::KeySet::Director;
use crate::input::{Action, Button, Control, Key, shortcut};

pub(super) const LEFT: Action = Action::new(0);
pub(super) const RIGHT: Action = Action::new(1);
pub(super) const JUMP: Action = Action::new(2);
pub(super) const EMOTES: [Action; 4] =
    [Action::new(3), Action::new(4), Action::new(5), Action::new(6)];
pub(super) const PAUSE: Action = Action::new(7);
pub(super) const CODE: Action = Action::new(8);

/// God's cursor keys are a runner's keys too, for when God runs the course in person.
pub(super) const UP: Action = JUMP;
pub(super) const DOWN: Action = Action::new(9);
pub(super) const SCROLL_LEFT: Action = Action::new(10);
pub(super) const SCROLL_RIGHT: Action = Action::new(11);
/// The mouse button: it drags pieces, presses buttons and calls down lightning.
pub(super) const GRAB: Action = Action::new(12);
pub(super) const PLACE: Action = Action::new(13);
pub(super) const REMOVE: Action = Action::new(14);
pub(super) const PREVIOUS: Action = Action::new(15);
pub(super) const NEXT: Action = Action::new(16);
pub(super) const UNDO: Action = Action::new(17);
pub(super) const TRY: Action = Action::new(18);
pub(super) const SAVE: Action = Action::new(19);
pub(super) const LOAD: Action = Action::new(20);
pub(super) const DONE: Action = Action::new(21);
pub(super) const AIM_LEFT: Action = Action::new(22);
pub(super) const AIM_RIGHT: Action = Action::new(23);
pub(super) const SMITE: Action = Action::new(24);
pub(super) const SKIP: Action = Action::new(25);
pub(super) const REDO: Action = Action::new(31);

/// No key gives this to a runner. A bot that has no route holds it on a race's first tick, and the
/// search is then done between ticks.
pub(super) const ASK_FOR_ROUTE: Action = TRY;

const fn god(action: Action, id: &'static str, label: &'static str, keys: Keys) -> Control {
    Control::new(action, id, label, keys).in_set(Director)
}

type Keys = &'static [Key];

pub(super) static CONTROLS: [Control; 44] = [
    Control::new(LEFT, "left", "Left", &[Key::Left]),
    Control::new(RIGHT, "right", "Right", &[Key::Right]),
    Control::new(JUMP, "jump", "Jump", &[Key::Up]),
    Control::new(EMOTES[0], "emote1", "Laugh", &[Key::Key1]).on_pad(&[Button::West]),
    Control::new(EMOTES[1], "emote2", "Rage", &[Key::Key2]).on_pad(&[Button::North]),
    Control::new(EMOTES[2], "emote3", "Cry", &[Key::Key3]).on_pad(&[Button::LeftBumper]),
    Control::new(EMOTES[3], "emote4", "Love", &[Key::Key4]).on_pad(&[Button::RightBumper]),
    Control::new(PAUSE, "pause", "Pause the run", &[Key::Space]),
    Control::new(CODE, "code", "Type a code", &[Key::Slash]).on_pad(&[Button::LeftStickPress]),
    Control::new(DONE, "confirm", "Go on with the story", &[Key::Enter]),
    Control::new(GRAB, "grab", "Choose on the map", &[]).or_mouse(Key::Click),
    Control::new(SKIP, "skip", "Skip the story", &[Key::Tab]),
    Control::second(LEFT, "left", "Left", &[Key::A]),
    Control::second(RIGHT, "right", "Right", &[Key::D]),
    Control::second(JUMP, "jump", "Jump", &[Key::W]),
    Control::second(EMOTES[0], "emote1", "Laugh", &[Key::Key5]),
    Control::second(EMOTES[1], "emote2", "Rage", &[Key::Key6]),
    Control::second(EMOTES[2], "emote3", "Cry", &[Key::Key7]),
    Control::second(EMOTES[3], "emote4", "Love", &[Key::Key8]),
    god(SCROLL_LEFT, "scroll_left", "God: Scroll left", &[Key::A]).on_pad(&[Button::LeftStickLeft]),
    god(SCROLL_RIGHT, "scroll_right", "God: Scroll right", &[Key::D])
        .on_pad(&[Button::LeftStickRight]),
    god(LEFT, "left", "God: Cursor left", &[Key::Left]).on_pad(&[Button::DpadLeft]),
    god(RIGHT, "right", "God: Cursor right", &[Key::Right]).on_pad(&[Button::DpadRight]),
    god(UP, "up", "God: Cursor up", &[Key::Up]).on_pad(&[Button::DpadUp]),
    god(DOWN, "down", "God: Cursor down", &[Key::Down]).on_pad(&[Button::DpadDown]),
    god(GRAB, "grab", "God: Drag, or strike", &[])
        .or_mouse(Key::Click)
        .on_pad(&[Button::RightTrigger]),
    god(PLACE, "place", "God: Place a piece", &[Key::Space]).on_pad(&[Button::South]),
    god(REMOVE, "remove", "God: Remove a piece", &[Key::X, Key::Delete])
        .or_mouse(Key::RightClick)
        .on_pad(&[Button::East]),
    god(PREVIOUS, "previous", "God: Previous piece", &[Key::Q])
        .or_mouse(Key::WheelUp)
        .on_pad(&[Button::LeftBumper]),
    god(NEXT, "next", "God: Next piece", &[Key::E, Key::Tab])
        .or_mouse(Key::WheelDown)
        .on_pad(&[Button::RightBumper]),
    god(UNDO, "undo", "God: Undo", &[Key::Z, Key::U]).on_pad(&[Button::West]),
    god(REDO, "redo", "Maker: Redo", &[Key::Y]).on_pad(&[Button::LeftTrigger]).added_later(),
    god(TRY, "try", "God: Run it yourself", &[Key::T]).on_pad(&[Button::RightStickPress]),
    god(SAVE, "save", "God: Save the level", &[Key::S]).on_pad(&[Button::LeftStickPress]),
    god(LOAD, "load", "God: Open a level", &[Key::O]),
    god(DONE, "done", "God: Done", &[Key::Enter]).on_pad(&[Button::North]),
    god(AIM_LEFT, "aim_left", "God: Aim lightning left", &[Key::J]),
    god(AIM_RIGHT, "aim_right", "God: Aim lightning right", &[Key::L]),
    god(SMITE, "smite", "God: Call down lightning", &[Key::K])
        .on_pad(&[Button::South])
        .only_on_own_pad(),
    god(EMOTES[0], "emote1", "God: Laugh", &[Key::Key1]),
    god(EMOTES[1], "emote2", "God: Rage", &[Key::Key2]),
    god(EMOTES[2], "emote3", "God: Cry", &[Key::Key3]),
    god(EMOTES[3], "emote4", "God: Love", &[Key::Key4]),
    shortcut::CHAT_CONTROL,
];
