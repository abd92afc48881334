//! The controls that every game has.

/// Moving about in menus. One set of keys serves the whole arcade.
pub(crate) mod menu {
    use crate::input::{Action, Button, Control, Key, KeySet::Menu};

    pub(crate) const UP: Action = Action::new(0);
    pub(crate) const DOWN: Action = Action::new(1);
    pub(crate) const LEFT: Action = Action::new(2);
    pub(crate) const RIGHT: Action = Action::new(3);
    pub(crate) const CONFIRM: Action = Action::new(4);
    pub(crate) const BACK: Action = Action::new(5);

    pub(crate) static CONTROLS: [Control; 6] = [
        Control::new(UP, "up", "Menu up", &[Key::Up]).in_set(Menu),
        Control::new(DOWN, "down", "Menu down", &[Key::Down]).in_set(Menu),
        Control::new(LEFT, "left", "Menu left", &[Key::Left]).in_set(Menu),
        Control::new(RIGHT, "right", "Menu right", &[Key::Right]).in_set(Menu),
        Control::new(CONFIRM, "confirm", "Menu confirm", &[Key::Enter]).in_set(Menu),
        Control::new(BACK, "back", "Menu back", &[Key::Escape])
            .in_set(Menu)
            .on_pad(&[Button::East]),
    ];
}

/// What works in every game. Each game has its own keys for these, so that a key taken for one
/// game's action clashes in no other.
pub(crate) mod shortcut {
    use crate::input::{Action, Button, Control, Key, KeySet::Shortcut};

    pub(crate) const PAUSE: Action = Action::new(0);
    pub(crate) const RESTART: Action = Action::new(1);
    pub(crate) const REWIND: Action = Action::new(2);
    pub(crate) const MUSIC: Action = Action::new(3);
    pub(crate) const INSPECT: Action = Action::new(4);
    pub(crate) const SCREENSHOT: Action = Action::new(5);
    pub(crate) const CHAT: Action = Action::new(6);

    /// A game that can be played over a network lists this among its own controls.
    pub(crate) const CHAT_CONTROL: Control =
        Control::new(CHAT, "chat", "Chat (LAN)", &[Key::C]).in_set(Shortcut);

    pub(crate) static CONTROLS: [Control; 6] = [
        Control::new(PAUSE, "pause", "Pause", &[Key::Escape, Key::P])
            .in_set(Shortcut)
            .on_pad(&[Button::Start]),
        Control::new(RESTART, "restart", "Restart (hold)", &[Key::R])
            .in_set(Shortcut)
            .on_pad(&[Button::Select]),
        Control::new(REWIND, "rewind", "Rewind (hold)", &[Key::Backspace])
            .in_set(Shortcut)
            .on_pad(&[Button::LeftTrigger]),
        Control::new(MUSIC, "music", "Music on or off", &[Key::M]).in_set(Shortcut),
        Control::new(INSPECT, "inspect", "Timings and hit boxes", &[Key::F3]).in_set(Shortcut),
        Control::new(SCREENSHOT, "screenshot", "Screenshot", &[Key::F12]).in_set(Shortcut),
    ];
}
